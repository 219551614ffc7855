/** What git was told to overlook in the working tree. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FileResult } from '../review/report.schema.ts';
import { isPrivateFile } from '../secrets/private-files.ts';
import { statsOf } from './disk.ts';
import { git, type Repo, records } from './git.ts';
import { skipped } from './unreviewable.ts';

const HIDDEN = 'edited, but marked assume-unchanged or skip-worktree, so git would not commit the edit';

/** A wholly ignored folder is listed once, and its files are not. Among the `entries`, it ends in a slash. */
export function listIgnored(repo: Repo) {
  const entries = records(git(repo, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));
  return {
    entries,
    paths: entries.map((entry) => entry.replace(/\/$/, '')),
    dirs: entries.filter((entry) => entry.endsWith('/')).map((entry) => entry.slice(0, -1)),
    privateFiles: entries.filter((entry) => !entry.endsWith('/') && isPrivateFile(entry)),
  };
}

/** Those of the user's `paths` that git ignores, which would otherwise read as unchanged. */
export function ignoredByGit(repo: Repo, paths: readonly string[]): FileResult[] {
  const ignored = paths.length > 0 ? listIgnored(repo).paths : [];
  return paths
    .filter((path) => ignored.some((entry) => `${path}/`.startsWith(`${entry}/`)) && existsSync(join(repo.root, path)))
    .map((path) => skipped(path, 'ignored by git'));
}

/** No commit would hold these edits, so they are named and not reviewed. */
export function findHiddenEdits(repo: Repo): FileResult[] {
  const hidden = records(git(repo, ['ls-files', '-z', '-v', '--stage'])).flatMap((record) => {
    const [, id, path] = /^[a-zS] 100\d+ (\w+) 0\t(.+)$/s.exec(record) ?? [];
    return path && statsOf(join(repo.root, path))?.isFile() ? [{ id, path }] : [];
  });
  if (hidden.length === 0) return [];
  // `--stdin-paths` has no `-z`, and reads names quoted as in C.
  const input = hidden.map(({ path }) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`).join('');
  const ids = git(repo, ['hash-object', '--stdin-paths'], { input }).split('\n');
  return hidden.filter(({ id }, index) => id !== ids[index]).map(({ path }) => skipped(path, HIDDEN));
}
