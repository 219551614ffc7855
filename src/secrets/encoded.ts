// Secrets inside base64 or hex. A hit covers the whole encoded value, and has the fingerprint of what it holds.
import type { Source } from './source.ts';
import {
  characterTable,
  decodeBase64,
  identityOf,
  matchAt,
  nextLongWord,
  overlapping,
  type Range,
  type Span,
  valuesOf,
} from './span.ts';

/** A base64 value, which may be wrapped over lines. */
type Run = Range & { lines: string[] };
type Found = Required<Omit<Span, keyof Range>>;

/** The shortest token has 20 characters, which fill five groups of four however they are aligned. */
const MIN_CHARS = 20;
/** Longer lines are not quoted whole, and would be held in memory for nothing. */
const MAX_REMEMBERED_CHARS = 8192;
const HEX_TEXT = /^(?:0x)?((?:[2-7][\da-f]|0[9ad]){20})/i;
/** In DER: a sequence's length, then the version and first field of PKCS #8, PKCS #1, SEC 1 or PKCS #12. Or OpenSSH's name. */
const KEY_START =
  /^30(?:[0-7].|81..|82....)0201(?:0030..06|0002(?:41|81|82)|0104(?:20|30|42)|0330(?:80|82))|^6f70656e7373682d6b65792d7631/;

/** The six bits of each character, in the standard alphabet and in that for URLs; -1 for any other. */
const BITS = new Int8Array(0x10000).fill(-1);
for (const last of ['+/', '-_']) {
  const alphabet = `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789${last}`;
  for (let bits = 0; bits < 64; bits++) BITS[alphabet.charCodeAt(bits)] = bits;
}
const bitsAt = (text: string, index: number): number => BITS[text.charCodeAt(index)] ?? -1;
const IS_DIGIT = characterTable(/[\w+/-]/);
/** NUL counts, for UTF-16. */
const IS_TEXT = characterTable(/[\0\t\n\r -~]/);
const isText = (byte: number): number => IS_TEXT[byte & 255] ?? 0;

