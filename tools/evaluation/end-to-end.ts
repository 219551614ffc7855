import { isBlocker, placeOf } from '../../src/review/findings.ts';
import type { Checkout } from './checkout.ts';
import { type KnownBug, matchBlockers } from './judge.ts';
import { askReviewers, askTriage, type Bench, begin, notReviewed } from './pipeline.ts';
import type { Item, PromptSize, Score } from './results.ts';

/** Reviews a change with every seat, and compares its blockers with the known bug, if it has one. */
export async function scoreEndToEnd(
  bench: Bench,
  checkout: Checkout,
  { scope, bug }: { scope: string; bug?: KnownBug },
  prompts: PromptSize[],
): Promise<Score> {
  const review = await begin(bench, checkout, scope);
  await askReviewers(bench, review, prompts);
  const report = await askTriage(bench, review, prompts);
  if (report.verdict !== 'pass' && report.verdict !== 'rework') throw notReviewed(report);

  const blockers = report.findings.filter(isBlocker);
  const matching =
    bug && blockers.length > 0 ? await matchBlockers(bench, review, { bug, blockers }, prompts) : undefined;
  const items = blockers.map((blocker): Item => {
    const isRight = matching?.matches.includes(blocker.id) ?? false;
    const detail = { place: placeOf(blocker), claim: blocker.title, reason: blocker.reason };
    return { id: blocker.id, label: isRight ? 'real' : 'unmatched', outcome: 'blocked', isRight, detail };
  });
  if (bug && !matching?.matches.length) {
    const others = report.findings
      .filter((finding) => finding.file === bug.file && !isBlocker(finding))
      .map(({ id, decision, severity, title, reason }) => `${id}, ${decision} (${severity}): ${title}. ${reason}`);
    const reason = [matching?.reason ?? 'Nothing blocked.', ...others].join('\n');
    const detail = { place: placeOf(bug), claim: bug.description, reason };
    items.push({ id: 'bug', label: 'real', outcome: 'missed', isRight: false, detail });
  }
  return { verdict: report.verdict, items };
}
