import { accessSync, constants, lstatSync, readFileSync } from 'node:fs';
import type { FileResult } from '../review/report.schema.ts';
import type { Snapshot } from '../review/run.ts';
import { messageOf, UsageError } from '../system/errors.ts';
import { inBytes, MAX_FILE_BYTES, MAX_SNAPSHOT_BYTES } from '../text/limits.ts';
import { git, type Repo, runGit, treeOf } from './git.ts';
import type { PathTest } from './selection.ts';
import { fileOf, readStatus, type StatusEntry, stampOf, stampOfPath } from './status.ts';
import { withIndexCopy } from './trees.ts';
import { cannotBeHeld, oversized, requireFewFiles, SUBMODULE_ADVICE, skipped, unread } from './unreviewable.ts';

const TOO_LARGE = `The uncommitted files are larger than the limit of ${inBytes(MAX_SNAPSHOT_BYTES)}. Add data and build output to .gitignore.`;
const CONFLICTS =
  'The index has unresolved conflicts. Resolve them and `git add` the files, or review without --staged.';
/** Git skips these with a warning and exit 0. */
const LEFT_OUT_BY_GIT = Object.entries({
  'a folder that cannot be opened; fix its permissions':
    /^warning: could not open directory '(.+)\/': Permission denied/gm,
  'git refuses to store this name; rename it': /^Ignoring path (.+)$/gm,
});
const UPDATE_FLAGS = { remove: ['--force-remove'], add: ['--add', '--replace'] };

/**
 * The working tree as a git tree, untracked files included. The user's index and files stay as they are.
 * Only files for which `counts` holds count toward the limit. An `earlier` snapshot is reused if it still holds.
 */
export function snapshotWorkingTree(
  repo: Repo,
  counts?: PathTest,
  earlier?: Snapshot,
  status = readStatus(repo),
): Snapshot {
  const { entries, head } = status;
  requireFewFiles(entries, counts);
  const stamp = stampOf(repo, status);
  if (stamp && stamp === earlier?.stamp) return earlier;
  const inspected = entries.map((entry) => ({ ...entry, ...inspect(repo, entry) }));
  const { tree, warnings } =
    entries.length > 0 ? writeTree(repo, inspected) : { tree: treeOf(repo, head), warnings: '' };
  const leftOut = LEFT_OUT_BY_GIT.flatMap(([reason, pattern]) =>
    [...(status.warnings + warnings).matchAll(pattern)].map(([, path = '']) =>
      cannotBeHeld(path, `${reason}, or list it under \`ignore\``),
    ),
  );
  return { tree, unsnapshotted: [...inspected.flatMap(({ gap }) => gap ?? []), ...leftOut], stamp };
}

export function snapshotIndex(repo: Repo): Snapshot {
  if (git(repo, ['ls-files', '--unmerged']) !== '') throw new UsageError(CONFLICTS);
  return { tree: writeTree(repo, []).tree, unsnapshotted: [] };
}

/** What the index is to do with a file, and why the tree will not show it as it is. */
type Inspection = { action?: keyof typeof UPDATE_FLAGS; bytes?: number; gap?: FileResult };

/** The tree of the user's index, once `files` are dealt with. */
function writeTree(repo: Repo, files: readonly (StatusEntry & Inspection)[]) {
  const totalBytes = files.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  if (totalBytes > MAX_SNAPSHOT_BYTES) throw new UsageError(TOO_LARGE);
  // Compressing bulk would take ten times as long as all the rest. `git gc` does it later.
  const settings = totalBytes > 2 * MAX_FILE_BYTES ? ['core.looseCompression=0'] : [];
  return withIndexCopy(repo, (index) => {
    let warnings = '';
    for (const [action, flags] of Object.entries(UPDATE_FLAGS)) {
      const paths = files.filter((file) => file.action === action).map(({ rawPath }) => `${rawPath}\0`);
      const options = { index, input: Buffer.from(paths.join(''), 'latin1'), settings };
      if (paths.length > 0) warnings += runGit(repo, ['update-index', ...flags, '-z', '--stdin'], options).stderr;
    }
    return { tree: git(repo, ['write-tree', '--missing-ok'], { index }), warnings };
  });
}

function inspect(repo: Repo, entry: StatusEntry): Inspection {
  const { path, state, isSubmodule, hasInnerEdits } = entry;
  // A tree cannot be written while a conflict is left in the index.
  const without = (gap: FileResult): Inspection => ({ action: state === 'conflicted' ? 'remove' : undefined, gap });
  if (state === 'staged') return {};
  if (state === 'deleted') return { action: 'remove' };
  if (state === 'nested-repository') return without(skipped(path, 'a nested git repository'));
  if (isSubmodule && state === 'conflicted') return without(unread(path, 'a submodule in conflict; resolve it'));
  if (hasInnerEdits)
    return { action: 'add', gap: cannotBeHeld(path, `a submodule with edits inside; ${SUBMODULE_ADVICE}`) };
  const file = fileOf(repo, entry);
  try {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    // The files of a folder that took a file's place have entries of their own.
    if (!stats || (stats.isDirectory() && !isSubmodule)) return { action: 'remove' };
    if (stats.isSymbolicLink() || stats.isDirectory()) return { action: 'add' };
    if (!stats.isFile()) return without(unread(path, 'not a regular file; restore or remove it'));
    if (stats.size > MAX_FILE_BYTES) return without(oversized(path));
    accessSync(file, constants.R_OK);
    const hasMarkers = state === 'conflicted' && /^<{7,} /m.test(readFileSync(file, 'utf8'));
    const gap = hasMarkers ? unread(path, 'it has conflict markers; resolve them') : undefined;
    return { action: 'add', bytes: stats.size, gap };
  } catch (error) {
    return without(unread(path, `it cannot be opened (${messageOf(error)}); fix its permissions`));
  }
}

/** Notes how the things that the snapshot cannot hold stand now, so that a later edit to one is seen. */
export function withUnheldStamps(repo: Repo, snapshot: Snapshot): Snapshot {
  const unheld = snapshot.unsnapshotted.filter(({ code }) => code === 'cannot-be-held');
  return { ...snapshot, unheldStamps: Object.fromEntries(unheld.map(({ path }) => [path, stampOfPath(repo, path)])) };
}

export function isUntouchedSince(repo: Repo, opening: Snapshot | undefined, { path, code }: FileResult): boolean {
  const stamp = code === 'cannot-be-held' ? opening?.unheldStamps?.[path] : undefined;
  return stamp !== undefined && stamp === stampOfPath(repo, path);
}
