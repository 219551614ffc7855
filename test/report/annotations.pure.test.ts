import { expect, test } from 'vitest';
import { formatAnnotations } from '../../src/report/diagnostics.ts';
import { finding, GATE_FAILED, INCOMPLETE, REWORK, report, saying } from './reports.ts';

const linesOf = (given) => formatAnnotations(given).split('\n');

test('the verdict comes first, then blockers, and rejected findings are left out', () => {
  expect(linesOf(REWORK).map((line) => line.split('::')[1])).toEqual([
    'error title=Tribunal',
    'error file=src/pay.js,line=2,title=F2 blocking%3A Prices are subtracted',
    'notice file=src/pay.js,line=2,title=F1 suggestion%3A Name the sum',
    'notice file=src/pay.js,line=2,title=F4 deferred%3A Old debt',
  ]);
  expect(linesOf(REWORK)[1]).toContain(
    '::Not reproduced: no script shows it, so it rests on reading the code%0AFailure: One item at 5 gives a total of -5.%0AFix: Add the price.%0A',
  );
});

test('a pass is a notice that keeps its limits and warnings', () => {
  expect(linesOf(report({ paths: ['src'], stale: true, warnings: ['One.', 'Two.'] }))).toEqual([
    '::notice title=Tribunal::PASS, no blocker in 1 file (stale), limited to src',
    '::warning title=Tribunal::One.%0ATwo.',
  ]);
});

test('a failed gate is an error with its output', () => {
  expect(linesOf(GATE_FAILED)).toEqual([
    '::error title=Tribunal::GATES-FAILED, the test gate failed',
    '::error title=The test gate failed::The test gate (npm test, exit 1) failed, so no reviewer was called.%0Anot ok 1',
  ]);
});

test('an incomplete review is an error, and marks each unread file', () => {
  expect(linesOf(INCOMPLETE)).toEqual([
    '::error title=Tribunal::INCOMPLETE, the review could not be finished, so this is no pass',
    '::error title=The review is not whole::1 file not read (big.sql): too large.',
    '::warning file=big.sql,title=Not read::big.sql: too large.',
  ]);
});

test('a file name cannot add a property or end the command', () => {
  const [, line] = linesOf(report({ findings: [finding({ file: 'a,line=9::b%0A\n.js' })] }));
  expect(line).toMatch(/^::error file=a%2Cline=9%3A%3Ab%250A%0A\.js,line=2,title=/);
});

test('text from code or models starts no command of its own', () => {
  const lines = linesOf(saying('x\n::add-mask::a\r::stop-commands::b\u2028::error::c ###[error]d %0A,e=f\x1b[2J'));
  expect(lines).toHaveLength(7);
  for (const line of lines) {
    expect(line).toMatch(/^::(error|warning) (file=[^:,]+,)?(line=2,)?title=[^:,]+::/);
    expect(line).not.toMatch(/##\[|[\p{Cc}\u2028]| %0A,/u);
  }
});
