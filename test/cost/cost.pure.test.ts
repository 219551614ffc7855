import { describe, expect, test } from 'vitest';
import { formatScorecard, parseSince } from '../../src/actions/stats.ts';
import { dollars } from '../../src/cost/cost.ts';
import { atListPrice } from '../../src/cost/prices.ts';
import { buildScorecard } from '../../src/cost/scorecard.ts';
import { renderReport } from '../../src/report/output.ts';
import { UNSTYLED } from '../../src/report/style.ts';
import { formatSummary } from '../../src/report/text.ts';
import { costAndTime } from '../../src/report/wording.ts';
import { dueCalls, record } from '../../src/review/machine.ts';
import { summaryOf } from '../../src/review/report.ts';
import { finding, report, seat } from '../report/reports.ts';
import { newRun, reportOf, sourcesOf } from '../review/runs.ts';

const TOKENS = { input: 10_000, output: 1000 };

test.each([
  ['claude-opus-5.5', 0.06],
  ['claude-opus-5-5[1m]', 0.06],
  ['us.anthropic.claude-opus-4-5-20251101-v1:0', 0.075],
  ['claude-sonnet-4-5@20250929', 0.045],
  ['claude-fable-5-2', 0.12],
  ['claude-fable-6', 0.12],
  ['sonnet', 0.03],
  ['openai/gpt-5.4-2026-03-05', 0.04],
  ['gpt-5.4-mini', 0.012],
  ['gemini-3.1-pro-preview', 0.032],
  ['claude-opus-4-1', null],
  ['gpt-5.4-pro', null],
  ['auto', null],
  ['constructor', null],
])('the list price of %s', (model, usd) => {
  expect(atListPrice(model, TOKENS)).toBe(usd);
});

test('cached input has its own price', () => {
  expect(atListPrice('gpt-5.5', { ...TOKENS, cached: 8000 })).toBe(0.044);
});

test('a small amount is never shown as nothing', () => {
  expect([0, 0.00042, 0.0312, 0.5, 12].map(dollars)).toEqual(['$0.00', '$0.00042', '$0.031', '$0.50', '$12.00']);
});

/** A review in which each seat makes these calls. `null` is a stored answer, and `fails` an outage. */
function reportAfter(callsBySeat) {
  let run = newRun({ seats: Object.keys(callsBySeat) });
  run.panel = run.panel.map((one) => ({ ...one, models: ['opus', 'sonnet'] }));
  for (const [name, calls] of Object.entries(callsBySeat)) {
    for (const call of calls) {
      const { fails, servedModel, ...spent } = call ?? {};
      const said = fails ? { unreachable: 'down' } : { text: '{"findings":[]}', sources: sourcesOf() };
      const answer = { ...said, servedModel, cost: call ? { ...spent, durationMs: 1 } : undefined };
      run = record(run, { ...dueCalls(run).find((job) => job.seat === name), answer });
    }
  }
  return reportOf(run);
}

const own = { tokens: TOKENS, usd: 0.25 };

test.each([
  ['own dollars', { a: [own], b: [own] }, [0.5, null, 22_000, false], '$0.50, 22.0k tokens'],
  ['only tokens', { a: [own], b: [{ tokens: TOKENS }] }, [0.31, null, 22_000, true], '$0.31 (estimated), 22.0k tokens'],
  ['stored answers', { a: [null], b: [null] }, [0, 0, 0, false], '$0.00, no model was called'],
  ['one stored answer', { a: [own], b: [null] }, [0.25, null, 11_000, false], '$0.25, 11.0k tokens'],
  ['no figures', { a: [{}] }, [null, null, null, false], 'not known'],
  ['zeros for an answer', { a: [{ tokens: { input: 0 }, usd: 0 }] }, [null, null, null, false], 'not known'],
  ['one seat without', { a: [own], b: [{}] }, [null, null, null, false], '$0.25 and an unknown amount for b'],
  [
    'no price',
    { a: [{ tokens: TOKENS, servedModel: 'llama' }] },
    [null, null, 11_000, false],
    'not known, 11.0k tokens',
  ],
  [
    'premium requests',
    { a: [{ tokens: TOKENS, premiumRequests: 3 }] },
    [0.06, 3, 11_000, true],
    '3 premium requests, $0.060 (estimated), 11.0k tokens',
  ],
  ['a paid failure', { a: [{ ...own, fails: true }, own] }, [0.5, null, 22_000, false], '$0.50, 22.0k tokens'],
  ['a silent failure', { a: [{ fails: true }, own] }, [0.25, null, 11_000, true], '$0.25 (estimated), 11.0k tokens'],
])('the cost of a review with %s', (_, calls, [usd, premiumRequests, tokens, estimated], line) => {
  const result = reportAfter(calls);
  expect(result.cost).toEqual({ usd, premiumRequests, tokens, estimated });
  expect(costAndTime(result)).toBe(`${line}, 0.0 s`);
});

