/** What stands in a secret's place. No rule may take it for a secret, or masking twice would differ from once. */
export const MASK = '[masked]';

export interface Range {
  start: number;
  end: number;
}

/** A secret as a rule reports it. */
export interface Span extends Range {
  kind: string;
  /** False for a likely sample or a public value, which is masked and only warned about. */
  blocks: boolean;
  /** What its fingerprint is made from, where that is not its text. */
  identity?: string;
  /** What to mask wherever it turns up, where that is not its text: a key's lines, or what base64 decodes to. */
  values?: string[];
}

/** Sorts by place and joins what overlaps. Of two that start together, the first given describes both. */
export function mergeOverlaps<T extends Range>(ranges: readonly T[], join = (first: T, _next: T) => first): T[] {
  const merged: T[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || range.start >= last.end) merged.push(range);
    else merged[merged.length - 1] = { ...join(last, range), end: Math.max(last.end, range.end) };
  }
  return merged;
}

/** Those of `ranges` that reach into the given one. They must be in order of place, and not overlap each other. */
export function overlapping<T extends Range>(ranges: readonly T[], { start, end }: Range): T[] {
  let [first, last] = [0, ranges.length];
  while (first < last) {
    const middle = (first + last) >> 1;
    if ((ranges[middle]?.end ?? 0) <= start) first = middle + 1;
    else last = middle;
  }
  while ((ranges[last]?.start ?? end) < end) last++;
  return ranges.slice(first, last);
}

export const textOf = (text: string, { start, end }: Range): string => text.slice(start, end);
export const identityOf = (text: string, span: Span): string => span.identity ?? textOf(text, span);
export const valuesOf = (text: string, span: Span): string[] => span.values ?? [textOf(text, span)];
export const decodeBase64 = (value: string): string => Buffer.from(value, 'base64').toString('latin1');

/** For a sticky or a global pattern. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** For each character, the position of the first alphabet that has it, from 1. It is 0 for any other. */
export function characterTable(...alphabets: RegExp[]): Uint8Array {
  const table = new Uint8Array(0x10000);
  for (let code = 0; code < 128; code++)
    table[code] = alphabets.findIndex((one) => one.test(String.fromCharCode(code))) + 1;
  return table;
}

/** Where `length` characters of the table next stand in a row, or -1. It jumps ahead, so that code costs little. */
export function nextLongWord(text: string, from: number, table: Uint8Array, length: number): number {
  for (let start = from, at = from; start + length <= text.length; start = at) {
    at = start + length;
    while (at > start && table[text.charCodeAt(at - 1)]) at--;
    if (at === start) return start;
  }
  return -1;
}
