import { pathsMeant } from '../text/file-names.ts';
import { memoized } from '../text/once.ts';
import { numberLines, type Patch } from '../text/patch.ts';
import type { Citation } from './finding.schema.ts';

/** A file as the snapshot has it, with what the change did to it. */
export interface Source {
  path: string;
  /** Empty for a deleted file. */
  text: string;
  patches: Patch[];
}

/** Sources by the name that an answer used for them, and by their paths the changed files that a name may also mean. */
export type Sources = ReadonlyMap<string, Source>;

export type FileText = Pick<Source, 'text'>;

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
  whole: string;
  /** Where each line ends in `whole`. */
  ends: number[];
}

const squeezeLines = memoized((file: FileText): SqueezedLines => {
  const lines = file.text
    .replace(/[^\S\n]+/g, '')
    .normalize()
    .split('\n');
  let end = 0;
  return { whole: lines.join(''), ends: lines.map(({ length }) => (end += length)) };
}, new WeakMap<FileText, SqueezedLines>());

/** Where `quote` stands, within the offsets `from` and `to` of the squeezed text. */
function search({ whole, ends }: SqueezedLines, quote: string, from = 0, to = whole.length): LineRange[] {
  const needle = squeeze(quote);
  const ranges: LineRange[] = [];
  if (needle === '') return ranges;
  let index = 0;
  const lineAt = (offset: number) => {
    while ((ends[index] ?? Infinity) <= offset) index++;
    return index + 1;
  };
  for (let at = whole.indexOf(needle, from); at >= 0 && at + needle.length <= to && ranges.length < MAX_MATCHES; ) {
    ranges.push({ first: lineAt(at), last: lineAt(at + needle.length - 1) });
    at = whole.indexOf(needle, at + needle.length);
  }
  return ranges;
}

/** The pieces of a shortened quote must all be there, in order. It stands where its first telling piece does. */
function searchPieces(file: FileText, pieces: string[]): LineRange[] {
  const anchor = pieces.length === 1 ? 0 : pieces.findIndex(isTelling);
  if (anchor < 0) return [];
  const lines = squeezeLines(file);
  let from = 0;
  let to = lines.whole.length;
  for (const piece of pieces.slice(0, anchor).map(squeeze)) {
    const at = lines.whole.indexOf(piece, from);
    if (at < 0) return [];
    from = at + piece.length;
  }
  const later = pieces.slice(anchor + 1).map(squeeze);
  for (const piece of later.reverse()) {
    to = lines.whole.lastIndexOf(piece, to - piece.length);
    if (to < 0) return [];
  }
  return search(lines, pieces[anchor] ?? '', from, to);
}

/** Every place where `quote` stands, regardless of white space, and of what was masked in it. */
export function findMaskedQuote(file: FileText, quote: string): LineRange[] {
  return searchPieces(
    file,
    quote.split(MASK).filter((piece) => piece.trim() !== ''),
  );
}

export const MASK = '[masked]';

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
  mayBeMisfiled = false,
): Citation & { inChange: boolean } {
  const { quote, line } = claim;
  const named = sources.get(claim.file);
  const copies = readings(quote);
  const citeIn = (source: Source) => {
    for (const pieces of copies) {
      const cited = citeCode(source, pieces, line) ?? citeRemoved(source, pieces);
      if (cited) return [{ file: source.path, quote, ...cited }];
    }
    return [];
  };
  const exact = named ? citeIn(named) : [];
  const meant = exact.length > 0 ? exact : othersMeant(claim.file, sources).flatMap(citeIn);
  // Models also file a true quote under another file of the change.
  const elsewhere = () =>
    changedIn(sources)
      .flatMap(citeIn)
      .filter(({ inChange }) => inChange);
  const [cited, another] = meant.length > 0 || !isTelling(quote) || !mayBeMisfiled ? meant : elsewhere();
  if (cited && !another) return cited;
  return { file: named?.path ?? claim.file, quote, line: line || null, found: 'nowhere', inChange: false };
}

function changedIn(sources: Sources): Source[] {
  return [...new Map([...sources.values()].map((source) => [source.path, source])).values()].filter(
    ({ patches }) => patches.length > 0,
  );
}

