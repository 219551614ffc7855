/** A run's folder, and what the run works with while it waits for a hook. */
import { randomBytes } from 'node:crypto';
import type { Repo } from '../change/git.ts';
import type { SecretPlaces } from '../change/project-masker.ts';
import type { Run } from '../review/run.ts';
import { StoreError } from '../system/errors.ts';
import { removeDir } from '../system/scratch.ts';
import { RUN_VERSION, worktreeStore } from './layout.ts';
import { readRecord } from './records.ts';
import { withLease, writeRecord } from './writing.ts';

/** Ids sort by time: `20261226-064511-123a7f0`. */
export function newRunId(now: Date): string {
  const digits = now.toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8, 14)}-${digits.slice(14)}${randomBytes(2).toString('hex')}`;
}

export function runPath(repo: Repo, id: string, ...parts: string[]): string {
  return worktreeStore(repo, 'runs', id, ...parts);
}

/** A run that waits for its next hook. */
export interface ParkedRun {
  run: Run;
  secrets: SecretPlaces;
}

function requireRecord<T>(file: string): T {
  const data = readRecord<T>(file, RUN_VERSION);
  if (data === undefined) throw new StoreError(`${file} is missing. Start the review again.`);
  return data;
}

export function readRun(repo: Repo, id: string): ParkedRun {
  return requireRecord(runPath(repo, id, 'run.json'));
}

export function saveRun(repo: Repo, parked: ParkedRun): void {
  writeRecord(runPath(repo, parked.run.id, 'run.json'), parked, { version: RUN_VERSION });
}

/** Several processes move one run, so each step reads and writes under a lock. */
export function updateRun(repo: Repo, id: string, step: (parked: ParkedRun) => ParkedRun): Promise<ParkedRun> {
  return withLease(runPath(repo, id, 'run.json'), undefined, () => {
    const parked = step(readRun(repo, id));
    saveRun(repo, parked);
    return parked;
  });
}

/** What a parked run's prompts are made of. */
export function readPromptInputs<T>(repo: Repo, id: string): T {
  return requireRecord(runPath(repo, id, 'prompts.json'));
}

export function savePromptInputs(repo: Repo, id: string, inputs: unknown): void {
  writeRecord(runPath(repo, id, 'prompts.json'), inputs, { version: RUN_VERSION });
}

/** Once a run has its report, what it worked with is dropped: the prompts, the export and the seats' commands. */
export function dropWorkingFiles(repo: Repo, id: string): void {
  for (const name of ['run.json', 'prompts.json', 'code']) removeDir(runPath(repo, id, name));
}
