// Green means that this commit stands.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packResults } from '../../src/forge/github/action.ts';
import { markerOf, readMarker } from '../../src/forge/memory.ts';
import { writesIn } from '../forge/github/pull-request.ts';
import { BUG, BUGGY, GOOD, TOKEN } from '../support/project.ts';
import { proof } from '../support/proof.ts';
import { openRepository, withoutInstall } from './repository.ts';

const like = (text) => expect.stringContaining(text);
const CLEAN = { 'src/tax.js': 'export const tax = 0.2;\n' };
const REVIEWERS = ['quality', 'security'];
const PASS = { status: 0, verdict: 'pass' };
const REWORK = { status: 1, verdict: 'rework' };
const INCOMPLETE = { status: 4, verdict: 'incomplete' };
const DOWN = { error: 'down' };

proof('a reviewer that was down is asked again, alone, and a specialist has no substitute', async () => {
  const { project, check, commitToBase, summary } = await openRepository({ files: CLEAN });
  const seat = { command: project.seatCommand };
  commitToBase({ '.tribunal.yaml': project.settings({ panel: { 'edge-cases': seat } }) });
  project.script({ 'edge-cases': DOWN });
  expect(await check()).toMatchObject(PASS);
  expect(await check()).toMatchObject({ ...PASS, seats: ['edge-cases'] });
  expect(summary()).toMatch(/degraded.*The edge-cases reviewer .* failed/s);

  commitToBase({ '.tribunal.yaml': project.settings({ panel: { 'edge-cases': { ...seat, paths: ['src/**'] } } }) });
  expect(await check()).toMatchObject(INCOMPLETE);
  project.script({});
  expect(await check()).toMatchObject({ ...PASS, seats: ['edge-cases'] });
});

proof("a job judges its event's commit, whichever head the API names", async () => {
  const { project, github, check, head, summary } = await openRepository({ files: CLEAN });
  await check();
  github.head = head();
  const buggy = project.commit({ 'src/pay.js': BUGGY });
  expect(await check()).toMatchObject(REWORK);

  github.head = undefined;
  project.commit({ 'src/pay.js': `${GOOD}// Fixed.\n` });
  expect(await check()).toMatchObject(PASS);
  const old = await check({ event: { sha: buggy } });
  expect([old.status, writesIn(old.requests)]).toEqual([1, []]);
  expect(summary()).toContain('PASS');
});

proof('a stacked pull request that is moved to main is reviewed with what it now brings', async () => {
  const { project, github, check, workflow } = await openRepository();
  project.git('branch', 'parent');
  project.commit(CLEAN);
  github.baseBranch = 'parent';
  expect(await check()).toMatchObject(PASS);
  github.baseBranch = 'main';
  expect(await check()).toMatchObject(REWORK);
  expect(workflow.on.pull_request.types).toContain('edited');
});

proof("a merge queue's clean merge costs nothing, and what a new rule finds there is kept", async () => {
  const { project, check, queue, commitToBase, summary } = await openRepository({ findings: [] });
  const panel = { requirements: { command: project.seatCommand } };
  commitToBase({ '.tribunal.yaml': project.settings({ gates: { test: 'true' }, panel }) });
  const met = { asked: 'The sum of the prices', status: 'met', file: 'src/pay.js', quote: 'items.reduce' };
  project.script({
    requirements: { requirements: [met, { asked: 'Add totals', status: 'unclear' }] },
    quality: { findings: [{ ...BUG, severity: 'important', line: 1, quote: 'function total', title: 'No currency' }] },
  });
  await check();
  commitToBase({ 'src/pay.js': `${GOOD}export const later = 1;\n` });
  const queued = await queue({ inputs: { 'gate-results': '', 'run-gates': 'true' } });
  expect(queued).toMatchObject({ ...PASS, seats: [], summary: like('test skipped') });
  expect(writesIn(queued.requests)).toEqual([]);

  commitToBase({ 'REVIEW.md': 'Check the sums.\n' });
  project.script({ security: { findings: [BUG] } });
  expect(await queue()).toMatchObject(REWORK);
  expect(summary()).toMatch(/REWORK.*merge queue.*F2 Prices/s);
  project.script({});
  expect(await queue()).toMatchObject(REWORK);
});

