/** What calls have cost, and what those under way hold of a budget. */

import { setTimeout as sleep } from 'node:timers/promises';
import type { Repo } from '../change/git.ts';
import { type Budget, type Charge, checkBudget, type Overrun } from '../cost/budget.ts';
import type { Amount } from '../cost/cost.ts';
import { type CostFact, costOfBranch, dayOf, type Ledger, tag } from '../findings/facts.ts';
import { isRunning, pidSpace } from '../system/scratch.ts';
import { readLedger } from './ledger.ts';
import { append } from './ledger-writing.ts';

const POLL_MS = 100;

type CallId = Pick<Charge, 'run' | 'call'>;

export interface Reservation extends CallId, Amount {
  /** The longest that the call may take. */
  timeoutMs: number;
  /** Given when this process makes the call. It may then wait for other calls, and its hold ends with it. */
  own?: { signal?: AbortSignal; deadline?: number };
}

/** The calls of today, in any time zone, less the holds that have lapsed. */
function chargesIn(ledger: Ledger): Charge[] {
  const now = Date.now();
  const latest = new Map<string, CostFact>();
  for (const { fact } of ledger.taggedAny(new Set([-2, -1, 0, 1].map((day) => tag('day', dayOf(now) + day)))))
    if (fact.kind === 'cost' && !latest.has(`${fact.run} ${fact.call}`)) latest.set(`${fact.run} ${fact.call}`, fact);
  const isLive = ({ until, owner }: NonNullable<Charge['held']>) =>
    now < until && (owner?.pidSpace !== pidSpace() || isRunning(owner.pid));
  return [...latest.values()].flatMap(({ run, call, at, amount, held }) =>
    amount && (!held || isLive(held)) ? { run, call, at, held, ...amount } : [],
  );
}

function lastMidnight(): number {
  return new Date().setHours(0, 0, 0, 0);
}

/** Why a new review that needs this much would not fit now, if it would not. It holds nothing. */
export function foreseeOverrun(repo: Repo, budget: Budget, amount: Amount): Overrun | undefined {
  const checked = checkBudget(budget, { ...amount, run: '' }, chargesIn(readLedger(repo)), lastMidnight());
  return typeof checked === 'string' ? undefined : checked;
}

/** Holds a call's estimate against the budget, or says why it does not fit. Asking twice holds it once. */
export async function reserve(repo: Repo, budget: Budget, reservation: Reservation): Promise<Overrun | undefined> {
  const { timeoutMs, own, run, call, ...amount } = reservation;
  for (;;) {
    let answer = 'fits' as ReturnType<typeof checkBudget>;
    append(repo, (ledger) => {
      const at = Date.now();
      const owner = own && at < (own.deadline ?? Infinity) ? { pid: process.pid, pidSpace: pidSpace() } : undefined;
      const held = { until: at + timeoutMs, owner };
      const charges = chargesIn(ledger);
      const earlier = charges.find((other) => other.run === run && other.call === call);
      if (earlier && !(earlier.held && owner)) return [];
      if (!earlier) answer = checkBudget(budget, { run, held, ...amount }, charges, lastMidnight());
      return answer === 'fits' ? [{ kind: 'cost', run, call, at, amount, held }] : [];
    });
    if (answer !== 'wait') return answer === 'fits' ? undefined : answer;
    await sleep(POLL_MS, undefined, { signal: own?.signal });
  }
}

/** Puts what a call cost in the place of its hold. */
export function settle(repo: Repo, { run, call }: CallId, amount: Amount, branch = ''): void {
  append(repo, (ledger) => {
    const { usd, calls, unpriced } = costOfBranch(ledger, branch);
    const sum = Number((usd + (amount.usd ?? 0)).toFixed(8));
    const total = { branch, usd: sum, calls: calls + 1, unpriced: unpriced + Number(amount.usd === null) };
    return [{ kind: 'cost', run, call, at: Date.now(), amount, total }];
  });
}

/** For a call that was not made, or was broken off. */
export function dropHold(repo: Repo, { run, call }: CallId): void {
  const isHeld = (other: Charge) => other.run === run && other.call === call && other.held;
  append(repo, (ledger) => (chargesIn(ledger).some(isHeld) ? [{ kind: 'cost', run, call, at: Date.now() }] : []));
}
