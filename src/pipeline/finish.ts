import { codeOfRepo } from '../change/code.ts';
import type { Repo } from '../change/git.ts';
import { snapshotIndex, snapshotWorkingTree } from '../change/snapshot.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { raisedFindings } from '../review/findings.ts';
import { closingFacts, doubtsAbout } from '../review/recall.ts';
import type { Report } from '../review/report.schema.ts';
import { buildReport, checklistOf, summaryOf } from '../review/report.ts';
import type { Run } from '../review/run.ts';
import { checklistFacts } from '../review/run-facts.ts';
import { judge } from '../review/verdict.ts';
import { isClear } from '../review/verdict-kinds.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { prune } from '../store/prune.ts';
import { reportFile } from '../store/reports.ts';
import { writeRecord } from '../store/writing.ts';
import { unlessUsageError } from '../system/errors.ts';
import { remember } from './remember.ts';
import type { Review } from './review.ts';

/** Tells the ledger what came of a run that has no job left, and stores its report. */
export function finishReview(review: Review): Report {
  const { repo, inputs } = review;
  remember(review, (context) => [
    ...closingFacts(review.run, inputs.ruleKeys, inputs.scopeKey, context),
    ...checklistFacts(review.run, context.at, checklistOf(review.run)),
  ]);
  const doubts = isClear(judge(review.run).verdict)
    ? doubtsAbout(review.run, readLedger(repo), codeOfRepo(repo))
    : review.run.doubts;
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
