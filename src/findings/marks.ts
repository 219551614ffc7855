/** Lines as numbers. An edit is known again by them on any branch, after git has dropped the tree that held it. */
import { memoized, once } from '../text/once.ts';
import { findMaskedQuote, isTelling, type LineRange } from './quotes.ts';

/** The lines that an edit brought into a file, and those that it took out. */
export interface Marks {
  file: string;
  added: number[];
  removed: number[];
}

const LOW_START = 0x811c9dc5 | 0;
const HIGH_START = 0x9747b28c | 0;
const stepLow = (low: number, code: number) => Math.imul(low ^ code, 0x01000193);
const stepHigh = (high: number, code: number) => Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
const joined = (low: number, high: number) => (high >>> 11) * 2 ** 32 + (low >>> 0);

/** Two rounds of FNV-1a, 53 bits together. */
export function numberOf(text: string): number {
  let low = LOW_START;
  let high = HIGH_START;
  for (let at = 0; at < text.length; at++) {
    low = stepLow(low, text.charCodeAt(at));
    high = stepHigh(high, text.charCodeAt(at));
  }
  return joined(low, high);
}

export const hashOf = (text: string): string => numberOf(text).toString(36);

/** A file's text, with the line at which each mark first stands. */
export interface MarkedText {
  text: string;
  /** Of each line, without what formatters change: white space, quotation marks, commas and semicolons. */
  lines(): Map<number, number>;
  /** Of each line to the letter, with the line before, which shows a move or an edit to a line such as `x = 1`. */
  pairs(): Map<number, number>;
  /** Whether the line with this number says something by itself. */
  isTelling(line: number): boolean;
  markAt(line: number): number | undefined;
  copiesOf(code: string): readonly LineRange[];
}

export function markText(text: string): MarkedText {
  const marked = once(() => marksIn(text.normalize()));
  const split = once(() => text.split('\n'));
  const file: MarkedText = {
    text,
    lines: () => marked().lines,
    pairs: () => marked().pairs,
    markAt: (line) => marked().byLine[line],
    isTelling: memoized((line) => isTelling(split()[line - 1]?.slice(0, 200) ?? '')),
    copiesOf: memoized((code) => findMaskedQuote(file, code)),
  };
  return file;
}

const IS_LAYOUT = new Uint8Array(128).fill(1, 0, 33);
for (const character of `'",;`) IS_LAYOUT[character.charCodeAt(0)] = 1;

function marksIn(text: string) {
  const lines = new Map<number, number>();
  const pairs = new Map<number, number>();
  const byLine: number[] = [];
  let exactBefore = 0;
  for (let at = 0, line = 1; at < text.length; at++, line++) {
    let low = LOW_START;
    // Another start than `numberOf` has, so that no line's mark is one of the ledger's tags.
    let high = 0;
    let exact = LOW_START;
    for (; at < text.length && text.charCodeAt(at) !== 10; at++) {
      const code = text.charCodeAt(at);
      if (code !== 13) exact = stepLow(exact, code);
      if (code < 128 && IS_LAYOUT[code] === 1) continue;
      low = stepLow(low, code);
      high = stepHigh(high, code);
    }
    if (low === LOW_START) continue;
    const own = joined(low, high);
    const pair = joined(stepLow(exactBefore, exact), stepHigh(high, exactBefore));
    byLine[line] = own;
    if (!lines.has(own)) lines.set(own, line);
    if (!pairs.has(pair)) pairs.set(pair, line);
    exactBefore = stepHigh(exact, 0);
  }
  return { lines, pairs, byLine };
}

export function hasMark(text: MarkedText, mark: number): boolean {
  return text.lines().has(mark) || text.pairs().has(mark);
}

