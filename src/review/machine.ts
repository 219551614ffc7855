/**
 * Start here. A review is a state machine: `next` says which jobs are due, and `record` takes a job's result in.
 * `drive`, in `src/pipeline/`, runs the jobs. The state is in run.ts, and a review passes through the other files in
 * this order: gates, recall, seats, read-answer, checklist, findings, triage-looks, decisions, verdict, report, run-facts.
 */
import { MAX_FINDINGS } from '../text/limits.ts';
import { withChecked } from './checklist.ts';
import { numberFindings } from './findings.ts';
import { dueGate, mayPanelSit } from './gates.ts';
import { outcomeOf } from './read-answer.ts';
import type { Verdict } from './report.schema.ts';
import type { Done, Job, Run, SeatJob } from './run.ts';
import { checklistState, isRefused, reviewerStates, triageState } from './seats.ts';
import { FIRST_LOOK, findingsAt, isStillBroken, newScriptsDue, openScriptsDue, SECOND_LOOK } from './triage-looks.ts';
import { judge } from './verdict.ts';

export function next(run: Run): { kind: 'jobs'; jobs: Job[] } | { kind: 'verdict'; verdict: Verdict } {
  const jobs = dueJobs(run);
  return jobs.length > 0 ? { kind: 'jobs', jobs } : { kind: 'verdict', verdict: judge(run).verdict };
}

function dueJobs(run: Run): Job[] {
  if (run.stage === 'gates') return [dueGate(run) ?? { kind: 'prompts' }];
  if (!mayPanelSit(run)) return [];
  const open = openScriptsDue(run);
  if (open.length > 0) return [{ kind: 'scripts', of: 'open', scripts: open }];
  if (isStillBroken(run)) return [];

  const states = [...reviewerStates(run).flat(), checklistState(run)];
  const reviews = states.flatMap((state) => (state?.status === 'due' ? state.job : []));
  const allowed = reviews.filter((job) => !isRefused(run, job));
  if (allowed.length > 0) return allowed;
  if (numberFindings(run).some(({ id }) => id === '')) return [{ kind: 'ids' }];
  // What the budget has refused is not done, so nothing that follows it falls due.
  if (reviews.length > 0) return [];
  for (const look of [FIRST_LOOK, SECOND_LOOK]) {
    const { length } = findingsAt(run, look);
    if (length === 0 || length > MAX_FINDINGS) break;
    const triage = triageState(run, look);
    if (triage.status === 'due') return isRefused(run, triage.job) ? [] : [triage.job];
    const scripts = newScriptsDue(run, look);
    if (scripts) return [{ kind: 'scripts', of: look, scripts }];
  }
  return [];
}

/** A result that is early, late or repeated changes nothing. */
export function record(run: Run, done: Done): Run {
  if (!isDue(run, done)) return run;
  switch (done.kind) {
    case 'gate': {
      const { index, result, warnings = [], treeAfter } = done;
      const ran = { index, result, warnings, tree: run.change.tree, treeAfter };
      return { ...run, gateRuns: [...run.gateRuns, ran], change: { ...run.change, tree: treeAfter } };
    }
    case 'prompts': {
      const { kind: _, doubts = [], ...taken } = done;
      const warnings = [...run.warnings, ...taken.flags, ...taken.warnings];
      const begun: Run = { ...run, ...taken, stage: 'seats', doubts: [...run.doubts, ...doubts], warnings };
      return begun.checklist?.isDue === false ? withChecked(begun, { entries: [] }) : begun;
    }
    case 'seat': {
      const { seat, part, model } = done;
      if ('overrun' in done)
        return { ...run, budgetStops: [...(run.budgetStops ?? []), { seat, part, overrun: done.overrun }] };
      const { servedModel, cost } = done.answer;
      const outcome = outcomeOf(run, done, done.answer);
      const after = { ...run, attempts: [...run.attempts, { seat, part, model, servedModel, cost, outcome }] };
      return outcome.kind === 'findings' && outcome.checked ? withChecked(after, outcome.checked) : after;
    }
    case 'ids':
      return { ...run, ids: done.ids };
    case 'scripts':
      return { ...run, scripts: [...run.scripts, ...done.results], sandbox: done.sandbox };
  }
}

export function dueCalls(run: Run): SeatJob[] {
  return dueJobs(run).filter((job) => job.kind === 'seat');
}

export function isDue(run: Run, job: Job): boolean {
  return dueJobs(run).some((due) => jobKey(due) === jobKey(job));
}

/** The same for one job wherever it is seen, and for no other job of its run. */
export function jobKey(job: Job): string {
  if (job.kind === 'seat') return `seat ${job.seat} ${job.part} ${job.attempt}`;
  if (job.kind === 'scripts') return `scripts ${job.of}`;
  return job.kind === 'gate' ? `gate ${job.index} ${job.attempt}` : job.kind;
}
