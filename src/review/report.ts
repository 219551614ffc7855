/** What a finished run tells: its verdict, what each seat cost, and what the user should know beside that. */
import type { Cost, SeatResult, Tokens } from '../cost/cost.schema.ts';
import { costOfCall, sumCosts } from '../cost/cost.ts';
import type { RunSummary } from '../cost/scorecard.ts';
import { type Checked, isBlocker } from '../findings/facts.ts';
import type { JudgedFinding, Requirement } from '../findings/finding.schema.ts';
import { isLesser, placeOf } from '../findings/finding.ts';
import { isShown } from '../findings/repro.ts';
import { pick, sentences, unique } from '../text/collections.ts';
import { MAX_REQUIREMENTS } from '../text/limits.ts';
import { asClause, count, listed } from '../text/words.ts';
import { currentEntries } from './checklist.ts';
import { findingsForTriage, numberFindings } from './findings.ts';
import { gateResults, gateWarnings, mayPanelSit } from './gates.ts';
import type { Report } from './report.schema.ts';
import type { Attempt, Run, Seat } from './run.ts';
import { mixWarning, seatWarnings } from './seat-warnings.ts';
import { attemptsOf, hasAnswered, isRefused, isStoppedByBudget, seatState, triageState } from './seats.ts';
import { FIRST_LOOK, isStillBroken, SECOND_LOOK } from './triage-looks.ts';
import { judge } from './verdict.ts';
import { hasJudgedFindings } from './verdict-kinds.ts';

export function buildReport(run: Run, ending: { stale: boolean; durationMs: number }): Report {
  const judgement = judge(run);
  const { verdict, degraded, triage, files, findings, shortfalls } = judgement;
  const seats = run.panel.flatMap((seat) => seatResult(run, seat) ?? []);
  const secondLook = triageState(run, SECOND_LOOK);
  const warnings = sentences(
    run.warnings,
    gateWarnings(run),
    seatWarnings(run, seats, triage),
    mixWarning(run, seats),
    triage !== 'fallback' && findings.flatMap((finding) => softenedWarning(run, finding) ?? []),
    secondLook.status === 'failed' && `Triage's second look failed, so its first decisions stand: ${secondLook.error}.`,
    triage === 'skipped' && isStoppedByBudget(run) && undecidedWarning(run),
    unpricedWarning(run, seats),
    run.checklist?.rest &&
      `The scope has more than ${MAX_REQUIREMENTS} requirements. From "${asClause(run.checklist.rest, 200)}" on, it was not checked.`,
    ending.stale &&
      'The files changed during the review. This verdict is for the code as it was when the review began.',
  );
  const requirements = checklistOf(run, judgement)?.map((entry) =>
    pick(entry, 'asked', 'item', 'status', 'file', 'line', 'tested', 'finding', 'note'),
  );
  return {
    version: 1,
    run: run.id,
    verdict,
    ...pick(run.change, 'tree', 'base', 'baseReason', 'lineage', 'paths'),
    ...pick(run, 'round', 'startedAt'),
    ...ending,
    cost: sumCosts(seats.flatMap((seat) => (seat.calls > 0 && seat.cost) || [])),
    degraded,
    triage,
    gates: gateResults(run),
    seats,
    files,
    rules: run.change.rules ?? [],
    findings,
    requirements,
    shortfalls,
    warnings,
  };
}

/** `isOwn` says whether a finding was first raised on the report's tree. One from an earlier tree was counted there. */
export function summaryOf(report: Report, isOwn: (finding: JudgedFinding) => boolean): RunSummary {
  const { run, startedAt, tree, paths, seats, triage } = report;
  const made = hasJudgedFindings(report) ? 'made' : 'none';
  const own = report.findings.filter(isOwn);
  const findings = own.map((one) => ({ ...pick(one, 'decision', 'severity', 'seats'), script: one.repro?.status }));
  return { run, startedAt, tree, paths, decisions: triage === 'fallback' ? 'untriaged' : made, seats, findings };
}

/** The run's checklist, with triage's word on each entry. */
export function checklistOf(run: Run, { findings, unchecked } = judge(run)) {
  const ids = new Map([...run.settled, ...numberFindings(run)].map(({ key, id }) => [key, id]));
  return currentEntries(run)?.flatMap((entry): (Checked & Requirement) | [] => {
    const finding = findings.find((one) => [one, ...one.merged].some(({ id }) => id === ids.get(entry.key)));
    const judged = { ...entry, finding: finding?.id ?? null };
    if (!finding || unchecked?.includes(finding)) return judged;
    const { decision, reason } = finding;
    if (decision === 'dismissed') return [];
    if (isBlocker(finding)) return { ...judged, status: 'missing', tested: false, note: entry.note ?? reason };
    if (entry.status !== 'missing' || decision === 'accepted') return judged;
    if (decision === 'deferred') return { ...judged, status: 'postponed', note: reason };
    return { ...judged, status: 'unclear', isRejected: true, note: `Triage rejected that it is missing: ${reason}` };
  });
}

