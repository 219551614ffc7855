/** What every way of starting a review comes down to. */
import { resolve } from 'node:path';
import type { Repo } from '../change/git.ts';
import { resolvePaths } from '../change/selection.ts';
import { originOf, type Target, targetOf } from '../change/target.ts';
import { HOST_NAMES, type HostName } from '../config/hosts.ts';
import type { Config } from '../config/load.ts';
import type { Loop } from '../loop/loop.ts';
import type { Policy, SeatJob, Snapshot } from '../review/run.ts';
import type { Reply } from '../seats/backends/replies.ts';
import { UsageError } from '../system/errors.ts';
import { findProgram } from '../system/programs.ts';
import { requireUserFile } from '../system/user-files.ts';
import { MAX_SCOPE_BYTES } from '../text/limits.ts';
import type { ReviewOptions } from './review-options.ts';

export interface ReviewRequest {
  target: Target;
  /** Relative to the root. None means the whole change. */
  paths: string[];
  scope?: string;
  /** The part of `scope` that is an approved plan or a handover. It stays the branch's scope until it is done. */
  plan?: string;
  /** What the agent said when it stopped. */
  lastMessage?: string;
  /** Whose panel sits. */
  host: HostName;
  policy: Policy;
  /** In a host, whether blockers go to the agent. Left out, they do for the user's own work. */
  fix?: boolean;
  /** An agent's task, with the settings that were pinned when it began. */
  task?: { loop: Loop; config?: Config; opening?: Snapshot; head?: { commit?: string; second?: number } };
  /** What a pull request adds. With `doubts` there is no pass. */
  known?: { warnings: string[]; doubts?: string[]; round?: number };
  /** Why no seat is to be called, as a clause. */
  withoutSeats?: string;
}

/** Hears of each gate and job. `label` is the same when one begins and when it ends. */
export interface Progress {
  begin(label: string): void;
  end(label: string, outcome: string, mark: 'good' | 'bad' | 'skipped'): void;
}

export interface Watcher {
  progress?: Progress;
  signal?: AbortSignal;
  /** When the caller's own time ends. A job that is still running then fails, and no other starts. */
  deadline?: number;
  /** Inside a host: calls the seats that would otherwise start the host's program. */
  callHost?(job: SeatJob, timeoutMs: number, signal?: AbortSignal): Promise<Reply>;
}

/** A user's review approves the detected gates; the trigger runs only approved ones; a tool call does neither. */
export type Starter = 'user' | 'trigger' | 'tool';

type Asked = ReviewOptions & { paths?: readonly string[] };

export function requestOf(repo: Repo, cwd: string, options: Asked, startedBy: Starter): ReviewRequest {
  const target = targetOf(options);
  return {
    target,
    paths: resolvePaths(repo, cwd, options.paths ?? []),
    scope: scopeOf(cwd, options),
    host: options.host ?? defaultHost(),
    policy: policyOf(target, options, startedBy),
  };
}

export function policyOf(target: Target, { trust, runGates, fresh }: ReviewOptions, startedBy: Starter): Policy {
  const trusting: Policy = {
    settingsFrom: target.kind === 'task' ? 'task' : 'tree',
    mayRun: startedBy === 'trigger' ? 'approved' : 'all',
    approves: startedBy === 'user',
    seatsRead: originOf(target) === 'working-tree' ? 'working-tree' : 'export',
    reuses: !fresh,
  };
  if (trust !== 'base') return trusting;
  const mayRun = runGates ? trusting.mayRun : 'nothing';
  return { ...trusting, settingsFrom: 'base', mayRun, approves: false, seatsRead: 'guarded-export' };
}

export function scopeOf(cwd: string, { scope, scopeFile }: ReviewOptions): string | undefined {
  if (scopeFile === undefined) return scope?.trim() || undefined;
  if (scope !== undefined)
    throw new UsageError('The scope is given twice, as text and with --scope-file. Give one of them.');
  return requireUserFile(scopeFile === '-' ? scopeFile : resolve(cwd, scopeFile), MAX_SCOPE_BYTES).trim() || undefined;
}

export function defaultHost(): HostName {
  return HOST_NAMES.find(findProgram) ?? 'claude';
}
