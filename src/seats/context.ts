/** The code that reviewers get beside the changed lines. */
import { type Caller, findCallers } from '../change/callers.ts';
import type { Contents } from '../change/contents.ts';
import { functionLines } from '../change/function-context.ts';
import type { Repo } from '../change/git.ts';
import { blockOpeners, definitionOn, indentOf, openersAround } from '../change/outline.ts';
import type { LineRange } from '../findings/quotes.ts';
import type { Masker } from '../secrets/masker.ts';
import { changedLines, type Patch } from '../text/patch.ts';
import { excerpt, fileHeading, fitBudget } from './blocks.ts';
import { splitIntoParts } from './parts.ts';
import { type EditedFile, isSource, SMALL_FILE_CHARS, widenPatches } from './surroundings.ts';

/** `patches` have the chosen lines among their unchanged ones. `moved` is the text of files that moved with no edit. */
export type Context = { patches: Patch[]; moved: string; callers: string };

export const CONTEXT_BUDGET_CHARS = 60_000;
/** One edit, its context and a seat's instructions fit in 15,000 characters. */
const FIRST_EDIT_CHARS = 9500;
const FURTHER_EDIT_CHARS = 1500;
const CALLERS_SHARE = 0.3;
const LINES_AROUND_A_CALL = 5;
/** A part's budget has no room for the context of more. */
const MAX_FILES_OF_A_PART = 100;
const MAX_NAMES = 20;
const CONSTRUCTOR = /^(constructor|initialize|new|__\w+)$/;
/** In a JavaScript property descriptor, callers know these by the property's name. */
const ACCESSOR = /^(get|set|value)$/;

/** The context of each part of a change, in at most `limitChars` each. The tree is searched once for them all. */
export async function chooseContext(repo: Repo, contents: Contents, limitChars: number, masker: Masker) {
  const { tree, isIgnored, files, patches, texts } = contents;
  const textOf = (path: string) => masker.maskKnown(texts.get(path) ?? '');
  const parts = splitIntoParts(patches);
  // A file that is cut into pieces gets no context, which would show another piece's edits as unchanged.
  const uncut = new Set(patches.filter(({ kind, hunks }) => kind === 'changed' && hunks.length > 0));
  const sourcesFirst = (a: Patch, b: Patch) => Number(isSource(b.path)) - Number(isSource(a.path));
  const outlines = parts
    .map((part) => part.filter((patch) => uncut.has(patch)))
    .flatMap((part) => part.sort(sourcesFirst).slice(0, MAX_FILES_OF_A_PART))
    .flatMap((patch) => (texts.get(patch.path) ? outline(patch, textOf(patch.path)) : []));
  const functions = functionLines(repo, outlines);
  const edited = outlines.map((file, index) => ({ ...file, functions: functions[index] ?? new Set<number>() }));
  const names = changedNames(patches, edited);
  const changed = new Set(files.map(({ path }) => path));
  const isExcluded = (path: string) => changed.has(path) || isIgnored(path);
  const found = await findCallers(repo, { tree, names, isExcluded }, masker);

  return parts.map((part): Context => {
    const own = new Set(part.map(({ path }) => path));
    const edits = part.flatMap(({ path, kind, hunks }) => (kind === 'changed' && isSource(path) ? hunks : [])).length;
    const wanted = FIRST_EDIT_CHARS + FURTHER_EDIT_CHARS * Math.max(edits - 1, 0);
    const budget = Math.min(wanted, limitChars, CONTEXT_BUDGET_CHARS);
    const ownCallers = found.filter(({ name }) => own.has(names.get(name) ?? ''));
    const callers = formatCallers(ownCallers, budget * CALLERS_SHARE);
    const unedited = part.flatMap(({ path, hunks }) => (hunks.length === 0 ? movedFile(path, textOf(path)) : []));
    const moved = fitBudget(unedited, (budget - callers.length) / 2);
    const ownFiles = edited.filter(({ path }) => own.has(path));
    const widened = widenPatches(ownFiles, names, budget - callers.length - moved.length);
    return { patches: part.map((patch) => widened.get(patch) ?? patch), moved, callers };
  });
}

