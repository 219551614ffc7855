/** What every format says of a review as a whole: its verdict, its requirements and its cost. */
import type { Cost } from '../cost/cost.schema.ts';
import { dollars, sumCosts } from '../cost/cost.ts';
import { isBlocker } from '../findings/facts.ts';
import type { Requirement } from '../findings/finding.schema.ts';
import { isLesser, placeOf } from '../findings/finding.ts';
import { isShown } from '../findings/repro.ts';
import { describeRequirement } from '../findings/requirements.ts';
import type { GateResult, Report } from '../review/report.schema.ts';
import { failedGates } from '../review/verdict-kinds.ts';
import { withCommas } from '../text/join.ts';
import { asClause, count, gateLabel, listed, shorten } from '../text/words.ts';
import { oneLine } from './plain.ts';

/** What follows the verdict's name. */
export function headline(report: Report): string {
  const { verdict, findings, files, gates, triage, stale, degraded, waiver, requirements = [] } = report;
  const reviewed = count(files.filter(({ status }) => status === 'reviewed').length, 'file');
  const blockers = findings.filter(isBlocker);
  const how = triage === 'skipped' ? 'still open, by a script, so no model was called' : `in ${reviewed}`;
  const text = {
    pass: `no blocker in ${reviewed}`,
    empty: 'nothing to review',
    rework: `${count(blockers.length, 'blocker')} ${how}`,
    'gates-failed': `the ${failedGates(gates)[0]?.name} gate failed`,
    incomplete: 'the review could not be finished, so this is no pass',
  }[verdict];
  const amounts = counted({
    reproduced: triage === 'skipped' ? 0 : blockers.filter(({ repro }) => isShown(repro)).length,
    fixed: findings.filter(({ fixed }) => fixed).length,
    'not blocking': findings.filter(isLesser).length,
  });
  const marks = withCommas(
    stale && 'stale',
    degraded && verdict !== 'incomplete' && 'degraded',
    triage === 'fallback' && 'untriaged',
    waiver && `waived by ${waiver.by}`,
  );
  return withCommas(text, amounts) + aside(marks) + (requirements.length > 0 ? `; ${tally(requirements)}` : '');
}

/** The verdict where there is room for one line only. */
export function verdictLine(report: Report): string {
  const { verdict, failsOn, waiver } = report;
  const name = failsOn && !waiver ? 'FAILS on an important finding (fail-on: important)' : verdict.toUpperCase();
  return shorten(oneLine(`${name}, ${headline(report)}${limitOf(report)}`), 1000);
}

/** A pass on some paths must not read as a whole one. */
export const limitOf = ({ paths }: Report) => (paths.length > 0 ? `, limited to ${listed(paths)}` : '');

/** Without the log's path, which means nothing to a reader on another machine. */
export const failedGateLine = (gate: GateResult) =>
  oneLine(`The ${gateLabel(gate, gate.reason)} failed, so no reviewer was called.`);

/** `4 of 5 requirements met, 3 tested; postponed: "the export"`. One that blocks is named as a finding. */
export function tally(requirements: readonly Requirement[]): string {
  const met = requirements.filter(({ status }) => status === 'met');
  const named = (['missing', 'postponed', 'unclear'] as const).flatMap((status) => {
    const own = requirements.filter((one) => one.status === status && (status !== 'missing' || !one.finding));
    const names = own.map((one) => describeRequirement(one, 60));
    const heading = status === 'missing' ? 'left over' : status;
    return own.length > 0 ? `${heading}: ${listed(names, 3)}` : [];
  });
  const tested = met.filter((one) => one.tested).length;
  return [`${met.length} of ${count(requirements.length, 'requirement')} met, ${tested} tested`, ...named].join('; ');
}

export const requirementStatus = ({ status, tested }: Requirement) => (tested ? 'tested' : status);

/** A checklist's line, after its status. */
export function requirementLine(requirement: Requirement): string {
  const { file, line, finding, note, status } = requirement;
  const detail = (status === 'met' && file && placeOf({ file, line })) || (status === 'missing' && finding) || note;
  return `${describeRequirement(requirement, 200)}${detail ? `: ${asClause(detail)}` : ''}`;
}

/** What follows the run's id. A report from an older Tribunal has no cost. */
export function lastLine(id: string, report: Report): string {
  return report.cost ? `${id}. Cost: ${costAndTime(report)}` : `${id}, ${seconds(report.durationMs)}`;
}

/** `$0.42 (estimated), 31.2k tokens, 48 s`. */
export function costAndTime({ cost, seats, durationMs }: Report): string {
  const time = seconds(durationMs);
  if (!cost) return time;
  if (seats.every(({ calls }) => calls === 0)) return `$0.00, no model was called, ${time}`;
  return withCommas(priceOfSeats(cost, seats), cost.tokens !== null && `${thousands(cost.tokens)} tokens`, time);
}

/** Where the sum is not known, the part that is. */
export function priceOfSeats(sum: Cost, seats: readonly { name: string; cost?: Cost }[]): string {
  const known = sumCosts(seats.flatMap(({ cost }) => (cost?.usd ? cost : [])));
  if (sum.usd !== null || !known.usd) return price(sum);
  const unknown = seats.filter(({ cost }) => cost?.usd === null).map(({ name }) => name);
  return `${price({ ...known, premiumRequests: sum.premiumRequests })} and an unknown amount for ${listed(unknown)}`;
}

/** Premium requests come first, since they are what the account is charged. */
export function price({ usd, premiumRequests, estimated }: Omit<Cost, 'tokens'>): string {
  const requests = premiumRequests ? count(Number(premiumRequests.toFixed(2)), 'premium request') : '';
  return withCommas(requests, usd !== null && `${dollars(usd)}${estimated ? ' (estimated)' : ''}`) || 'not known';
}

/** `2 deferred, 1 dismissed`, less the zeros. */
export const counted = (amounts: Record<string, number>) =>
  withCommas(Object.entries(amounts).map(([words, amount]) => amount > 0 && `${amount} ${words}`));

export const aside = (text: string) => text && ` (${text})`;

export const seconds = (durationMs: number) => `${(durationMs / 1000).toFixed(durationMs < 10_000 ? 1 : 0)} s`;

export function thousands(amount: number): string {
  if (amount < 1000) return String(amount);
  return amount < 1e6 ? `${(amount / 1000).toFixed(1)}k` : `${(amount / 1e6).toFixed(1)}M`;
}
