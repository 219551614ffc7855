/** A host session as a state machine. `src/session/` carries out its effects, and sends back what it learns. */

import { union } from '../text/collections.ts';
import { type Masked, shortenMasked } from '../text/words.ts';
import { type Loop, onStop, openLoop } from './loop.ts';
import { reduceCalls } from './session-calls.ts';
import { type Measure, type Reduced, type SessionEvent, type Subject, type Ticket, to } from './session-events.ts';
import { type Allowances, ignores, isParked, type Session, type Task, type TaskRules } from './session-state.ts';
import { afterLoop, autoOf, endRound, hasRework, newTask, shelve } from './session-verdict.ts';

const MAX_PROMPTS = 12;
const MAX_PROMPT_CHARS = 4000;
const MAX_TOLD = 100;
/** An agent that commits and pushes again after each refusal must not buy round after round. */
const MAX_PUSH_ROUNDS = 8;

export function reduce(session: Session, event: SessionEvent): Reduced {
  const { task, round, order } = session;
  const withTask = (change: Partial<Task>) => ({ ...session, task: task && { ...task, ...change } });
  const withoutRound = { ...session, round: undefined };
  switch (event.kind) {
    case 'arrived': {
      const here = { ...session, branch: event.branch };
      const hasWork = task && (task.work.written.length > 0 || task.loop.judged.length > 0);
      return hasWork && !isInBackground(session) ? to(here, { kind: 'seek-work', task }) : to(here);
    }
    case 'left-behind':
      return task
        ? to({ ...afterLoop(withoutRound, task, 'left'), order: undefined }, ...shelve(task.loop))
        : to(session);
    case 'prompt':
      return to(afterPrompt(session, event.text));
    case 'plan':
      return to({ ...session, scope: { ...session.scope, plan: event.text, plannedOn: event.branch } });
    case 'auto':
      if (event.isOn) return to({ ...session, auto: true });
      return to(
        { ...withoutRound, task: undefined, order: undefined, chosen: undefined, auto: false },
        ...shelve(task?.loop),
      );
    case 'allowed':
      return to(withTask({ config: task?.config && withAllowances(task.config, event.allowed) }));
    case 'fix-ordered': {
      const sentBack = task?.loop.judged.length ? { loop: { ...task.loop, reworking: true }, isDue: true } : {};
      const spoken = {
        round: round && isInBackground(session) ? { ...round, interrupted: true } : round,
        turnRounds: 0,
      };
      return to({ ...withTask(sentBack), ...spoken, order: undefined, chosen: union(session.chosen, event.ids) });
    }
    case 'told':
      return to({ ...session, told: [...session.told, ...event.notices].slice(-MAX_TOLD) });
    case 'write':
      if (task) return to(withTask({ isActive: true }), { kind: 'look', task });
      return ignores(session, 'write') ? to(session) : to(session, { kind: 'open-task' });
    case 'wrote':
      return task ? to(session, { kind: 'look', task }) : to(session);
    case 'task-opened':
      if (!event.task) return to({ ...session, isUnopened: true });
      return to({ ...session, task: task ?? newTask(event.task.work, event.task.config, true) });
    case 'looked': {
      // Of two looks at once, the next one makes up for the loser.
      if (task?.work.seen.at !== event.since) return to(session);
      const { work, hasWritten, config } = event;
      const asked = task.asked ?? (hasWritten ? session.scope.prompts.at(-1) : undefined);
      return to(withTask({ work, asked, isDue: task.isDue || hasWritten, config: task.config ?? config }));
    }
    case 'baseline-lost':
      return to({ ...session, task: undefined }, { kind: 'tell-baseline-lost' });
    case 'stop': {
      if (!isParked(round)) return round && round.pid !== event.deadPid ? to(session) : judge(withoutRound, 'stop');
      // No subagent is running, so no answer is on its way. If the user broke the calls off, a new run is cheap.
      const failed = Object.values(round.calls);
      if (round.interrupted && failed.some(({ answered }) => !answered)) return judge(withoutRound, 'stop');
      const agents = Object.keys(round.calls);
      return to(session, { kind: 'close-calls', run: round.run, agents, failed, stall: 'stopped' });
    }
    case 'push':
      return judge(event.deadPid && round?.pid === event.deadPid ? withoutRound : session, 'push');
    case 'measured':
      return round ? to(session) : decideStop(session, event);
    case 'push-asked':
      return decidePush(session, event);
    case 'order-checked':
      if (order && hasRework(event.rework))
        return to({ ...session, order: undefined }, { kind: 'tell-order', order: { ...order, ...event.rework } });
      return judge({ ...withTask({ loop: task && { ...task.loop, reworking: false } }), order: undefined }, event.at);
    case 'review-typed': {
      const loop = event.isWhole ? inherited(task) : undefined;
      return beginRound({ ...session, turnRounds: 0 }, event.ticket, { of: 'command', loop });
    }
    case 'parked': {
      if (round?.run !== event.run || Object.keys(round.calls).length > 0) return to(session);
      const parked = { ...round, pid: undefined, isHosted: undefined, opened: event.opened };
      return to({ ...session, round: parked }, { kind: 'dispatch', agents: event.agents });
    }
    case 'finished':
      return round?.run === event.report.run ? endRound(session, round, event) : to(session);
    case 'disturbed':
      return round?.run === event.run ? judge(withoutRound, event.at) : to(session);
    case 'released':
      return to(round && !round.isHosted && !isParked(round) ? session : { ...session, turnRounds: 0 });
    case 'failed': {
      const rested = withTask({ isActive: false, isDue: false });
      const push = { ...session.push, waiting: undefined };
      return to({ ...rested, round: undefined, order: undefined, handedOver: false, push });
    }
    default:
      return reduceCalls(session, event);
  }
}

