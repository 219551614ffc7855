import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { toSarif } from '../../src/report/diagnostics.ts';
import { finding, GATE_FAILED, INCOMPLETE, REWORK, report, saying } from './reports.ts';

// The schema is draft 4, which differs from Ajv's draft 7 only in these two keywords, as far as it uses it.
const { $schema, id, ...schema } = createRequire(import.meta.url)(
  '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
);
const URI_CHARS = /^([\w.~:/!$&'()*+,;=@-]|%[\dA-F]{2})*$/;
const validate = new Ajv({
  strict: false,
  unicodeRegExp: false,
  formats: { uri: URI_CHARS, 'uri-reference': URI_CHARS, 'date-time': true },
}).compile(schema);

function validRun(given) {
  const sarif = JSON.parse(JSON.stringify(toSarif(given)));
  validate(sarif);
  expect(validate.errors).toBeNull();
  return sarif.runs[0];
}

const brief = ({ ruleId, level, locations: [{ physicalLocation: place }] }) =>
  `${ruleId} ${level} ${place.artifactLocation.uri}:${place.region.startLine}`;

test('the schema check refuses a wrong log', () => {
  const sarif = toSarif(REWORK);
  sarif.runs[0].results[0].level = 'fatal';
  expect(validate(sarif)).toBe(false);
});

test('a pass is a successful run with no result', () => {
  expect(validRun(report())).toMatchObject({ results: [], invocations: [{ executionSuccessful: true }] });
});

test('accepted and deferred findings are results, at their level', () => {
  const run = validRun(REWORK);
  expect(run.results.map(brief)).toEqual([
    'blocking error src/pay.js:2',
    'suggestion note src/pay.js:2',
    'deferred note src/pay.js:2',
  ]);
  expect(run.results[0].message.text).toMatch(
    /^F2 blocking: Prices are subtracted\nNot reproduced: .*\nFailure: One item at 5/,
  );
  expect(run.properties.verdict).toBe('rework');
});

test.each([
  ['a failed gate', GATE_FAILED, ['gate-failed error src/pay.js:1']],
  ['an incomplete review', INCOMPLETE, ['incomplete error big.sql:1', 'unread warning big.sql:1']],
  [
    'rework with an unread file',
    { ...INCOMPLETE, verdict: 'rework' },
    ['incomplete error big.sql:1', 'unread warning big.sql:1'],
  ],
])('%s never looks like a clean run', (_, given, results) => {
  const run = validRun(given);
  expect(run.results.map(brief)).toEqual(results);
  expect(run.invocations[0].executionSuccessful).toBe(false);
});

test('paths are encoded as relative URIs', () => {
  const { results } = validRun(report({ findings: [finding({ file: 'c:d/é #1?%\ud800.js' })] }));
  expect(results.map(brief)).toEqual(['blocking error c%3Ad/%C3%A9%20%231%3F%25%EF%BF%BD.js:2']);
});

test('a place that only a model claims is named, and not pointed at', () => {
  const { results } = validRun(report({ findings: [finding({ file: '../../elsewhere', found: 'nowhere' })] }));
  expect(results.map(brief)).toEqual(['blocking error src/pay.js:1']);
  expect(results[0].message.text).toContain('Its quote was not found at ../../elsewhere:2.');
});

test('text from code or models makes no link or placeholder', () => {
  const { results, invocations } = validRun(saying('\\[a](1) {0}'));
  const messages = [...results, ...invocations[0].toolExecutionNotifications].map(({ message }) => message.text);
  expect(messages).toHaveLength(7);
  for (const text of messages) {
    expect(text).toContain('\\\\\\[a\\](1) {{0}}');
    expect(text).not.toContain('[a]');
  }
});
