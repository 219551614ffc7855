/** A seat's job: reuse its answer, or check the budget and call it, in the host or as a process. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome, SeatJob } from '../review/run.ts';
import { attemptsOf, isOwnProcess, seatNamed } from '../review/seats.ts';
import { callBackend, whyMissing } from '../seats/backends/backends.ts';
import { count } from '../text/words.ts';
import { deliver, promptFor, reuseAnswer } from './answers.ts';
import { admit, release } from './budget.ts';
import type { Watcher } from './request.ts';
import type { Review } from './review.ts';
import type { SeatDirs } from './seat-dirs.ts';

/** With no `dirs`, the call is handed back for a host to make. The budget is checked here all the same. */
export async function runSeatJob(review: Review, job: SeatJob, watcher: Watcher, dirs?: SeatDirs): Promise<void> {
  if (await reuseAnswer(review, job)) return watcher.progress?.end(labelOf(review, job), 'answered before', 'good');
  const why = review.reading?.request.withoutSeats;
  if (why) return deliver(review, job, { code: 'not-called', unreachable: why });
  const isAdmitted = await admit(review, job, () => promptFor(review, job), dirs && watcher);
  if (!isAdmitted || !dirs) return;
  await call(review, job, watcher, dirs).catch((error) => {
    release(review, job);
    throw error;
  });
}

async function call(review: Review, job: SeatJob, watcher: Watcher, dirs: SeatDirs): Promise<void> {
  const { progress, signal, deadline = Infinity, callHost } = watcher;
  const seat = seatNamed(review.run, job.seat);
  if (job.pauseMs) await sleep(Math.max(Math.min(job.pauseMs, deadline - Date.now()), 0), undefined, { signal });
  const timeoutMs = Math.min(seat.timeoutSeconds * 1000, deadline - Date.now());
  const inHost = isOwnProcess(seat) ? undefined : callHost;
  const missing = inHost ? undefined : whyMissing(seat.backend);
  const unreachable = timeoutMs > 0 ? missing : 'the time that the host allows a review was used up';
  if (unreachable) return deliver(review, job, { code: 'not-called', unreachable });

  const label = labelOf(review, job);
  progress?.begin(label);
  const startedAt = Date.now();
  const asProcess = async () => {
    const { cwd, backend, codeDir, project } = await dirs.place(seat.backend);
    const prompt = await promptFor(review, job, codeDir);
    const { instructions, effort } = seat;
    return callBackend(backend, { instructions, prompt, model: job.model, effort, cwd, project, timeoutMs, signal });
  };
  await deliver(review, job, await (inHost ? inHost(job, timeoutMs, signal) : asProcess()), Date.now() - startedAt);
  progress?.end(label, ...whatCameOf(attemptsOf(review.run, job.seat, job.part).at(-1)?.outcome));
}

function labelOf({ run }: Review, { seat, model, part }: SeatJob): string {
  const parts = seatNamed(run, seat).role === 'reviewer' ? run.change.parts.length : 1;
  return `${seat} (${model}${parts > 1 ? `, part ${part + 1} of ${parts}` : ''})`;
}

function whatCameOf(outcome: Outcome | undefined): [words: string, mark: 'good' | 'bad'] {
  if (outcome?.kind === 'decisions') return [count(outcome.decisions.length, 'decision'), 'good'];
  if (outcome?.kind !== 'findings') return [outcome?.kind === 'invalid' ? 'answered invalidly' : 'failed', 'bad'];
  const { checked, findings } = outcome;
  return [checked ? count(checked.entries.length, 'requirement') : count(findings.length, 'finding'), 'good'];
}