/** The marks of a kind that `own` has and `other` lacks, each with its line. */
export function onlyIn(own: MarkedText, other: MarkedText, kind: 'lines' | 'pairs'): [mark: number, line: number][] {
  const only: [number, number][] = [];
  if (own.text === other.text) return only;
  const known = other[kind]();
  own[kind]().forEach((line, mark) => {
    if (!known.has(mark)) only.push([mark, line]);
  });
  return only;
}

export interface Reach {
  /** How many marks to take on each side, and the line that they should be near. */
  most: number;
  line?: number;
  /** Also where telling lines differ, take the pairs that those do not account for. */
  withMoves?: boolean;
}

export function marksBetween(file: string, before: MarkedText, after: MarkedText, reach: Reach): Marks {
  const { most, line = 0, withMoves } = reach;
  const nearest = (marks: [number, number][], isWanted: (line: number) => boolean) => {
    const chosen: number[] = [];
    for (const [mark, at] of marks.sort(([, a], [, b]) => Math.abs(a - line) - Math.abs(b - line)))
      if (chosen.length < most && isWanted(at)) chosen.push(mark);
    return chosen;
  };
  const lines = (own: MarkedText, other: MarkedText) => nearest(onlyIn(own, other, 'lines'), own.isTelling);
  const pairs = (own: MarkedText, other: MarkedText) => {
    const ownLines = new Set(onlyIn(own, other, 'lines').map(([, at]) => at));
    const isNew = (at: number) => ownLines.has(at) && own.isTelling(at);
    return nearest(onlyIn(own, other, 'pairs'), (at) => !isNew(at) && !isNew(at - 1));
  };
  const marks = { file, added: lines(after, before), removed: lines(before, after) };
  if (!withMoves && marks.added.length > 0) return marks;
  // Lines that were only taken out are known by the gap that they left, too.
  if (!withMoves && marks.removed.length > 0) return { ...marks, added: pairs(after, before) };
  return {
    file,
    added: [...marks.added, ...pairs(after, before)],
    removed: [...marks.removed, ...pairs(before, after)],
  };
}

export function isEmpty({ added, removed }: Marks): boolean {
  return added.length + removed.length === 0;
}

/** The part of an edit that the text has. */
export function heldIn(text: MarkedText, { file, added, removed }: Marks): Marks {
  return {
    file,
    added: added.filter((mark) => hasMark(text, mark)),
    removed: removed.filter((mark) => !hasMark(text, mark)),
  };
}

/** Whether the text has the whole edit. */
export function holdsAll(text: MarkedText, { added, removed }: Marks): boolean {
  return added.every((mark) => hasMark(text, mark)) && !removed.some((mark) => hasMark(text, mark));
}

/** Whether the step from `before` to `after` makes any part of the edit. */
export function makesAny(before: MarkedText, after: MarkedText, { added, removed }: Marks): boolean {
  if (before === after) return false;
  return (
    added.some((mark) => hasMark(after, mark) && !hasMark(before, mark)) ||
    removed.some((mark) => hasMark(before, mark) && !hasMark(after, mark))
  );
}

/** Gives a number for each run of four words, with its length. No formatter changes those. */
export function forEachPrint(text: string, take: (print: number, length: number) => void): void {
  // The three words before this one, and where they start.
  let [first, second, third] = [0, 0, 0];
  let [firstStart, secondStart, thirdStart] = [-1, -1, -1];
  for (let at = 0; at < text.length; at++) {
    const start = at;
    let word = LOW_START;
    for (; at < text.length && isWordCharacter(text.charCodeAt(at)); at++) word = stepLow(word, text.charCodeAt(at));
    if (at === start) continue;
    const print = stepHigh(stepHigh(stepHigh(stepHigh(HIGH_START, first), second), third), word);
    if (firstStart >= 0) take((print >>> 2) | 1, at - firstStart);
    first = second;
    second = third;
    third = word;
    firstStart = secondStart;
    secondStart = thirdStart;
    thirdStart = start;
  }
}

const isWordCharacter = (code: number) => ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);
