import { expect, test } from 'vitest';
import { usefulEnd } from '../../../src/gates/output.ts';

const FAILURE = 'FAIL sum.test.js\n  Expected: 4\n  Received: 3\n';
const many = (line: (n: number) => string) => Array.from({ length: 2000 }, (_, n) => `${line(n)}\n`).join('');

test('colours, links and redrawn progress are removed', () => {
  const output = '10%\r50%\x1b[2K\x1b[1Gdone\r\n\x1b[31m\x1b]8;;file:///a\x07a.js\x1b]8;;\x07 failed\x1b[0m\n';
  expect(usefulEnd(output)).toBe('done\na.js failed');
});

test.each([
  ['passing tests', many((n) => `  ✓ handles error ${n} (2 ms)`)],
  ['coverage', many((n) => ` error${n}.js |   90.5 |      100 |      80 |    90.5 | 3-7`)],
  ['warnings', many((n) => `a.js:${n}:1: warning: unused`)],
  ['package manager talk', many((n) => `npm error path /srv/app/${n}`)],
  ['logged errors', many((n) => `request ${n} ended in an error`)],
])('the failure and the summary survive pages of %s', (_, pages) => {
  const end = usefulEnd(`${pages}${FAILURE}${pages}1 failed\n`);
  expect(end).toContain(FAILURE);
  expect(end).toMatch(/1 failed$/);
  expect(end.length).toBeLessThanOrEqual(4000);
});

test('output with no known sign of failure keeps its end', () => {
  expect(usefulEnd(many((n) => `step ${n}`))).toMatch(/^\[…\]\nstep [\s\S]{3900,}step 1999$/);
});

test('a long line is cut between words', () => {
  expect(usefulEnd(`error: ${'x'.repeat(5000)}`)).toBe('error: […]');
});
