import matter from 'gray-matter';
import { parse } from 'yaml';
import { messageOf, UsageError } from '../system/errors.ts';

function refuseCode(): never {
  throw new Error('only YAML is read');
}

function parseFrontMatter(source: string): object {
  // Text copied from a web page or a word processor has these in place of spaces and quotes.
  const plain = source.replaceAll('\u00a0', ' ').replace(/(?<=^|[\s[,])[“‘]([^"“”‘’\n]*)[”’](?=[\],]| *$)/gm, '"$1"');
  const data = parse(plain) ?? {};
  if (typeof data !== 'object' || Array.isArray(data)) throw new Error('its lines must read `key: value`');
  return data;
}

export function parseAgentFile(text: string, name: string): { frontMatter: Record<string, unknown>; body: string } {
  try {
    // gray-matter sees front matter only on the first line, and takes the whole file for it if it is not closed.
    const whole = text.replaceAll('\r\n', '\n').trimStart();
    if (/^---\s/.test(whole) && !whole.includes('\n---')) throw new Error('no line `---` closes it');
    // gray-matter would run `---js` front matter.
    const { data, content } = matter(whole, { engines: { yaml: parseFrontMatter, javascript: refuseCode } });
    return { frontMatter: data, body: content.trim() };
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new UsageError(`The front matter of ${name} cannot be read (${cause}). Fix or remove it.`);
  }
}
