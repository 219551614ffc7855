import { setTimeout as sleep } from 'node:timers/promises';
import type { Tokens } from '../../review/report.schema.ts';
import { readTranscript } from '../json-lines.ts';

export interface ModelUsage {
  model?: string;
  inputTokens?: number;
  outputTokens?: number;
  finishReason?: string;
}

export interface SessionEvent {
  type?: string;
  agentId?: string;
  timestamp?: string;
  data?: {
    content?: string;
    model?: string;
    message?: string;
    usage?: ModelUsage;
    toolRequests?: unknown[];
    executionMode?: string;
  };
}

export function tokensOf(usages: readonly ModelUsage[]): Tokens {
  const sum = (key: 'inputTokens' | 'outputTokens') => usages.reduce((total, usage) => total + (usage[key] ?? 0), 0);
  return usages.length > 0 ? { input: sum('inputTokens'), output: sum('outputTokens') } : {};
}

/** The host writes its transcript a moment after it calls the hook. */
async function readOnceWritten(
  transcript: string | undefined,
  type: string,
  agentId: string | undefined,
  isLast: (event: SessionEvent) => boolean,
): Promise<SessionEvent[]> {
  for (let tries = 0; ; tries++) {
    const events = readTranscript<SessionEvent>(transcript, `"${type}"`).filter(
      (event) => event.type === type && event.agentId === agentId,
    );
    const last = events.at(-1);
    if (!transcript || (last && isLast(last)) || tries === 10) return events;
    await sleep(50);
  }
}

/** What a subagent has used so far. */
export async function subagentUsage(
  transcript: string | undefined,
  agentId: string | undefined,
): Promise<{ servedModel?: string; tokens: Tokens }> {
  const events = await readOnceWritten(
    transcript,
    'session.usage_record',
    agentId,
    ({ data }) => data?.usage?.finishReason !== 'tool_calls',
  );
  const usages = events.flatMap(({ data }) => data?.usage ?? []);
  return { servedModel: usages.at(-1)?.model, tokens: tokensOf(usages) };
}

export async function lastMainMessage(transcript: string | undefined): Promise<string> {
  const events = await readOnceWritten(
    transcript,
    'assistant.message',
    undefined,
    ({ data }) => !data?.toolRequests?.length,
  );
  return events.at(-1)?.data?.content ?? '';
}

/** An agent whose end was never written, as after a kill, must not hold reviews back for ever. */
const LONGEST_SILENCE_MS = 10 * 60_000;

/** The stop event does not say, so the transcript must. The main agent is woken again when such an agent ends. */
export async function hasBackgroundAgent(transcript: string | undefined): Promise<boolean> {
  await lastMainMessage(transcript);
  const lastHeard = new Map<string | undefined, number>();
  for (const { type = '', agentId, timestamp = '', data } of readTranscript<SessionEvent>(transcript, '')) {
    if (type === 'session.resume') lastHeard.clear();
    else if (/^subagent\.(completed|failed)$/.test(type)) lastHeard.delete(agentId);
    else if (lastHeard.has(agentId) || (type === 'subagent.started' && data?.executionMode === 'background')) {
      lastHeard.set(agentId, Date.parse(timestamp));
    }
  }
  return [...lastHeard.values()].some((time) => Date.now() - time < LONGEST_SILENCE_MS);
}
