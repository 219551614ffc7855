/** One run of our hook, and what its steps hand to each other. */

import { setTimeout as sleep } from 'node:timers/promises';
import type { Repo } from '../change/git.ts';
import type { SessionEvent, Ticket } from '../loop/session-events.ts';
import type { Session } from '../loop/session-state.ts';
import type { ReviewRequest } from '../pipeline/request.ts';
import type { Review } from '../pipeline/review.ts';
import { newRunId } from '../store/runs.ts';
import { readSession, readSessionIfWhole } from '../store/sessions.ts';
import { digest } from '../system/digest.ts';
import { attempt } from '../text/attempt.ts';
import { MAX_SCOPE_BYTES } from '../text/limits.ts';
import type { Bridge, HookInput, HookReply, Host } from './events.ts';

/** A host ends a hook after an hour, and then lets the agent stop unreviewed. */
export const HOOK_DEADLINE = Math.round(performance.timeOrigin) + 55 * 60_000;
const LONGEST_WAIT_MS = 25 * 60_000;
const POLL_MS = 200;

export type Place = Pick<Hook, 'repo' | 'sessionId' | 'signal'>;

export interface Hook extends HookInput {
  repo: Repo;
  host: Host;
  signal: AbortSignal;
  /** Shows a line at once, where the host can. */
  say(message: string): void;
  bridge?: Bridge;
  /** What a typed review asks for. */
  request?: ReviewRequest;
  /** The review that this hook has opened or resumed. */
  review?: Review;
  /** Lines for the user, which go with the reply. */
  notices: string[];
  /** Digests of what this hook says that is to be said only once. */
  told: string[];
}

/** What came of an event. The hook's reply depends on this, and on which event it was. */
export type Turn =
  | HookReply
  /** The agent has more to do: calls to make, or rework. */
  | { kind: 'work'; agent: string; user?: string }
  /** `report` is the whole of it, `user` the part that a notice can hold, `agent` the order to pass it on. */
  | { kind: 'over'; agent: string; user: string; report: string }
  | undefined;

/** What came of an effect: the turn, or the machine's next event. */
export type Outcome = Turn | { kind: 'event'; event: SessionEvent };
export const andThen = (event: SessionEvent): Outcome => ({ kind: 'event', event });

export async function masked(repo: Repo, text: string) {
  return (await (await import('../change/project-masker.ts')).projectMasker(repo)).mask(text.slice(0, MAX_SCOPE_BYTES));
}

/** Those of the lines that the user has not had in this session. From now on they have. */
export function untold(hook: Hook, lines: readonly string[], about = ''): string[] {
  const told = new Set([...readSession(hook).told, ...hook.told]);
  const keyOf = (line: string) => digest(line, about).slice(0, 12);
  const news = lines.filter((line) => !told.has(keyOf(line)));
  hook.told.push(...news.map(keyOf));
  return news;
}

export const noticeOnce = (hook: Hook, ...lines: string[]) => hook.notices.push(...untold(hook, lines));

export function newTicket({ bridge }: Hook): Ticket {
  return { run: newRunId(new Date()), pid: process.pid, isHosted: bridge !== undefined };
}

/** The round's process, if a host has killed it. */
export function deadPid({ round }: Session): number | undefined {
  const pid = round?.pid;
  return pid === undefined || attempt(() => process.kill(pid, 0)) ? undefined : pid;
}

/** Waits while a process moves this run, and says whether that has ended. */
export async function awaitRun(place: Place, run: string): Promise<boolean> {
  while (performance.now() <= LONGEST_WAIT_MS) {
    const session = readSessionIfWhole(place);
    if (session.round?.run !== run || session.round.pid === undefined || deadPid(session)) return true;
    await sleep(POLL_MS, undefined, { signal: place.signal });
  }
  return false;
}

/** Runs `work` with a signal that fires when the place's does, or when the session leaves the run. */
export async function untilCancelled<T>(place: Place, run: string, work: (signal: AbortSignal) => Promise<T>) {
  place.signal.throwIfAborted();
  const left = new AbortController();
  const timer = setInterval(() => readSessionIfWhole(place).round?.run !== run && left.abort(), POLL_MS);
  return work(AbortSignal.any([place.signal, left.signal])).finally(() => clearInterval(timer));
}
