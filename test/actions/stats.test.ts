import { describe, expect, test } from 'vitest';
import { formatScorecard } from '../../src/actions/stats.ts';
import { buildScorecard } from '../../src/cost/scorecard.ts';
import { UNSTYLED } from '../../src/report/style.ts';
import { summaryOf } from '../../src/review/report.ts';
import { BUG, BUGGY, createProject } from '../support/project.ts';

const stats = (project) => JSON.parse(project.run(['stats', '--json']).stdout);

test('says so when nothing has been reviewed', () => {
  expect(createProject().run(['stats'])).toMatchObject({ status: 0, stdout: expect.stringContaining('No seat') });
});

test('counts a finding once across a triage outage and reruns, also when their worktree is gone', () => {
  const project = createProject();
  const cwd = `${project.base}/other`;
  project.git('worktree', 'add', cwd);
  project.write({ '../other/src/pay.js': BUGGY });
  project.script({ security: { findings: [BUG] }, triage: { error: 'rate limit' } });
  project.review([], { cwd });
  expect(stats(project).seats).toMatchObject([
    { name: 'security', runs: 1, raised: 1, untriaged: 1, accepted: 0, alone: 0 },
    { name: 'quality', runs: 1, raised: 0 },
    { name: 'triage', runs: 1, failed: 1 },
  ]);

  project.script({});
  project.review([], { cwd });
  project.review([], { cwd });
  const { seats } = stats(project);
  expect(seats).toMatchObject([
    { name: 'security', runs: 1, raised: 1, untriaged: 0, accepted: 1, alone: 1, aloneBlocking: 1, tokens: null },
    { name: 'quality', runs: 1, compared: 1 },
    { name: 'triage', runs: 2, failed: 1 },
  ]);

  project.git('worktree', 'remove', '--force', cwd);
  expect(stats(project)).toMatchObject({ runs: 3, seats });
  expect(project.run(['stats'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Without it, 1 accepted finding would have been missed'),
  });
});

const isOwn = ({ origin }) => origin === 'reviewer';
const scorecardOf = (reports) => buildScorecard(reports.map((report) => summaryOf(report, isOwn)));

describe('the scorecard', () => {
  const seat = (name, more = {}) => ({
    ...{ name, status: 'answered', model: 'opus', servedModel: null },
    ...{ tokens: { input: 900, output: 100 }, durationMs: 5000, calls: 1, ...more },
  });
  const finding = (seats, more = {}) => ({
    seats,
    decision: 'accepted',
    severity: 'blocking',
    origin: 'reviewer',
    ...more,
  });
  const report = (tree, findings, more = {}) => ({
    ...{ tree, findings, paths: [], triage: 'done', startedAt: '2026-03-01T10:00:00Z' },
    ...{ seats: [seat('security'), seat('quality')], ...more },
  });
  const security = (...reports) => scorecardOf(reports).seats.filter(({ name }) => name === 'security');

  test('does not count a carried blocker again', () => {
    const carried = finding(['security'], { origin: 'earlier-round' });
    expect(security(report('a', [finding(['security'])]), report('b', [carried]))).toMatchObject([
      { runs: 2, raised: 1, accepted: 1, tokens: 2000 },
    ]);
  });

  test('charges a fresh review of the same tree twice, and credits it once', () => {
    const judged = report('a', [finding(['security'])]);
    expect(security(judged, judged, { ...judged, triage: 'fallback' })).toMatchObject([
      { tokens: 3000, raised: 1, accepted: 1 },
    ]);
  });

  test('takes back the credit for a finding that the user dismissed', () => {
    const reused = { seats: [seat('security', { calls: 0 })] };
    const dismissed = report('a', [finding(['security'], { decision: 'dismissed' })], reused);
    expect(security(report('a', [finding(['security'])]), dismissed)).toMatchObject([{ accepted: 0, dismissed: 1 }]);
  });

  test('calls no finding its alone when no other reviewer answered', () => {
    const seats = [seat('security'), seat('quality', { status: 'failed' }), seat('triage')];
    expect(security(report('a', [finding(['security'])], { seats }))).toMatchObject([{ accepted: 1, alone: 0 }]);
  });

  test("keeps a seat's models apart", () => {
    const other = report('a', [], { seats: [seat('security', { model: 'fable', servedModel: 'claude-fable-5-2' })] });
    expect(security(report('a', [finding(['security'])]), other)).toMatchObject([
      { model: 'opus', raised: 1 },
      { model: 'fable', servedModels: ['claude-fable-5-2'], raised: 0 },
    ]);
  });

  test('draws every seat to one scale, and says what each is worth', () => {
    const findings = [
      finding(['security']),
      finding(['quality', 'security'], { severity: 'important' }),
      finding(['security'], { decision: 'rejected' }),
      finding(['security'], { decision: 'deferred' }),
    ];
    const seats = [seat('quality', { model: 'sonnet', tokens: { input: 250 }, durationMs: 1000 }), seat('security')];
    expect(formatScorecard(scorecardOf([report('a', findings, { seats })]), UNSTYLED)).toMatchInlineSnapshot(`
      "1 run since 2026-03-01

      security  opus  1 run
        found    ████████████████████  4 (1 deferred)
        accepted ██████████··········  2 (1 blocking)
        rejected █████···············  1
        alone    █████···············  1 (1 blocking)
        tokens   ████████████████████  1.0k
        time     ████████████████████  5.0 s (5.0 s a run)
        Without it, 1 accepted finding would have been missed, at 1.0k tokens and 5.0 s each.

      quality  sonnet  1 run
        found    █████···············  1
        accepted █████···············  1
        rejected ····················  0
        alone    ····················  0
        tokens   █████···············  250
        time     ████················  1.0 s (1.0 s a run)
        In 1 change it found nothing that the others missed. That is too few to judge by."
    `);
  });
});
