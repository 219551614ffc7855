import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Repo } from '../change/git.ts';
import { removeDir } from '../system/scratch.ts';
import { cloneStore, worktreeStore } from './layout.ts';
import { listNames } from './records.ts';

/** How many of each are kept. Dismissals, the backlog and approvals are never pruned. */
const KEPT = { runs: 1000, answers: 2000, gates: 1000, sessions: 200, logs: 20 } as const;
const KEPT_PROOFS = 2000;

export function prune(repo: Repo): void {
  for (const kind of Object.keys(KEPT) as (keyof typeof KEPT)[]) keepLatest(worktreeStore(repo, kind), KEPT[kind]);
  keepLatest(cloneStore(repo, 'proofs'), KEPT_PROOFS);
}

function keepLatest(dir: string, kept: number): void {
  const names = listNames(dir);
  // The slack spares most reviews a look at every file's age.
  if (names.length <= kept * 1.1) return;
  const aged = names.map((name) => ({
    name,
    time: statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
  }));
  for (const { name } of aged.sort((a, b) => b.time - a.time).slice(kept)) removeDir(join(dir, name));
}
