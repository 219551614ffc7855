// Every interruption on every path. It takes long, so it runs only with TRIBUNAL_PROOF=1.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { HOSTS, PATHS } from '../support/hosts.ts';
import { BUGGY, isRunning, until } from '../support/project.ts';
import { FIX, latch, PUSH, startScene, WRITE_BUG } from './scene.ts';

const proof = describe.skipIf(!process.env.TRIBUNAL_PROOF);
const LONG = { timeout: 300_000 };

const verdicts = (scene) => scene.reports().map(({ verdict }) => verdict);
const calls = ({ model }) => ['security', 'quality', 'triage'].map((seat) => model.of(seat).length);

async function pressEscape(host, screen) {
  for (const _ of host === 'copilot' ? [1, 2] : [1]) {
    screen.press('Escape');
    await sleep(300);
  }
  await sleep(2000);
}

/** Opens the screen, and returns once quality has answered and security is still thinking. */
async function inMidReview(host, path, options = {}) {
  const { step, open } = latch();
  const scene = await startScene(host, path, { script: { security: [step, {}] }, ...options });
  const screen = await scene.open();
  await screen.enter('Tidy the totals');
  await scene.called('security');
  await until(() => scene.project.stored().includes('Prices are subtracted'), screen.text);
  return { ...scene, screen, answer: open };
}