function withAllowances(config: TaskRules, allowed: Allowances): TaskRules {
  const wider = { ...config };
  for (const name of ['allowSecrets', 'allowSecretsIn', 'allowRedGates'] as const)
    wider[name] = [...config[name], ...allowed[name]];
  return wider;
}

function isInBackground({ round }: Session): boolean {
  return round?.isHosted || Object.values(round?.calls ?? {}).some(({ background }) => background);
}

/** A prompt cancels a round, unless its reviewers work in the background: then the user may well talk. */
function afterPrompt(session: Session, text: Masked): Session {
  const { task, round, order, scope, push } = session;
  const heard = <T extends { prompts: Masked[] }>(holder: T): T => {
    // The first prompt most often states the task, so the second makes room.
    const kept = holder.prompts.length < MAX_PROMPTS ? holder.prompts : holder.prompts.toSpliced(1, 1);
    return { ...holder, prompts: [...kept, shortenMasked(text, MAX_PROMPT_CHARS)] };
  };
  const goesOn = round && isInBackground(session);
  return {
    ...session,
    // The turn's first tool has a look taken, which sets the user's edits apart.
    task: task && { ...task, isActive: false, isDue: task.isDue || task.isActive },
    isUnopened: undefined,
    round: goesOn ? { ...heard(round), interrupted: true } : undefined,
    order: order && heard(order),
    scope: heard(scope),
    turnRounds: 0,
    // A prompt after a refusal is the user's decision. Any other is just talk.
    push: { tried: [], waived: push.refused ?? push.waived, waiting: goesOn ? push.waiting : undefined },
  };
}

/** Asks for what it takes to decide on a stop or a push. */
function judge(session: Session, at: 'stop' | 'push'): Reduced {
  const { task, order, scope } = session;
  if (at === 'stop')
    return to(session, order ? { kind: 'check-order', order, work: task?.work, at } : { kind: 'measure', task });
  const auto = autoOf(session, task?.config);
  if (auto === 'off' || task?.config?.holdPush === false) return to(session, { kind: 'allow-push' });
  return to(session, { kind: 'ask-ledger', task, reviewsUnread: auto !== 'plans' || scope.plan !== undefined });
}

function actionFor(session: Session, measure: Measure, isPushed = false) {
  const { loop, config, work } = measure.task;
  const hasWritten = work.written.length > 0;
  const handedOver = session.handedOver || (hasWritten && (isPushed || (session.chosen ?? loop.chosen) !== undefined));
  // Other people's edits change the tree, and are no answer to a verdict.
  const isAsJudged = !hasWritten && !handedOver && measure.tree !== loop.baseline;
  const tree = isAsJudged ? (loop.judged.at(-1) ?? measure.tree) : measure.tree;
  const rules = { ...config, auto: autoOf(session, config) };
  return onStop(loop, rules, { ...measure, tree, handedOver, turnRounds: session.turnRounds });
}

