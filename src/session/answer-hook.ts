/** Turns what a host says into the session's events, and what comes of them into a reply. */
import { currentBranch } from '../change/git.ts';
import type { ReviewRequest } from '../pipeline/request.ts';
import { readSession } from '../store/sessions.ts';
import { logMark, trimToolLog } from '../store/tool-log.ts';
import { isAbort } from '../system/errors.ts';
import { HELD_UNTIL_PASS, type HookEvent, type HookReply, OUR_VOICE, PUSH_HELD } from './events.ts';
import { deadPid, type Hook, masked, newTicket, noticeOnce, type Turn } from './hook.ts';
import { logStart } from './idle.ts';
import { send } from './send.ts';

type Answer = Promise<HookReply | undefined>;

/** The program where a command starts, and not the same words inside a commit's message. */
const USERS_OWN_COMMAND =
  /(^|[;&|(])\s*(\w+=\S*\s+)*((node|npx|bunx|pnpm|exec|-\S+)\s+)*("[^"]*|'[^']*|\S*)tribunal(\.mjs)?["']?\s+(dismiss|allow)\s+(?!--list|--help)/m;
const ONLY_THE_USER =
  'Only the user dismisses a finding or allows a secret. To dispute a finding, end your message with a line `Dispute F1: your reason`.';
const WAIT_ORDER = `${OUR_VOICE} That answer is recorded. It is not final, so neither act on it nor repeat it. Wait for Tribunal's next line.`;
const PUSH_CANCELLED = `${PUSH_HELD} Its review was cancelled. If the user still wants the push, run the command again.`;

export async function answerHook(hook: Hook): Answer {
  const { event, repo } = hook;
  switch (event.kind) {
    case 'command':
    case 'read':
      return undefined;
    case 'opened':
      return arrive(hook);
    case 'prompt':
      logMark(hook, { kind: 'prompt' });
      trimToolLog(repo);
      await arrive(hook);
      await send(hook, { kind: 'prompt', text: await masked(repo, event.text) });
      return (await import('./notes.ts')).whatWasFound(hook, event.text);
    case 'plan':
      await send(hook, { kind: 'plan', text: await masked(repo, event.text), branch: currentBranch(repo) });
      return (await import('./task-ledger.ts')).keepPlan(hook);
    case 'write':
    case 'push':
      return answerWrite(hook, event);
    case 'dispatched':
      return readSession(hook).round ? undefined : { kind: 'show', text: 'That review is already over.' };
    case 'answer':
      return asReply(await send(hook, { ...event, needsStart: hook.host.promptsAt === 'start' }));
    case 'returned':
      // With a review in hand and nothing to say, this hook has closed a call while another is still out.
      return asReply(await send(hook, event)) ?? (hook.review && { kind: 'tell', agent: WAIT_ORDER });
    case 'stop': {
      if (await event.isBusy()) return undefined;
      logMark(hook, { kind: 'stop' });
      const turn = await send(hook, { kind: 'stop', deadPid: deadPid(readSession(hook)) });
      if (turn?.kind !== 'work') await send(hook, { kind: 'released' });
      return turn?.kind === 'over' ? { kind: 'tell', user: turn.user } : asReply(turn);
    }
    default:
      return asReply(await send(hook, event));
  }
}

function asReply(turn: Turn): HookReply | undefined {
  return turn?.kind === 'work' || turn?.kind === 'over' ? { kind: 'tell', agent: turn.agent, user: turn.user } : turn;
}

/** Tells the user what waits on this branch. */
async function arrive(hook: Hook): Promise<undefined> {
  const branch = currentBranch(hook.repo) ?? '';
  const isNew = hook.event.kind === 'opened' || readSession(hook).branch !== branch;
  await send(hook, { kind: 'arrived', branch });
  if (isNew) noticeOnce(hook, ...(await (await import('./notes.ts')).whatWaits(hook, branch)));
}

async function answerWrite(hook: Hook, event: HookEvent & { kind: 'write' | 'push' }): Answer {
  const command = event.shellCommand?.slice(0, 5000) ?? '';
  if (command.includes('tribunal') && USERS_OWN_COMMAND.test(command)) return { kind: 'deny', reason: ONLY_THE_USER };
  let reply: HookReply | undefined;
  try {
    reply = event.kind === 'push' ? await askToPush(hook) : asReply(await send(hook, { kind: 'write' }));
  } catch (error) {
    if (!isAbort(error)) throw error;
    reply = { kind: 'deny', reason: PUSH_CANCELLED };
  } finally {
    if (reply?.kind !== 'deny') logStart(hook, event.call);
  }
  return reply;
}

/** After a verdict the question is put again: the ledger has the answer, and files may have changed meanwhile. */
async function askToPush(hook: Hook): Answer {
  for (;;) {
    const looked = await send(hook, { kind: 'write' });
    if (looked?.kind === 'tell' && looked.user) hook.notices.push(looked.user);
    const turn = await send(hook, { kind: 'push', deadPid: deadPid(readSession(hook)) });
    if (turn && 'user' in turn && turn.user) hook.notices.push(turn.user);
    // The host's own permission rules still decide.
    if (turn?.kind === 'allow') return undefined;
    if (turn?.kind === 'work' && !readSession(hook).round) hook.notices.push(HELD_UNTIL_PASS);
    if (turn?.kind === 'work') return { kind: 'deny', reason: `${PUSH_HELD}\n${turn.agent}` };
    if (turn?.kind !== 'over') return { kind: 'deny', reason: turn?.kind === 'deny' ? turn.reason : PUSH_CANCELLED };
  }
}

export async function reviewTyped(hook: Hook, request: ReviewRequest): Answer {
  const isWhole = request.paths.length === 0 && request.policy.seatsRead === 'working-tree';
  const turn = await send({ ...hook, request }, { kind: 'review-typed', isWhole, ticket: newTicket(hook) });
  if (turn?.kind === 'work') return asReply(turn);
  if (turn?.kind !== 'over') return { kind: 'show', text: 'This review was cancelled.' };
  return { kind: 'show', text: hook.bridge?.isDetached ? turn.user : turn.report };
}