const DIGITS = /[\w+/-]*/y;
const PADDING = /={1,2}|(?:%3D){1,2}|(?:\\u003d){1,2}/iy;
/** JSON and URLs escape these two characters of the alphabet. */
const ESCAPED_DIGIT = /\\\/|\\u002[BF]|%2[BF]/iy;
/** A line end, real or escaped, with the quotes, operators, indent and comment marks around it; or a lone space. */
const LINE_BREAK =
  /(?:(?:\\r)?\\n|&#(?:10|13|xA|xD);)?["'`]?[ \t]{0,4}[+.,\\&]?[ \t]{0,4}\r?\n(?:[+-](?=[ \t]))?[ \t]{0,80}(?:(?:\/\/|[#*>+.]) )?(?:b?["'`])?|(?:\\r)?\\n {0,80}|(?:%0D)?%0A|["'] ?[+.] ?["']| /y;
/** What may follow a line of base64. A name on the next line has `:`, `=` or more words after it. */
const LINE_END = /={0,2}(?:["'`\\<&%]|[ \t]{0,4}(?:[\r\n]|$))/y;

/** All decoded texts are searched as one, since a search has a fixed cost. */
export async function findEncoded(text: string, source: Source, search: (decoded: string) => Promise<Span[]>) {
  const found = new Map<Run, Found[]>();
  const pieces: (Range & { run: Run })[] = [];
  let decoded = '';
  for (const run of findRuns(text)) {
    const value = run.lines.join('');
    if (isBareKey(value)) {
      const identity = value.padEnd(Math.ceil(value.length / 4) * 4, '=');
      found.set(run, [{ kind: 'private key', blocks: !source.isSample, identity, values: [] }]);
      continue;
    }
    for (const piece of decode(value, run.lines)) {
      pieces.push({ run, start: decoded.length, end: decoded.length + piece.length + 1 });
      decoded += `${piece}\n`;
    }
  }
  for (const span of await search(decoded.slice(0, -1))) {
    for (const { run, start, end } of overlapping(pieces, span)) {
      // A key may be encoded a line at a time. Each later line names only its own part, to keep the work linear.
      const part = start <= span.start ? span : { kind: span.kind, blocks: span.blocks, start, end: end - 1 };
      if (!found.has(run)) found.set(run, []);
      found.get(run)?.push({ ...part, identity: identityOf(decoded, part), values: valuesOf(decoded, part) });
    }
  }
  return [...found].map(([run, secrets]) => spanOf(run, secrets)).sort((a, b) => a.start - b.start);
}

function spanOf({ lines, ...range }: Run, secrets: readonly Found[]): Span {
  const { kind = '', blocks = true } = secrets.find((secret) => secret.blocks) ?? secrets[0] ?? {};
  const identity = [...new Set(secrets.map((secret) => secret.identity))].join('\n');
  const short = lines.filter((line) => line.length <= MAX_REMEMBERED_CHARS);
  const values = [...short, ...secrets.flatMap((secret) => secret.values)];
  return { ...range, kind: `encoded ${kind.replace(/^encoded /, '')}`, blocks, identity, values };
}

/** Whether base64 is the body of a private key or a PKCS #12 key store, with no header to say so. */
function isBareKey(value: string): boolean {
  return (
    value.length >= 64 &&
    /^[Mb]/.test(value) &&
    KEY_START.test(Buffer.from(value.slice(0, 24), 'base64').toString('hex'))
  );
}

function* findRuns(text: string): Generator<Run> {
  for (let start = nextLongWord(text, 0, IS_DIGIT, MIN_CHARS); start >= 0; ) {
    // The `n` of `\n` and the `3D` of `%3D` are not part of what follows them.
    if (text[start - 1] === '%') start += 2;
    else if (text[start - 1] === '\\' && 'nrt'.includes(text.charAt(start))) start += 1;
    const run = readRun(text, start);
    yield run;
    start = nextLongWord(text, run.end, IS_DIGIT, MIN_CHARS);
  }
}

export function readRun(text: string, start: number): Run {
  let { line, end } = readLine(text, start);
  const lines = [line];
  while (line.length >= MIN_CHARS && matchAt(LINE_BREAK, text, end)) {
    const next = readLine(text, LINE_BREAK.lastIndex);
    const isFull = next.line.length === line.length && text[next.end] !== '=' && text[next.end] !== ':';
    if (!next.line || !(isFull || matchAt(LINE_END, text, next.end))) break;
    ({ line, end } = next);
    lines.push(line);
  }
  if (matchAt(PADDING, text, end)) end = PADDING.lastIndex;
  // A diff's `+` and `-` are base64 characters too.
  const isDiff = lines.length > 1 && lines.every((each) => /^[+-]/.test(each));
  return { start, end, lines: isDiff ? lines.map((each) => each.slice(1)) : lines };
}

function readLine(text: string, start: number): { line: string; end: number } {
  let line = '';
  for (let from = start; ; from = ESCAPED_DIGIT.lastIndex) {
    const digits = matchAt(DIGITS, text, from)?.[0] ?? '';
    const escaped = matchAt(ESCAPED_DIGIT, text, from + digits.length)?.[0];
    if (!escaped) return { line: line + digits, end: from + digits.length };
    line += digits + (/b$/i.test(escaped) ? '+' : '/');
  }
}

function decode(value: string, lines: readonly string[]): string[] {
  if (HEX_TEXT.test(value)) return [Buffer.from(value.replace(/^0x/i, ''), 'hex').toString('latin1')];
  const texts = decodeTexts(value);
  // Lines that decode to one long word may be a list of tokens, and not one wrapped value.
  const mayBeList = lines.length > 1 && texts.length > 0 && !texts.some((text) => /[ \n]/.test(text));
  return mayBeList ? [...texts, ...lines.flatMap(decodeTexts)] : texts;
}

/** The stretches of text that the value decodes to. It may hold binary data too, or start with a path or a prefix. */
function decodeTexts(value: string): string[] {
  const texts: string[] = [];
  for (let alignment = 0; alignment < 4; alignment++) {
    for (let probe = alignment + MIN_CHARS - 4; probe + 4 <= value.length; probe += MIN_CHARS) {
      if (!isTextGroup(value, probe)) continue;
      let start = probe;
      while (start >= 4 && isTextGroup(value, start - 4)) start -= 4;
      while (probe + 4 <= value.length && isTextGroup(value, probe)) probe += 4;
      if (probe - start >= MIN_CHARS) texts.push(decodeStretch(value, start, probe));
    }
  }
  return texts;
}

function isTextGroup(value: string, at: number): boolean {
  const bytes =
    (bitsAt(value, at) << 18) | (bitsAt(value, at + 1) << 12) | (bitsAt(value, at + 2) << 6) | bitsAt(value, at + 3);
  // One test for all three bytes: on random data, a branch for each costs more than the rest of the search.
  return (isText(bytes >> 16) & isText(bytes >> 8) & isText(bytes)) === 1;
}

/** Takes one more group on each side, which may be partly text, but not the end of a prefix such as `key_`. */
function decodeStretch(value: string, start: number, end: number): string {
  const groups = value.slice(start >= 4 ? start - 4 : start, end + 4).replace(/^(?:.{4}){0,2}.{3}[/_-]/, '');
  const text = decodeBase64(groups);
  return /\0[^\0]\0[^\0]\0/.test(text) ? text.replaceAll('\0', '') : text;
}
