import { randomBytes } from 'node:crypto';
import type { Repo } from '../change/git.ts';
import type { Run } from '../review/run.ts';
import { StoreError } from '../system/errors.ts';
import { removeDir } from '../system/scratch.ts';
import { worktreeStore } from './layout.ts';
import { readRecord } from './records.ts';
import { withLock, writeRecord } from './writing.ts';

/** Ids sort by time: `20261226-064511-123a7f0`. */
export function newRunId(now: Date): string {
  const digits = now.toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8, 14)}-${digits.slice(14)}${randomBytes(2).toString('hex')}`;
}

export function runPath(repo: Repo, id: string, ...parts: string[]): string {
  return worktreeStore(repo, 'runs', id, ...parts);
}

export function readRunFile<T>(repo: Repo, id: string, name: string): T {
  const data = readRecord<T>(runPath(repo, id, name));
  if (data === undefined) throw new StoreError(`${runPath(repo, id, name)} is missing. Start the review again.`);
  return data;
}

export function readRun(repo: Repo, id: string): Run {
  return readRunFile(repo, id, 'run.json');
}

export function saveRun(repo: Repo, run: Run): void {
  writeRecord(runPath(repo, run.id, 'run.json'), run);
}

/** Once a run has its report, what it worked with is dropped: the prompts, the export and the seats' commands. */
export function dropWorkingFiles(repo: Repo, id: string): void {
  for (const name of ['run.json', 'material.json', 'code']) removeDir(runPath(repo, id, name));
}

/** Several processes move one run, so each step reads and writes under a lock. */
export function updateRun(repo: Repo, id: string, step: (run: Run) => Run): Promise<Run> {
  return withLock(runPath(repo, id, 'run.json'), () => {
    const before = readRun(repo, id);
    const after = step(before);
    if (after !== before) saveRun(repo, after);
    return after;
  });
}