function decideStop(earlier: Session, { handover, measure, ticket }: SessionEvent & { kind: 'measured' }): Reduced {
  // In mid-loop only the user changes the scope.
  const plan = handover === undefined || earlier.task?.loop.judged.length ? earlier.scope.plan : handover;
  const handedOver = earlier.handedOver || handover !== undefined;
  const session = { ...earlier, handedOver, scope: { ...earlier.scope, plan } };
  const withNoTask = (rest: Session) => (handedOver ? beginRound(rest, ticket, { of: 'handover' }) : to(rest));
  if (!measure || !earlier.task) return withNoTask(session);

  const { task, code, hasLeft } = measure;
  const action = actionFor(session, measure);
  if (action.kind === 'review') return beginTaskRound(session, ticket, task);
  if (action.kind === 'wait') {
    const waiting = { ...session, handedOver: false, task: { ...task, isActive: false, isDue: false } };
    if (!action.why || !task.isDue) return to(waiting);
    return to(waiting, { kind: 'tell-waiting', why: action.why, lines: code.lines, minLines: task.config.minLines });
  }
  const reason = action.reason === 'reverted' && hasLeft ? 'left' : action.reason;
  const ended = afterLoop(session, task, reason);
  const judged = task.loop.judged.at(-1);
  // A task that changed nothing keeps its scope: its prompts and plan may be the start of the next.
  if (judged === undefined) return withNoTask(reason === 'off' ? ended : { ...session, task: undefined });
  const leftOver = reason === 'reverted' ? [] : shelve(task.loop);
  const tree = reason === 'repeated' ? measure.tree : judged;
  return to(ended, ...leftOver, { kind: 'tell-ended', loop: task.loop, reason, tree });
}

function decidePush(earlier: Session, { standing, measure, ticket }: SessionEvent & { kind: 'push-asked' }): Reduced {
  const { task, round, order, push } = earlier;
  const withPush = (waiting?: string, refused = push.refused) => ({ ...earlier, push: { ...push, waiting, refused } });
  if (standing.is === 'ready') return to(withPush(), { kind: 'allow-push' });
  if (standing.is === 'writes-first') return to(withPush(), { kind: 'hold-push', until: 'own-command' });
  if (standing.is === 'secret') return to(withPush(), { kind: 'refuse-push', why: standing.why });

  const { code, blockers, why } = standing;
  const { waived, tried } = push;
  const isWaived = waived?.code === code && blockers.every((id) => waived.blockers.includes(id));
  if (isWaived) return to(withPush(), { kind: 'allow-push' });
  if (isParked(round)) return to(withPush(push.waiting ?? code), { kind: 'hold-push', until: 'verdict' });
  if (round) return to(withPush(), { kind: 'await-round', run: round.run });
  if (order)
    return to(withPush(code, { code, blockers }), { kind: 'check-order', order, work: task?.work, at: 'push' });
  if (measure && actionFor(earlier, measure, true).kind === 'review')
    return beginTaskRound(withPush(code), ticket, measure.task);
  if (standing.is === 'unread' && !tried.includes(code) && tried.length < MAX_PUSH_ROUNDS)
    return beginRound(withPush(code), ticket, { of: 'push', change: standing.change, config: task?.config });
  // A fix that passes later, at a stop, lets the agent push again.
  return to(withPush(task?.loop.reworking ? code : undefined, { code, blockers }), { kind: 'refuse-push', why, code });
}

const rewrittenIn = ({ loop, work }: Task) => (loop.reworkedFrom ? union(loop.rewritten, work.written) : undefined);

/** A typed review starts the rounds anew, but in mid-loop the rework is still checked. */
function inherited(task: Task | undefined): Loop | undefined {
  if (!task?.loop.reworkedFrom) return undefined;
  const { baseline, flags, reworkedFrom } = task.loop;
  return { ...openLoop(baseline), flags, reworkedFrom, rewritten: rewrittenIn(task), followedHead: true };
}

function beginTaskRound(session: Session, ticket: Ticket, task: Task): Reduced {
  const chosen = session.chosen ? union(task.loop.chosen, session.chosen) : task.loop.chosen;
  const due = { ...task, loop: { ...task.loop, chosen, rewritten: rewrittenIn(task) } };
  return beginRound({ ...session, task: due, chosen: undefined }, ticket, { of: 'task', task: due });
}

/** It takes the place of any round under way. If it is cancelled, the task is due as it was. */
function beginRound(session: Session, ticket: Ticket, subject: Subject): Reduced {
  const { task, scope } = session;
  const round = { ...ticket, of: subject.of, prompts: [], calls: {}, stalls: 0 };
  const rested = task && { ...task, isActive: false, isDue: subject.of === 'task' || task.isDue || task.isActive };
  return to({ ...session, round, task: rested }, { kind: 'review', run: ticket.run, scope, subject });
}
