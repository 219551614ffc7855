/** Reads a change: its diff, with all secrets in it found and masked. */
import { parsePatch } from 'diff';
import type { FileResult } from '../review/report.schema.ts';
import type { Masker } from '../secrets/masker.ts';
import { withScratchFiles } from '../system/scratch.ts';
import { hasLostWords } from '../system/text.ts';
import { inBytes, MAX_DIFF_BYTES, MAX_DIFF_LINES, MAX_PART_BYTES } from '../text/limits.ts';
import { type Hunk, numberLines, type Patch } from '../text/patch.ts';
import { git, linesOf, type Repo } from './git.ts';
import { isLegibleDiff, isText } from './legibility.ts';
import { type FileText, NOT_UTF8, readTexts } from './reviewable.ts';
import { type ComparedTrees, type ScreenedFile, type Selection, screenChange } from './screening.ts';
import type { AddedSecret } from './secret-scan.ts';
import { LINK_MODE, PLAIN_PATCH } from './trees.ts';
import { unread } from './unreviewable.ts';

/** A change, read. All of its text is masked. */
export interface Contents extends Pick<ComparedTrees, 'tree'>, Pick<Selection, 'isIgnored'> {
  /** A `reviewed` one has a reason if the reviewers do not get all of it. */
  files: FileResult[];
  /** One for each file that is to be reviewed. */
  patches: Patch[];
  /** The new text of edited files, as many as are worth holding. */
  texts: Map<string, string>;
  secrets: AddedSecret[];
  /** The files that are known to have been scanned whole, as text. */
  scanned: Set<string>;
  isPastLimit: boolean;
}

/** One that is reviewed has a `patch`, and its new `text` if that is held. */
type ReadFile = FileScan & { result: FileResult; patch?: Patch; text?: string };
type FileScan = { path: string; secrets: AddedSecret[]; inBase: string[]; isScanned: boolean };

const MAX_HELD_TEXT_CHARS = 8_000_000;
const CLIPPED_LINE_CHARS = 2000;
const PAST_LIMIT = `the diff is larger than the limit of ${inBytes(MAX_DIFF_BYTES)} or ${MAX_DIFF_LINES} lines; review some paths at a time, or list bulk under \`ignore\``;
const SHOWN_WHOLE = 'all of it is shown as new, since its new name or mode changes what it does';

export async function readContents(
  repo: Repo,
  step: ComparedTrees,
  selection: Selection & { masker: Masker },
): Promise<Contents> {
  const { changed, beside } = screenChange(repo, step, selection);
  // Not by path, since two names that are not UTF-8 may read alike.
  const obstacles = new Map<ScreenedFile, FileResult | undefined>();
  const read = new Map<ScreenedFile, ReadFile>();
  const room = { bytes: MAX_DIFF_BYTES, lines: MAX_DIFF_LINES, heldChars: MAX_HELD_TEXT_CHARS };
  const isPastLimit = () => room.bytes < 0 || room.lines < 0;
  const readable = changed.filter(({ isReadable }) => isReadable);
  for (const batch of readTexts(repo, readable)) {
    for (const { screened, result } of batch) obstacles.set(screened, result);
    const diff = diffOf(repo, batch);
    // A batch is measured before any of it is parsed or scanned, so that too large a one costs little.
    for (const text of [diff, ...batch.flatMap((file) => (file.isShownWhole && !file.result ? file.now.shown : []))]) {
      room.bytes -= Buffer.byteLength(text);
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) room.lines--;
    }
    if (isPastLimit()) break;
    const hunks = parseHunks(diff);
    for (const [at, file] of batch.entries())
      read.set(file.screened, await readFile(selection.masker, file, hunks.get(at) ?? [], room));
  }
  if (isPastLimit()) read.clear();

  const results = changed.map(
    (file) => read.get(file)?.result ?? obstacles.get(file) ?? file.result ?? unread(file.path, PAST_LIMIT),
  );
  const all = [...read.values()];
  // A secret that moves from one file to another is not new.
  const inBase = new Set(all.flatMap((file) => file.inBase));
  return {
    tree: step.tree,
    isIgnored: (path) => selection.isIgnored(path) || selection.denial?.(path) !== undefined,
    files: [...results, ...beside].sort((a, b) => (a.path < b.path ? -1 : 1)),
    patches: all.flatMap(({ patch }) => patch ?? []),
    texts: new Map(all.flatMap(({ path, text }) => (text === undefined ? [] : [[path, text]]))),
    secrets: all.flatMap(({ secrets }) => secrets).filter(({ fingerprint }) => !inBase.has(fingerprint)),
    scanned: new Set(all.flatMap(({ path, isScanned }) => (isScanned ? path : []))),
    isPastLimit: isPastLimit(),
  };
}

/** The sides are compared under numbers in two throwaway trees, so that no name, attribute or type shapes the patch. */
function diffOf(repo: Repo, files: readonly FileText[]): string {
  const unstored = files
    .flatMap(({ result, old, now }) => (result ? [] : [old, now]))
    .filter(({ id, shown }) => !id && shown);
  const store = (paths: string[]) =>
    git(repo, ['hash-object', '-w', '--no-filters', '--stdin-paths'], { input: `${paths.join('\n')}\n` });
  const texts = unstored.map(({ shown }) => shown);
  const ids = texts.length > 0 ? linesOf(withScratchFiles(texts, store)) : [];
  const stored = new Map(unstored.map((side, at) => [side, ids[at]]));
  const listing = (side: 'old' | 'now') =>
    files.flatMap((file, at) => {
      const id = !file.result && (file[side].id ?? stored.get(file[side]));
      return id ? `100644 blob ${id}\t${at}\n` : [];
    });
  const [before, after] = [listing('old').join(''), listing('now').join('')];
  if (before === after) return '';
  // An empty line ends each tree.
  const trees = linesOf(git(repo, ['mktree', '--batch'], { input: `${before}\n${after}\n` }));
  return git(repo, [...PLAIN_PATCH, '--text', '-U3', ...trees]);
}

