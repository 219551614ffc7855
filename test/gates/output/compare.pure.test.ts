import { expect, test } from 'vitest';
import { usefulEnd } from '../../../src/gates/output.ts';
import { failed, inherits } from './failed.ts';

test.each([
  ['line numbers', 'a.js:3: no tabs\nbin/run:4: no tabs', 'a.js:13: no tabs\nbin/run:9: no tabs'],
  ['line numbers in words', 'tab in a.txt, line 3', 'tab in a.txt, line 30'],
  ['line numbers from grep', '3:// TODO', '8:// TODO'],
  ['durations', 'FAIL sum (3 ms)\n× pads left 3ms\ndone in 1.2s', 'FAIL sum (41 ms)\n× pads left 9ms\ndone in 3s'],
  ['timestamps', '2031-01-02T10:00:00.123Z got 3', '2031-01-02T10:00:07.456Z got 3'],
  ['pids and temp paths', 'pid 12: bad /tmp/t-aB3/x.txt', 'pid 977: bad /tmp/t-Zq9/x.txt'],
  ['checkouts', 'bad file:///srv/base/a.js', 'bad file:///srv/root/a.js'],
  ['order', 'a is off\nb is off', 'b is off\na is off'],
  ['passing tests', 'FAIL a\n1 passed, 1 failed', '[10:00:00] PASS b\nc: ok\nFAIL a\n3 passed, 1 failed'],
  ['passing suites', '  old\n    1) a', '  new\n    inner\n      ✔ b\n  old\n    1) a'],
  ['a mended failure', 'FAIL: a\nFAIL: b\nlint: 2 problem(s)\nsorry', 'FAIL: a\nlint: 1 problem(s)\nsorry'],
])('failures that differ only in %s are inherited', (_, base, change) => {
  expect(inherits(base, change)).toBe(true);
});

test.each([
  ['an unknown new line', 'a is off', 'a is off\nhmm'],
  ['the same message once more', 'a.js:1: no tabs', 'a.js:1: no tabs\na.js:2: no tabs'],
  ['the same message in another file', 'a.js:1: no tabs', 'b.js:1: no tabs'],
  [
    'a message moved below another file',
    'a.js\n  1:1 x\n  2:1 y\nb.js\n  1:1 x',
    'a.js\n  1:1 x\nb.js\n  1:1 x\n  2:1 y',
  ],
  ['a message moved in a flat list', 'Checking a.md\nbad\nChecking b.md', 'Checking a.md\nChecking b.md\nbad'],
  ['values moved to another test', 'FAIL: a\nError: 1\nFAIL: b\nError: 2', 'FAIL: a\nError: 2'],
  ['another numbered case', 'case 1 failed', 'case 2 failed'],
  ['another numbered test', 'test 2 failed\nx', 'test 1 failed'],
  ['another bare number', 'FAIL 2\nFAIL 3', 'FAIL 1'],
  ['another nameless TAP test', 'not ok 1', 'not ok 2'],
  ['another duration as a value', 'expected 5s, got 6s', 'expected 5s, got 7s'],
  ['another time as a value', 'Received: 10:00:00', 'Received: 11:00:00'],
  ['a value that reads like a pass', 'FAIL a\nReceived: no', 'FAIL a\nReceived: ok'],
  ['a higher count', 'FAIL a\n1 failed', 'FAIL a\n2 failed'],
  ['a higher count of files', 'errors in 1 file', 'errors in 2 files'],
  ['a lower count that nothing explains', '2 problems', '1 problem'],
  ['a new row that looks like a code frame', '1 | a is off', '1 | a is off\n2 | b is off'],
  ['an earlier, silent death', 'start\nERROR old', 'start'],
  ['a death before the summary', 'FAIL a\nFAIL b\n2 failed', 'FAIL a'],
])('%s is not inherited', (_, base, change) => {
  expect(inherits(base, change)).toBe(false);
});

test.each([
  ['no output', failed('\n')],
  ['only the package manager', failed('> app@1.0.0 lint\n> node check.js\n')],
  ['truncated output', { ...failed('FAIL a'), truncated: true }],
])('%s is not inherited, even when the base is the same', (_, result) => {
  expect(inherits(result, result)).toBe(false);
});

test('another exit code is inherited only when it fell with the failures', () => {
  expect(inherits(failed('FAIL a\nFAIL b', 2), failed('FAIL a', 1))).toBe(true);
  expect(inherits(failed('FAIL a', 2), failed('FAIL a', 1))).toBe(false);
  expect(inherits(failed('FAIL a\nFAIL b', 1), failed('FAIL a', 2))).toBe(false);
});

const PIECES = [
  '\n',
  '\n  ',
  ' ',
  '\r',
  '\x1b[',
  '\x1b]',
  '1',
  '12:',
  ' | ',
  '^',
  'a.js',
  'FAIL ',
  'ok ',
  '✓ ',
  '=',
  '.',
];
const NEW_FAILURES = ['FAIL novel', 'not ok 4 - novel', '  3:1 error novel', 'b.go:1:2: novel', 'novel is off'];

let seed = 7;
function below(limit: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const piece = () => (below(4) > 0 ? PIECES[below(PIECES.length)] : String.fromCharCode(below(256)));
const noise = () => Array.from({ length: below(60) }, piece).join('');

test.each(NEW_FAILURES)('a new line %j is never inherited, wherever it stands', (line) => {
  for (let run = 0; run < 300; run++) {
    const [head, tail] = [noise(), noise()];
    const change = `${head}\n${line}\n${tail}\nFAIL old`;
    expect(inherits(`${head}\n${tail}\nFAIL old`, change), JSON.stringify(change)).toBe(false);
  }
});

test('the useful end of any text fits its limit and cannot drive a terminal', () => {
  for (let run = 0; run < 1000; run++) {
    const maxChars = below(200);
    const end = usefulEnd(noise(), maxChars);
    expect(end.length).toBeLessThanOrEqual(maxChars);
    expect(end).not.toMatch(/[^\P{Cc}\t\n]/u);
  }
});

test.each(PIECES)('reading ends on 200 kB of %j', (text) => {
  const output = `${text.repeat(200_000 / text.length)}!`;
  expect(inherits('FAIL old', `${output}\nFAIL new`)).toBe(false);
  expect(usefulEnd(output).length).toBeLessThanOrEqual(4000);
});
