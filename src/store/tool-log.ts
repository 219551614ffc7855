/** When the tools of a worktree's sessions ran, and what they wrote. The idle hook adds to it, so it takes no lock. */
import { appendFileSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Logged, Mark } from '../loop/authorship.ts';
import { attempt } from '../text/attempt.ts';
import { worktreeStore } from './layout.ts';

interface Place {
  repo: { gitDir: string };
  sessionId: string;
}

const MAX_LOG_BYTES = 1024 * 1024;

const fileOf = (repo: Place['repo']) => worktreeStore(repo, 'sessions', 'tools.log');

/** Now, by the clock that stamps files. It lags ours, and on a network drive it is another machine's. */
export function diskTime(repo: Place['repo']): number {
  const file = fileOf(repo);
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, '\n');
  return statSync(file).ctimeMs;
}

export function logMark({ repo, sessionId: session }: Place, mark: Mark): void {
  const at = diskTime(repo);
  appendFileSync(fileOf(repo), `${JSON.stringify({ ...mark, session, at })}\n`);
}

/** Oldest first. A line that was cut off is left out. */
export function readToolLog(repo: Place['repo']): Logged[] {
  const file = fileOf(repo);
  const text = statSync(file, { throwIfNoEntry: false }) ? readFileSync(file, 'utf8') : '';
  return (text.match(/^\{"kind":.*\}$/gm) ?? []).flatMap((line) => attempt<Logged>(() => JSON.parse(line)) ?? []);
}

/** Keeps the later half of a log that has outgrown its bound. */
export function trimToolLog(repo: Place['repo']): void {
  const file = fileOf(repo);
  if (statSync(file).size <= MAX_LOG_BYTES) return;
  writeFileSync(`${file}.${process.pid}`, readFileSync(file).subarray(-MAX_LOG_BYTES / 2));
  renameSync(`${file}.${process.pid}`, file);
}
