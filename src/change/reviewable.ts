/** The one rule for which changed files count: for the automatic review, for the gates and for the reviewers. */
import type { FileResult } from '../review/report.schema.ts';
import { isUtf16 } from '../system/text.ts';
import { inBytes, MAX_PART_BYTES } from '../text/limits.ts';
import { linesOver, withoutEmbeddedData } from './embedded-data.ts';
import type { Repo } from './git.ts';
import { type Content, contentOf, isText, survivesFilter } from './legibility.ts';
import { NEW_PLACES_NOTE, withoutNewPlaces } from './lock-files.ts';
import { type Blob, inBatches } from './objects.ts';
import { type ComparedTrees, type ScreenedFile, type Selection, screenChange } from './screening.ts';
import { matchPatterns } from './selection.ts';
import { hasGeneratedHeader, isBinaryName, isSourceName, skipped, unread } from './unreviewable.ts';

export const NOT_UTF8 =
  'not UTF-8 text; save it as UTF-8, give its `working-tree-encoding` in .gitattributes, or list it under `ignore`';
const IN_LFS = 'Git LFS stores only a pointer to it; take it out of LFS, or list it under `ignore`';
const FILTERED = 'a git filter stores it encrypted or in another form; review it yourself, and list it under `ignore`';
const LONG_LINE = `a line is longer than the limit of ${inBytes(MAX_PART_BYTES)}; list it under \`ignore\``;

/** `text` is for the secret scan. The reviewers get what is `shown`, which is the blob `id` if that has it as it is. */
type Side = { kind: Content['kind'] | 'absent'; text: string; shown: string; id?: string; isUtf16?: boolean };
const ABSENT: Side = { kind: 'absent', text: '', shown: '' };

/** `note` is what the diff does not show, such as a change of encoding. */
export type FileText = ScreenedFile & { screened: ScreenedFile; old: Side; now: Side; note?: string };

/** An `unread` file counts, since it was meant to be read. */
export const isReviewable = ({ status }: FileResult): boolean => status !== 'skipped';

/** The statuses that a review of the step would start from, with no diff made and nothing scanned. */
export function previewFiles(repo: Repo, step: ComparedTrees, ignore: readonly string[], denial?: Selection['denial']) {
  const selection = { isSelected: () => true, isIgnored: matchPatterns(ignore), denial };
  const { changed, beside } = screenChange(repo, step, selection);
  const isOpen = ({ result, isPlainLockFile }: ScreenedFile) => !result || isPlainLockFile;
  const resultOf = ({ path, result }: ScreenedFile): FileResult => result ?? { path, status: 'reviewed' };
  const results = changed.filter((file) => !isOpen(file)).map(resultOf);
  for (const texts of readTexts(repo, changed.filter(isOpen))) results.push(...texts.map(resultOf));
  return [...results, ...beside];
}

/** Reads files a batch at a time. One whose content rules out a review gets a `result`. */
export function* readTexts(repo: Repo, files: readonly ScreenedFile[]): Generator<FileText[]> {
  const blobsOf = ({ oldBlob, newBlob }: ScreenedFile) => [oldBlob, newBlob].flatMap((blob) => blob ?? []);
  for (const { batch, read } of inBatches(repo, files, blobsOf)) {
    const side = (path: string, blob?: Blob) => (blob ? sideOf(path, blob.id, read(blob)) : ABSENT);
    yield batch.map((file) =>
      textOf(repo, file, side(file.oldPath ?? file.path, file.oldBlob), side(file.path, file.newBlob)),
    );
  }
}

function sideOf(path: string, id: string, bytes: Buffer): Side {
  const content = contentOf(path, bytes);
  if (!isText(content)) return { ...content, shown: '' };
  const shown = withoutEmbeddedData(path, content.text);
  return { ...content, shown, isUtf16: isUtf16(bytes), id: shown === content.text && !isUtf16(bytes) ? id : undefined };
}

function textOf(repo: Repo, file: ScreenedFile, old: Side, now: Side): FileText {
  const unshown = file.isPlainLockFile && isText(now) ? withoutNewPlaces(old.text, now.text) : undefined;
  if (unshown !== undefined) {
    const showing = ({ text }: Side, shown: string): Side => ({ kind: 'text', text, shown });
    const sides = { old: showing(old, unshown), now: showing(now, now.text) };
    const result = addsLongLine(file, unshown, now.text);
    return { ...file, ...sides, screened: file, result, note: NEW_PLACES_NOTE, isShownWhole: false };
  }
  const result = file.result ?? obstacleIn(repo, file, old, now) ?? addsLongLine(file, old.shown, now.shown);
  return { ...file, screened: file, old, now, result, note: encodingNote(old, now) };
}

function encodingNote(old: Side, now: Side): string | undefined {
  if (now.isUtf16) return old.isUtf16 ? undefined : 'saved as UTF-16';
  return old.isUtf16 && now.kind !== 'absent' ? 'no longer saved as UTF-16' : undefined;
}

function obstacleIn(repo: Repo, { path, oldPath, filter }: ScreenedFile, old: Side, now: Side): FileResult | undefined {
  const isThere = now.kind !== 'absent';
  const { kind } = isThere ? now : old;
  if (kind === 'lfs-pointer')
    return isThere && isSourceName(path) ? unread(path, IN_LFS) : skipped(path, 'data in Git LFS');
  const isFiltered = isThere && filter && !isBinaryName(path) && !(filter === 'lfs' && kind === 'binary');
  if (isFiltered && !(isText(now) && survivesFilter(repo, path, now.text))) return unread(path, FILTERED);
  // Text that turns binary is not skipped, or some padding would hide an edit.
  const wasText = isThere && old.shown !== '' && !isBinaryName(path);
  if (now.kind === 'illegible' || (kind === 'binary' && wasText)) return unread(path, NOT_UTF8);
  if (kind === 'binary') return skipped(path, 'binary');
  // The base must say so of this very path, or a comment would hide any file.
  const isGenerated = !oldPath && hasGeneratedHeader(old.text) && (!isThere || hasGeneratedHeader(now.text));
  return isGenerated ? skipped(path, 'generated') : undefined;
}

/** A line is the smallest piece that a part can hold. */
function addsLongLine({ path, isShownWhole }: ScreenedFile, before: string, after: string): FileResult | undefined {
  // A character takes three bytes at most.
  const added = linesOver(MAX_PART_BYTES / 3, after).filter((line) => Buffer.byteLength(line) > MAX_PART_BYTES);
  const old = new Set(added.length > 0 && !isShownWhole ? linesOver(MAX_PART_BYTES / 3, before) : []);
  return added.every((line) => old.has(line)) ? undefined : unread(path, LONG_LINE);
}
