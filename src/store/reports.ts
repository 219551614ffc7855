/** Reads the reports of finished runs. Nearly every command loads this, so it stays apart from what writes. */
import type { Repo } from '../change/git.ts';
import type { Report } from '../review/report.schema.ts';
import { UsageError } from '../system/errors.ts';
import { worktreeStore } from './layout.ts';
import { listNames, readRecordIfWhole } from './records.ts';

export function reportFile(repo: Pick<Repo, 'gitDir'>, id: string): string {
  return worktreeStore(repo, 'runs', id, 'report.json');
}

/** This worktree's reports, latest first. */
export function* storedReports(repo: Repo, onDamage: (message: string) => void, prefix = ''): Generator<Report> {
  for (const id of listNames(worktreeStore(repo, 'runs')).reverse()) {
    const report = id.startsWith(prefix) ? readRecordIfWhole<Report>(reportFile(repo, id), onDamage) : undefined;
    if (report) yield report;
  }
}

/** The latest report whose id starts with `run`. */
export function findReport(repo: Repo, run: string | undefined, onDamage: (message: string) => void): Report {
  for (const report of storedReports(repo, onDamage, run)) return report;
  throw new UsageError(
    run === undefined
      ? 'This worktree has no stored report. Run `tribunal review` to make one.'
      : `This worktree has no readable report of run "${run}". Run \`tribunal show\` for the latest.`,
  );
}
