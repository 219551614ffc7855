/** Each attempt at a case starts from an empty ledger, so the evaluation stores answers and scripts' results itself. */
import { setTimeout as sleep } from 'node:timers/promises';
import { deliver, promptFor } from '../../src/pipeline/answers.ts';
import { type Review, recordDone } from '../../src/pipeline/review.ts';
import { runScriptsJob } from '../../src/pipeline/script-jobs.ts';
import { openSeatDirs } from '../../src/pipeline/seat-dirs.ts';
import type { Run, ScriptsJob, SeatJob } from '../../src/review/run.ts';
import { seatNamed, seatState } from '../../src/review/seats.ts';
import { callBackend, whyMissing } from '../../src/seats/backends/backends.ts';
import type { Reply } from '../../src/seats/backends/replies.ts';
import { readRecordIfWhole } from '../../src/store/records.ts';
import { writeRecord } from '../../src/store/writing.ts';
import { digest } from '../../src/system/digest.ts';
import { labelledDir } from './layout.ts';
import type { Bench } from './pipeline.ts';

/** Only a valid answer is stored, and as the answer to the first question, even if it took a repair. */
export async function callOnce({ work, signal }: Bench, review: Review, job: SeatJob): Promise<void> {
  const seat = seatNamed(review.run, job.seat);
  const question = await promptFor(review, { ...job, errors: undefined, earlier: undefined });
  const key = digest(review.repo.root, seat.backend, seat.models, seat.effort, seat.instructions, question);
  const file = labelledDir(work, 'answers', `${key}.json`);
  const stored = job.attempt === 0 ? readRecordIfWhole<Reply>(file) : undefined;
  const reply = stored ?? (await call(review, job, signal));
  await deliver(review, job, reply);
  if (seatState(review.run, seat, job.part).status === 'answered') writeRecord(file, reply);
}

async function call(review: Review, job: SeatJob, signal: AbortSignal): Promise<Reply> {
  const seat = seatNamed(review.run, job.seat);
  const missing = whyMissing(seat.backend);
  if (missing) return { code: 'not-called', unreachable: missing };
  await sleep(job.pauseMs ?? 0, undefined, { signal });
  const dirs = openSeatDirs(review);
  try {
    const { cwd, backend, codeDir, project } = await dirs.place(seat.backend);
    const prompt = await promptFor(review, job, codeDir);
    const { instructions, effort } = seat;
    const timeoutMs = seat.timeoutSeconds * 1000;
    const asked = { instructions, prompt, model: job.model, effort, cwd, project, timeoutMs, signal };
    return await callBackend(backend, asked);
  } finally {
    dirs.close();
  }
}

/** A script's output is part of a second look's prompt, which stays the same only if the script is not run again. */
export async function runScriptsOnce({ work, signal }: Bench, review: Review, job: ScriptsJob): Promise<void> {
  const file = labelledDir(work, 'scripts', `${digest(review.repo.root, job.scripts)}.json`);
  const stored = readRecordIfWhole<{ results: Run['scripts'] }>(file);
  if (stored) return recordDone(review, { ...job, results: stored.results, sandbox: {} });
  const before = review.run.scripts.length;
  await runScriptsJob(review, job, { signal });
  if (!review.run.sandbox?.missing) writeRecord(file, { results: review.run.scripts.slice(before) });
}