function othersMeant(name: string, sources: Sources): Source[] {
  const all = [...sources.values()];
  const changed = all.filter(({ patches }) => patches.length > 0);
  const byPath = new Map((changed.length > 0 ? changed : all).map((source) => [source.path, source]));
  return pathsMeant(name, [...byPath.keys()]).flatMap((path) => byPath.get(path) ?? []);
}

const GUTTER = /^[ \t]{0,20}(?:[+>-] ?)?(?:[\w./-]{1,200}:|L|[Ll]ine )?\d{1,7}(?: {0,3}[:|│→\t]|[-.]? |$)/gm;
const ELLIPSIS = /(?:\/\/|#) ?(?:\.{3,}|…).*|(?:\/\*|\[|<!--)? ?(?:\.{3,}|…)(?: ?(?:\*\/|\]|-->))?/;
const FENCE = /^\s*(?:```\w*\n|`+)|`{1,3}\n?$/g;
const ESCAPES: Record<string, string> = {
  '\\n': '\n',
  '\\t': '\t',
  '\\"': '"',
  '&lt;': '<',
  '&gt;': '>',
  '&amp;': '&',
  '&quot;': '"',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
};
const ESCAPE = /\\[nt"]|&(?:lt|gt|amp|quot);|[“”‘’]/g;
const MAX_PIECES = 20;

/**
 * The quote as it is, then without what copying adds: backticks, line numbers, the diff's `+` and `-`, escapes.
 * Last come the same in pieces: cut at each `...`, and at line ends where numbered lines may skip some.
 */
function readings(quote: string): string[][] {
  const unfenced = quote.replace(FENCE, '');
  const unnumbered = unfenced.replace(GUTTER, '');
  const copies = [quote, unfenced, unnumbered, unescaped(unnumbered)];
  const whole = [...new Set(copies.flatMap((text) => [text, text.replace(/^[+-]/gm, '')]))];
  const shortened = [
    ...whole.filter((text) => ELLIPSIS.test(text)).map((text) => text.split(ELLIPSIS)),
    ...(unnumbered === unfenced ? [] : [unnumbered.split('\n')]),
  ]
    .map((pieces) => pieces.filter((piece) => piece.trim() !== ''))
    .filter((pieces) => pieces.length <= MAX_PIECES && pieces.some(isTelling));
  return [...whole.map((text) => [text]), ...shortened];
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (written) => ESCAPES[written] ?? written);
}

/** Whether a quote is more than punctuation or a keyword, which stand in any file. */
export function isTelling(quote: string): boolean {
  const code = unescaped(quote.replace(FENCE, '').replace(GUTTER, '')).split(ELLIPSIS).join(' ').replace(/^[+-]/gm, '');
  const words = code.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const { length } = squeeze(code);
  return words.length >= 2 ? length >= 6 : (words[0]?.length ?? 0) > 8 || (length >= 6 && /\w\(/.test(code));
}

function citeCode(source: Source, pieces: string[], hint: number | null | undefined) {
  const quote = pieces.find(isTelling) ?? pieces.join('');
  const ranges = searchPieces(source, pieces);
  const distance = ({ first, last }: LineRange) => (hint ? Math.max(first - hint, hint - last, 0) : 0);
  const nearest = ranges.sort((a, b) => distance(a) - distance(b)).slice(0, 50);
  const exact = hint ? nearest.find((range) => distance(range) === 0) : undefined;
  const range = exact ?? nearest.find((candidate) => touchesChange(source, candidate)) ?? nearest[0];
  if (!range) return undefined;
  const lines = source.text.split('\n', range.last);
  const code = lines.slice(range.first - 1).join('\n');
  // A minified line would drag a whole file into the report.
  const cited = code.length > quote.length + 2000 ? quote : code;
  return { line: range.first, found: 'in-code' as const, code: cited, inChange: touchesChange(source, range) };
}

function citeRemoved(source: Source, pieces: string[]) {
  const code = pieces.find(isTelling) ?? pieces.join('');
  for (const hunk of source.patches.flatMap(({ hunks }) => hunks)) {
    const all = numberLines(hunk);
    for (const lines of [all.filter(({ sign }) => sign !== '+'), all]) {
      const [range] = searchPieces({ text: lines.map(({ text }) => text).join('\n') }, pieces);
      const line = range && lines[range.first - 1];
      if (line) return { line: Math.max(line.newLine, 1), found: 'removed' as const, code, inChange: true };
    }
  }
  return undefined;
}
