import { tmpdir } from 'node:os';
import { escapeRegExp } from '../../sandbox/copy/paths.ts';
import { MAX_LINE_CHARS } from '../output.ts';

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
