/** The rules of the automatic loop: when a stop starts a round, and when the loop ends. */
import type { Report } from '../review/report.schema.ts';
import type { Run } from '../review/run.ts';
import { isFullyRead } from '../review/verdict.ts';
import { failedGates, isClear, isRefusal } from '../review/verdict-kinds.ts';
import { union } from '../text/collections.ts';

/** One piece of an agent's work, from its first write until a pass or the end of the loop. */
export interface Loop {
  baseline: string;
  /** The tree of each finished round, oldest first. */
  judged: string[];
  /** The tree that was first sent back, from which the rework check looks. */
  reworkedFrom?: string;
  /** The last tree whose rework triage has had before it. */
  checked?: string;
  /** The files that the agent has written since it was first sent back. */
  rewritten?: string[];
  /** The findings that the user has had the agent fix. Their code counts as part of the task. */
  chosen?: string[];
  /** The baseline has taken in other people's work since the last round. */
  followedHead?: boolean;
  /** The agent was sent back, and has not stopped since. */
  reworking: boolean;
  failedGates: string[];
  /** Warnings of the rework check, which stay with the task. */
  flags: string[];
}

export type LoopRules = { auto: 'changes' | 'plans' | 'off'; minLines: number; rounds: number };
export type RoundResult = { report: Report; fullyRead: boolean; flags: string[] };

export interface Stop {
  tree: string;
  /** A plan was approved, a scope was set, or the branch has a plan with parts left to do. */
  planned: boolean;
  turnRounds: number;
  /** A pipeline said that the work is done, the user ordered it as a fix, or a push sends it. */
  handedOver: boolean;
  /** The agent has disputed a blocker, and triage has yet to weigh that. */
  isDisputed: boolean;
  /** The size of what the agent has changed since the last round, or the baseline, less documentation. */
  code: { files: number; lines: number };
}

export const WHY_ENDED = {
  passed: 'the review passed',
  rounds: 'its rounds are used up',
  unchanged: 'the agent stopped without changing anything',
  repeated: 'the agent went back to a version that was already judged',
  reverted: 'the agent took its whole change back',
  off: 'automatic review is off',
  left: 'its code is no longer checked out, and what is open waits with that code',
  'not-own': 'what blocks is not in code that the agent wrote, so nothing was sent to it',
};

export type EndReason = keyof typeof WHY_ENDED;
type StopAction = { kind: 'review' } | { kind: 'wait'; why?: 'small' | 'rounds' } | { kind: 'end'; reason: EndReason };

export const roundOf = (run: Run) => ({ fullyRead: isFullyRead(run), flags: run.flags });

export function openLoop(baseline: string): Loop {
  return { baseline, judged: [], reworking: false, failedGates: [], flags: [] };
}

export function onStop(loop: Loop, rules: LoopRules, stop: Stop): StopAction {
  const isUnderWay = loop.judged.length > 0;
  if (stop.tree === loop.baseline) return { kind: 'end', reason: 'reverted' };
  if (rules.auto === 'off' && !stop.handedOver && !isUnderWay) return { kind: 'end', reason: 'off' };
  if (stop.tree === loop.judged.at(-1)) {
    if (!loop.reworking) return { kind: 'wait' };
    return stop.isDisputed ? { kind: 'review' } : { kind: 'end', reason: 'unchanged' };
  }
  if (loop.judged.includes(stop.tree)) return { kind: 'end', reason: 'repeated' };
  if (loop.reworking) return { kind: 'review' };
  // Or an agent that edits on after each verdict would open task after task.
  if (!isUnderWay && stop.turnRounds >= rules.rounds) return { kind: 'wait', why: 'rounds' };
  if (stop.handedOver) return { kind: 'review' };
  if (stop.code.files === 0) return { kind: 'wait' };
  if (stop.planned || isUnderWay) return { kind: 'review' };
  if (rules.auto === 'plans') return { kind: 'wait' };
  return stop.code.lines >= rules.minLines ? { kind: 'review' } : { kind: 'wait', why: 'small' };
}

/** The loop after a round, and why it ends if it does. Every round counts, so every loop ends. */
export function afterRound(loop: Loop, rules: LoopRules, round: RoundResult): { loop: Loop; end?: EndReason } {
  const { verdict, tree, gates, stale } = round.report;
  const isLast = loop.judged.length + 1 >= rules.rounds;
  const updated: Loop = {
    ...loop,
    followedHead: undefined,
    judged: [...loop.judged, tree],
    reworkedFrom: loop.reworkedFrom ?? (isRefusal(verdict) ? tree : undefined),
    checked: round.fullyRead ? tree : loop.checked,
    reworking: isRefusal(verdict) && !isLast,
    failedGates: failedGates(gates).map(({ name }) => name),
    flags: union(loop.flags, round.flags),
  };
  if (isClear(verdict) && !stale) return { loop: updated, end: 'passed' };
  return { loop: updated, end: isLast ? 'rounds' : undefined };
}