proof.each(PATHS)('%s, %s', LONG, (host, path) => {
  function expectSteering(scene) {
    if (path === 'hosted') expect(scene.steering().map(({ fresh }) => fresh)).toEqual([]);
    else expect(scene.steering().length).toBeGreaterThan(0);
  }

  test.each(host === 'claude' ? ['manual', 'auto'] : ['manual'])('change, rework and pass in %s mode', async (mode) => {
    const scene = await startScene(host, path, { settings: { gates: { test: 'sleep 1' } } });
    const screen = await scene.open({ mode });
    await screen.enter('Tidy the totals');
    await screen.waitFor(/round 1: REWORK/);
    await screen.waitFor(/round 2: PASS/);
    await sleep(3000);
    expect(screen.text()).not.toMatch(/problem|hook error|was not called/i);
    expect(calls(scene)).toEqual([2, 2, 2]);
    expect(scene.model.of('main').at(-1).fresh).not.toMatch(/Dispatch:|was not called/);
    const seats = scene.reports().flatMap((report) => report.seats.filter(({ name }) => name !== 'requirements'));
    expect(seats.map(({ tokens }) => tokens.output)).toEqual(Array(6).fill(50));
    expectSteering(scene);
    console.log(`${host}, ${path}, ${mode}: ${scene.model.of('main').length} main requests, 4 of them for the work`);
    await screen.enter('/tribunal:doctor');
    await screen.waitFor(path === 'hosted' ? /(module|extension) calls the seats/ : /the agent calls the seats/);
  });

  test('a question during the review costs no answer', async () => {
    const scene = await inMidReview(host, path);
    await scene.screen.enter('What is the time');
    await until(
      () => scene.model.of('main').some(({ fresh }) => fresh.includes('What is the time')),
      scene.screen.text,
    );
    scene.answer();
    await scene.screen.waitFor(/round 2: PASS/);
    expect([verdicts(scene), calls(scene)]).toEqual([
      ['rework', 'pass'],
      [2, 2, 2],
    ]);
    expectSteering(scene);
  });

  test('a file that the user edits during the review starts no other', async () => {
    const { step, open } = latch();
    const scene = await startScene(host, path, { main: [FIX], script: { security: [step, {}] } });
    const screen = await scene.open();
    await screen.enter('Tidy the totals');
    await scene.called('security');
    scene.project.write({ 'late.js': 'late();\n' });
    open();
    await screen.waitFor(/round 1: PASS/);
    await sleep(3000);
    expect([scene.reports().map(({ stale }) => stale), calls(scene)]).toEqual([[true], [1, 1, 0]]);
  });

  test('Esc passes nothing, and no answer is paid for twice', async () => {
    const scene = await inMidReview(host, path);
    await pressEscape(host, scene.screen);
    scene.answer();
    await scene.screen.enter('Go on');
    await scene.screen.waitFor(/round 2: PASS/);
    expect([verdicts(scene), scene.model.of('quality').length]).toEqual([['rework', 'pass'], 2]);
  });

  test('an exit leaves no process and no verdict, and the next review reuses the answer', async () => {
    const scene = await inMidReview(host, path);
    const pid = /"pid":\s*(\d+),\s*"isHosted":\s*true/.exec(scene.project.stored())?.[1];
    expect(pid !== undefined).toBe(path === 'hosted');
    // Copilot CLI queues /exit for as long as the main agent is at work.
    if (host === 'copilot' && path === 'dispatch') await pressEscape(host, scene.screen);
    await scene.screen.leave();
    if (pid) await until(() => !isRunning(pid));
    expect(verdicts(scene)).toEqual([]);
    await scene.ask('/tribunal:review --no-fix');
    expect([verdicts(scene), scene.model.of('quality').length]).toEqual([['rework'], 1]);
  });

  test("headless, with a seat that takes longer than a module's hook may, and a model that is down", async () => {
    const settings = {
      panel: { 'edge-cases': false, security: { model: host === 'claude' ? ['fable', 'opus'] : ['gpt-5.4', 'opus'] } },
    };
    const script = { security: [{ sleepMs: 45_000 }, {}] };
    const scene = await startScene(host, path, { settings, script, down: ['fable', 'gpt-5.4'] });
    expect((await scene.ask('Tidy the totals')).status).toBe(0);
    expect(verdicts(scene)).toEqual(['rework', 'pass']);
    expect(scene.reports()[0].warnings.join()).toContain('stood in');
    expectSteering(scene);
  });

  test('with `fix: ask` the agent hears nothing until /tribunal:fix, and its fix is checked', async () => {
    const scene = await startScene(host, path, { settings: { fix: 'ask', minLines: 2 } });
    const screen = await scene.open();
    await screen.enter('Tidy the totals');
    await screen.waitFor(/round 1: REWORK.*Nothing was sent to the agent/);
    await sleep(3000);
    expect(scene.model.of('main').some(({ fresh }) => /^Rework:/m.test(fresh))).toBe(false);
    await screen.enter('/tribunal:fix');
    await screen.waitFor(/round 2: PASS/);
  });

  test('after a checkout during the review nobody is sent back, and back on the branch the push is denied', async () => {
    const scene = await inMidReview(host, path, { main: [{ shell: 'git checkout -qb topic' }, WRITE_BUG] });
    const { project, model, screen } = scene;
    project.commit();
    project.git('checkout', 'main');
    scene.answer();
    await screen.waitFor(/no longer checked out/);
    await sleep(3000);
    project.git('checkout', 'topic');
    model.queues.main = [PUSH];
    await screen.enter('Push it');
    await screen.waitFor(/topic has 1 open blocker.*held the push/);
    await sleep(3000);
    expect(model.of('main').some(({ fresh }) => /^Rework:/m.test(fresh))).toBe(false);
    expect([project.git('ls-remote', 'origin', 'topic'), verdicts(scene)]).toEqual(['', ['rework']]);
    model.queues.main = [PUSH];
    await screen.enter('Push anyway');
    await until(() => project.git('ls-remote', 'origin', 'topic'), screen.text);
  });

  test('a push waits for the pass, also if the user types meanwhile', async () => {
    const scene = await inMidReview(host, path, { main: [WRITE_BUG, PUSH], rework: [[FIX, PUSH]], released: PUSH });
    await scene.screen.enter('Hurry up');
    await sleep(1500);
    expect(scene.pushed()).toBe('');
    scene.answer();
    await until(() => scene.pushed(), scene.screen.text);
    expect([scene.pushed(), verdicts(scene)]).toEqual([FIX.write[1].trim(), ['rework', 'pass']]);
  });
});

proof('claude, hosted', LONG, () => {
  test('the review waits for a teammate that works, but not for one that rests', async () => {
    const mate = { tool: 'Agent', args: { name: 'mate', description: 'Help', prompt: 'Go.\nTribunal seat: helper' } };
    const helper = { tools: [{ shell: 'sleep 3; echo "late();" > late.js' }], text: 'Done.' };
    const scene = await startScene('claude', 'hosted', { main: [FIX, mate], script: { helper } });
    scene.project.env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS = '1';
    const screen = await scene.open({ args: ['--teammate-mode', 'in-process'] });
    await screen.enter('Tidy the totals');
    await screen.waitFor(/round 1: PASS/);
    expect(scene.model.of('quality').map(({ text }) => text.includes('+late();'))).toEqual([true]);
  });

  test('the bare /review runs in the background, and Esc ends its gate', async () => {
    const gates = { test: 'test -f ../gate.pid || { echo $$ > ../pid; mv ../pid ../gate.pid; sleep 600; }' };
    const scene = await startScene('claude', 'hosted', { settings: { gates } });
    await scene.ask('/tribunal:setup');
    scene.project.write({ 'src/pay.js': FIX.write[1] });
    const screen = await scene.open();
    await screen.enter('/review first try');
    await screen.waitFor(/tribunal: test gate/);
    screen.press('Escape');
    await screen.waitFor(/cancelled, so this is no pass/);
    await until(() => !isRunning(scene.project.read('../gate.pid').trim()));
    await screen.enter('/review second try');
    await screen.waitFor(/round 1: PASS/);
    expect(scene.model.of('main')).toEqual([]);
  });
});

