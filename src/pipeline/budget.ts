/** A review's calls against its budget. */
import { costOfCall, estimateCall, tokensIn } from '../cost/cost.ts';
import { jobKey } from '../review/machine.ts';
import type { SeatJob } from '../review/run.ts';
import { seatNamed } from '../review/seats.ts';
import type { Reply } from '../seats/backends/replies.ts';
import { dropHold, type Reservation, reserve, settle } from '../store/spending.ts';
import { type Review, recordDone } from './review.ts';

/** For making the prompt and reading the answer. */
const SLACK_MS = 60_000;

/** It is made only if its size is needed. */
type Prompt = () => Promise<string>;

function hasBudget({ run }: Review): boolean {
  return Object.keys(run.budget ?? {}).length > 0;
}

const callId = ({ run }: Review, job: SeatJob) => ({ run: run.id, call: jobKey(job) });

async function promptChars({ run }: Review, job: SeatJob, prompt: Prompt): Promise<number> {
  return seatNamed(run, job.seat).instructions.length + (await prompt()).length;
}

/** Whether the call may be made. One that may not is recorded, and is then no longer due. */
export async function admit(review: Review, job: SeatJob, prompt: Prompt, own?: Reservation['own']): Promise<boolean> {
  if (!hasBudget(review)) return true;
  const overrun = await reserve(review.home ?? review.repo, review.run.budget ?? {}, {
    ...callId(review, job),
    ...estimateCall(job.model, await promptChars(review, job, prompt)),
    timeoutMs: seatNamed(review.run, job.seat).timeoutSeconds * 1000 + SLACK_MS,
    own,
  });
  if (overrun) await recordDone(review, { ...job, overrun });
  return !overrun;
}

/** Counts a call, also with no budget: another worktree, or a later review, may have one for the day. */
export async function charge(review: Review, job: SeatJob, prompt: Prompt, reply: Reply): Promise<void> {
  const model = reply.servedModel ?? job.model;
  const { usd, tokens } = costOfCall(model, reply, 'text' in reply);
  // A seat's own program reports nothing, and nor does a call that timed out. What went in and came out stands for it.
  const written = writtenIn(reply);
  const guessed =
    tokens === null && written !== undefined
      ? estimateCall(model, await promptChars(review, job, prompt), tokensIn(written.length))
      : undefined;
  const amount = { usd: usd ?? guessed?.usd ?? null, tokens: tokens ?? guessed?.tokens ?? 0 };
  settle(review.home ?? review.repo, callId(review, job), amount, review.run.change.branch);
}

function writtenIn(reply: Reply): string | undefined {
  if ('text' in reply) return reply.text;
  return reply.code === 'limit' ? (reply.partial ?? '') : undefined;
}

/** For a call that was not made, or was broken off. */
export function release(review: Review, job: SeatJob): void {
  if (hasBudget(review)) dropHold(review.home ?? review.repo, callId(review, job));
}
