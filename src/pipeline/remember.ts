/** Tells the ledger what a run learns, as soon as it does, so that nothing is lost when it breaks off. */

import { codeOfRepo } from '../change/code.ts';
import type { Repo } from '../change/git.ts';
import type { Fact } from '../findings/facts.ts';
import type { Sides } from '../findings/sides.ts';
import { sidesOf } from '../findings/sides.ts';
import { numberFindings } from '../review/findings.ts';
import { naming } from '../review/recall.ts';
import type { FactContext } from '../review/run-facts.ts';
import { raisedFacts } from '../review/run-facts.ts';
import { append } from '../store/ledger-writing.ts';
import type { Review } from './review.ts';
import { recordDone } from './review.ts';

const sidesByTree = new WeakMap<Repo, Sides>();

export function remember({ repo, run }: Pick<Review, 'repo' | 'run'>, make: (context: FactContext) => Fact[]): void {
  const { change } = run;
  const known = sidesByTree.get(repo);
  const isSame = known?.tree === change.tree && known.baseTree === change.baseTree && known.branch === change.branch;
  const sides = isSame ? known : sidesOf(codeOfRepo(repo), change);
  sidesByTree.set(repo, sides);
  append(repo, (ledger) => make({ ledger, sides, at: new Date().toISOString() }));
}

/** The ids of these findings. Those that have none get the clone's next, in the order given. */
export function nameFindings(repo: Repo, keys: readonly string[]): Record<string, string> {
  let ids: Record<string, string> = {};
  if (keys.length > 0)
    append(repo, (ledger, nextId) => {
      const named = naming(ledger, keys, nextId);
      ids = named.ids;
      return named.facts;
    });
  return ids;
}

export function runIdsJob(review: Review, job: { kind: 'ids' }): Promise<void> {
  const { repo, run } = review;
  const findings = numberFindings(run);
  remember(review, (context) => raisedFacts(run, findings, context));
  const keys = findings.map(({ key }) => key);
  return recordDone(review, { ...job, ids: nameFindings(repo, keys) });
}