proof('what the base no longer calls generated is read, and so is everything under a new rule', async () => {
  const { check, commitToBase } = await openRepository({
    base: { '.gitattributes': 'src/pay.js linguist-generated\n' },
    files: { ...CLEAN, 'src/pay.js': BUGGY },
  });
  expect(await check()).toMatchObject(PASS);
  commitToBase({ '.gitattributes': null });
  expect(await check()).toMatchObject(REWORK);
  commitToBase({ 'REVIEW.md': 'Check the sums.\n' });
  const { called } = await check();
  expect(called.find(({ seat }) => seat === 'quality').prompt).toMatch(/Check the sums.*export const tax/s);
});

test('a blocker outlives an edited summary, a deleted one, and comments that cannot be read', async () => {
  const { project, github, check, head, summaries, summary } = await openRepository();
  await check();
  project.script({});
  const again = await check();
  expect(again).toMatchObject({ ...REWORK, seats: [] });
  expect(summary()).not.toContain('by a script');

  // Its editor says that the finding never was, and that the next commit has been read.
  const memory = readMarker('summary', summary());
  const tree = () => project.git('rev-parse', 'topic^{tree}');
  const before = [head(), tree()];
  project.commit(CLEAN);
  const forged = JSON.stringify({ ...memory, facts: memory.facts.filter((fact) => !fact.finding) });
  const marker = markerOf('summary', JSON.parse(forged.replaceAll(before[0], head()).replaceAll(before[1], tree())));
  github.edit(summaries()[0], 'maria', marker);
  expect(await check()).toMatchObject({ ...REWORK, seats: [...REVIEWERS, 'triage'], summary: like('has edited') });

  github.issueComments.pop();
  expect(await check()).toMatchObject(REWORK);

  const failing = (request) => (line) => (request.test(line) ? { status: 429, body: {} } : undefined);
  github.intercept = failing(/issues\/1\/comments$/);
  expect(await check(), 'the threads hold it').toMatchObject(REWORK);
  github.intercept = failing(/comments$/);
  expect(await check()).toMatchObject(INCOMPLETE);
});

proof(
  'no error on any request turns the check green, though a waiver is there and only the summary holds the blocker',
  async () => {
    const { project, github, check, head, threads } = await openRepository({ files: CLEAN, findings: [] });
    project.script({ security: { findings: [{ ...BUG, quote: 'sum + item.price' }] } });
    await check();
    project.script({});
    github.comment('maria', `/tribunal waive ${head()} release day`);
    const { requests } = await check();
    expect(threads()).toEqual([]);
    for (const status of [200, 401, 403, 404, 429, 502])
      for (const request of new Set(requests)) {
        github.intercept = (line) => (line === request ? { status, body: { message: 'No' } } : undefined);
        expect((await check()).status, `${status} for ${request}`).not.toBe(0);
      }
  },
  900_000,
);

proof(
  'a fork, Dependabot and a draft get the secret scan and stay red; a person on its branch is reviewed',
  async () => {
    const { project, github, check, gates, queue, head, summaries, workflow } = await openRepository({
      files: CLEAN,
      settings: { gates: { test: 'false' } },
    });
    const fork = { from: 'visitor/shop' };
    const held = {
      ...INCOMPLETE,
      seats: [],
      summary: expect.stringMatching(/tribunal review --pr 1.*\/tribunal waive/s),
    };
    expect(await check({ event: fork })).toMatchObject(held);
    expect(await check({ event: { draft: true } })).toMatchObject({ ...INCOMPLETE, seats: [] });
    expect(summaries()).toEqual([]);
    expect(await check({ event: { sender: 'dependabot[bot]' } })).toMatchObject(held);

    github.comment('maria', `/tribunal waive ${head()} I have read it`);
    const waived = { status: 0, verdict: 'incomplete', seats: [], summary: like('Waived by maria') };
    expect(await check({ event: fork })).toMatchObject(waived);
    expect(await queue()).toMatchObject(waived);

    project.commit({ 'src/other.js': 'export const other = 1;\n' });
    const besideSecrets = { event: fork, on: 'pull_request_target' };
    const inputs = { 'gate-results': '', 'run-gates': 'true' };
    expect(await check({ ...besideSecrets, inputs })).toMatchObject({ ...PASS, summary: like('test skipped') });
    expect(await gates({ ...besideSecrets, job: withoutInstall(workflow.jobs.gates) })).toMatchObject({ status: 2 });
    expect(await check({ event: { user: { login: 'dependabot[bot]' } } })).toMatchObject(PASS);

    project.commit({ 'src/key.js': `export const key = '${TOKEN}';\n` });
    const leaked = await check({ event: fork });
    expect([leaked.verdict, (leaked.summary + leaked.log).includes(TOKEN)]).toEqual(['gates-failed', false]);
  },
);