function outline(patch: Patch, text: string) {
  const lines = text.replace(/\n$/, '').split('\n');
  const openers = blockOpeners(lines);
  // A removed line counts as an edit of the line after it, or of the one before if it ended a block.
  const edits = changedLines(patch).flatMap(({ sign, text, newLine }) => {
    const endedBlock = sign === '-' && indentOf(lines[newLine - 1] ?? '') < indentOf(text);
    const at = newLine - (endedBlock ? 2 : 1);
    return indentOf(text) < 0 ? [] : Math.min(Math.max(at, 0), lines.length - 1);
  });
  const headings = new Set(edits.flatMap((at) => openersAround(openers, at)));
  // Git ends a function at the first one inside it, so the outer one needs a mark of its own.
  const outer = [...headings].filter((at) => definitionOn(lines[at] ?? '')?.kind === 'function');
  return {
    patch,
    path: patch.path,
    lines,
    openers,
    edits: new Set(edits),
    headings,
    marks: new Set([...edits, ...outer]),
  };
}

/** What other code may rely on, with the file of each: the edited functions, and what was removed or redefined. */
function changedNames(patches: readonly Patch[], files: readonly EditedFile[]): Map<string, string> {
  const names = new Map<string, string>();
  const add = (name: string, path: string) => {
    if (name.length > 1 && !CONSTRUCTOR.test(name) && names.size < MAX_NAMES) names.set(name, path);
  };
  for (const file of files.filter(({ path }) => isSource(path)))
    for (const at of file.edits) for (const name of namesAround(file, at)) add(name, file.path);
  for (const { path, hunks } of patches.filter(({ path }) => isSource(path)))
    for (const line of hunks.flatMap(({ lines }) => lines)) {
      const removed = line[0] === '-' && names.size < MAX_NAMES && definitionOn(line.slice(1));
      if (removed && !ACCESSOR.test(removed.name)) add(removed.name, path);
    }
  return names;
}

/** The functions around a line. Outside any, and in a constructor, it is the class or constant. */
function namesAround({ lines, openers }: EditedFile, at: number): string[] {
  const around = [at, ...openersAround(openers, at)].flatMap((line) => {
    const definition = definitionOn(lines[line] ?? '');
    if (!definition || CONSTRUCTOR.test(definition.name)) return [];
    const property = /^\s*([\w$]+): \{\s*$/.exec(lines[openers[line] ?? -1] ?? '')?.[1];
    return property && ACCESSOR.test(definition.name) ? { ...definition, name: property } : definition;
  });
  const functions = around.filter(({ kind }) => kind === 'function');
  return (functions.length > 0 ? functions : around.slice(0, 1)).map(({ name }) => name);
}

/** A move can break a file's imports, so a long file still shows its start. */
function movedFile(path: string, text: string) {
  const whole = () => `${fileHeading(path)}\n${text}`;
  const start = () => `${fileHeading(path, 'its start')}\n${excerpt(text, [{ first: 1, last: 30 }])}`;
  const forms = text.length <= SMALL_FILE_CHARS ? [whole, start] : [start];
  return text ? [{ size: text.length, forms }] : [];
}

/** Each call with the lines around it and the first line of its function, for as many as fit. */
function formatCallers(callers: readonly Caller[], room: number): string {
  const shown = new Map<string, { ranges: LineRange[]; text: string }>();
  const around = (at: number, radius: number) => ({ first: at + 1 - radius, last: at + 1 + radius });
  for (const { path, lines, at } of callers) {
    const heading = openersAround(blockOpeners(lines), at).find((line) => definitionOn(lines[line] ?? '')) ?? at;
    const before = shown.get(path) ?? { ranges: [], text: '' };
    for (const radius of [LINES_AROUND_A_CALL, 0]) {
      const ranges = [...before.ranges, around(heading, 0), around(at, radius)];
      const text = `${fileHeading(path)}\n${excerpt(lines.join('\n'), ranges)}\n`;
      if (text.length - before.text.length > room) continue;
      room -= text.length - before.text.length;
      shown.set(path, { ranges, text });
      break;
    }
  }
  return [...shown.values()].map(({ text }) => text).join('');
}
