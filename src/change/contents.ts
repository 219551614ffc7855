import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Masker } from '../gates/secrets/masker.ts';
import { inBytes, MAX_DIFF_BYTES, MAX_FILE_BYTES, MAX_FILES, MAX_PART_BYTES } from '../review/limits.ts';
import type { Hunk, Patch } from '../review/patch.ts';
import type { FileResult } from '../review/report.schema.ts';
import { type ChangedFile, LINK_MODE, listChangedFiles, SUBMODULE_MODE } from './changed-files.ts';
import { diffBlobs } from './diff.ts';
import type { Repo } from './git.ts';
import { type AddedSecret, maskFile } from './masking.ts';
import { findBlobs, inBatches, readBlobs } from './objects.ts';
import { matchMarkedGenerated, type PathTest } from './selection.ts';
import type { Endpoints } from './target.ts';
import {
  hasGeneratedHeader,
  isBinaryName,
  notText,
  oversized,
  SUBMODULE_ADVICE,
  skippedByName,
  tooManyFiles,
} from './unreviewable.ts';

/** A change, read. All of its text is masked. */
export interface Contents {
  files: FileResult[];
  /** One for each file that is to be reviewed. */
  patches: Patch[];
  /** The new text of edited files, as many as are worth holding. */
  texts: Map<string, string>;
  secrets: AddedSecret[];
  isPastLimit: boolean;
}

export interface Reading {
  isSelected: PathTest;
  isIgnored: PathTest;
  masker: Masker;
}

const MAX_HELD_TEXT_CHARS = 8_000_000;

