/** Chooses the unchanged lines that a reviewer gets, and puts them into the diff, so that no line is sent twice. */

import { languageOf } from '../change/languages.ts';
import { definitionOn, isImport, MAX_CODE_LINE_CHARS, namesUsedOn, openersAround, wordsOn } from '../change/outline.ts';
import { groupBy } from '../text/collections.ts';
import { isTest } from '../text/file-kinds.ts';
import { changedLines, type Hunk, type Patch } from '../text/patch.ts';

/** Numbers are indexes into `lines`, the new text. `headings` open the blocks around the edits, and `functions` hold them. */
export interface EditedFile extends Record<'edits' | 'headings' | 'functions', Set<number>> {
  patch: Patch;
  path: string;
  lines: string[];
  openers: number[];
}

export const SMALL_FILE_CHARS = 6000;
const NEARBY_LINES = 6;
const FURTHER_LINES = 20;
const FUNCTION_REACH_LINES = 200;
const SIGNATURE_LINES = 4;
const DEFINITION_LINES = 40;
const LINES_AROUND_A_USE = 4;
/** A name that a file defines or uses more often than this says little. */
const MAX_PLACES_OF_A_NAME = 3;
const HUNK_HEADER_CHARS = 25;
/** Lines are taken from the lowest rank up. A line of an edited function ranks by its distance from the diff. */
const RANK = { heading: 0, definition: 100, use: 130, notSource: 120, rest: 210 };

export const isSource = (path: string) => languageOf(path) !== undefined && !isTest(path);
const oldLength = (lines: readonly string[]) => lines.filter((line) => line[0] !== '+').length;
const newLength = (lines: readonly string[]) => lines.filter((line) => line[0] !== '-').length;

/** The patches of `files`, widened by at most `room` characters. */
export function widenPatches(files: readonly EditedFile[], names: ReadonlyMap<string, string>, room: number) {
  const changed = files.flatMap(({ patch }) => (isSource(patch.path) ? changedLines(patch) : []));
  const words = new Set(changed.flatMap(({ text }) => wordsOn(text)));
  const choices = files.map((file) => ({ file, taken: new Set<number>() }));
  const offers = choices.flatMap(({ file, taken }) =>
    [...rankLines(file, names, words)].map(([at, rank]) => ({ at, rank, taken, text: file.lines[at] ?? '' })),
  );
  for (const { at, taken, text } of offers.sort((a, b) => a.rank - b.rank)) {
    room -= text.length + 2 + HUNK_HEADER_CHARS * (1 - Number(taken.has(at - 1)) - Number(taken.has(at + 1)));
    if (room < 0) break;
    taken.add(at);
  }
  return new Map(choices.map(({ file, taken }) => [file.patch, widen(file, taken)]));
}

function rankLines(file: EditedFile, names: ReadonlyMap<string, string>, words: ReadonlySet<string>) {
  const { path, lines, openers, headings, functions } = file;
  const lineAt = (at: number) => lines[at] ?? '';
  const distances = distancesFromDiff(file);
  const ranks = new Map<number, number>();
  const penalty = isSource(path) ? 0 : RANK.notSource;
  const offer = (at: number, rank: number) => {
    const isShowable = distances[at] && lineAt(at).length <= MAX_CODE_LINE_CHARS;
    if (isShowable) ranks.set(at, Math.min(rank + penalty, ranks.get(at) ?? Infinity));
  };
  const isSmall = lines.reduce((sum, line) => sum + line.length + 1, 0) <= SMALL_FILE_CHARS;
  for (const [at, distance] of distances.entries()) {
    if (distance <= (functions.has(at) ? FUNCTION_REACH_LINES : NEARBY_LINES)) offer(at, distance);
    if (isSmall || (penalty === 0 && distance <= FURTHER_LINES)) offer(at, RANK.rest + distance);
  }
  for (const at of headings) {
    offer(at, RANK.heading);
    if (functions.has(at)) for (let next = 1; next <= SIGNATURE_LINES; next++) offer(at + next, 10 * next);
  }
  if (!isSource(path)) return ranks;

  // The imports, helpers and constants that the changed lines name.
  const definitions = placesByName(lines, (line) => definedOn(line, words));
  for (const start of definitions.filter((starts) => starts.length <= MAX_PLACES_OF_A_NAME).flat()) {
    const length = definitionOn(lineAt(start))?.kind === 'type' ? SIGNATURE_LINES : DEFINITION_LINES;
    const isInside = (at: number) => at === start || openersAround(openers, at).includes(start);
    for (let at = start; at <= start + length && isInside(at); at++) offer(at, RANK.definition + 2 * (at - start));
  }
  // The callers that the file itself holds.
  for (const uses of placesByName(lines, (line, at) => (distances[at] ? namesUsedOn(line, names) : [])))
    for (const [turn, use] of uses.slice(0, MAX_PLACES_OF_A_NAME).entries()) {
      const heading = openersAround(openers, use).find((at) => definitionOn(lineAt(at)));
      for (let at = use - LINES_AROUND_A_USE; at <= use + LINES_AROUND_A_USE; at++) offer(at, RANK.use + 30 * turn);
      if (heading !== undefined) offer(heading, RANK.use + 30 * turn);
    }
  return ranks;
}

function placesByName(lines: readonly string[], namesOn: (line: string, at: number) => string[]): number[][] {
  const places = lines.flatMap((line, at) => namesOn(line, at).map((name) => ({ name, at })));
  return [...groupBy(places, ({ name }) => name).values()].map((group) => group.map(({ at }) => at));
}

/** Those of `words` that the line imports or defines. */
function definedOn(line: string, words: ReadonlySet<string>): string[] {
  const named = wordsOn(line).filter((word) => words.has(word));
  if (named.length === 0 || isImport(line)) return named;
  return [definitionOn(line)?.name ?? ''].filter((name) => words.has(name));
}

/** Zero for a line that the diff has. */
function distancesFromDiff({ patch, lines }: EditedFile): number[] {
  const distances = lines.map(() => Infinity);
  for (const hunk of patch.hunks) distances.fill(0, hunk.newStart - 1, hunk.newStart - 1 + newLength(hunk.lines));
  const via = (neighbour: number, at: number) => Math.min(distances[at] ?? 0, (distances[neighbour] ?? 0) + 1);
  for (let at = 1; at < lines.length; at++) distances[at] = via(at - 1, at);
  for (let at = lines.length - 2; at >= 0; at--) distances[at] = via(at + 1, at);
  return distances;
}

/** Still a true diff: each run of taken lines joins the hunk that it touches, or is a hunk with no edit. */
function widen({ patch, lines }: EditedFile, taken: ReadonlySet<number>): Patch {
  const unchanged = [...taken].map((at) => ({ newStart: at + 1, lines: [` ${lines[at]}`] }));
  const hunks: Hunk[] = [];
  let shift = (patch.hunks[0]?.oldStart ?? 0) - (patch.hunks[0]?.newStart ?? 0);
  let next = 0;
  for (const piece of [...patch.hunks, ...unchanged].sort((a, b) => a.newStart - b.newStart)) {
    const last = hunks.at(-1);
    if (last && piece.newStart === next) for (const line of piece.lines) last.lines.push(line);
    else hunks.push({ oldStart: piece.newStart + shift, newStart: piece.newStart, lines: [...piece.lines] });
    shift += oldLength(piece.lines) - newLength(piece.lines);
    next = piece.newStart + newLength(piece.lines);
  }
  return { ...patch, hunks };
}
