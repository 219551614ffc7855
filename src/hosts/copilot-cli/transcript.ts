import type { Tokens } from '../../review/report.schema.ts';
import { readTranscript } from '../json-lines.ts';

export interface ModelUsage {
  model?: string;
  inputTokens?: number;
  outputTokens?: number;
}

export interface SessionEvent {
  type?: string;
  agentId?: string;
  data?: { content?: string; model?: string; message?: string; usage?: ModelUsage };
}

export function tokensOf(usages: readonly ModelUsage[]): Tokens {
  const sum = (key: 'inputTokens' | 'outputTokens') => usages.reduce((total, usage) => total + (usage[key] ?? 0), 0);
  return usages.length > 0 ? { input: sum('inputTokens'), output: sum('outputTokens') } : {};
}

/** What a subagent has used so far. */
export function subagentUsage(
  transcript: string | undefined,
  agentId: string | undefined,
): { servedModel?: string; tokens: Tokens } {
  const events = readTranscript<SessionEvent>(transcript, '"session.usage_record"');
  const usages = events.flatMap((event) => (event.agentId === agentId ? (event.data?.usage ?? []) : []));
  return { servedModel: usages.at(-1)?.model, tokens: tokensOf(usages) };
}

export function lastMainMessage(transcript: string | undefined): string {
  const events = readTranscript<SessionEvent>(transcript, '"assistant.message"');
  return events.findLast(({ type, agentId }) => type === 'assistant.message' && !agentId)?.data?.content ?? '';
}
