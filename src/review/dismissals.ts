import { findQuote, type LineRange, type Source, type Sources, squeeze } from './quotes.ts';
import type { Citation } from './report.schema.ts';

/** Code that the user has said is fine. */
export interface DismissedCode {
  file: string;
  /** The whole lines that were cited, or the bare quote when it was not in the code. */
  code: string;
  /** The line above, which tells equal lines of one file apart. */
  above?: string;
}

export interface Dismissal {
  id: string;
  title: string;
  reason: string;
  dismissedAt: string;
  places: DismissedCode[];
}

/** A reworded finding may cite a little more than the dismissed one. Much more is another finding. */
const SLACK_LINES = 4;

/** The dismissal that covers a finding: one whose code is unchanged and is what the finding cites. */
export function findDismissal(
  finding: Citation,
  dismissals: readonly Dismissal[],
  sources: Sources,
): Dismissal | undefined {
  const source = [...sources.values()].find(({ path }) => path === finding.file);
  const names = [finding.file, ...(source?.patches.map(({ oldPath }) => oldPath) ?? [])];
  return dismissals.find(({ places }) =>
    places.some((place) => names.includes(place.file) && covers(place, finding, source)),
  );
}

function covers(place: DismissedCode, finding: Citation, source: Source | undefined): boolean {
  if (!source || finding.found !== 'in-code' || finding.line === null) {
    return squeeze(place.code) !== '' && squeeze(place.code) === squeeze(finding.quote);
  }
  const first = finding.line;
  const last = first + (finding.code ?? '').split('\n').length - 1;
  return dismissedRanges(place, source).some(
    (range) => range.first <= last && first <= range.last && last - first <= range.last - range.first + SLACK_LINES,
  );
}

function dismissedRanges({ code, above }: DismissedCode, source: Source): LineRange[] {
  const lines = source.text.split('\n');
  const ranges = findQuote(source, code).filter(
    ({ first, last }) => squeeze(lines.slice(first - 1, last).join('')) === squeeze(code),
  );
  return ranges.length > 1 ? ranges.filter(({ first }) => lineAbove(lines, first) === above) : ranges;
}

export function lineAbove(lines: string[], line: number): string {
  return squeeze(lines.slice(0, line - 1).findLast((text) => text.trim() !== '') ?? '');
}
