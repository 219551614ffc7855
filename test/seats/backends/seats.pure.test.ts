import { describe, expect, test } from 'vitest';
import { DEFAULTS } from '../../../src/config/load.ts';
import { dueCalls, record } from '../../../src/review/machine.ts';
import { failureCode } from '../../../src/seats/backends/replies.ts';
import { partOf, resolvePanel } from '../../../src/seats/panel.ts';
import { named, newRun, reportOf, seated, sourcesOf } from '../../review/runs.ts';
import { BUG } from '../../support/project.ts';

test.each([
  [
    "There's an issue with the selected model (claude-fable-5-1). It may not exist or you may not have access",
    'no-model',
  ],
  ['Claude Opus is not available with the Claude Pro plan · Select a different model in /model', 'no-model'],
  ['Error: Model "claude-opus-5.5" from --model flag is not available.', 'no-model'],
  ['400 The requested model is not supported.', 'no-model'],
  ["The 'gpt-6.1-sol' model is not supported when using Codex with a ChatGPT account.", 'no-model'],
  ["API Error: 403 You don't have access to the model with the specified model ID.", 'no-model'],
  ["You've hit your Opus limit · resets 3:45pm", 'quota'],
  ['Credit balance is too low', 'quota'],
  ['status 429: You exceeded your current quota, please check your plan', 'quota'],
  ['{"message":"You have no quota","code":"quota_exceeded"}', 'quota'],
  ['API Error: Server is temporarily limiting requests (not your usage limit)', 'passing'],
  ['API Error: Repeated 529 Overloaded errors', 'passing'],
  ['API Error: Request rejected (429) · check your API key’s tier', 'passing'],
  ['API Error: 503 The model is not available right now', 'passing'],
  ['Fable is experiencing high load', 'passing'],
  ['Not logged in · Please run /login', 'login'],
  ['Your organization has disabled API key authentication · Unset ANTHROPIC_API_KEY', 'login'],
  ['Error: No authentication information found.', 'login'],
  ["error: unknown option '--safe-mode'", 'old-program'],
  ['Prompt is too long', 'other'],
  ['It broke at line 404 of 500', 'other'],
])('"%s" has the code %s', (message, code) => expect(failureCode(message)).toBe(code));

/** Plays a whole review. `failureOf` gives a call's failure code, if it fails. */
function play(panel, failureOf, fields = {}) {
  let run = { ...newRun({ seats: panel.slice(0, -1).map(({ name }) => name) }), panel, ...fields };
  const calls = [];
  for (let [job] = dueCalls(run); job; [job] = dueCalls(run)) {
    calls.push(`${job.seat} ${job.model}${job.pauseMs ? ' after a pause' : ''}`);
    const code = failureOf(job);
    const decisions = [{ ids: ['F1'], decision: 'accepted', severity: 'blocking', reason: 'It is so.' }];
    const value = job.seat === 'triage' ? { decisions } : { findings: job.seat === 'quality' ? [BUG] : [] };
    const answer = code ? { unreachable: 'no', code } : { text: JSON.stringify(value), sources: sourcesOf() };
    run = named(record(run, { ...job, answer }));
  }
  return { calls, report: reportOf(run) };
}

const panelOf = (host, panel = {}) => resolvePanel(host, { ...DEFAULTS, panel });

test.each([
  ['claude', 'Max', /./, 'fable sonnet fable', false],
  ['claude', 'without Fable', /opus|sonnet/, 'opus sonnet opus', false],
  ['claude', 'with Sonnet alone', /sonnet/, 'sonnet sonnet sonnet', false],
  ['copilot', 'Pro+', /claude|5\.6/, 'claude-opus-5.5 gpt-5.6-terra claude-sonnet-5.5 claude-opus-5.5', false],
  ['copilot', 'Pro', /sonnet|terra/, 'claude-sonnet-5.5 gpt-5.6-terra claude-sonnet-5.5 claude-sonnet-5.5', false],
  ['copilot', 'Free', /auto/, 'auto auto auto auto', true],
  ['copilot', 'without OpenAI', /claude/, 'claude-opus-5.5 auto claude-sonnet-5.5 claude-opus-5.5', true],
])('the default panel of %s reaches a verdict on the plan %s', (host, _, served, models, losesMix) => {
  const { calls, report } = play(panelOf(host), ({ model }) => !served.test(model) && 'no-model');
  expect(report).toMatchObject({ verdict: 'rework', triage: 'done' });
  expect(report.seats.map(({ model }) => model).join(' ')).toBe(models);
  expect(report.warnings.some((warning) => warning.includes('mix of providers'))).toBe(losesMix);
  expect(calls.filter((call) => call.startsWith('triage'))).toHaveLength(1);
});

test.each([
  ['passing', ['fable', 'opus'], ['fable', 'fable after a pause', 'opus', 'opus after a pause']],
  ['passing', ['opus'], ['opus', 'opus after a pause', 'opus after a pause']],
  ['quota', ['fable', 'opus'], ['fable', 'opus']],
  ['other', ['fable', 'opus', 'fable'], ['fable', 'opus']],
  ['limit', ['fable', 'opus'], ['fable']],
  ['login', ['fable', 'opus'], ['fable']],
])('after %s failures, a seat with %j asks %j', (code, model, asked) => {
  const { calls, report } = play(panelOf('claude', { security: { model }, quality: false }), () => code);
  expect(calls).toEqual(asked.map((call) => `security ${call}`));
  expect(report.verdict).toBe('incomplete');
});

test("a seat with `via` gets that program's models, and runs beside the host", () => {
  const settings = {
    'edge-cases': { via: 'codex' },
    quality: { via: 'copilot', model: 'opus' },
    security: { via: 'claude' },
  };
  expect(panelOf('claude', settings).map(({ backend, models }) => [backend, models[0]])).toEqual([
    [{ via: 'claude' }, 'fable'],
    [{ via: 'copilot', besideHost: true }, 'claude-opus-5.5'],
    [{ via: 'codex', besideHost: true }, 'gpt-6.1-sol'],
    [{ via: 'claude' }, 'fable'],
  ]);
});

describe('paths', () => {
  const panel = panelOf('claude', { security: { paths: ['db/', '*.sql', '!db/docs'] } });

  test.each([
    [{ path: 'db/a/1.js' }, []],
    [{ path: 'src/q.sql' }, []],
    [{ path: 'src/a.js', oldPath: 'db/a.js' }, []],
    [{ path: 'db/docs/a.md' }, ['security']],
    [{ path: 'src/db.js' }, ['security']],
  ])('with %j, %j are absent', (patch, absent) => {
    const { seats } = partOf(panel, [patch]);
    expect(panel.map(({ name }) => name).filter((name) => !seats.includes(name))).toEqual(absent);
  });

  const without = (...absent) =>
    play(panel, () => false, {
      change: { ...newRun().change, ...seated(['security', 'quality'].filter((name) => !absent.includes(name))) },
    }).report;

  test('an absent seat is no outage, and the one that sits is a quorum', () => {
    expect(without('quality')).toMatchObject({ verdict: 'pass', degraded: false, seats: [{ name: 'security' }] });
  });

  test('a change on which nobody sits is no pass', () => {
    expect(without('security', 'quality')).toMatchObject({
      verdict: 'incomplete',
      shortfalls: [expect.stringContaining("No reviewer's `paths` match src/pay.js")],
    });
  });
});
