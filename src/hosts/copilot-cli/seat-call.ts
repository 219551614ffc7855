/** A seat as a call of the host's own `task` tool, which the extension makes in place of the main agent. */
import { setTimeout as sleep } from 'node:timers/promises';
import { seatNamed } from '../../review/seats.ts';
import { type Failure, type Reply, resetNote, saidFailure, unlessSilent } from '../../seats/backends/replies.ts';
import { copilotTokens } from '../../seats/backends/tokens.ts';
import { agentPrompt } from '../../session/calls.ts';
import { BridgeError, type SeatCall } from '../../session/events.ts';
import { asClause } from '../../text/words.ts';
import { ask } from '../bridge/parent.ts';
import { objectOf } from '../payload.ts';
import type { TaskResult } from './extension.ts';
import { AT_CAPACITY } from './translator.ts';

const CAPACITY_WAIT_MS = 1000;

/** With the user's own provider the list is empty. */
type Catalogue = { list?: { id?: string; policy?: { state?: string } }[] };
type Quotas = { snapshots?: Record<string, { remainingPercentage: number; resetDateEpochMs?: number }> };

export async function callSeat({ review, job, agent, cwd, signal }: SeatCall): Promise<Reply> {
  const { list = [] }: Catalogue = objectOf(await ask({ kind: 'catalogue' }, signal).catch(() => undefined));
  const isServed = list.some(({ id, policy }) => id === job.model && policy?.state !== 'disabled');
  // The host would put its own model in its place without a word.
  if (list.length > 0 && job.model !== 'auto' && !isServed)
    return { code: 'no-model', unreachable: "it is not among the account's models", tokens: { input: 0, output: 0 } };
  const args = {
    name: job.seat,
    // This is how our command hook tells the call from one of the main agent's.
    description: `Review ${review.run.id}`,
    agent_type: `tribunal:${agent}`,
    prompt: await agentPrompt({ review, job, agent, cwd }),
    model: job.model,
    reasoning_effort: seatNamed(review.run, job.seat).effort,
    mode: 'sync',
  };
  for (;;) {
    const result: TaskResult = objectOf(await ask({ kind: 'task', args }, signal));
    const { isStarted, resultType, textResultForLlm: text, usages = [] } = result;
    const spent = { servedModel: usages.at(-1)?.model, tokens: copilotTokens(usages) };
    if (signal.aborted) return { unreachable: 'its request was cut short' };
    if (typeof text !== 'string' || !resultType) throw new BridgeError('a result of an unknown shape');
    if (isStarted && resultType === 'success') return unlessSilent({ ...spent, text });
    if (isStarted) return { ...spent, ...(await failureOf(text, signal)) };
    // The host refuses a call over its cap, and does not queue it.
    if (AT_CAPACITY.test(text)) await sleep(CAPACITY_WAIT_MS);
    else if (text.includes(job.model)) return { unreachable: text };
    else throw new BridgeError(text);
  }
}

async function failureOf(message: string, signal: AbortSignal): Promise<Failure> {
  const failure = saidFailure(message);
  if (failure.code !== 'quota') return failure;
  const { snapshots = {} }: Quotas = objectOf(await ask({ kind: 'limits' }, signal).catch(() => undefined));
  const [emptiest] = Object.values(snapshots).sort((a, b) => a.remainingPercentage - b.remainingPercentage);
  const reset = resetNote(emptiest?.resetDateEpochMs);
  return { ...failure, unreachable: `the quota is used up${reset} (${asClause(message)})` };
}