/** Undefined for a seat that had nothing to do, in this run or before it. */
function seatResult(run: Run, seat: Seat): SeatResult | undefined {
  const attempts = attemptsOf(run, seat.name);
  const earlier = mayPanelSit(run) && !isStillBroken(run) && run.answeredBefore.find((one) => one.seat === seat.name);
  const last = attempts.findLast(hasAnswered) ?? attempts.at(-1) ?? earlier;
  if (!last) return undefined;
  const { model = seat.models[0] ?? '', servedModel = null } = last;
  const parts = seat.role === 'triage' ? [FIRST_LOOK] : unique(attempts.map(({ part }) => part));
  const states = attempts.length > 0 ? parts.map((part) => seatState(run, seat, part)) : [];
  const wasRefused = states.some((state) => state.status === 'due' && isRefused(run, state.job));
  const failure = states.find((state) => state.status === 'failed');
  const error = failure?.error ?? (wasRefused ? 'the budget allowed it no second try' : undefined);
  const calls = attempts.flatMap(({ cost }) => cost ?? []);
  const tokens: Tokens = {};
  for (const kind of ['input', 'output', 'cached', 'cacheWritten', 'credits'] as const)
    for (const amount of calls.flatMap((call) => call.tokens?.[kind] ?? []))
      tokens[kind] = (tokens[kind] ?? 0) + amount;
  const durationMs = calls.reduce((sum, call) => sum + call.durationMs, 0);
  const spent = { tokens, durationMs, calls: calls.length, cost: costOfAttempts(attempts) };
  return { name: seat.name, status: error === undefined ? 'answered' : 'failed', model, servedModel, ...spent, error };
}

/** A call that failed without a figure is left out once another has answered, which makes the sum an estimate. */
function costOfAttempts(attempts: readonly Attempt[]): Cost {
  const calls = attempts.filter(({ cost }) => cost);
  const counted = calls.flatMap((call) => {
    const cost = costOfCall(call.servedModel ?? call.model, call.cost ?? {}, hasAnswered(call));
    return !hasAnswered(call) && (cost.usd ?? cost.tokens) === null && calls.some(hasAnswered) ? [] : cost;
  });
  const sum = sumCosts(counted);
  return counted.length < calls.length ? { ...sum, estimated: sum.usd !== null } : sum;
}

/** It was called blocking, and was let through without being rejected. */
function softenedWarning({ reproduce }: Run, finding: JudgedFinding): string | undefined {
  const { id, raisedAs, decision, severity, repro } = finding;
  const subject = `${id} (${placeOf(finding)})`;
  const lacksProof = reproduce === 'require' && isLesser(finding) && !isShown(repro);
  if (lacksProof && repro) return `${subject} does not block: ${repro.reason}.`;
  if (raisedAs !== 'blocking') return undefined;
  if (decision === 'deferred') return `${subject} was reported as blocking, and triage deferred it.`;
  const how = lacksProof ? 'with no script to show it, it counts as' : 'triage downgraded it to';
  return isLesser(finding) ? `${subject} was reported as blocking, and ${how} ${severity}.` : undefined;
}

/** What the reviewers were paid to find is shown, though without triage none of it is accepted. */
function undecidedWarning(run: Run): string | false {
  const raised = findingsForTriage(run).filter(({ origin }) => origin === 'reviewer');
  const names = raised.map((finding) => `${placeOf(finding)} "${asClause(finding.title, 120)}" (${finding.severity})`);
  return names.length > 0 && `Triage has yet to decide ${count(names.length, 'finding')}: ${listed(names, 20)}.`;
}

/** A budget in dollars cannot count a seat that has no price, and must not seem to. */
function unpricedWarning(run: Run, seats: readonly SeatResult[]): string | undefined {
  const settings = (['usd', 'usdPerDay'] as const).filter((setting) => run.budget?.[setting] !== undefined);
  const unpriced = seats.filter(({ name, cost }) => cost?.usd === null && attemptsOf(run, name).some(hasAnswered));
  if (settings.length === 0 || unpriced.length === 0) return undefined;
  const budget = settings.map((setting) => `\`budget.${setting}\``).join(' and ');
  return `The cost of ${listed(unpriced.map(({ name }) => name))} is not known, so ${budget} may not hold. \`budget.tokens\` limits every seat.`;
}
