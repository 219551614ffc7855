import { expect, test } from 'vitest';
import { openRepo } from '../../src/change/git.ts';
import { drive } from '../../src/pipeline/drive.ts';
import { finishReview } from '../../src/pipeline/remember.ts';
import { requestOf } from '../../src/pipeline/request.ts';
import { openReview } from '../../src/pipeline/review.ts';
import { connect } from '../mcp/client.ts';
import { latestReport } from '../support/hosts.ts';
import { BUG, BUGGY, createProject, GOOD } from '../support/project.ts';
import { proof } from '../support/proof.ts';
import { answerFor } from '../support/script.cjs';
import { claudeSession } from '../support/session.ts';

const NIT = { ...BUG, severity: 'suggestion', line: 1, quote: 'function total', title: 'A vague name' };
const SCRIPT = { security: { findings: [NIT] }, quality: { findings: [BUG] }, triage: {} };

/** What depends on neither the clock, nor the scratch folder, nor how a seat was reached. */
function essence({ verdict, round, stale, degraded, triage, gates, seats, files, findings, shortfalls, warnings }) {
  const brief = (list) => list.map(({ name, status, calls }) => [name, status, calls]);
  return {
    verdict,
    round,
    stale,
    degraded,
    triage,
    files,
    findings,
    shortfalls,
    warnings,
    gates: brief(gates),
    seats: brief(seats),
  };
}

function changed(options) {
  const project = createProject({ settings: { gates: { test: 'true' } }, ...options });
  project.script(SCRIPT);
  project.write({ 'src/pay.js': BUGGY });
  return project;
}

function answerAsSubagents(session, script) {
  for (const [seat, step] of Object.entries(script))
    session.answer(seat, JSON.parse(answerFor(step, seat, session.launch(seat).launched.prompt)));
}

proof(
  "the same answers give the same report in the terminal, over MCP, and through a host's hooks and subagents",
  async () => {
    const project = changed();
    const expected = essence(project.review());
    expect(expected).toMatchObject({ verdict: 'rework', findings: [{ title: NIT.title }, { title: BUG.title }] });
    expect(essence((await (await connect(project)).call('review', { fresh: true })).result)).toEqual(expected);
    claudeSession(project).command('review', '--fresh');
    expect(essence(latestReport(project))).toEqual(expected);

    const hosted = changed({ seats: [] });
    const session = claudeSession(hosted);
    session.command('review');
    answerAsSubagents(session, SCRIPT);
    expect(essence(latestReport(hosted))).toEqual(expected);
  },
);

proof('a review that is resumed by another hook masks what the first one did', () => {
  const old = ['k8Qz', 'w31Lp0Xv7Rt2'].join('');
  const project = createProject({ seats: [], files: { 'src/db.js': `const password = "${old}";\n` } });
  project.write({ 'src/db.js': 'const password = process.env.DB;\n', 'src/pay.js': BUGGY });
  const session = claudeSession(project);
  session.command('review');
  const finding = { ...BUG, scenario: `It was ${old} before.` };
  answerAsSubagents(session, { ...SCRIPT, quality: { findings: [finding] } });
  expect(latestReport(project).findings[1].scenario).toBe('It was [masked] before.');
  expect(project.stored()).not.toContain(old);
});

test("a seat is stopped at the caller's deadline, and the review is incomplete", async () => {
  const project = createProject();
  project.write({ 'src/pay.js': `${GOOD}// more\n` });
  project.script({ security: { sleepMs: 600_000 }, quality: { sleepMs: 600_000 } });
  const repo = openRepo(project.dir);
  const review = await openReview(repo, requestOf(repo, project.dir, {}, 'tool'));
  expect(await drive(review, () => true, { deadline: Date.now() + 500 })).toEqual([]);
  expect(finishReview(review).verdict).toBe('incomplete');
});

test('/tribunal:setup masks commands and heeds `ignore`, and a dispatch names the gates that did not run', () => {
  const token = ['ghp', 'Zx8Kq2LmN4pR7sT1vW3yA5bC9dE0fG6hJ2kM'].join('_');
  const manifest = JSON.stringify({ scripts: { test: 'false' } });
  const project = createProject({
    seats: [],
    files: { 'package.json': manifest, 'vendored/package.json': manifest, 'vendored/a.js': '' },
    settings: { minLines: 1, ignore: ['vendored'], gates: { lint: `T=${token} true` } },
  });
  const session = claudeSession(project);
  expect(session.work({ 'a.js': 'one();\n' }).agent).toContain('no gate failed (not run: test)');
  const { user } = session.command('setup');
  expect(user).toMatch(/T=\[masked\] true[\s\S]*test gate \(npm/);
  expect(user).not.toContain('vendored');
});
