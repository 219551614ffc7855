/** Text from code or models stays text: it moves no cursor, flips no direction and starts no line of its own. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function plain(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNSAFE, '\ufffd');
}

export function oneLine(text: string): string {
  return plain(text.replace(/\s+/g, ' ').trim());
}

export function quoted(text: string, indent = ''): string {
  return plain(text.trimEnd()).replace(/^/gm, `${indent}│ `);
}
