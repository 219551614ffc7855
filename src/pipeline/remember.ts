/** Tells the ledger what a run learns, as soon as it does, so that nothing is lost when it breaks off. */
import { codeOfRepo } from '../change/code.ts';
import type { Repo } from '../change/git.ts';
import { snapshotIndex, snapshotWorkingTree } from '../change/snapshot.ts';
import type { Fact } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { type Sides, sidesOf } from '../findings/sides.ts';
import { numberFindings, raisedFindings } from '../review/findings.ts';
import { closingFacts, doubtsAbout, naming } from '../review/recall.ts';
import type { Report } from '../review/report.schema.ts';
import { buildReport, checklistOf, summaryOf } from '../review/report.ts';
import type { Run } from '../review/run.ts';
import { checklistFacts, type FactContext, raisedFacts } from '../review/run-facts.ts';
import { judge } from '../review/verdict.ts';
import { isClear } from '../review/verdict-kinds.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { prune } from '../store/prune.ts';
import { reportFile } from '../store/reports.ts';
import { writeRecord } from '../store/writing.ts';
import { unlessUsageError } from '../system/errors.ts';
import { type Review, recordDone } from './review.ts';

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

/** Tells the ledger what came of a run that has no job left, and stores its report. */
export function finishReview(review: Review): Report {
  const { repo, inputs } = review;
  remember(review, (context) => [
    ...closingFacts(review.run, inputs.ruleKeys, inputs.scopeKey, context),
    ...checklistFacts(review.run, context.at, checklistOf(review.run)),
  ]);
  const mayPass = isClear(judge(review.run).verdict);
  const doubts = mayPass ? doubtsAbout(review.run, readLedger(repo), codeOfRepo(repo)) : review.run.doubts;
  const run = { ...review.run, doubts };
  const report = buildReport(run, { stale: isStale(repo, run), durationMs: Date.now() - Date.parse(run.startedAt) });
  const raisedHere = new Set(raisedFindings(run).map(({ key, id }) => id ?? run.ids[key]));
  const isOwn = ({ id, origin }: JudgedFinding) => origin === 'reviewer' || raisedHere.has(id);
  append(repo, [{ kind: 'run', summary: summaryOf(report, isOwn) }]);
  writeRecord(reportFile(repo, run.id), report);
  prune(repo);
  return report;
}

function isStale(repo: Repo, { change, attempts }: Run): boolean {
  if (change.origin === 'commit' || attempts.every(({ cost }) => !cost)) return false;
  const take = () =>
    change.origin === 'index'
      ? snapshotIndex(repo)
      : snapshotWorkingTree(repo, () => false, { ...change, unsnapshotted: [] });
  // A tree that can no longer be snapshotted has changed too.
  return unlessUsageError(take)?.tree !== change.tree;
}
