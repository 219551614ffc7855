import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { FileResult } from '../review/report.schema.ts';
import { git, type Repo, records } from './git.ts';

/** Edits that git was told to overlook. No commit would hold them, so they are named and not reviewed. */
export function findHiddenEdits(repo: Repo): FileResult[] {
  const hidden = records(git(repo, ['ls-files', '-z', '-v', '--stage'])).flatMap((record) => {
    const [, id, path] = /^[a-zS] 100\d+ (\w+) 0\t([^\n"]+)$/.exec(record) ?? [];
    return path && lstatSync(join(repo.root, path), { throwIfNoEntry: false })?.isFile() ? [{ id, path }] : [];
  });
  if (hidden.length === 0) return [];
  const input = hidden.map(({ path }) => `${path}\n`).join('');
  const ids = git(repo, ['hash-object', '--stdin-paths'], { input }).split('\n');
  const reason = 'edited, but marked assume-unchanged or skip-worktree, so git would not commit the edit';
  return hidden.filter(({ id }, index) => id !== ids[index]).map(({ path }) => ({ path, status: 'skipped', reason }));
}
