// What a review lists while triage is down.
import { expect, test } from 'vitest';
import { dueCalls } from '../../src/review/machine.ts';
import { BUG } from '../support/project.ts';
import { answer, newRun, reportOf } from './runs.ts';

const OPEN = { ...BUG, id: 'F1', line: 2, found: 'in-code', origin: 'earlier-round', seats: ['quality'] };

function reportWithoutTriage(fields, findings = []) {
  let run = answer(answer(newRun(fields), 'security', { findings: [] }), 'quality', { findings });
  while (dueCalls(run).length > 0) run = answer(run, 'triage', null);
  const { verdict, triage, findings: listed } = reportOf(run);
  expect(triage).toBe('fallback');
  return [verdict, ...listed.map(({ id, decision, severity }) => `${id} ${decision} ${severity}`)];
}

test.each([
  ['incomplete', 'auto', []],
  ['incomplete', 'require', []],
  ['rework', 'auto', [BUG]],
  ['incomplete', 'require', [BUG]],
])('an open blocker is still listed as blocking, and the verdict is %s: case %#', (verdict, reproduce, raised) => {
  expect(reportWithoutTriage({ carried: [OPEN], reproduce }, raised)).toEqual([verdict, 'F1 accepted blocking']);
});

test('a dismissed blocker does not keep the change from passing', () => {
  const carried = [{ ...OPEN, dismissed: 'It is meant.' }];
  expect(reportWithoutTriage({ carried }, [{ ...BUG, severity: 'suggestion', title: 'Z' }])).toEqual([
    'pass',
    'F1 dismissed blocking',
    'F2 accepted suggestion',
  ]);
});
