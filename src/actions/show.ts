import type { Repo } from '../change/git.ts';
import { firstOf } from '../findings/facts.ts';
import { asJson, type FormatOptions, renderReport, type Warn } from '../report/output.ts';
import { oneLine } from '../report/plain.ts';
import { table, UNSTYLED } from '../report/style.ts';
import { headline } from '../report/wording.ts';
import { findReport, storedReports } from '../store/reports.ts';
import { UsageError } from '../system/errors.ts';

type Options = FormatOptions & { list?: boolean };

const MAX_LISTED_RUNS = 20;

export const isFindingId = (id: string | undefined): id is string => /^(F\d+|B[\da-f]{8})$/i.test(id ?? '');

/** A report by its run's id, one finding by its own, or the latest runs. */
export async function show(repo: Repo, id: string | undefined, options: Options, warn: Warn, style = UNSTYLED) {
  const { json, list, format = json ? 'json' : 'text' } = options;
  if (list && id !== undefined) throw new UsageError('--list takes no id. Give one or the other.');
  if (list) return listRuns(repo, format === 'json', warn);
  if (!isFindingId(id)) return renderReport(findReport(repo, id, warn), options, style);
  const { text, report } = (await import('./story.ts')).storyOf(repo, id, style);
  return format === 'text' ? text : renderReport(report, options, style);
}

function listRuns(repo: Repo, isJson: boolean, warn: Warn): string {
  const runs = firstOf(storedReports(repo, warn), MAX_LISTED_RUNS).map((report) => {
    const { run, startedAt, round, verdict, baseReason } = report;
    return { run, startedAt, round, verdict, headline: headline(report), baseReason };
  });
  if (isJson) return asJson({ version: 1, runs });
  const rows = runs.map((one) => [
    one.run,
    one.verdict,
    `round ${one.round}`,
    oneLine(`${one.headline}; ${one.baseReason}`),
  ]);
  return table(rows, '').join('\n') || 'This worktree has no stored report. Run `tribunal review` to make one.';
}