/** The hunks in a diff from `diffOf`, by the index of their file. */
function parseHunks(diff: string): Map<number, Hunk[]> {
  const plain = ({ oldStart, newStart, lines }: Hunk) => ({
    oldStart,
    newStart,
    lines: lines.filter((line) => line[0] !== '\\'),
  });
  const indexIn = (names: string) => Number(/\d+/.exec(names)?.[0]);
  return new Map(
    parsePatch(`${diff}\n`).map((file) => [indexIn(`${file.newFileName} ${file.oldFileName}`), file.hunks.map(plain)]),
  );
}

async function readFile(
  masker: Masker,
  file: FileText,
  diffed: Hunk[],
  room: { heldChars: number },
): Promise<ReadFile> {
  const { path, old, now, isShownWhole } = file;
  const isAllShown = old.shown === old.text && now.shown === now.text;
  const whole = await maskChange(masker, path, old.text, now.text, isAllShown ? diffed : []);
  // Else it is binary, an archive under another name, or a pointer of Git LFS.
  const isScanned = !file.result || !/^$|\uFFFD|^version https:/.test(now.text);
  const scan = { path, secrets: whole.secrets, inBase: whole.inBase, isScanned };
  if (file.result) return { ...scan, result: file.result };

  const masked = isAllShown ? whole : await maskChange(masker, path, old.shown, now.shown, diffed);
  const hunks = isShownWhole ? asWholeFile(masked.hunks, masked.after) : masked.hunks;
  if (now.kind === 'lossy' && !isLegibleDiff(hunks)) return { ...scan, result: unread(path, NOT_UTF8) };
  const isHeld = isText(old) && isText(now) && !isShownWhole && now.shown.length <= room.heldChars;
  if (isHeld) room.heldChars -= now.shown.length;
  return { ...scan, result: reviewed(file), patch: patchOf(file, hunks), text: isHeld ? masked.after : undefined };
}

/** Whole files are scanned, since a hunk may hold the body of a key without the header that gives it away. */
async function maskChange(masker: Masker, path: string, before: string, after: string, hunks: Hunk[]) {
  const newHits = await masker.scan(after, path);
  // A file that is skipped has no hunks to tell.
  const removesLines = hunks.length === 0 || hunks.some(({ lines }) => lines.some((line) => line.startsWith('-')));
  const oldHits = newHits.length > 0 || removesLines ? await masker.scan(before, path) : [];
  const inBase = oldHits.map(({ fingerprint }) => fingerprint);
  const secrets = newHits.map(({ kind, blocks, line, fingerprint }) => ({ path, kind, blocks, line, fingerprint }));
  if (newHits.length + oldHits.length === 0) return { after, hunks, secrets, inBase };

  const masked = await masker.mask(after, path);
  const newLines = masked.split('\n');
  const oldLines = (await masker.mask(before, path)).split('\n');
  const maskedLines = (hunk: Hunk) =>
    numberLines(hunk).map(
      ({ sign, oldLine, newLine }) => sign + (sign === '-' ? oldLines[oldLine - 1] : newLines[newLine - 1]),
    );
  return { after: masked, hunks: hunks.map((hunk) => ({ ...hunk, lines: maskedLines(hunk) })), secrets, inBase };
}

/** One hunk that removes what `hunks` remove, and adds all of `text`. */
function asWholeFile(hunks: readonly Hunk[], text: string): Hunk[] {
  const removed = hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith('-')));
  const added = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  const lines = [...removed, ...added.map((line) => `+${line}`)];
  return lines.length > 0 ? [{ oldStart: 1, newStart: 1, lines }] : [];
}

function reviewed({ path, now }: FileText): FileResult {
  if (now.kind === 'lossy' && hasLostWords(now.shown))
    return { path, status: 'reviewed', reason: 'text away from the edit is not UTF-8, and could not be read' };
  return { path, status: 'reviewed', ...(now.shown !== now.text && { reason: 'embedded data was left out' }) };
}

function patchOf({ path, oldPath, oldMode, newMode, isShownWhole, note }: FileText, hunks: Hunk[]): Patch {
  const kindOfOld = newMode ? 'changed' : 'deleted';
  const modeNote = oldMode && newMode && oldMode !== newMode && `mode ${oldMode} became ${newMode}`;
  const notes = [newMode === LINK_MODE ? 'a symbolic link' : modeNote, note, isShownWhole && SHOWN_WHOLE];
  // A line that fits no part is one that the base had, since a file that adds one is unread.
  const clip = (line: string) =>
    Buffer.byteLength(line) > MAX_PART_BYTES + 1 ? `${line.slice(0, CLIPPED_LINE_CHARS)} [cut for length]` : line;
  const clipped = hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(clip) }));
  const kind = oldMode ? kindOfOld : 'added';
  return { path, oldPath, kind, note: notes.filter(Boolean).join('; ') || undefined, hunks: clipped };
}
