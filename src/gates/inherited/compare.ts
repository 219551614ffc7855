/** Whether a change adds to the failures of its base, by the output of both. */
import { replacePaths } from '../../sandbox/copy/paths.ts';
import type { ProcessResult } from '../../system/process.ts';
import { anyOf, isNoise, isPass, isWrapper, plainLines, soundsLikeFailure } from '../output.ts';
import { countsIn, steadyText, trimCodeFrames } from './output-lines.ts';

const MAX_LINES = 100_000;

/** Opens the report on one test, whose details need not be indented below it. */
const isTestHeading = anyOf(/^(?:FAIL|ERROR)[: ] ?\S|^_{3,} .+ _{3,}$|^---- .+ ----$|^=== (?:RUN|CONT|NAME) /);
const isSection = anyOf(/^failures:$|^=+ .+ =+$/);
const isDetail = anyOf(/^[\w.]*(?:Error|Exception)\b|^[-+E>] |^(?:assert|expected|received|actual|got|want)/i);
const isFileHeading = anyOf(/^(?:\w+ing |[#=>*-]+ )?[^\s:]+\.[a-z]\w{0,9}(?::|\.\.\.| [<=*-]+)?$/i);

interface Failures {
  /** How often each line appears under the same headings, by its number in `ids`. */
  lines: Map<number, number>;
  /** The totals of the tool's own summaries, by kind. */
  counts: Map<string, number>;
  /** The clearest sign of a failure: 2 if a line sounds like one, 1 if a line may be one, else 0. */
  evidence: number;
}

/** `unclear`: the change reports nothing new, but the outputs do not show that it fails in the same way. */
type Comparison = 'adds-failure' | 'adds-nothing' | 'unclear';

/** Whether everything that `change` reports is in `base` too. `checkouts` are the folders that they ran in. */
export function compareFailures(base: ProcessResult, change: ProcessResult, checkouts: readonly string[]): Comparison {
  const ids = new Map<string, number>();
  const [before, after] = [base, change].map(({ stdout, truncated }) =>
    truncated ? undefined : readFailures(replacePaths(stdout, checkouts, '<root>'), ids),
  );
  if (!before) return 'unclear';
  if (!after || exceeds(after.lines, before.lines) || exceeds(after.counts, before.counts)) return 'adds-failure';

  // A run that dies early and silently also prints a part of what the base printed.
  if (after.evidence < before.evidence || (before.counts.size > 0 && after.counts.size === 0)) return 'adds-failure';
  // Some tools exit with their number of failures.
  const hasFewer = exceeds(before.lines, after.lines);
  const exitsWorse = hasFewer ? Number(change.exitCode) > Number(base.exitCode) : change.exitCode !== base.exitCode;
  if (exitsWorse) return 'adds-failure';
  return after.evidence > 0 && (hasFewer || !exceeds(before.counts, after.counts)) ? 'adds-nothing' : 'unclear';
}

function exceeds<Key>(these: Map<Key, number>, those: Map<Key, number>): boolean {
  return [...these].some(([key, count]) => count > (those.get(key) ?? 0));
}

/**
 * Takes every line that is not known to be harmless as part of a failure. Undefined when there are too many
 * lines. Outputs to be compared share `ids`, which numbers the lines so that nesting costs no memory.
 */
function readFailures(output: string, ids: Map<string, number>): Failures | undefined {
  const plain = plainLines(output);
  if (plain.length > MAX_LINES) return undefined;
  const rows = trimCodeFrames(plain)
    .map((line) => ({ raw: line.trim(), indent: line.search(/\S/) }))
    .filter(({ raw }) => raw !== '');
  const failures: Failures = { lines: new Map(), counts: new Map(), evidence: 0 };
  const idOf = (key: string) => ids.get(key) ?? ids.set(key, ids.size + 1).size;
  const groups = passingGroups(rows);
  let parents: { id: number; indent: number }[] = [];
  let heading: { id: number; coversAll: boolean } | undefined;

  for (const [index, { raw, indent }] of rows.entries()) {
    const text = steadyText(raw);
    const counts = countsIn(raw) ?? countsIn(text);
    const opensFile = !counts && isFileHeading(text) && indent === 0 && rows[index + 1]?.indent === 0;
    // Mocha numbers its reports below the summary.
    const opens = opensFile || isTestHeading(text) || (failures.counts.size > 0 && /^\d+\) /.test(raw));
    if (opens || counts || isWrapper(raw) || isSection(raw)) heading = undefined;
    if (opens) parents = [];
    while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop();

    const isCovered = heading?.coversAll || indent > 0 || isDetail(text);
    const id = idOf(`${parents.at(-1)?.id ?? ''} ${isCovered ? (heading?.id ?? '') : ''} ${text}`);
    if (opens) heading = { id, coversAll: opensFile };
    if (counts) {
      for (const [kind, count] of counts) add(failures.counts, kind, count);
      if (counts.some(([, count]) => count > 0)) failures.evidence = 2;
    } else if (text !== '' && !isNoise(raw) && !isPass(raw) && !isPass(text) && !groups.has(index)) {
      add(failures.lines, id, 1);
      parents.push({ id, indent });
      if (!isWrapper(raw)) failures.evidence = Math.max(failures.evidence, soundsLikeFailure(raw) ? 2 : 1);
    }
  }
  return failures;
}

/** The indexes of suite titles with nothing but passing tests below them. */
function passingGroups(rows: readonly { raw: string; indent: number }[]): Set<number> {
  const groups = new Set<number>();
  const below: { indent: number; passes: boolean }[] = [];
  for (const [index, { raw, indent }] of [...rows.entries()].reverse()) {
    const children = below.splice(below.findLastIndex((row) => row.indent <= indent) + 1);
    const isTitle = children.length > 0 && (indent > 0 || raw.startsWith('▶')) && !soundsLikeFailure(raw);
    if (isTitle && children.every((child) => child.passes)) groups.add(index);
    below.push({ indent, passes: groups.has(index) || isPass(raw) });
  }
  return groups;
}

function add<Key>(totals: Map<Key, number>, key: Key, count: number): void {
  totals.set(key, (totals.get(key) ?? 0) + count);
}
