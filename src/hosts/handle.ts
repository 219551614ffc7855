/** `scripts/hook.mjs`: what a hook does once it is known to have work. */

import { openRepo } from '../change/git.ts';
import { migrateIfDue } from '../migration/due.ts';
import { answerHook, recover, withNotices } from '../session/answer-hook.ts';
import { type HookEvent, type HookInput, type HookReply, OUR_VOICE } from '../session/events.ts';
import { answerFailedPush, waiveFailedPush } from '../session/failed-push.ts';
import type { Hook } from '../session/hook.ts';
import { logBug } from '../store/bug-log.ts';
import { noteSeatCaller } from '../store/seat-callers.ts';
import { expectedMessage, isAbort } from '../system/errors.ts';
import { interruption } from '../system/interruption.ts';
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
    const isOfRound =
      event.kind === 'command' ? event.name === 'review' : !['write', 'wrote', 'prompt', 'opened'].includes(event.kind);
    if (hook) await recover(hook, { dropsRound: isOfRound && !isAbort(error) }).catch(() => {});
    if (isAbort(error)) return undefined;
    const cause = expectedMessage(error) ?? (await logBug(error, hook?.repo));
    return event.kind === 'push' ? answerFailedPush(input, cause) : failure(event, cause);
  }
}

/** A failure of ours denies only our own agents and a push, never holds the agent back, and never reads as a pass. */
function failure(event: HookEvent, cause: string): HookReply {
  const user = `Tribunal did not review, and this is no pass. ${cause}`;
  if (event.kind === 'command') return { kind: 'show', text: event.name === 'review' ? user : cause };
  if (event.kind === 'call' || event.kind === 'read') return { kind: 'deny', reason: user };
  if (event.kind !== 'returned') return { kind: 'tell', user };
  return { kind: 'tell', user, agent: `${OUR_VOICE} The review broke off. Tell the user, then stop: ${cause}` };
}
