/** Whether triage's new text for a finding's lines can be applied as it stands. */
import type { Citation } from './finding.schema.ts';
import type { Sources } from './quotes.ts';

const MAX_OVERLAP_LINES = 20;

const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trimEnd() || []);
const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? '';

/** Undefined where it has lost the lines' indentation, or repeats the lines above or below them. */
export function fittingReplacement(given: unknown, cited: Citation | undefined, sources: Sources): string | undefined {
  const source = [...sources.values()].find(({ path }) => path === cited?.file);
  if (typeof given !== 'string' || !source || !cited?.code || cited.line === null) return undefined;
  const all = source.text.split('\n');
  const end = cited.line - 1 + cited.code.split('\n').length;
  const between = (from: number, to?: number) => linesOf(all.slice(from, to).join('\n'));
  const above = between(0, cited.line - 1);
  const old = between(cited.line - 1, end);
  const below = between(end);
  const lines = linesOf(given);
  if (lines.length === 0) return given;

  const [least = ''] = old.map(indentOf).sort((a, b) => a.length - b.length);
  const isIndented = indentOf(lines[0]) === indentOf(old[0]) && lines.every((line) => line.startsWith(least));
  const repeatsAbove = overlaps(above, lines) && !overlaps(above, old);
  const repeatsBelow = overlaps(lines, below) && !overlaps(old, below);
  return isIndented && !repeatsAbove && !repeatsBelow ? given : undefined;
}

/** Whether `second` starts with the lines that `first` ends with. */
function overlaps(first: string[], second: string[]): boolean {
  return second
    .slice(0, MAX_OVERLAP_LINES)
    .some((_, at) => first.slice(-at - 1).join('\n') === second.slice(0, at + 1).join('\n'));
}
