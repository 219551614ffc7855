/** Where each seat stands: whether it is due, with which model, or has answered or failed. */
import { TRIAGE } from '../findings/finding.ts';
import { REQUIREMENTS } from '../findings/requirements.ts';
import { unique } from '../text/collections.ts';
import { asClause } from '../text/words.ts';
import { type Attempt, FINAL_FAILURES, type Outcome, type Run, type Seat, type SeatJob } from './run.ts';

export type SeatState =
  { status: 'due'; job: SeatJob } | { status: 'answered'; outcome: Outcome } | { status: 'failed'; error: string };

const MAX_INVALID_ANSWERS = 2;
const MAX_ERRORS_SHOWN = 40;
/** Before each repeat of a call. They are few and short, since the programs retry by themselves first. */
const PAUSES_MS = [2000, 5000];

export const reviewers = ({ panel }: { panel: readonly Seat[] }) => panel.filter(({ role }) => role === 'reviewer');

/** Whether the seat is called as a process even inside a host. */
export const isOwnProcess = ({ backend }: Seat) => backend.via === 'command' || backend.besideHost === true;

/** Those that the seat may ask, in order. */
export const allowedModels = ({ models, withheld }: Seat) => unique(models).filter((one) => !withheld?.includes(one));

/** The one that the seat will ask first. */
export function firstModel(seat: Seat): string {
  const models = allowedModels(seat);
  return models.find((model) => !seat.lacked?.includes(model)) ?? models.at(-1) ?? '';
}

export function seatNamed(run: Run, name: string): Seat {
  const seat = run.panel.find((candidate) => candidate.name === name);
  if (!seat) throw new Error(`The panel has no seat named ${name}.`);
  return seat;
}

export function attemptsOf(run: Run, seat: string, part?: number): Attempt[] {
  return run.attempts.filter((attempt) => attempt.seat === seat && (part === undefined || attempt.part === part));
}

export const hasAnswered = ({ outcome }: Attempt) => outcome.kind !== 'unreachable';

/** Where one seat stands on one part. Every retry rule is here. */
export function seatState(run: Run, seat: Seat, part: number): SeatState {
  const attempts = attemptsOf(run, seat.name, part);
  const { model = '', outcome } = attempts.at(-1) ?? {};
  if (outcome?.kind === 'findings' || outcome?.kind === 'decisions') return { status: 'answered', outcome };
  const job: SeatJob = { kind: 'seat', seat: seat.name, part, attempt: attempts.length, model };
  const due = (how?: Partial<SeatJob>): SeatState => ({ status: 'due', job: { ...job, ...how } });
  const models = allowedModels(seat);
  const left = models.slice(models.indexOf(model) + 1);
  const next = left.find((name) => !isLacked(run, seat, name)) ?? left.at(-1);
  if (!outcome) return due({ model: next ?? '' });

  const alike = attempts.filter((attempt) => attempt.outcome.kind === outcome.kind);
  if (outcome.kind === 'invalid') {
    const { errors, text, findings, unread } = outcome;
    if (alike.length < MAX_INVALID_ANSWERS) return due({ errors: errors.slice(0, MAX_ERRORS_SHOWN), earlier: text });
    const said = text?.trim() && !findings?.length && !unread ? `: "${asClause(text, 200)}"` : '';
    return { status: 'failed', error: `it answered invalidly twice (${errors[0]})${said}` };
  }
  const { code = 'other', error } = outcome;
  const repeats = alike.length - unique(alike.map((attempt) => attempt.model)).length;
  const pauseMs = PAUSES_MS[repeats];
  if (code === 'passing' && pauseMs && (repeats === 0 || !next)) return due({ pauseMs });
  if (next && !FINAL_FAILURES.some((final) => final === code)) return due({ model: next });
  return code === 'other' && seat.role === 'triage' && alike.length < 2 ? due() : { status: 'failed', error };
}

/** Known from an earlier review, or from any seat of this one on the same back end. */
function isLacked(run: Run, { lacked = [], backend }: Seat, model: string): boolean {
  const refused = run.attempts.filter(({ outcome }) => outcome.kind === 'unreachable' && outcome.code === 'no-model');
  const showsIt = (one: Attempt) => one.model === model && seatNamed(run, one.seat).backend.via === backend.via;
  return lacked.includes(model) || refused.some(showsIt);
}

/** One list for each part. */
export function reviewerStates(run: Run): SeatState[][] {
  return run.change.parts.map(({ seats }, part) =>
    reviewers(run).flatMap((seat) => (seats.includes(seat.name) ? seatState(run, seat, part) : [])),
  );
}

export function checklistState(run: Run): SeatState | undefined {
  return run.checklist?.isDue ? seatState(run, seatNamed(run, REQUIREMENTS), 0) : undefined;
}

export function triageState(run: Run, look: number): SeatState {
  const seat = seatNamed(run, TRIAGE);
  // A second look goes to the model that gave the first.
  const first = look > 0 ? attemptsOf(run, TRIAGE, 0).at(-1)?.model : undefined;
  return seatState(run, first ? { ...seat, models: [first] } : seat, look);
}

/** Whether a reviewer has answered on every part that was due to it. */
export function hasReadAll(run: Run, name: string): boolean {
  const hasRead = (part: number) => seatState(run, seatNamed(run, name), part).status === 'answered';
  return run.change.parts.every(({ seats }, part) => !seats.includes(name) || hasRead(part));
}

/** A pass needs two reviewers, unless only one sits. */
export const isQuorum = (answering: number, seated: number) => answering >= (seated > 1 ? 2 : 1);

/** How many reviewers answered on the first part that has too few, if there is one. */
export function missedQuorum(run: Run): number | undefined {
  const answering = (seats: string[]) => seats.filter((name) => hasReadAll(run, name)).length;
  const short = run.change.seating.find(({ seats }) => seats.length > 0 && !isQuorum(answering(seats), seats.length));
  return short && answering(short.seats);
}

export const isStoppedByBudget = ({ budgetStops = [] }: Run) => budgetStops.length > 0;

export const isRefused = ({ budgetStops = [] }: Run, job: SeatJob) =>
  budgetStops.some(({ seat, part }) => seat === job.seat && part === job.part);