export async function readContents(
  repo: Repo,
  { baseTree, tree, oddities, origin }: Pick<Endpoints, 'baseTree' | 'tree' | 'oddities' | 'origin'>,
  { isSelected, isIgnored, masker }: Reading,
): Promise<Contents> {
  const changed = listChangedFiles(repo, baseTree, tree, { renames: true }).filter(
    ({ path, oldPath }) => isSelected(path) || (oldPath !== undefined && isSelected(oldPath)),
  );
  if (changed.filter(({ path }) => !isIgnored(path)).length > MAX_FILES) throw tooManyFiles();
  const blobs = findBlobs(repo, changed.flatMap(blobIds));
  const bytesOf = (file: ChangedFile) => blobIds(file).map((id) => blobs.get(id)?.bytes ?? 0);
  const isMarkedGenerated = changed.length > 0 ? matchMarkedGenerated(repo, baseTree) : () => false;

  // The first result for a path stands.
  const results = new Map<string, FileResult>();
  const settle = (result: FileResult) => results.set(result.path, results.get(result.path) ?? result);
  const skip = (path: string, reason: string | false | undefined) =>
    reason && settle({ path, status: 'skipped', reason });
  for (const { path } of [...changed, ...oddities].filter(({ path }) => isSelected(path))) {
    skip(path, isIgnored(path) && 'ignored by the settings');
  }
  for (const oddity of oddities) if (isSelected(oddity.path)) settle(oddity);

  const readable = changed.filter((file) => {
    const { path, oldMode, newMode } = file;
    skip(path, skippedByName(path) ?? (isMarkedGenerated(path) && 'generated'));
    skip(
      path,
      newMode === LINK_MODE &&
        origin === 'working-tree' &&
        !existsSync(join(repo.root, path)) &&
        'a broken symbolic link',
    );
    if (newMode === SUBMODULE_MODE)
      settle({ path, status: 'unread', reason: `a submodule at another commit; ${SUBMODULE_ADVICE}` });
    else if (oldMode === SUBMODULE_MODE && !newMode) skip(path, 'a removed submodule');
    else if (bytesOf(file).some((bytes) => bytes > MAX_FILE_BYTES))
      newMode ? settle(oversized(path)) : skip(path, 'a large file, deleted');
    else if (isBinaryName(path) && bytesOf(file).some((bytes) => bytes > MAX_PART_BYTES)) skip(path, 'binary');
    else return true;
    return false;
  });

  const contents: Contents = { files: [], patches: [], texts: new Map(), secrets: [], isPastLimit: false };
  let diffBytes = 0;
  let heldChars = 0;
  for (const batch of inBatches(readable, (file) => bytesOf(file).reduce((a, b) => a + b, 0))) {
    const bytes = readBlobs(repo, batch.flatMap(blobIds));
    const texts = batch.flatMap((file) => {
      const [before, after] = [file.oldId, file.newId].map((id) => bytes.get(id ?? ''));
      const problem = notText(file.path, after ?? before ?? Buffer.alloc(0));
      if (problem) settle(after ? problem : { path: file.path, status: 'skipped', reason: 'binary' });
      if (problem) return [];
      const text = { file, before: before?.toString() ?? '', after: after?.toString() ?? '' };
      // The base must say so too, or a comment would hide any file.
      skip(file.path, hasGeneratedHeader(text.before) && (!after || hasGeneratedHeader(text.after)) && 'generated');
      return [text];
    });
    const hunks = diffBlobs(
      repo,
      texts.map(({ file }) => (results.has(file.path) ? {} : blobPair(file))),
    );
    for (const [index, { file }] of texts.entries()) {
      const { total, longest } = measure(hunks[index] ?? []);
      const reason = `a line is longer than the limit of ${inBytes(MAX_PART_BYTES)}; list it under \`ignore\``;
      if (longest > MAX_PART_BYTES) settle({ path: file.path, status: 'unread', reason });
      else diffBytes += total;
    }
    contents.isPastLimit = diffBytes > MAX_DIFF_BYTES;
    if (contents.isPastLimit) break;

    for (const [index, { file, before, after }] of texts.entries()) {
      const masked = await maskFile(masker, { path: file.path, before, after, hunks: hunks[index] ?? [] });
      contents.secrets = contents.secrets.concat(masked.secrets);
      if (results.has(file.path)) continue;
      contents.patches.push(patchOf(file, masked.hunks));
      if (file.oldId && file.newId && heldChars + after.length <= MAX_HELD_TEXT_CHARS) {
        contents.texts.set(file.path, masked.after);
        heldChars += after.length;
      }
    }
  }

  const reason = `the diff is larger than the limit of ${inBytes(MAX_DIFF_BYTES)}; review some paths at a time, or list bulk under \`ignore\``;
  for (const { path } of changed)
    settle(contents.isPastLimit ? { path, status: 'unread', reason } : { path, status: 'reviewed' });
  const files = [...results.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  return { ...contents, files, patches: contents.isPastLimit ? [] : contents.patches };
}

function blobPair({ oldMode, newMode, oldId, newId }: ChangedFile) {
  return {
    oldId: oldMode === SUBMODULE_MODE ? undefined : oldId,
    newId: newMode === SUBMODULE_MODE ? undefined : newId,
  };
}

function blobIds(file: ChangedFile): string[] {
  return Object.values(blobPair(file)).filter((id) => id !== undefined);
}

function measure(hunks: Hunk[]): { total: number; longest: number } {
  const sizes = hunks.flatMap(({ lines }) => lines.map((line) => Buffer.byteLength(line) + 1));
  return { total: sizes.reduce((a, b) => a + b, 0), longest: sizes.reduce((a, b) => Math.max(a, b), 0) };
}

function patchOf({ path, oldPath, oldMode, newMode }: ChangedFile, hunks: Hunk[]): Patch {
  const kind = !oldMode ? 'added' : newMode ? 'changed' : 'deleted';
  const modeNote = kind === 'changed' && oldMode !== newMode ? `mode ${oldMode} became ${newMode}` : undefined;
  return { path, oldPath, kind, note: newMode === LINK_MODE ? 'a symbolic link' : modeNote, hunks };
}
