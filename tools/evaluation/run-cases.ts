import { count, listed } from '../../src/review/words.ts';
import { UsageError } from '../../src/system/errors.ts';
import { type Case, type CaseResult, NotScored, type PromptSize } from './results.ts';

/** Scores `jobs` cases at a time. The results keep the cases' order. */
export async function runCases(cases: Case[], jobs: number, signal: AbortSignal): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  const queue = cases.entries();
  const work = async () => {
    for (const [index, one] of queue) {
      signal.throwIfAborted();
      const result = await runCase(one);
      results[index] = result;
      console.error(`${one.id}: ${result.status}`);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return results;
}

async function runCase({ id, hasBug, checkOut, score }: Case): Promise<CaseResult> {
  const prompts: PromptSize[] = [];
  try {
    const checkout = checkOut();
    const { notes = [], ...scored } = await score(checkout, prompts);
    const { leftOut } = checkout;
    const lack = `${count(leftOut.length, 'changed file')} left out for lack of a blob: ${listed(leftOut)}`;
    return { id, hasBug, prompts, status: 'scored', ...scored, notes: leftOut.length > 0 ? [lack, ...notes] : notes };
  } catch (error) {
    if (error instanceof NotScored) return { id, hasBug, prompts, status: error.status, reason: error.message };
    // The pipeline refuses a change that is past its limits. That is no reason to lose the other cases.
    if (error instanceof UsageError) return { id, hasBug, prompts, status: 'not-reviewed', reason: error.message };
    throw error;
  }
}

export function buildCheckouts(cases: Case[]): { id: string; status: string; detail: string }[] {
  return cases.map(({ id, checkOut }) => {
    try {
      return { id, status: 'built', detail: checkOut().repo.root };
    } catch (error) {
      if (error instanceof NotScored) return { id, status: error.status, detail: error.message };
      throw error;
    }
  });
}
