/** Token counts, as each program reports them. */
import type { Tokens } from '../../cost/cost.schema.ts';

export type Counts<Kind extends string> = Partial<Record<Kind, number>>;
export type ClaudeUsage = Counts<`${'input' | 'output' | 'cache_creation_input' | 'cache_read_input'}_tokens`>;
export interface CopilotUsage extends Counts<'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens'> {
  model?: string;
  /** In billionths of a credit. */
  copilotUsage?: { totalNanoAiu?: number };
}

/** A kind that no call had is left out. */
function totalOf<Usage>(usages: readonly Usage[], tokensOf: (usage: Usage) => Tokens): Tokens {
  if (usages.length === 0) return {};
  const sum = (kind: keyof Tokens) => usages.reduce((all, usage) => all + Number(tokensOf(usage)[kind] ?? 0), 0);
  const [cached, cacheWritten, credits] = [sum('cached'), sum('cacheWritten'), sum('credits')].map(
    (amount) => amount || undefined,
  );
  return { input: sum('input'), output: sum('output'), cached, cacheWritten, credits };
}

export const claudeTokens = (usages: readonly ClaudeUsage[]) =>
  totalOf(usages, (usage) => {
    const cached = usage.cache_read_input_tokens ?? 0;
    const cacheWritten = usage.cache_creation_input_tokens ?? 0;
    const input = (usage.input_tokens ?? 0) + cached + cacheWritten;
    return { input, output: usage.output_tokens, cached, cacheWritten };
  });

export const copilotTokens = (usages: readonly CopilotUsage[]) =>
  totalOf(usages, ({ inputTokens: input, outputTokens: output, cacheReadTokens, cacheWriteTokens, copilotUsage }) => {
    const credits = (copilotUsage?.totalNanoAiu ?? 0) / 1e9;
    return { input, output, cached: cacheReadTokens, cacheWritten: cacheWriteTokens, credits };
  });
