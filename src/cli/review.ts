import { prepareReview } from '../actions/review.ts';
import type { Repo } from '../change/git.ts';
import { resolveTarget } from '../change/target.ts';
import { actionJob, isInAction, whyHeld } from '../forge/github/job.ts';
import { EXIT_BY_VERDICT } from '../hosts/actions.ts';
import { driveAll } from '../pipeline/drive.ts';
import { finishReview } from '../pipeline/remember.ts';
import type { ReviewRequest } from '../pipeline/request.ts';
import { openReview } from '../pipeline/review.ts';
import type { CI_OPTIONS, OptionsOf, ReviewOptions } from '../pipeline/review-options.ts';
import { type FormatOptions, print, printReport, warn } from '../report/output.ts';
import { showProgress } from '../report/progress.ts';
import { gateWarnings } from '../review/gates.ts';
import type { Report } from '../review/report.schema.ts';
import { isClear, isRefusal } from '../review/verdict-kinds.ts';
import { reportFile } from '../store/reports.ts';
import { newRunId } from '../store/runs.ts';
import { writeRecord } from '../store/writing.ts';
import { expectedMessage, isAbort, messageOf, UsageError } from '../system/errors.ts';
import { interruption } from '../system/interruption.ts';

type Options = ReviewOptions & OptionsOf<typeof CI_OPTIONS> & FormatOptions;

export async function review(repo: Repo, paths: string[], options: Options): Promise<number> {
  const { comment = false, failOn } = options;
  if (comment && options.pr === undefined)
    throw new UsageError('--comment needs a pull request to comment on. Add --pr NUMBER.');
  if (comment && paths.length > 0)
    throw new UsageError('--comment speaks for the whole pull request. Leave out the paths, or --comment.');
  const signal = interruption();
  const { request, ...pull } = await prepareReview(repo, process.cwd(), { ...options, paths }, 'user', signal);
  if (options.dryRun) {
    const { dryRun } = await import('../actions/dry-run.ts');
    print(await dryRun(repo, request, options.json || options.format === 'json'));
    return 0;
  }
  // The author of a change cannot mend what is wrong with its base, so a check needs a verdict that has a way out.
  const needsVerdict =
    request.policy.settingsFrom === 'base' && paths.length === 0 && (comment || pull.isWaived || failOn === 'never');
  const { opened, stored } = await reviewed(repo, request, signal).catch((error) => {
    const cause = needsVerdict && (expectedMessage(error) ?? (pull.isWaived && !isAbort(error) && messageOf(error)));
    if (!cause) throw error;
    return { opened: undefined, stored: unreviewed(repo, request, cause) };
  });
  const judged = failsOnImportant(stored, failOn) ? { ...stored, failsOn: 'important' as const } : stored;
  const concluded = pull.conclude?.(judged, comment && failOn !== 'never') ?? judged;
  const action = isInAction() ? await import('../forge/github/action.ts') : undefined;
  const report = action?.withFittingAdvice(concluded) ?? concluded;
  await printReport(report, options);

  const problems: string[] = [];
  // That a fork's token cannot post is nothing to mend.
  if (comment) await pull.comment?.(report, opened, (message) => actionJob().hold === 'fork' || problems.push(message));
  problems.forEach(warn);
  // The ids in a job's summary and annotations must be those of the comments.
  const numbered = (action && pull.withOwnIds?.(report)) || report;
  const shown = { ...numbered, warnings: [...numbered.warnings, ...problems] };
  if (needsVerdict || report !== stored) writeRecord(reportFile(repo, report.run), shown);
  action?.publish(shown);
  if (failOn === 'never' || report.waiver) return 0;
  return EXIT_BY_VERDICT[report.failsOn ? 'rework' : report.verdict];
}

async function reviewed(repo: Repo, request: ReviewRequest, signal: AbortSignal) {
  const { hold } = actionJob();
  const withoutSeats = hold ? 'this job calls no model' : request.withoutSeats;
  const opened = await openReview(repo, { ...request, withoutSeats });
  const progress = showProgress(process.stderr);
  try {
    if (isInAction()) await (await import('../forge/github/action.ts')).settleGates(opened, { progress, signal });
    await driveAll(opened, { progress, signal });
  } finally {
    progress.close();
  }
  const stored = finishReview(opened);
  const lacksAnswers = stored.verdict === 'incomplete' && stored.seats.some(({ status }) => status === 'failed');
  const why = hold ? whyHeld(hold) : lacksAnswers && withoutSeats && `No model was called: ${withoutSeats}.`;
  if (!why || isRefusal(stored.verdict)) return { opened, stored };
  // That no seat answered is then no outage, and needs no advice.
  const shortfalls = [why, ...opened.run.doubts];
  const warnings = [...opened.run.warnings, ...gateWarnings(opened.run)];
  const held: Report = { ...stored, verdict: 'incomplete', degraded: false, seats: [], shortfalls, warnings };
  return { opened, stored: held };
}

function unreviewed(repo: Repo, { target, known }: ReviewRequest, cause: string): Report {
  const { tree, base, baseReason } = resolveTarget(repo, target);
  const now = new Date();
  return {
    version: 1,
    run: newRunId(now),
    verdict: 'incomplete',
    tree,
    base,
    baseReason,
    round: known?.round ?? 1,
    startedAt: now.toISOString(),
    durationMs: 0,
    stale: false,
    degraded: false,
    triage: 'skipped',
    paths: [],
    gates: [],
    seats: [],
    files: [],
    findings: [],
    warnings: known?.warnings ?? [],
    shortfalls: [`No review could be made (its settings are the base's): ${cause}`],
  };
}

function failsOnImportant({ verdict, findings }: Report, failOn: Options['failOn']): boolean {
  const hasImportant = findings.some(({ decision, severity }) => decision === 'accepted' && severity === 'important');
  return failOn === 'important' && isClear(verdict) && hasImportant;
}
