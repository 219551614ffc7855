import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { askHost, copyPlugin, HOSTS, installHost, latestReport } from '../support/hosts.ts';
import { startModel } from '../support/model.ts';
import { BUG, BUGGY, createProject, GOOD, isRunning, until } from '../support/project.ts';
import { isProof } from '../support/proof.ts';
import { hasTmux, openHost } from '../support/screen.ts';

const PLAN = 'Step 1: rewrite the okapi total.';
const EXIT_PLAN = {
  claude: [
    (text) => ({ tool: 'Write', args: { file_path: /\/\S+\/plans\/[\w-]+\.md/.exec(text)[0], content: PLAN } }),
    { tool: 'ExitPlanMode', args: {} },
  ],
  copilot: {
    tool: 'exit_plan_mode',
    args: { summary: PLAN, actions: ['interactive', 'exit_only'], recommendedAction: 'interactive' },
  },
};

/** Copilot CLI does not tell a running hook of Esc, so only Claude Code is tried. */
async function interruptGate(project, screen) {
  await screen.enter('/review first try');
  await until(() => existsSync(join(project.base, 'second')), screen.text);
  screen.press('Escape');
  await until(() => !isRunning(readFileSync(join(project.base, 'gate.pid'), 'utf8').trim()), screen.text);
}

describe.runIf(isProof && hasTmux).each(HOSTS)('dispatch on the interactive screen of %s', (host) => {
  async function setUp(behaviour, settings = {}) {
    const project = createProject({ seats: [], settings: { panel: { 'edge-cases': false }, ...settings } });
    const model = await startModel({
      ...behaviour,
      script: { quality: { findings: [BUG], ifShown: true }, ...behaviour.script },
    });
    installHost(project, host, model);
    return { project, model };
  }

  test('an approved plan, a bug, a mend and a pass', async () => {
    const main = [...[EXIT_PLAN[host]].flat(), { write: ['src/pay.js', BUGGY] }];
    const rework = [{ write: ['src/pay.js', `${GOOD}// mended\n`] }];
    const { project, model } = await setUp(
      { main, rework },
      { panel: { 'edge-cases': false, security: false, requirements: false } },
    );
    const screen = await openHost(project, host, {
      plugin: copyPlugin(project, 'dispatch'),
      canWrite: true,
      mode: 'plan',
      args: host === 'copilot' ? ['--plan'] : [],
    });
    await screen.enter('Tidy the totals');
    await screen.waitFor(host === 'claude' ? /Would you like to proceed|Exit plan mode\?/ : /Accept plan/);
    // The dialog ignores keys at first. In Claude Code the second choice keeps the manual mode.
    await sleep(1500);
    screen.press(host === 'claude' ? '2' : 'Enter');
    await screen.waitFor(/round 1: REWORK.*round 2: PASS.*Done/);
    expect(model.of('triage')[0].text).toContain(PLAN);
  });

  test('the bare /review is ours and needs no permission, and the built-in is still there', async () => {
    const gates = { test: 'test -f ../second || { echo $$ > ../gate.pid; touch ../second; sleep 600; }' };
    const script = { quality: [{ text: 'Fine.' }, { findings: [{ ...BUG, severity: 'important' }] }] };
    const { project, model } = await setUp({ script }, host === 'claude' ? { gates } : {});
    if (host === 'claude') await askHost(project, host, '/tribunal:setup');
    project.write({ 'src/pay.js': BUGGY });
    const screen = await openHost(project, host, { mode: 'auto', plugin: copyPlugin(project, 'dispatch') });

    if (host === 'claude') await interruptGate(project, screen);
    await screen.enter('/review the zebra task');
    await screen.waitFor(/round 1: PASS.*Done/);
    expect(latestReport(project)).toMatchObject({ degraded: false, findings: [{ severity: 'important' }] });
    expect(model.of('triage')[0].text).toContain('> the zebra task');
    // Claude Code makes six requests, and on a busy machine sometimes one more.
    expect(model.of('main').length).toBeLessThanOrEqual(host === 'claude' ? 7 : 3);

    await screen.enter('/tribunal:dismiss F1 it is a refund');
    await screen.waitFor(/Dismissed, until its code changes/);

    const { run } = latestReport(project);
    const before = model.of('main').length;
    await screen.enter(host === 'claude' ? '/code-review low' : '/review --builtin');
    await until(() => model.of('main').length > before, screen.text);
    expect(model.of('main')[before].fresh).toMatch(/code.review/i);
    expect(model.of('main')[before].fresh).not.toContain('Dispatch: tribunal');
    expect(latestReport(project).run).toBe(run);
  });
});
