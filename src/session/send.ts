/** Drives the session's machine: sends it an event, and carries out its effects. What few events need is loaded late. */
import { reduce } from '../loop/session.ts';
import type { Effect, SessionEvent } from '../loop/session-events.ts';
import { updateSession } from '../store/sessions.ts';
import { andThen, type Hook, type Outcome, type Turn } from './hook.ts';

export async function send(hook: Hook, first: SessionEvent): Promise<Turn> {
  let outcome = andThen(first);
  while (outcome?.kind === 'event') {
    const { event } = outcome;
    const { effects } = await updateSession(hook, (session) => reduce(session, event));
    outcome = undefined;
    for (const effect of effects) outcome = await carryOut(hook, effect);
  }
  return outcome;
}

async function carryOut(hook: Hook, effect: Effect): Promise<Outcome> {
  switch (effect.kind) {
    case 'open-task':
    case 'look':
    case 'seek-work':
    case 'measure':
      return (await import('./task.ts')).followTask(hook, effect);
    case 'shelve':
      return (await import('./task-ledger.ts')).shelve(hook.repo, effect);
    case 'review':
    case 'resume':
      return (await import('./round.ts')).runRound(hook, effect);
    case 'check-order':
      return (await import('./round.ts')).checkOrder(hook, effect);
    case 'find-job':
    case 'launch':
    case 'brief':
    case 'take-answer':
    case 'ask-again':
    case 'close-calls':
      return (await import('./calls.ts')).followCall(hook, effect);
    case 'ask-ledger':
    case 'await-round':
      return (await import('./push.ts')).checkPush(hook, effect);
    case 'allow-push':
      return { kind: 'allow' };
    default:
      return (await import('./messages.ts')).tell(hook, effect);
  }
}
