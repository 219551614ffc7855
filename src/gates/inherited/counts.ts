import { MAX_LINE_CHARS } from '../output.ts';

const BAD = 'fail(?:ed|ing|ures?)?|errors?|warnings?|problems?|issues?|violations?|cancelled';
const HARMLESS = 'pass(?:ed|ing)?|skipped|pending|todo|ignored|measured|filtered|deselected|x(?:fail|pass)ed|total';
const THINGS = '(?:sub)?tests?|suites?|files?|items?|checks?|snapshots';
const FILLER =
  'found|ran|run|running|checked|collect(?:ed|ing)|finished|result|summary|lint|build|ok|no|fixes|applied|in|of|out|and|with';
const WORD = new RegExp(`^(?:${BAD}|${HARMLESS}|${THINGS}|${FILLER})$`);
/** `2 failed`, `2 tests failed`; `failures=2`, `# fail 2`. The first group or the second is what is counted. */
const COUNT = new RegExp(
  String.raw`\b\d+(?: of \d+|/\d+)? (?:(?:${THINGS}) )?(${BAD}|${HARMLESS}|${THINGS})\b|` +
    String.raw`(?:^[#ℹ] (?=\w+ \d+$)|\b(?=(?:failures|errors|warnings|skipped)[:=]))([a-z]+)[:= ] ?\d+`,
  'g',
);
const IS_BAD = new RegExp(`^(?:${BAD})$`);
/** In `test 2 failed` the number is a name. */
const NUMBERED = /\b(?:test|suite|file|item|check|error|warning|issue|problem|run|fail|failure):? #?\d|#\d/;

/** The failures that a summary or a row of progress dots counts, by kind. Undefined for any other line. */
export function countsIn(line: string): [kind: string, count: number][] | undefined {
  if (line.length > MAX_LINE_CHARS) return undefined;
  const dots = /^(?:\S+\.py )?([.FEsxX]+) +\[ *\d+%\]$|^(?=.*\.|F+$|E+$)([.FEsx]+)$/.exec(line);
  if (dots) return [['dots', (dots[1] ?? dots[2] ?? '').replace(/[^FE]/g, '').length]];

  const text = line
    .toLowerCase()
    .replace(/ in [\d.]+ ?[mµ]?s\b| \((?:[\d.]+ ?m?s|[\d:]+)\)|\(s\)/g, '')
    .replace(/^⎯+ failed (tests|suites) (\d+) ⎯+$/, '$2 $1 failed');
  const counts = [...text.matchAll(COUNT)];
  const rest = text.replace(COUNT, '');
  const isSummary = !/\d/.test(rest) && (rest.match(/\p{L}+/gu) ?? []).every((word) => WORD.test(word));
  if (counts.length === 0 || !isSummary || NUMBERED.test(text.replace(/^[#ℹ] fail /, ''))) return undefined;
  const bad = counts.flatMap(([phrase, after, before]) => {
    const word = after ?? before ?? '';
    return IS_BAD.test(word) ? [[word.slice(0, 4), Number(/\d+/.exec(phrase))] as [string, number]] : [];
  });
  // `Errors in 3 files` counts failures without saying so.
  const isIndirect = bad.length === 0 && rest.split(/\W+/).some((word) => IS_BAD.test(word));
  return isIndirect ? [['fail', Number(/\d+/.exec(text))]] : bad;
}
