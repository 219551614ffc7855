/** What the lines of a gate's output say, and which of them are worth showing. */

/** Longer lines are matched against no table, which keeps the time linear in the output's size. */
export const MAX_LINE_CHARS = 500;

// biome-ignore lint/suspicious/noControlCharactersInRegex: links and titles, colours and cursor moves, other escapes
const ESCAPES = /\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\[[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: moving to the first column redraws, like a carriage return
const FIRST_COLUMN = /\x1b\[[01]?G/g;
const CONTROLS = /[^\P{Cc}\t\n\r]|[\u2028-\u202e\u2066-\u2069]/gu;

/** The lines that a terminal would be left showing. */
export function plainLines(output: string): string[] {
  const text = output.replace(FIRST_COLUMN, '\r').replace(ESCAPES, '').replace(CONTROLS, '');
  return text.split('\n').map((line) => {
    const drawn = line.trimEnd();
    return drawn.slice(drawn.lastIndexOf('\r') + 1);
  });
}

export function anyOf(...patterns: RegExp[]): (line: string) => boolean {
  return (line) => line.length <= MAX_LINE_CHARS && patterns.some((pattern) => pattern.test(line));
}

// Every table takes a trimmed line.
export const soundsLikeFailure = anyOf(
  /fail|error|exception|panic|fatal|assert|traceback|warning|\bnot ok\b|[✖✗✘✕×●❌]/i,
  /^E {3}|^\d+:\d+ |^--> |^\S+\.\w{1,10}[:(]\d/,
);

const soundsLikePass = anyOf(
  /^(?:[✓✔√✅] |ok(?: \d| - |:| {2}|\t|$)|ok \S+$|(?:--- )?(?:PASS(?:ED)?|OK)(?:[:\s]|$)|\[ *(?:OK|ok|PASS(?:ED)?) *\])/,
  / \.\.\. ok$|^\S+ PASSED(?: +\[ *\d+%\])?$/,
  /^(?!expected|received|actual|got|want|left|right|error|fail)\w[\w./-]*(?: [\w./-]+)?: (?:ok|pass(?:ed)?)$/i,
);

export const isPass = (line: string): boolean => soundsLikePass(line) && !/FAIL|ERROR|[✖✗✘✕❌]/.test(line);

/** Says nothing of what failed. A row here can hide a failure, so each is as narrow as its tools allow. */
export const isNoise = anyOf(
  // Rules, underlines and progress.
  /^[-=_~^|│─━⎯.·+\s]*$|^⎯+\[\d+\/\d+\]⎯+$/,
  /^(?:Compiling|Checking|Downloaded|Fresh) \S+ v\d\S*(?: \(.*\))?$|^Finished `\w+` profile |^go: downloading /,
  /^Blocking waiting for file lock|^(?:Updating crates.io index|Downloading crates \.\.\.)$|^Locking \d+ packages? /,
  /^Running (?:unittests )?\S+\.rs \(.+\)$|^Doc-tests \w+$/,
  /^# Subtest: |^1\.\.\d+$|^type: '(?:test|suite)'$|^=== (?:RUN|PAUSE|CONT|NAME) |^\?\s+\S+\s+\[no test files\]$/,
  /^(?:[#ℹ] )?duration_ms:? [\d.]+$|^(?:Time:|Duration|Start at|Done in) +\d[\d.:]* ?m?s?(?:\.?$|, estimated | \()/,
  // Coverage tables.
  /^[^|]+(?:\| +[\d.]+ ){4}\|[\d\s,.-]*$|^File +\| % Stmts |^\S+(?: +\d+){2,4} +[\d.]+%[\d\s,>-]*$/,
  // The runtime's own stack frames, which differ with the order of the tests.
  /^(?:at )?(?:async |new )?\S+ (?:\[as \w+\] )?\((?:node:[\w/:]+|<anonymous>|index \d+)\)(?: \{)?$/,
  /^(?:at )?(?:async )?node:[\w/]+:\d+:\d+(?: \{)?$/,
  // Package managers, and footers that repeat what stands above them.
  /^> \S+@\S* \S+(?: \S+)?$|^npm notice\b|^npm (?:error|ERR!) A complete log |^info Visit https:\/\/yarnpkg/,
  /^(?:\[?ELIFECYCLE\]?|error)\s+(?:Command|Test) failed(?: with exit code \d+|\. See above for more details)?\.$/,
  /^Found \d+ errors? in (?:the same file, starting at: )?\S+:\d+$|^Errors {2}Files$|^\d+ {2}\S+\.[cm]?tsx?:\d+$/,
  /^(?:\[\*\] \d+|\d+ errors? and \d+ warnings? potentially) fixable with |^For more information about \w+ error, try /,
);

/** Tells what runs, or that it failed, but not how. */
export const isWrapper = anyOf(
  /^[>$] \S|^g?make(?:\[\d+\])?: |^npm (?:error|ERR!)|^yarn run v|^\w+ing\b.*(?:\.\.\.|…)$/,
);

const GAP = '[…]';
const ENDING_SHARE = 0.25;
const LINES_BEFORE_FAILURE = 2;
const LINES_AFTER_FAILURE = 10;
/** The surest first. Pages of warnings, or of errors that passing tests log, must not crowd out the one failure. */
const SIGNS_OF_FAILURE = [
  anyOf(/^(?:--- )?FAIL|^not ok |^[✖✗✘✕×] |^● (?!Console)|^E {3}|\berror(?:\[| TS\d|: | {2})/),
  (line: string) => soundsLikeFailure(line) && !isWrapper(line) && !/warning/i.test(line),
  soundsLikeFailure,
];

/** What an agent or a person needs from a failed gate's output: the first failures, and how it ended. */
export function usefulEnd(output: string, maxChars = 4000): string {
  const all = plainLines(output);
  const whole = all.join('\n').trim();
  if (whole.length <= maxChars) return whole;

  const telling = all.filter((line) => !isNoise(line.trim()) && !isPass(line.trim()));
  const width = Math.min(MAX_LINE_CHARS, Math.floor(maxChars / 2));
  // Cut between words: half of a secret would no longer be recognised, and so not masked.
  const lines = (telling.length > 0 ? telling : all.filter(Boolean)).map((line) =>
    line.length <= width ? line : line.slice(0, line.lastIndexOf(' ', width - GAP.length - 1) + 1) + GAP,
  );
  const chosen = choose(lines, maxChars);
  const marked = lines.map((line, index) => (index === 0 || chosen.has(index - 1) ? line : `${GAP}\n${line}`));
  const shown = marked.filter((_, index) => chosen.has(index));
  return shown.join('\n').slice(0, maxChars);
}

function choose(lines: readonly string[], maxChars: number): Set<number> {
  const chosen = new Set<number>();
  let used = 0;
  const keep = (index: number, budget = maxChars): boolean => {
    const line = lines[index];
    if (line === undefined || chosen.has(index)) return true;
    const isApart = !chosen.has(index - 1) && !chosen.has(index + 1);
    const cost = line.length + 1 + (isApart ? GAP.length + 1 : 0);
    if (used + cost > budget) return false;
    used += cost;
    chosen.add(index);
    return true;
  };
  const lastFirst = [...lines.keys()].reverse();
  for (const index of lastFirst) if (!keep(index, maxChars * ENDING_SHARE)) break;
  for (const isSign of SIGNS_OF_FAILURE) {
    for (const index of lines.flatMap((line, at) => (isSign(line.trim()) ? at : []))) {
      if (!keep(index)) break;
      for (let step = 1; step <= LINES_AFTER_FAILURE; step++) if (!keep(index + step)) break;
      for (let step = 1; step <= LINES_BEFORE_FAILURE; step++) if (!keep(index - step)) break;
    }
  }
  for (const index of lastFirst) if (!keep(index)) break;
  return chosen;
}
