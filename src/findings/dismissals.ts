import type { Citation, Severity } from './finding.schema.ts';
import { type FileText, findMaskedQuote, isTelling, type LineRange, MASK, squeeze } from './quotes.ts';

/** Code that the user has said is fine. */
export interface DismissedCode {
  file: string;
  /** The whole lines that were cited, or the bare quote when it was not in the code. */
  code: string;
  /** The lines that stood around it, with no white space. */
  around: string[];
}

export interface Dismissal {
  id: string;
  title: string;
  reason: string;
  dismissedAt: string;
  places: DismissedCode[];
  /** The keys of the findings that it names. */
  findings?: string[];
  /** What the user saw. One that is written by hand with none covers every finding on its lines. */
  severity?: Severity;
  seats?: string[];
  /** Those of the finding and its duplicates. */
  categories?: string[];
}

const AROUND_LINES = 3;

export const SEVERITY_RANK: Record<Severity, number> = { blocking: 0, important: 1, suggestion: 2 };

type Kind = { severity: Severity; category?: string; seats: string[] };

const SECURITY = /secur|vulnerab/i;

/** A dismissal reaches up to its own severity, and to a security finding only if it was one too. */
export function reaches({ severity, seats = [], categories = [] }: Dismissal, finding: Kind): boolean {
  if (!severity) return true;
  if (SEVERITY_RANK[finding.severity] < SEVERITY_RANK[severity]) return false;
  const category = finding.category ?? '';
  if (categories.some((dismissed) => SECURITY.test(dismissed))) return true;
  if (SECURITY.test(category)) return false;
  // The security seat names its categories freely, as in "injection".
  return !finding.seats.includes('security') || (seats.includes('security') && categories.includes(category));
}

/** The dismissals whose code is unchanged and is what the finding cites. `source` is its file, once named `oldPath`. */
export function dismissalsAt(
  finding: Citation,
  dismissals: readonly Dismissal[],
  source?: FileText,
  oldPath?: string,
): Dismissal[] {
  const names = [finding.file, oldPath];
  return dismissals.filter(({ places }) =>
    places.some((place) => names.includes(place.file) && covers(place, finding, source)),
  );
}

function covers(place: DismissedCode, finding: Citation, source: FileText | undefined): boolean {
  if (!source || finding.found !== 'in-code' || finding.line === null) {
    return squeeze(place.code) !== '' && squeeze(place.code) === squeeze(finding.quote);
  }
  const first = finding.line;
  const cited = (finding.code ?? '').split('\n').map(squeeze);
  // A reworded finding may cite a little more than the dismissed one, but no line that is new since.
  const isKnown = (range: LineRange) => (text: string, index: number) =>
    (first + index >= range.first && first + index <= range.last) || text === '' || place.around.includes(text);
  return dismissedRanges(place, source).some(
    (range) => range.first < first + cited.length && first <= range.last && cited.every(isKnown(range)),
  );
}

/** Of several equal places, the one whose surroundings are most as they were. None if most of those are gone. */
function dismissedRanges({ code, around }: DismissedCode, source: FileText): LineRange[] {
  const lines = source.text.split('\n');
  const telling = around.filter(isTelling);
  const neighbours = telling.length > 0 ? telling : around;
  const isAmongThem = (range: LineRange) => {
    const now = linesAround(lines, range);
    return 2 * neighbours.filter((text) => now.includes(text)).length >= neighbours.length;
  };
  const isWhole = ({ first, last }: LineRange) =>
    code.includes(MASK) || squeeze(lines.slice(first - 1, last).join('')) === squeeze(code);
  const ranges = findMaskedQuote(source, code).filter(isWhole).filter(isAmongThem);
  const likeness = ranges.map((range) => {
    const now = linesAround(lines, range);
    return (
      around.filter((text) => now.includes(text)).length +
      around.filter((text, index) => now[index] === text).length / 10
    );
  });
  const best = Math.max(...likeness);
  return ranges.filter((_, index) => likeness[index] === best);
}

export function linesAround(lines: readonly string[], { first, last }: LineRange): string[] {
  const above = lines.slice(Math.max(first - 1 - AROUND_LINES, 0), first - 1);
  return [...above, ...lines.slice(last, last + AROUND_LINES)]
    .map((text) => squeeze(text).slice(0, 500))
    .filter(Boolean);
}
