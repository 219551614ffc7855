/** Reads the lines of a failed run so that two runs can be compared: what varies is taken out, and totals are counted. */
import { tmpdir } from 'node:os';
import { escapeRegExp } from '../../sandbox/copy/paths.ts';
import { anyOf, MAX_LINE_CHARS } from '../output.ts';

const DURATION = String.raw`(?<![\w.])(?:\d+m ?)?\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?)\b`;
const TEMP = String.raw`(?:${escapeRegExp(tmpdir())}|(?:/private|/var)?/tmp)[/\\](?:pytest-of-[^/]+/)?[\w.-]+`;

/** What differs between two runs of the same failure. Any other number may be a value or part of a name, and stays. */
const VOLATILE = [
  // The look-aheads only spare the look-behinds from being tried at every character.
  /(?=[:(])(?<=\.(?!com:|org:|net:)[a-z]\w{0,9}|[Mm]akefile|Dockerfile)(?::\d+(?::\d+)?|\(\d+,\d+\)|:\[\d+,\d+\])/g,
  /(?=:\d)(?<=^[\w.-]{0,99}\/[\w./-]{1,99}):\d+(?::\d+)?(?=:)|^\d+:\d+(?=:? )|^\d+:(?! \S|\d)|^@@ [-+\d, ]+ @@/g,
  /(?<=\b(?:at|on) |, )line \d+|\b(?:pid|goroutine)[ :=]{1,2}\d+|\(node:\d+\)|\(\d+\)(?= panicked)/gi,
  /(?<=^not ok )\d+(?= \S)|^\d+\)(?= \S)|\[ *\d+%\]$|(?<=due to )\d+ previous errors?/g,
  /\(\d+ tests?(?: \| \d+ \w+)*\)|(?<= at )0x[\da-f]+|\b0x[\da-f]{9,}|(?=-)(?<=deps[/\\]\w{1,99})-[\da-f]{16}/g,
  // Python's ids and addresses, which pytest may shorten in the middle.
  /(?<= id=')\d{6,}(?='>)|(?<= id=')\d*(?=\.\.\.)|(?<=\.\.\.)x?[\da-f]+(?='?>)|(?<=^error: )\d+ targets?(?= failed:$)/g,
  new RegExp(TEMP, 'g'),
  new RegExp(String.raw`\btook ${DURATION}|[([]${DURATION}[)\]]$|${DURATION}$(?<=^(?:[×❯]|FAIL\t).*)`, 'g'),
];

/** Volatile too, except among the values that a test compared. */
const CLOCK = [
  /\b(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?|\b1[7-9]\d{8}(?:\d{3})?\b/g,
  new RegExp(String.raw`(?:^|(?<=[([]|\b(?:in|after|time|duration|elapsed)[:= ] ?))${DURATION}|${DURATION}$`, 'gi'),
  /\b(?:line|col|column|seed)[ :=]{1,2}\d+|^\[ ?\] /gi,
];
const VALUES = /\b(?:expected|received|actual|got|want|left|right)\b|assert|^[-+E] |[!=]=/i;

/** A trimmed line without its line numbers, times and other accidents of the run. */
export function steadyText(line: string): string {
  if (line.length > MAX_LINE_CHARS) return line;
  const text = without(VOLATILE, line);
  const at = VALUES.exec(text)?.index ?? text.length;
  // Banners are padded to the terminal's width, and columns to their widest cell.
  const unpadded = (without(CLOCK, text.slice(0, at)) + text.slice(at)).replace(/([=_━⎯^~])\1{2,}/g, '$1$1$1');
  return unpadded.replace(/\s{2,}/g, '  ').trim();
}

function without(patterns: readonly RegExp[], line: string): string {
  return patterns.reduce((text, pattern) => text.replace(pattern, ''), line);
}

const GUTTER = /^(?:> *)?(?:\d+ *|\d+ +\d+ +)?[|│]|^(?:\d+ +)?(?=[-+] )/;
const isFramed = anyOf(GUTTER);
const isUnderline = anyOf(/^[|│]?\s*[\^~]+(?:\s|$)/);
const provesFrame = anyOf(/^[|│]\s*(?:[\^~]|$)|^\d+ +\d+ +│/);

/** Indented beyond any real line, so that the width of a gutter does not decide what a line belongs to. */
const DEEPEST = ' '.repeat(64);

/** Keeps of each code frame the lines that it points at. Their neighbours change with any edit nearby. */
export function trimCodeFrames(lines: readonly string[]): string[] {
  const result = [...lines];
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (isFramed(lines[end]?.trim() ?? '')) end++;
    const frame = lines.slice(start, end).map((line) => line.trim());
    if (frame.some(provesFrame)) {
      for (const [at, line] of frame.entries()) {
        const code = line.replace(GUTTER, '').trim();
        const isNeighbour = /^\d/.test(line) && !/^[-+] /.test(code) && !isUnderline(frame[at + 1] ?? '');
        result[start + at] = isNeighbour ? '' : DEEPEST + code;
      }
    } else if (isUnderline(lines[start + 1]?.trim() ?? '')) {
      // A gutter with no bar, as tsc prints it.
      result[start] = lines[start]?.replace(/^\d+ /, DEEPEST) ?? '';
    }
    start = end;
  }
  return result;
}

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
