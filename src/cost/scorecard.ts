/** What each seat has found and cost, over many runs. */
import type { JudgedFinding, Repro } from '../findings/finding.schema.ts';
import { TRIAGE } from '../findings/finding.ts';
import { REQUIREMENTS } from '../findings/requirements.ts';
import { groupBy, unique } from '../text/collections.ts';
import type { SeatResult } from './cost.schema.ts';
import { sumCosts } from './cost.ts';

/** What the ledger holds of a finished run for this. */
export interface RunSummary {
  run: string;
  startedAt: string;
  tree: string;
  paths: string[];
  /** `untriaged`: triage failed. `none`: a gate or an outage stopped the run before that. */
  decisions: 'made' | 'untriaged' | 'none';
  seats: SeatResult[];
  /** Those that reviewers raised on this tree. */
  findings: (Pick<JudgedFinding, 'decision' | 'severity' | 'seats'> & { script?: Repro['status'] })[];
}

export type Scorecard = ReturnType<typeof buildScorecard>;
export type Score = ReturnType<typeof scoreOf>;
export type Spending = ReturnType<typeof spendingOf>;

const isDecided = ({ decisions }: RunSummary) => decisions === 'made';
const changeOf = ({ tree, paths }: RunSummary) => JSON.stringify([tree, paths]);
const sitterOf = ({ name, model }: SeatResult) => `${name} ${model}`;
const tokensOf = (calls: SeatResult[]) =>
  calls.reduce((sum, { tokens }) => sum + (tokens.input ?? 0) + (tokens.output ?? 0), 0);

/** Every call counts as cost, but a seat's findings on one tree count once, as last judged. `reports` are oldest first. */
export function buildScorecard(reports: readonly RunSummary[]) {
  const calls = reports.flatMap(({ seats }) => seats.filter((seat) => seat.calls > 0));
  const scored = [...groupBy(calls, sitterOf)].map(([sitter, own]) => ({ own, readings: readingsOf(sitter, reports) }));
  const seats = scored.map(({ own, readings }) => scoreOf(own, readings));
  const isTriage = ({ name }: Score) => Number(name === TRIAGE);
  seats.sort((a, b) => isTriage(a) - isTriage(b) || b.alone - a.alone || b.accepted - a.accepted);
  // A finding that several seats raised counts once.
  const decided = scored.flatMap(({ readings }) => readings.filter(isDecided)).sort((a, b) => (a.run < b.run ? -1 : 1));
  const latest = new Map(decided.map((report) => [changeOf(report), report.findings]));
  const accepted = [...latest.values()].flat().filter(({ decision }) => decision === 'accepted').length;
  return {
    runs: reports.length,
    since: reports[0]?.startedAt ?? null,
    accepted,
    ...spendingOf(calls, accepted),
    seats,
  };
}

/** For each change that a seat's model has read, the run that counts. */
function readingsOf(sitter: string, reports: readonly RunSummary[]): RunSummary[] {
  const readings = new Map<string, RunSummary>();
  for (const report of reports) {
    const seat = report.seats.find((one) => sitterOf(one) === sitter);
    if (seat?.status !== 'answered' || seat.name === TRIAGE) continue;
    const earlier = readings.get(changeOf(report));
    // A reused answer adds nothing, but it may bring the decisions that an earlier run was left without.
    if (earlier ? isDecided(report) || !isDecided(earlier) : seat.calls > 0) readings.set(changeOf(report), report);
  }
  return [...readings.values()];
}

function scoreOf(calls: [SeatResult, ...SeatResult[]], readings: RunSummary[]) {
  const [{ name, model }] = calls;
  const isPeer = (seat: SeatResult) => ![TRIAGE, REQUIREMENTS, name].includes(seat.name) && seat.status === 'answered';
  const hasPeer = ({ seats }: RunSummary) => name !== REQUIREMENTS && seats.some(isPeer);
  const findings = readings.flatMap((report) =>
    report.findings.flatMap(({ decision, severity, seats, script }) => {
      const fate = report.decisions === 'untriaged' && decision === 'accepted' ? 'untriaged' : decision;
      return seats.includes(name) ? { fate, severity, script, isAlone: hasPeer(report) && seats.length === 1 } : [];
    }),
  );
  const judged = (how: string) => findings.filter(({ fate }) => fate === how);
  const accepted = judged('accepted');
  const alone = accepted.filter(({ isAlone }) => isAlone);
  const countBlocking = (some: typeof findings) => some.filter(({ severity }) => severity === 'blocking').length;
  return {
    name,
    model,
    servedModels: unique(calls.flatMap(({ servedModel }) => servedModel ?? [])),
    /** Runs in which it was called, and not only reused. */
    runs: calls.length,
    failed: calls.filter(({ status }) => status === 'failed').length,
    /** Triaged changes that another reviewer read too. Only those can count towards `alone`. */
    compared: readings.filter(hasPeer).filter(isDecided).length,
    raised: findings.length,
    accepted: accepted.length,
    blocking: countBlocking(accepted),
    deferred: judged('deferred').length,
    rejected: judged('rejected').length,
    dismissed: judged('dismissed').length,
    untriaged: judged('untriaged').length,
    reproduced: findings.filter(({ script }) => script === 'reproduced').length,
    refuted: findings.filter(({ script }) => script === 'refuted').length,
    /** Accepted, and missed by every other reviewer who read the same change. */
    alone: alone.length,
    aloneBlocking: countBlocking(alone),
    ...spendingOf(calls, accepted.length),
    tokens: calls.some(({ tokens }) => (tokens.input ?? tokens.output) !== undefined) ? tokensOf(calls) : null,
    durationMs: calls.reduce((sum, { durationMs }) => sum + durationMs, 0),
  };
}

/** One call of unknown cost would make every sum unknown, so such calls are counted apart, as `unpriced`. */
function spendingOf(calls: SeatResult[], accepted: number) {
  const known = (unit: 'usd' | 'premiumRequests') =>
    calls.flatMap(({ cost }) => (cost && cost[unit] !== null ? cost : []));
  const unlessNone = (amount: number | null, counted: number) => (counted === 0 && calls.length > 0 ? null : amount);
  const total = (unit: 'usd' | 'premiumRequests') => unlessNone(sumCosts(known(unit))[unit], known(unit).length);
  const usd = total('usd');
  const premiumRequests = total('premiumRequests');
  const tokens = tokensOf(calls);
  const cost = {
    usd,
    premiumRequests,
    tokens: unlessNone(tokens, tokens),
    estimated: sumCosts(known('usd')).estimated,
  };
  const each = (amount: number | null) => (amount === null || accepted === 0 ? null : amount / accepted);
  const unpriced = calls.length - known('usd').length;
  return { cost, unpriced, usdPerAccepted: each(usd), premiumRequestsPerAccepted: each(premiumRequests) };
}
