/** The real pipeline, moved one stage at a time. */

import type { RaisedFinding } from '../../src/answers/answers.schema.ts';
import type { HostName } from '../../src/config/hosts.ts';
import type { Config } from '../../src/config/load.ts';
import { TRIAGE } from '../../src/findings/finding.ts';
import { REQUIREMENTS } from '../../src/findings/requirements.ts';
import { openLoop } from '../../src/loop/loop.ts';
import { deliver, promptFor } from '../../src/pipeline/answers.ts';
import { drive } from '../../src/pipeline/drive.ts';
import { finishReview, runIdsJob } from '../../src/pipeline/remember.ts';
import { policyOf } from '../../src/pipeline/request.ts';
import { openReview, type Review } from '../../src/pipeline/review.ts';
import { dueCalls, next } from '../../src/review/machine.ts';
import type { Report } from '../../src/review/report.schema.ts';
import type { Job, SeatJob } from '../../src/review/run.ts';
import { reviewers, seatNamed, seatState, triageState } from '../../src/review/seats.ts';
import { FIRST_LOOK, findingsAt, SECOND_LOOK } from '../../src/review/triage-looks.ts';
import { BASE, type Checkout, withEmptyLedger } from './checkout.ts';
import { filesOpened, post } from './mailbox.ts';
import { NotScored, type PromptKind, type Trail } from './results.ts';
import { callOnce, runScriptsOnce } from './resume.ts';

/** What all the cases of one evaluation share. */
export interface Bench {
  work: string;
  /** Removed when the evaluation ends. */
  scratch: string;
  host: HostName;
  config: Config;
  /** Every seat is answered through files. */
  mailbox: boolean;
  /** The reviewers are not asked, and find nothing. */
  areReviewersSilent?: boolean;
  signal: AbortSignal;
}

/** Gives a review whose reviewers are all still due. */
export async function begin({ scratch, host, config, signal }: Bench, checkout: Checkout, scope?: string) {
  const repo = withEmptyLedger(checkout, scratch);
  const target = { kind: 'base', ref: BASE } as const;
  // A task's pinned settings are the one way in that writes nothing into the checkout.
  const task = { config, loop: openLoop(BASE) };
  const policy = policyOf(target, { fresh: true }, 'tool');
  const review = await openReview(repo, { target, paths: [], scope, host, policy, task });
  await drive(review, ({ kind }) => kind === 'gate' || kind === 'prompts', { signal });
  if (review.inputs.parts.length === 0) throw notReviewed(finishReview(review));
  return review;
}

export function notReviewed({ verdict, shortfalls, gates }: Report): NotScored {
  const failed = gates.filter(({ status }) => status === 'failed').map(({ name }) => `The ${name} gate failed.`);
  return new NotScored('not-reviewed', [`the verdict is ${verdict}.`, ...failed, ...shortfalls].join(' '));
}

/** Triage waits for the whole panel: its prompt for half of the findings would be answered in vain. */
export async function askReviewers(bench: Bench, review: Review, trail: Trail): Promise<void> {
  if (bench.areReviewersSilent) await plantFindings(review, []);
  const jobs = dueCalls(review.run);
  for (const job of jobs) await measure(bench, review, job, trail);
  await move(bench, review, (job) => job.kind === 'ids' || (job.kind === 'seat' && job.seat !== TRIAGE), trail);
  const hasFailed = ({ seat, part }: SeatJob) =>
    seatState(review.run, seatNamed(review.run, seat), part).status !== 'answered';
  if (jobs.some(hasFailed)) {
    throw unanswered(finishReview(review));
  }
}

/** Answers for the reviewers: the first gives `answers[0]`, and so on. The others find nothing. */
export async function plantFindings(review: Review, answers: RaisedFinding[][]): Promise<void> {
  const names = reviewers(review.run).map(({ name }) => name);
  for (const job of dueCalls(review.run).filter(({ seat }) => names.includes(seat))) {
    const findings = job.part === 0 ? (answers[names.indexOf(job.seat)] ?? []) : [];
    await deliver(review, job, { text: JSON.stringify({ findings }) });
  }
  const refused = review.run.attempts.find(({ outcome }) => outcome.kind !== 'findings');
  if (refused) throw new NotScored('not-reviewed', `its findings were refused: ${JSON.stringify(refused.outcome)}`);
}

export async function askTriage(bench: Bench, review: Review, trail: Trail): Promise<Report> {
  await move(bench, review, () => true, trail);
  const report = finishReview(review);
  for (const look of [FIRST_LOOK, SECOND_LOOK].filter((one) => findingsAt(review.run, one).length > 0)) {
    await measure(bench, review, { kind: 'seat', seat: TRIAGE, part: look, attempt: 0, model: '' }, trail);
    const state = triageState(review.run, look);
    if (state.status === 'failed') throw new NotScored('unanswered', `triage (${state.error})`);
  }
  if (report.triage === 'fallback') throw unanswered(report);
  return report;
}

async function move(bench: Bench, review: Review, isWanted: (job: Job) => boolean, trail: Trail): Promise<void> {
  for (let step = next(review.run); step.kind === 'jobs' && step.jobs.some(isWanted); step = next(review.run)) {
    const waiting: string[] = [];
    const settle = async (job: Job) => {
      if (job.kind === 'ids') return runIdsJob(review, job);
      if (job.kind === 'scripts') return runScriptsOnce(bench, review, job);
      if (job.kind !== 'seat') throw new Error(`A ${job.kind} job is due after the review has begun.`);
      if (!bench.mailbox) return callOnce(bench, review, job);
      const reply = post(bench.work, await questionOf(review, job), trail);
      if ('text' in reply) await deliver(review, job, reply);
      else waiting.push(kindOf(job) === 'reviewer' ? job.seat : kindOf(job));
    };
    await Promise.all(step.jobs.filter(isWanted).map(settle));
    if (waiting.length > 0) throw new NotScored('unanswered', `waiting for ${waiting.sort().join(', ')}`);
  }
}

function kindOf({ seat, part }: SeatJob): PromptKind {
  if (seat !== TRIAGE) return seat === REQUIREMENTS ? 'requirements' : 'reviewer';
  return part === SECOND_LOOK ? 'second-look' : 'triage';
}

async function questionOf(review: Review, job: SeatJob) {
  const { instructions } = seatNamed(review.run, job.seat);
  const prompt = await promptFor(review, job);
  return { kind: kindOf(job), seat: job.seat, instructions, prompt, cwd: review.repo.root };
}

async function measure({ work, mailbox }: Bench, review: Review, job: SeatJob, { prompts }: Trail): Promise<void> {
  const question = await questionOf(review, job);
  const { kind, seat, instructions, prompt } = question;
  const opened = mailbox ? filesOpened(work, question) : undefined;
  prompts.push({ kind, seat, chars: instructions.length + prompt.length, opened });
}

function unanswered({ seats }: Report): NotScored {
  const failed = seats.filter(({ status }) => status === 'failed');
  return new NotScored('unanswered', failed.map(({ name, error }) => `${name} (${error})`).join(', '));
}
