/** The part of the session's machine that ends rounds and tasks. */
import { isBlocker } from '../findings/facts.ts';
import { isClear, isRefusal } from '../review/verdict-kinds.ts';
import { union } from '../text/collections.ts';
import { afterRound, type EndReason, type Loop, openLoop } from './loop.ts';
import { type Effect, type Finished, type Reduced, type Sequel, to } from './session-events.ts';
import {
  isParked,
  type Rework,
  type Round,
  type Session,
  type Task,
  type TaskRules,
  type Work,
} from './session-state.ts';

/** The session after a verdict, what follows from that, and what is to be done before it is told. */
type Ending = { session: Session; sequel?: Sequel; effects?: Effect[] };

export const hasRework = ({ blockers, hasFailedGate }: Rework) => blockers.length > 0 || hasFailedGate;

export function newTask(work: Work, config?: TaskRules, isActive = false): Task {
  return { loop: openLoop(work.opening.tree), work, config, isActive, isDue: work.written.length > 0 };
}

export function shelve(loop: Loop | undefined, blockersToo = true): Effect[] {
  return loop?.judged.slice(-1).map((tree) => ({ kind: 'shelve', baseline: loop.baseline, tree, blockersToo })) ?? [];
}

/** The setting, with `/tribunal:auto` over it. */
export function autoOf({ auto }: Session, config: TaskRules | undefined): TaskRules['auto'] {
  if (auto === false) return 'off';
  return !config || (auto && config.auto === 'off') ? 'changes' : config.auto;
}

/** Work that no reviewer got to read, such as tests that are meant to fail, stays part of the next task. */
export function afterLoop(session: Session, { loop, work }: Task, reason: EndReason | undefined): Session {
  const isUnread = loop.checked !== loop.judged.at(-1) && ['rounds', 'unchanged', 'repeated'].includes(reason ?? '');
  if (!isUnread) return { ...session, handedOver: false, task: undefined, scope: { prompts: [] } };
  return { ...session, handedOver: false, task: newTask(reason === 'rounds' ? work : { ...work, written: [] }) };
}

export function endRound(earlier: Session, round: Round, finished: Finished): Reduced {
  const { report } = finished;
  const over = { ...earlier, round: undefined, lastRun: report.run };
  const { session, sequel, effects = [] } = endingOf(over, round, finished);
  const isAwaited = earlier.push.waiting !== undefined;
  return to(session, ...effects, {
    kind: 'tell-verdict',
    report,
    sequel: isAwaited && session.push.waiting === undefined ? { kind: 'push-again' } : sequel,
    holdsPush: isAwaited && !isClear(report.verdict) && isParked(round),
    isTyped: round.of === 'command',
  });
}

function endingOf(earlier: Session, round: Round, finished: Finished): Ending {
  const { report, rework, opened, work } = finished;
  const { task, turnRounds } = earlier;
  const push = pushAfter(earlier, round, finished);
  if (round.of === 'push') return { session: { ...earlier, push } };
  // A round during which the user spoke belongs to the turn before.
  const session = { ...earlier, turnRounds: round.interrupted ? turnRounds : turnRounds + 1, handedOver: false };
  const { loop, config } = (round.of === 'task' ? task : opened.newTask) ?? {};
  // A typed review of some paths, or of what is uncommitted, may leave part of the agent's task out. That task goes on.
  const isWhole =
    round.of === 'task' || (report.paths.length === 0 && (!task || task.work.head.commit === work?.whole.head.commit));
  if (loop && config && work && isWhole)
    return afterTaskRound({ ...session, push, order: undefined }, round, { ...finished, work }, loop, config);

  const handling = handlingOf(finished, opened.newTask?.config);
  if (handling !== 'auto') return { session, sequel: handling && { kind: handling } };
  const isChecked = autoOf(session, (opened.newTask ?? task)?.config) !== 'off';
  const chosen = isChecked ? union(session.chosen, rework.blockers) : session.chosen;
  return withOrder({ ...session, chosen }, round, finished, false);
}

/** A task's pass may leave more for the push to have read, so it does not count as tried. */
function pushAfter({ push }: Session, round: Round, { report }: Finished): Session['push'] {
  const code = push.waiting;
  if (code === undefined) return push;
  const tried = [...push.tried, code];
  if (isClear(report.verdict)) return { ...push, waiting: undefined, tried: round.of === 'push' ? tried : push.tried };
  return { ...push, tried, refused: { code, blockers: report.findings.filter(isBlocker).map(({ id }) => id) } };
}

/** Whether what blocks goes to the agent, or waits for the user's word. With no rules, the work is not the user's. */
function handlingOf({ rework, opened }: Finished, rules: TaskRules | undefined): TaskRules['fix'] | undefined {
  if (!hasRework(rework) || opened.fix === false) return undefined;
  return opened.fix ? 'auto' : rules?.fix;
}

function withOrder(session: Session, round: Round, { rework, opened }: Finished, isReviewedAgain: boolean): Ending {
  const { run, prompts } = round;
  const order = { ...rework, run, prompts, branch: opened.work?.head.branch, isReviewedAgain };
  // While the agent answers the user, it cannot be woken, and the code may leave the working tree.
  const waits = round.isHosted === true && round.interrupted === true;
  return { session: { ...session, order: waits ? order : undefined }, sequel: { kind: 'rework', order, waits } };
}

function afterTaskRound(session: Session, round: Round, finished: Required<Finished>, from: Loop, config: TaskRules) {
  const { report, rework, opened, hasLeft, work } = finished;
  const { written } = work.later;
  const handling = handlingOf(finished, config);
  const ask = handling === 'ask' ? { kind: handling } : undefined;
  // Whatever was written meanwhile is the user's or the next task's, and must not use up the rounds of this one.
  const judged = afterRound(from, config, { ...finished, report: { ...report, stale: false } });
  const isNobodys = isRefusal(report.verdict) && !hasRework(rework) && written.length === 0;
  const end = judged.end ?? (isNobodys ? 'not-own' : undefined);
  const reason = hasLeft ? 'left' : end;
  const loop = { ...judged.loop, reworking: judged.loop.reworking && handling === 'auto' };
  const { isActive = false, asked } = session.task ?? {};
  const isDue = loop.reworking || written.length > 0;
  const task = { loop, config, asked, work: { ...work.whole, written }, isActive, isDue };

  if (!reason && (round.of !== 'command' || autoOf(session, config) !== 'off')) {
    const goingOn = { ...session, task, scope: { ...session.scope, plan: opened.scope ?? session.scope.plan } };
    return loop.reworking ? withOrder(goingOn, round, finished, true) : { session: goingOn, sequel: ask };
  }
  const ended = afterLoop(session, task, reason);
  // What was asked and written during the round begins the next task.
  const next = isActive || written.length > 0 ? newTask(work.later, config, isActive) : undefined;
  const after = ended.task ? ended : { ...ended, task: next, scope: { prompts: round.prompts } };
  // Blockers that the agent is now sent to fix are in hand.
  if (loop.reworking) return { ...withOrder(after, round, finished, false), effects: shelve(loop, false) };
  const sequel: Sequel | undefined = reason ? { kind: 'ended', loop, reason } : ask;
  return { session: after, sequel, effects: shelve(loop) };
}