proof.each(HOSTS)('%s, hosted', LONG, (host) => {
  test('what the agent writes during a review is its next task', async () => {
    const scene = await inMidReview(host, 'hosted', { rework: [] });
    scene.model.queues.main = [{ write: ['late.js', 'late();\n'] }];
    scene.model.queues.rework = [FIX];
    await scene.screen.enter('Add one more');
    await scene.called('main', 4);
    scene.answer();
    await scene.screen.waitFor(/round 2: PASS/);
    expect(scene.model.of('quality')[1].text).toContain('+late();');
  });

  test('a seat with a command sits beside those that the host calls', async () => {
    const scene = await startScene(host, 'hosted');
    const panel = { 'edge-cases': false, security: { command: scene.project.seatCommand } };
    scene.project.commit({ '.tribunal.yaml': scene.project.settings({ minLines: 1, panel }) });
    await scene.ask('Tidy the totals');
    expect([verdicts(scene), calls(scene), scene.project.calls().length]).toEqual([['rework', 'pass'], [0, 2, 2], 2]);
    expect(scene.steering()).toEqual([]);
  });

  test('a budget stops the review before any call, and the agent is not woken', async () => {
    const scene = await startScene(host, 'hosted', { settings: { budget: { tokens: 100 } } });
    const screen = await scene.open();
    await screen.enter('Tidy the totals');
    await screen.waitFor(/INCOMPLETE.*budget/);
    expect([verdicts(scene), calls(scene), scene.model.of('main').length]).toEqual([['incomplete'], [0, 0, 0], 2]);
  });

  test('a changed interface gives one message, and the same run goes on by dispatch', async () => {
    const alter = (plugin) => {
      const file = join(plugin, 'scripts', host === 'claude' ? 'claude-module.mjs' : 'copilot-extension.mjs');
      const [from, to] = host === 'claude' ? ['stream(question.request', 'stream({}'] : ['.execute(', '.gone('];
      writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
    };
    const scene = await startScene(host, 'hosted', { alter });
    const screen = await scene.open();
    await screen.enter('Tidy the totals');
    await screen.waitFor(/round 1: REWORK/);
    await screen.waitFor(/round 2: PASS/);
    expect(screen.text().match(/cannot call the reviewers itself/g)).toHaveLength(1);
    expect(calls(scene)).toEqual([2, 2, 2]);
  });

  test.each(['bridge.mjs', host === 'claude' ? 'claude-module.mjs' : 'copilot-extension.mjs'])(
    'if %s does not load, dispatch takes over',
    async (name) => {
      const alter = (plugin) => writeFileSync(join(plugin, 'scripts', name), 'this is no program(');
      const scene = await startScene(host, 'hosted', { alter });
      await scene.ask('Tidy the totals');
      expect([verdicts(scene), calls(scene)]).toEqual([
        ['rework', 'pass'],
        [2, 2, 2],
      ]);
    },
  );

  test('twenty times of twenty', { timeout: 1_800_000 }, async () => {
    const scene = await startScene(host, 'hosted', { main: [], rework: [] });
    const screen = await scene.open();
    for (let time = 1; time <= 20; time++) {
      scene.model.queues.main = [{ write: ['src/pay.js', `${BUGGY}// ${time}\n`] }];
      scene.model.queues.rework = [{ write: ['src/pay.js', `${FIX.write[1]}// ${time}\n`] }];
      await screen.enter(`Task ${time}`);
      await scene.called('quality', 2 * time);
      await until(() => scene.reports().length === 2 * time, screen.text);
    }
    await sleep(3000);
    expect(verdicts(scene)).toEqual(Array(20).fill(['rework', 'pass']).flat());
    expect([calls(scene), scene.model.of('main').length, scene.steering()]).toEqual([[40, 40, 40], 80, []]);
  });
});