proof('the workflow of `init --ci` installs and runs the gates, which see neither the key nor the token', async () => {
  const scripts = { test: 'test -z "$ANTHROPIC_API_KEY$GITHUB_TOKEN$COMMENT_TOKEN" && test "$(checker)" = "$MOOD"' };
  const { project, check, gates } = await openRepository({
    files: CLEAN,
    base: {
      '.gitignore': 'node_modules\n',
      '.npmrc': 'offline=true\naudit=false\n',
      'package.json': JSON.stringify({ scripts, devDependencies: { checker: 'file:tools/checker' } }),
      'tools/checker/package.json': JSON.stringify({ name: 'checker', version: '1.0.0', bin: 'bin.js' }),
      'tools/checker/bin.js':
        "#!/usr/bin/env node\nconsole.log(require('fs').existsSync('src/tax.js') ? process.env.TAX : 'good');\n",
    },
  });
  project.run(['init', '--ci']);
  const job = parse(project.read('.github/workflows/review.yml')).jobs.gates;
  const both = async (given) => {
    const { need } = await gates({ job, ...given });
    return { gates: need.result, ...(await check({ needs: { gates: need } })) };
  };
  const failed = await both({ env: { MOOD: 'good', TAX: 'bad' } });
  expect(failed).toMatchObject({
    gates: 'failure',
    status: 3,
    seats: [],
    summary: like('secrets passed, test failed'),
  });
  expect(await both({ env: { MOOD: 'good', TAX: 'good' } })).toMatchObject({ ...PASS, summary: like('test passed') });

  project.commit({ 'src/other.js': 'export const other = 1;\n' });
  expect(await both({ job: withoutInstall(job) })).toMatchObject({ ...INCOMPLETE, summary: like('did not run') });
  const none = { gates: { result: 'success', outputs: { results: packResults([]) } } };
  expect(await check({ needs: none })).toMatchObject({ ...INCOMPLETE, summary: like('has no result for it') });
  const lost = { gates: { result: 'cancelled', outputs: {} } };
  expect(await check({ needs: lost })).toMatchObject({ ...INCOMPLETE, summary: like('gave no results') });
});

test('the scope takes in the issues that it closes, and the checklist is in the summary, Markdown and SARIF', async () => {
  const { project, github, check, commitToBase, summary } = await openRepository({ files: CLEAN });
  commitToBase({ '.tribunal.yaml': project.settings({ panel: { requirements: { command: project.seatCommand } } }) });
  const issue = (repo, body) => ({ number: 7, url: `https://github.com/${repo}/issues/7`, title: 'Tax', body });
  github.closes = [issue('acme/shop', 'Export the tax rate. Round to cents.'), issue('acme/private', 'Our plans.')];
  const requirements = [
    { asked: 'Export the tax rate', status: 'met', file: 'src/tax.js', quote: 'tax = 0.2' },
    { asked: 'Round to cents', status: 'missing', scenario: 'Nothing rounds.' },
  ];
  project.script({ requirements: { requirements }, triage: { decide: { decision: 'accepted' } } });
  const ran = await check();
  expect(ran).toMatchObject(REWORK);
  expect(ran.called.map(({ prompt }) => prompt).join()).not.toContain('Our plans');
  for (const text of [summary(), ran.summary, readFileSync(ran.outputs['sarif-file'], 'utf8')])
    expect(text).toMatch(/1 of 2 requirements met.*met.*Export the tax rate.*missing.*Round to cents/s);

  github.intercept = (_, body) => (body.includes('closingIssues') ? { status: 403, body: {} } : undefined);
  expect((await check()).status, 'an issue that cannot be read takes no requirement away').toBe(1);
});
