/**
 * A seat as a plain conversation with a model, on the host's login. A subagent would cost more: in auto mode the host
 * has a classifier, which may be the main model, read each subagent's answer.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { promptFor } from '../../pipeline/answers.ts';
import { seatNamed } from '../../review/seats.ts';
import { type Failure, failureCode, outOfTurns, type Reply, resetNote } from '../../seats/backends/replies.ts';
import { type ClaudeUsage, claudeTokens } from '../../seats/backends/tokens.ts';
import { BridgeError, type SeatCall } from '../../session/events.ts';
import { messageOf } from '../../system/errors.ts';
import { ask } from '../bridge/parent.ts';
import { objectOf, type Payload } from '../payload.ts';
import { runTool, TOOLS } from './seat-tools.ts';

/** The most that any seat is told it has. */
const MAX_TURNS = 40;
const LAST_TURN = { type: 'text', text: 'You have no tool calls left. Answer now.' };
/** The most that a module may ask for. Thinking spends from it. */
const MAX_TOKENS = 64_000;
/** The host itself repeats a request for little more than a second. */
const OVERLOAD_PAUSES_MS = [2000, 4000, 8000, 16_000];
/** A rate limit or a lost connection may well last. */
const OTHER_PAUSES_MS = [2000, 5000];
const CUT_SHORT: Failure = { unreachable: 'its request was cut short' };

interface Result {
  isAnswered?: boolean;
  text?: string;
  content?: Payload[];
  model?: string;
  usage?: ClaudeUsage;
  reason?: string;
  status?: number | null;
  error?: string;
}

type Completion = Pick<Result, 'model' | 'usage'> & ({ text: string; content: Payload[] } | Failure);
type RateLimit = { percentUsed: number; resetsAt?: string };

export async function callSeat({ review, job, signal }: SeatCall): Promise<Reply> {
  const { instructions: system, effort } = seatNamed(review.run, job.seat);
  const request = { model: job.model, system, effort, thinking: true, tools: TOOLS, maxTokens: MAX_TOKENS };
  const earlier: { role: string; content: Payload[] }[] = [];
  let latest: Payload[] = [{ type: 'text', text: await promptFor(review, job) }];
  const usages: ClaudeUsage[] = [];
  for (let turn = 1; ; turn++) {
    // The next turn reads everything up to this mark from the provider's cache.
    const marked = latest.with(-1, { ...latest.at(-1), cache_control: { type: 'ephemeral' } });
    const prompt = [...earlier, { role: 'user', content: marked }];
    const { model: servedModel, usage, ...completion } = await complete(request, prompt, signal);
    if (usage) usages.push(usage);
    const tokens = claudeTokens(usages);
    if ('unreachable' in completion) return { ...completion, tokens };
    const { text, content } = completion;
    const calls = content.filter(({ type }) => type === 'tool_use');
    if (calls.length === 0) return { servedModel, tokens, text };
    if (turn === MAX_TURNS) return { servedModel, tokens, ...outOfTurns({ maxTurns: MAX_TURNS }) };
    earlier.push({ role: 'user', content: latest }, { role: 'assistant', content });
    latest = [];
    for (const { id, name, input } of calls) {
      const result = await runTool({ review, signal }, String(name), objectOf(input));
      latest.push({ type: 'tool_result', tool_use_id: id, content: result });
    }
    if (turn === MAX_TURNS - 1) latest.push(LAST_TURN);
  }
}

/** One turn, repeated while its error may pass. It lowers the request's `maxTokens` to what the model can write. */
async function complete(request: { maxTokens: number }, prompt: object, signal: AbortSignal): Promise<Completion> {
  for (let repeats = 0; ; ) {
    let result: Result;
    try {
      result = objectOf(await ask({ kind: 'model', request: { ...request, prompt } }, signal));
    } catch (error) {
      // The host sends no request for a model that is not allowed, or that cannot write so much.
      if (failureCode(messageOf(error)) === 'no-model')
        return { code: 'no-model', unreachable: "it is not in the organisation's allowlist" };
      const most = Number(/in one reply \((\d+)\)/.exec(messageOf(error))?.[1]);
      if (!(most < request.maxTokens)) throw error;
      request.maxTokens = most;
      continue;
    }
    const { model, usage } = result;
    if (signal.aborted) return { ...CUT_SHORT, usage };
    if (result.reason !== 'api-error') return { model, usage, ...readReply(result, request.maxTokens) };
    const failure = await readError(result, signal);
    if (failure.code !== 'passing') return { ...failure, usage };
    const pauseMs = ((result.status ?? 0) >= 500 ? OVERLOAD_PAUSES_MS : OTHER_PAUSES_MS)[repeats++];
    if (pauseMs === undefined) return { ...failure, code: 'cannot-serve', usage };
    await sleep(pauseMs, undefined, { signal }).catch(() => {});
  }
}

/** The host gives no stop reason, so a refusal is only an empty reply. */
function readReply({ isAnswered, reason, text, content, usage }: Result, maxTokens: number): Completion {
  if (isAnswered === false && reason !== 'empty-reply') return CUT_SHORT;
  const unreachable = `it used up its ${maxTokens} tokens of output before its answer was whole`;
  if ((usage?.output_tokens ?? 0) >= maxTokens) return { code: 'cannot-serve', unreachable, partial: text };
  if (isAnswered === false) return { code: 'cannot-serve', unreachable: 'it gave no text, as when it refuses' };
  if (typeof text !== 'string' || !Array.isArray(content)) throw new BridgeError('a reply of an unknown shape');
  return { text, content };
}

async function readError({ status, error = 'unknown' }: Result, signal: AbortSignal): Promise<Failure> {
  if (!status) return { code: 'passing', unreachable: 'the connection was lost; check the network' };
  if (status === 401) return { code: 'login', unreachable: 'the login was refused (HTTP 401); run /login' };
  if (status === 403) return { code: 'no-model', unreachable: 'the account may not use it (HTTP 403)' };
  const failure = { code: failureCode(error, status), unreachable: `its request failed (HTTP ${status}, ${error})` };
  if (status !== 429) return failure;
  // These are as of the main agent's last request.
  const limits = ((await ask({ kind: 'limits' }, signal).catch(() => [])) ?? []) as RateLimit[];
  const [fullest] = limits.toSorted((a, b) => b.percentUsed - a.percentUsed);
  if (!fullest) return { ...failure, unreachable: `${failure.unreachable}; /usage shows when the plan's limits reset` };
  const reset = resetNote(fullest.resetsAt);
  return fullest.percentUsed >= 100
    ? { code: 'quota', unreachable: `the plan's limit is used up${reset}` }
    : { ...failure, unreachable: `${failure.unreachable}; the plan's limit was ${fullest.percentUsed}% used${reset}` };
}
