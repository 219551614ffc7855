import { numberLines, type Patch } from './patch.ts';
import type { Citation } from './report.schema.ts';

/** A file as the snapshot has it, with what the change did to it. */
export interface Source {
  path: string;
  /** Empty for a deleted file. */
  text: string;
  patches: Patch[];
}

/** Sources by the name that an answer used for them. A name with no entry is no file of the snapshot. */
export type Sources = ReadonlyMap<string, Source>;

/** 1-based and inclusive. */
export interface LineRange {
  first: number;
  last: number;
}

const MAX_MATCHES = 10_000;

export function squeeze(text: string): string {
  return text.replace(/\s+/g, '').normalize();
}

interface SqueezedLines {
  lines: string[];
  whole: string;
  /** Where each line ends in `whole`. */
  ends: number[];
}

function squeezeLines(lines: string[]): SqueezedLines {
  const squeezed = lines.map(squeeze);
  let end = 0;
  return { lines, whole: squeezed.join(''), ends: squeezed.map(({ length }) => (end += length)) };
}

const squeezedSources = new WeakMap<Source, SqueezedLines>();

function squeezeSource(source: Source): SqueezedLines {
  const squeezed = squeezedSources.get(source) ?? squeezeLines(source.text.split('\n'));
  squeezedSources.set(source, squeezed);
  return squeezed;
}

function search({ whole, ends }: SqueezedLines, quote: string): LineRange[] {
  const needle = squeeze(quote);
  const ranges: LineRange[] = [];
  if (needle === '') return ranges;
  let index = 0;
  const lineAt = (offset: number) => {
    while ((ends[index] ?? Infinity) <= offset) index++;
    return index + 1;
  };
  for (let at = whole.indexOf(needle); at >= 0 && ranges.length < MAX_MATCHES; ) {
    ranges.push({ first: lineAt(at), last: lineAt(at + needle.length - 1) });
    at = whole.indexOf(needle, at + needle.length);
  }
  return ranges;
}

/** Every place where `quote` stands in the source, regardless of white space. */
export function findQuote(source: Source, quote: string): LineRange[] {
  return search(squeezeSource(source), quote);
}

function touchesChange(source: Source, { first, last }: LineRange): boolean {
  return source.patches.some(({ hunks }) =>
    hunks.some(
      (hunk) =>
        hunk.newStart <= last &&
        hunk.newStart + hunk.lines.length >= first &&
        numberLines(hunk).some(({ sign, newLine }) => sign !== ' ' && newLine >= first && newLine <= last),
    ),
  );
}

/** Finds the line from the quote. The line that a model gives only chooses between equal quotes. */
export function cite(
  claim: { file: string; quote: string; line?: number | null },
  sources: Sources,
): Citation & { inChange: boolean } {
  const { quote } = claim;
  const source = sources.get(claim.file);
  const file = source?.path ?? claim.file;
  for (const text of source ? readings(quote) : []) {
    const cited = source && (citeCode(source, text, claim.line) ?? citeRemoved(source, text));
    if (cited) return { file, quote, ...cited };
  }
  return { file, quote, line: claim.line || null, found: 'nowhere', inChange: false };
}

/** A quote copied from the diff may still carry its `+` and `-` marks. */
function readings(quote: string): string[] {
  return /^[+-]/m.test(quote) ? [quote, quote.replace(/^[+-]/gm, '')] : [quote];
}

function citeCode(source: Source, quote: string, hint: number | null | undefined) {
  const ranges = findQuote(source, quote);
  const distance = ({ first, last }: LineRange) => (hint ? Math.max(first - hint, hint - last, 0) : 0);
  const nearest = ranges.sort((a, b) => distance(a) - distance(b)).slice(0, 50);
  const exact = hint ? nearest.find((range) => distance(range) === 0) : undefined;
  const range = exact ?? nearest.find((candidate) => touchesChange(source, candidate)) ?? nearest[0];
  if (!range) return undefined;
  const code = squeezeSource(source)
    .lines.slice(range.first - 1, range.last)
    .join('\n');
  // A minified line would drag a whole file into the report.
  const cited = code.length > quote.length + 2000 ? quote : code;
  return { line: range.first, found: 'in-code' as const, code: cited, inChange: touchesChange(source, range) };
}

function citeRemoved(source: Source, quote: string) {
  for (const hunk of source.patches.flatMap(({ hunks }) => hunks)) {
    const all = numberLines(hunk);
    for (const lines of [all.filter(({ sign }) => sign !== '+'), all]) {
      const [range] = search(squeezeLines(lines.map(({ text }) => text)), quote);
      const line = range && lines[range.first - 1];
      if (line) return { line: Math.max(line.newLine, 1), found: 'removed' as const, code: quote, inChange: true };
    }
  }
  return undefined;
}
