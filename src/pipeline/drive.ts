/** The one loop that moves a review, whoever started it. */
import type { Repo } from '../change/git.ts';
import { jobKey, next } from '../review/machine.ts';
import type { Report } from '../review/report.schema.ts';
import type { Job } from '../review/run.ts';
import { requirePrograms } from '../seats/panel.ts';
import { runGateJob, runPromptsJob } from './gate-jobs.ts';
import { finishReview, runIdsJob } from './remember.ts';
import type { ReviewRequest, Watcher } from './request.ts';
import { openReview, type Review } from './review.ts';
import { openSeatDirs } from './seat-dirs.ts';
import { runSeatJob } from './seat-jobs.ts';

const MAX_PARALLEL_JOBS = 8;

/** Reuses stored answers, runs the jobs that it `canRun`, and gives the rest. With none left, the run has its verdict. */
export async function drive(review: Review, canRun: (job: Job) => boolean, watcher: Watcher): Promise<Job[]> {
  const failure = new AbortController();
  const abort = () => failure.abort(watcher.signal?.reason);
  watcher.signal?.addEventListener('abort', abort);
  const watching = { ...watcher, signal: failure.signal };
  const dirs = openSeatDirs(review);

  async function settle(job: Job): Promise<void> {
    if (job.kind === 'seat') return runSeatJob(review, job, watching, canRun(job) ? dirs : undefined);
    if (job.kind === 'ids') return runIdsJob(review, job);
    if (!canRun(job)) return;
    if (job.kind === 'gate') await runGateJob(review, job, watching);
    else if (job.kind === 'prompts') await runPromptsJob(review, watching);
    else await (await import('./script-jobs.ts')).runScriptsJob(review, job, watching);
  }

  const begun = new Set<string>();
  const running = new Set<Promise<unknown>>();
  try {
    for (;;) {
      watcher.signal?.throwIfAborted();
      const step = next(review.run);
      const jobs = step.kind === 'jobs' ? step.jobs : [];
      for (const job of jobs.filter((due) => !begun.has(jobKey(due))).slice(0, MAX_PARALLEL_JOBS - running.size)) {
        begun.add(jobKey(job));
        const work: Promise<unknown> = settle(job).then(() => running.delete(work));
        running.add(work);
      }
      if (running.size === 0) return jobs;
      await Promise.race(running);
    }
  } finally {
    failure.abort();
    await Promise.allSettled(running);
    watcher.signal?.removeEventListener('abort', abort);
    dirs.close();
  }
}

/** Runs every job in this process. With no host around it, a seat that names the host's program needs that too. */
export async function driveAll(review: Review, watcher: Watcher): Promise<void> {
  const { run, reading } = review;
  if (reading && !reading.request.withoutSeats) requirePrograms(run.panel, reading.config, reading.contents.patches);
  await drive(review, () => true, watcher);
}

/** A whole review in this process. */
export async function runReview(repo: Repo, request: ReviewRequest, watcher: Watcher): Promise<Report> {
  const review = await openReview(repo, request);
  await driveAll(review, watcher);
  return finishReview(review);
}
