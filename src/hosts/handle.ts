/** `scripts/hook.mjs`: what a hook does once it is known to have work, and what it answers when Tribunal itself fails. */

import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openRepo } from '../change/git.ts';
import { migrateIfDue } from '../migration/due.ts';
import { answerHook } from '../session/answer-hook.ts';
import type { HookEvent, HookInput, HookReply } from '../session/events.ts';
import { OUR_VOICE, PROMPT_LIFTS, PUSH_HELD, USER_DECIDES } from '../session/events.ts';
import type { Hook } from '../session/hook.ts';
import { send } from '../session/send.ts';
import { logBug } from '../store/bug-log.ts';
import { noteSeatCaller } from '../store/notes.ts';
import { readSessionIfWhole } from '../store/sessions.ts';
import { digest } from '../system/digest.ts';
import { expectedMessage, isAbort } from '../system/errors.ts';
import { interruption } from '../system/interruption.ts';
import { attempt } from '../text/attempt.ts';
import { asLines } from '../text/join.ts';
import type { Translator } from './translator.ts';

export async function handleEvent(
  input: HookInput,
  host: Translator,
  { say, bridge, hasBridge }: Pick<Hook, 'say' | 'bridge'> & { hasBridge: boolean },
): Promise<HookReply | undefined> {
  const { cwd, event } = input;
  let hook: Hook | undefined;
  try {
    if (event.kind === 'read') return await (await import('../session/read-guard.ts')).guardHostTool(cwd, event);
    if (event.kind === 'prompt') waiveFailedPush(input);
    const signal = AbortSignal.any([interruption(), ...(bridge ? [bridge.gone] : [])]);
    hook = { ...input, host, say, bridge, notices: [], told: [], repo: openRepo(cwd), signal };
    await migrateIfDue(hook.repo, hook.sessionId);
    if (event.kind === 'prompt' || event.kind === 'command')
      noteSeatCaller(hook.repo, host.name, hasBridge ? 'host' : 'agent');
    if (event.kind !== 'command') return await withNotices(hook, await answerHook(hook));
    const { runCommand } = await import('./commands.ts');
    return await withNotices(hook, await runCommand({ ...hook, host }, event.name, event.args));
  } catch (error) {
    if (hook) await recover(hook, error).catch(() => {});
    if (isAbort(error)) return undefined;
    const cause = expectedMessage(error) ?? (await logBug(error, hook?.repo));
    return event.kind === 'push' ? answerFailedPush(input, cause) : failure(event, cause);
  }
}

/** Adds the hook's notices to its reply, and remembers what the user has been told. */
async function withNotices(hook: Hook, reply: HookReply | undefined): Promise<HookReply | undefined> {
  if (hook.told.length > 0) await send(hook, { kind: 'told', notices: hook.told });
  if (hook.notices.length === 0) return reply;
  const noted = reply ?? { kind: 'tell' };
  if (noted.kind !== 'tell' && noted.kind !== 'deny' && noted.kind !== 'note') return reply;
  return { ...noted, user: asLines(noted.user, hook.notices) };
}

/** Leaves a session that will not fail in the same way at the next event. */
async function recover(hook: Hook, error: unknown): Promise<void> {
  const { event } = hook;
  readSessionIfWhole(hook);
  const isOfRound =
    event.kind === 'command' ? event.name === 'review' : !['write', 'wrote', 'prompt', 'opened'].includes(event.kind);
  if (isOfRound && !isAbort(error)) await send(hook, { kind: 'failed' });
}

/** A failure of ours denies only our own agents and a push, never holds the agent back, and never reads as a pass. */
function failure(event: HookEvent, cause: string): HookReply {
  const user = `Tribunal did not review, and this is no pass. ${cause}`;
  if (event.kind === 'command') return { kind: 'show', text: event.name === 'review' ? user : cause };
  if (event.kind === 'call' || event.kind === 'read') return { kind: 'deny', reason: user };
  if (event.kind !== 'returned') return { kind: 'tell', user };
  return { kind: 'tell', user, agent: `${OUR_VOICE} The review broke off. Tell the user, then stop: ${cause}` };
}

/** The store may be what has failed. An empty folder is the mark, since even a full disk mostly has room for that. */
function markOf({ sessionId }: HookInput, state: 'denied' | 'waived'): string {
  return join(tmpdir(), `tribunal-push-${digest(sessionId, process.env.HOME).slice(0, 16)}-${state}`);
}

function waiveFailedPush(input: HookInput): void {
  rmSync(markOf(input, 'waived'), { recursive: true, force: true });
  if (existsSync(markOf(input, 'denied'))) renameSync(markOf(input, 'denied'), markOf(input, 'waived'));
}

/** When Tribunal itself fails, a push is denied until the user's next prompt. */
function answerFailedPush(input: HookInput, cause: string): HookReply {
  const why = `It could not check the push: ${cause}`;
  if (existsSync(markOf(input, 'waived')))
    return { kind: 'tell', user: `Tribunal let the push through on your word. ${why}` };
  attempt(() => mkdirSync(markOf(input, 'denied'), { recursive: true }));
  const wayOut = existsSync(markOf(input, 'denied')) ? PROMPT_LIFTS : 'To push anyway, do it in a terminal.';
  const reason = `${PUSH_HELD} ${why} ${USER_DECIDES}`;
  return { kind: 'deny', reason, user: `Tribunal held the push. ${why}\n${wayOut}` };
}