describe('every format', () => {
  const cost = { usd: 0.42, premiumRequests: null, tokens: 31_200, estimated: false };
  const priced = report({ cost, seats: [seat({ cost })] });
  const render = (one, format) => renderReport(one, { format }, UNSTYLED);

  test.each(['text', 'markdown', 'github'])('%s ends with the cost and the time', async (format) => {
    expect((await render(priced, format)).split('\n').at(-1)).toMatch(/Cost.*\$0\.42, 31\.2k tokens, 2\.0 s$/);
    expect(await render(report(), format)).not.toContain('Cost');
  });

  test('SARIF has it as data and as its last notification', async () => {
    const [{ properties, invocations }] = JSON.parse(await render(priced, 'sarif')).runs;
    expect(properties).toMatchObject({ cost, durationMs: 2000 });
    expect(invocations[0].toolExecutionNotifications.at(-1).message.text).toBe('Cost: $0.42, 31.2k tokens, 2.0 s');
  });

  test('a pass in a host stays one line', () => {
    expect(formatSummary(priced)).toBe(
      'Tribunal, round 1: PASS, no blocker in 1 file. Cost: $0.42, 31.2k tokens, 2.0 s',
    );
    expect(formatSummary({ ...priced, warnings: ['Mind.'] })).toMatch(/\n! Mind\.\nCost: \$0\.42/);
  });
});

const scorecardOf = (reports) => buildScorecard(reports.map((report) => summaryOf(report, () => true)));

describe('stats', () => {
  const costing = (name, usd) => seat({ name, cost: { usd, premiumRequests: null, tokens: null, estimated: false } });
  const paid = report({
    seats: [costing('security', 0.6), costing('quality', 0.2), costing('triage', 0.4)],
    findings: [finding({ seats: ['quality', 'security'] }), finding(), finding({ decision: 'rejected' })],
  });

  test('gives the cost of each accepted finding, for a seat and for all', () => {
    const scorecard = scorecardOf([paid]);
    expect(scorecard).toMatchObject({ accepted: 2, cost: { usd: 1.2 }, usdPerAccepted: 0.6, unpriced: 0 });
    expect(scorecard.seats.map(({ usdPerAccepted }) => usdPerAccepted)).toEqual([0.3, 0.2, null]);
    expect(formatScorecard(scorecard, UNSTYLED)).toMatch(
      /\$0\.60; \$0\.30 for each accepted finding[\s\S]*2 accepted findings: \$1\.20; \$0\.60 for each/,
    );
  });

  test('does not take a run of unknown cost for a free one', () => {
    expect(scorecardOf([report()])).toMatchObject({ cost: { usd: null }, usdPerAccepted: null, unpriced: 1 });
    expect(formatScorecard(scorecardOf([report({ tree: 'c' }), paid]), UNSTYLED)).toContain('at least $1.20');
  });

  test('keeps the decisions on a tree when a budget stops its next review', () => {
    const stopped = { ...paid, run: 'later', verdict: 'incomplete', triage: 'skipped', findings: [] };
    expect(scorecardOf([paid, stopped])).toMatchObject({ accepted: 2, cost: { usd: 2.4 } });
  });

  const NOW = Date.parse('2026-03-15T12:00:00Z');
  test.each([
    ['7d', '2026-03-08T12:00:00Z'],
    ['12h', '2026-03-15T00:00:00Z'],
    ['2 weeks', '2026-03-01T12:00:00Z'],
    ['2026-03-01', '2026-03-01T00:00'],
    ['2026-03-01T08:00:00+02:00', '2026-03-01T06:00:00Z'],
  ])('--since %s', (text, from) => {
    expect(parseSince(text, NOW)).toBe(Date.parse(from));
  });

  test.each(['', '7', '3m', '-1d', 'soon', '01/02/2026', '2026-02-30', '2026-13-01', '2026-03-01T25:00'])(
    '--since "%s" is refused',
    (text) => expect(() => parseSince(text, NOW)).toThrow('Give a date such as'),
  );
});
