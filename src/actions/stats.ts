/** `tribunal stats`: what each seat found and cost, and whether it is worth that. */
import type { Repo } from '../change/git.ts';
import { buildScorecard, type RunSummary, type Score, type Scorecard, type Spending } from '../cost/scorecard.ts';
import { damageIn, entriesOf } from '../findings/facts.ts';
import { TRIAGE } from '../findings/finding.ts';
import { asJson, type Warn } from '../report/output.ts';
import { oneLine } from '../report/plain.ts';
import { type Style, UNSTYLED } from '../report/style.ts';
import { aside, counted, price, seconds, thousands } from '../report/wording.ts';
import { readLedger } from '../store/ledger.ts';
import { UsageError } from '../system/errors.ts';
import { asLines, asParagraphs } from '../text/join.ts';
import { count, listed, shorten } from '../text/words.ts';

type Options = { json?: boolean; since?: string; pullRequests?: boolean };

const HOURS_BY_UNIT: Record<string, number> = { h: 1, d: 24, w: 7 * 24 };
const BAR_WIDTH = 20;
/** With fewer changes than this, finding nothing says little about a reviewer. */
const ENOUGH_CHANGES = 20;

export async function stats(repo: Repo, { json, since, pullRequests }: Options, warn: Warn, style = UNSTYLED) {
  const from = since === undefined ? -Infinity : parseSince(since, Date.now());
  if (pullRequests) {
    const { formatTotals, totalsSince } = await import('./pull-request-stats.ts');
    const totals = await totalsSince(repo, from);
    return json ? asJson({ version: 1, ...totals }) : formatTotals(totals, style);
  }
  const ledger = readLedger(repo);
  const warnings = damageIn(ledger);
  const runs = [...entriesOf(ledger, 'run')].map(({ fact }) => fact.summary as RunSummary).reverse();
  const scorecard = buildScorecard(runs.filter(({ startedAt }) => Date.parse(startedAt) >= from));
  for (const warning of warnings) warn(warning);
  return json ? asJson({ version: 1, ...scorecard, warnings }) : formatScorecard(scorecard, style, since);
}

/** A span back from now, or a date, perhaps with a time. Both are local unless they name a zone. */
export function parseSince(text: string, now: number): number {
  const [, amount, unit = ''] = /^(\d+) ?(h|d|w)(?:ours?|ays?|eeks?)?$/.exec(text.trim().toLowerCase()) ?? [];
  if (amount) return now - Number(amount) * (HOURS_BY_UNIT[unit] ?? 0) * 3_600_000;
  const [, day, time = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:.+))?$/.exec(text.trim()) ?? [];
  const from = Date.parse(`${day}T${time}`);
  // `Date` takes 30 February for a day in March.
  if (day && !Number.isNaN(from) && new Date(day).toISOString().startsWith(day)) return from;
  const advice = 'Give a date such as 2026-12-01, or a span such as 12h, 7d or 4w.';
  throw new UsageError(`--since cannot be ${JSON.stringify(shorten(text, 40))}. ${advice}`);
}

export function formatScorecard(scorecard: Scorecard, style: Style, period?: string): string {
  const { runs, since, seats, accepted } = scorecard;
  if (seats.length === 0 && period) return oneLine(`No seat was called in the time of --since ${period}.`);
  if (seats.length === 0) return 'No seat has been called in this clone yet. Run `tribunal review` first.';
  const total = spent(scorecard);
  return asParagraphs(
    style.bold(`${count(runs, 'run')} since ${since?.slice(0, 10)}`),
    seats.map((score) => formatScore(score, seats, style)),
    total && style.wrap(`In all, triage included, for ${count(accepted, 'accepted finding')}: ${total}`),
  );
}

function formatScore(score: Score, all: readonly Score[], { bold, dim, green, red, wrap }: Style): string {
  const { name, model, runs, failed, tokens, durationMs, deferred, dismissed, untriaged, reproduced, refuted } = score;
  // Bars of one unit share a scale, so that seats can be compared at a glance.
  const bar = (label: string, amount: number, scale: (one: Score) => number, text: string, paint?: Style['red']) => {
    const filled = '█'.repeat(Math.ceil((amount / (Math.max(...all.map(scale)) || 1)) * BAR_WIDTH));
    return `  ${label.padEnd(9)}${paint?.(filled) ?? filled}${dim('·'.repeat(BAR_WIDTH - filled.length))}  ${text}`;
  };
  const findings = (label: string, amount: number, notes: Record<string, number>, paint?: Style['red']) =>
    bar(label, amount, ({ raised }) => raised, amount + aside(counted(notes)), paint);
  const expense = (label: string, amountOf: (one: Score) => number, text: string) =>
    text && bar(label, amountOf(score), amountOf, text);
  const served = score.servedModels.filter((other) => other !== model);
  const models = oneLine(served.length > 0 ? `${model} → ${listed(served, 3)}` : model);
  return asLines(
    `${bold(name)}  ${models}  ${dim(count(runs, 'run') + aside(counted({ failed })))}`,
    name !== TRIAGE && [
      findings('found', score.raised, { deferred, dismissed, untriaged, reproduced, refuted }),
      findings('accepted', score.accepted, { blocking: score.blocking }, green),
      findings('rejected', score.rejected, {}, red),
      findings('alone', score.alone, { blocking: score.aloneBlocking }, green),
    ],
    expense('tokens', (one) => one.tokens ?? 0, tokens === null ? 'not reported' : thousands(tokens)),
    expense('cost', (one) => one.cost.usd ?? 0, spent(score)),
    expense('time', (one) => one.durationMs, `${duration(durationMs)} (${duration(durationMs / runs)} a run)`),
    name !== TRIAGE && wrap(worth(score), '  '),
  );
}

/** `$1.20; $0.30 for each accepted finding`, or nothing if no cost is known. */
function spent({ cost, unpriced, usdPerAccepted: usd, premiumRequestsPerAccepted: premiumRequests }: Spending): string {
  if (cost.usd === null && !cost.premiumRequests) return '';
  const total = `${unpriced > 0 && cost.usd !== null ? 'at least ' : ''}${price(cost)}`;
  if (usd === null && !premiumRequests) return total;
  return `${total}; ${price({ usd, premiumRequests, estimated: false })} for each accepted finding`;
}

/** Whether the seat is worth its cost: what would have been missed without it, and the price of each. */
function worth({ alone, compared, tokens, durationMs }: Score): string {
  if (alone > 0) {
    const price = tokens === null ? '' : `${thousands(Math.round(tokens / alone))} tokens and `;
    return `Without it, ${count(alone, 'accepted finding')} would have been missed, at ${price}${duration(durationMs / alone)} each.`;
  }
  if (compared === 0) return 'It has shared no triaged change with another reviewer, so there is nothing to compare.';
  const advice = compared < ENOUGH_CHANGES ? 'That is too few to judge by.' : 'Try it with another model.';
  return `In ${count(compared, 'change')} it found nothing that the others missed. ${advice}`;
}

const duration = (ms: number) => (ms < 120_000 ? seconds(ms) : `${Math.round(ms / 60_000)} min`);
