/**
 * The review as a state machine. `next` says what is due and `record` takes an answer in.
 * A driver does the rest: it runs jobs, and stores the run between steps.
 */
import { type ContractError, formatError } from './contract-errors.ts';
import { findingsForTriage, locateFinding } from './findings.ts';
import { MAX_FINDINGS } from './limits.ts';
import { cite, type Sources } from './quotes.ts';
import type { Verdict } from './report.schema.ts';
import { hasFailedGate } from './results.ts';
import { type Answer, type Job, type Outcome, type Run, TRIAGE } from './run.ts';
import { isSameJob, reviewerStates, type SeatState, triageState } from './seats.ts';
import { validateFindings } from './validate-findings.ts';
import { validateTriage } from './validate-triage.ts';
import { judge } from './verdict.ts';

export type Step = { kind: 'gates' } | { kind: 'jobs'; jobs: Job[] } | { kind: 'verdict'; verdict: Verdict };

export function next(run: Run): Step {
  if (!run.gates) return { kind: 'gates' };
  const jobs = hasFailedGate(run.gates) ? [] : openJobs(run);
  return jobs.length > 0 ? { kind: 'jobs', jobs } : { kind: 'verdict', verdict: judge(run).verdict };
}

export function dueJobs(run: Run): Job[] {
  const step = next(run);
  return step.kind === 'jobs' ? step.jobs : [];
}

function openJobs(run: Run): Job[] {
  const due = (states: SeatState[]) => states.flatMap((state) => (state.status === 'due' ? [state.job] : []));
  const reviews = due(reviewerStates(run).flat());
  if (reviews.length > 0) return reviews;
  const { length } = findingsForTriage(run);
  return length > 0 && length <= MAX_FINDINGS ? due([triageState(run)]) : [];
}

/** Takes in the gates' results, with the change as they left it. Only the first report counts. */
export function recordGates(run: Run, gated: Required<Pick<Run, 'gates' | 'change' | 'carried' | 'warnings'>>): Run {
  if (next(run).kind !== 'gates') return run;
  return { ...run, ...gated, warnings: [...run.warnings, ...gated.warnings] };
}

/** Takes in an answer. One that is early, late or repeated changes nothing. */
export function record(run: Run, job: Job, answer: Answer): Run {
  if (!dueJobs(run).some((due) => isSameJob(due, job))) return run;
  const outcome: Outcome =
    'unreachable' in answer
      ? { kind: 'unreachable', error: answer.unreachable }
      : job.seat === TRIAGE
        ? readDecisions(run, answer.text, answer.sources)
        : readFindings(run, job.seat, answer.text, answer.sources);
  const { seat, part, model } = job;
  const { servedModel, cost } = answer;
  return { ...run, attempts: [...run.attempts, { seat, part, model, servedModel, cost, outcome }] };
}

function readFindings(run: Run, seat: string, text: string, sources: Sources): Outcome {
  const result = validateFindings(text);
  if ('errors' in result) return invalid(result.errors);
  const findings = result.findings.map((raised) =>
    locateFinding({ ...raised, origin: 'reviewer', seats: [seat], dispute: undefined }, sources, run.dismissals),
  );
  return { kind: 'findings', findings };
}

function readDecisions(run: Run, text: string, sources: Sources): Outcome {
  const findings = findingsForTriage(run).map((finding) => ({ ...finding, quoteInCode: finding.found !== 'nowhere' }));
  const result = validateTriage(text, findings, (evidence) => cite(evidence, sources).found !== 'nowhere');
  if ('errors' in result) return invalid(result.errors);
  const decisions = result.decisions.map(({ ids, decision, severity, reason, evidence }) => {
    return { ids, decision, severity, reason, proof: evidence && cite(evidence, sources) };
  });
  return { kind: 'decisions', decisions };
}

function invalid(errors: ContractError[]): Outcome {
  return { kind: 'invalid', errors: errors.slice(0, 100).map(formatError) };
}
