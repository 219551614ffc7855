import { describe, expect, test } from 'vitest';
import { askHost, HOSTS, installHost, latestReport } from '../support/hosts.ts';
import { startModel } from '../support/model.ts';
import { BUG, BUGGY, createProject, GOOD } from '../support/project.ts';

describe.each(HOSTS)('the automatic loop in %s', (host) => {
  async function work(behaviour, settings = {}) {
    const project = createProject({
      seats: [],
      settings: { minLines: 1, panel: { 'edge-cases': false }, ...settings },
    });
    const script = { quality: { findings: [BUG], ifShown: true }, ...behaviour.script };
    const model = await startModel({ main: [{ write: ['src/pay.js', BUGGY] }], ...behaviour, script });
    installHost(project, host, model);
    const { stdout } = await askHost(project, host, 'Tidy the zebra totals', { canWrite: true });
    return { project, model, stdout: stdout.replace(/\s+/g, ' ') };
  }

  test('blocks the bug, passes the mend in round 2, and lets the agent stop', async () => {
    const { project, model } = await work({
      rework: [{ write: ['src/pay.js', GOOD.replace('sum + item.price', 'item.price + sum')] }],
    });
    expect(latestReport(project)).toMatchObject({
      verdict: 'pass',
      round: 2,
      findings: [{ decision: 'rejected', origin: 'earlier-round' }],
    });
    expect(model.of('triage').map(({ text }) => text.includes('Tidy the zebra totals'))).toEqual([true, true]);
    expect(model.of('triage')[1].text).not.toContain('Dispatch: tribunal');
    expect(model.of('quality')).toHaveLength(2);
    expect(project.run(['verify']).status).toBe(0);
  });

  test('ends by our bound when the agent never mends it, and tells the user what is open', async () => {
    const rework = [1, 2, 3, 4].map((turn) => ({ shell: `echo '// try ${turn}' >> src/pay.js` }));
    const { project, model, stdout } = await work({ rework }, { rounds: 2 });
    expect(latestReport(project)).toMatchObject({ verdict: 'rework', round: 2 });
    expect(model.queues.rework).toHaveLength(3);
    expect(stdout).toMatch(
      /its rounds are used up\. This is not a pass\. Still open:.{1,40}F1 src\/pay\.js:2 Prices are subtracted/,
    );
  });

  test('takes a dispute to triage alone', async () => {
    const refuted = {
      decide: { decision: 'rejected', evidence: { file: 'src/pay.js', quote: 'export function total' } },
    };
    const { project, model } = await work({
      script: { triage: [{}, refuted] },
      rework: ['Dispute F1: refunds are negative'],
    });
    expect(model.of('triage')[1].text).toContain('"dispute":"refunds are negative"');
    expect(model.of('quality')).toHaveLength(1);
    expect(latestReport(project)).toMatchObject({ verdict: 'pass', round: 2 });
  });
});
