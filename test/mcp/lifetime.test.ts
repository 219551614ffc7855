import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { notifyProgress } from '../../src/mcp/long-calls.ts';
import { BUGGY, createProject, isRunning, until } from '../support/project.ts';
import { connect } from './client.ts';

function slowProject() {
  const project = createProject();
  project.write({ 'src/pay.js': BUGGY });
  project.script({ security: { sleepMs: 600_000 }, quality: { sleepMs: 600_000 } });
  return project;
}

async function seatPids(project) {
  await until(() => project.calls().length === 2, 'both reviewers');
  return project.calls().map(({ pid }) => pid);
}

/** The server on bare pipes, for what the SDK's client never sends. */
function startServer(project) {
  const server = project.start(['mcp']);
  onTestFinished(() => void server.kill());
  let stdout = '';
  server.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const start = () => {
    const clientInfo = { name: 'test', version: '1' };
    send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } });
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/call', params: { name: 'review', arguments: { project: project.dir } } });
  };
  return { server, send, start, lines: () => stdout.split('\n').slice(0, -1) };
}

test('a cancelled review ends its seats, is no bug, and leaves the server working', async () => {
  const project = slowProject();
  const { call } = await connect(project);
  const controller = new AbortController();
  const review = call('review', {}, { signal: controller.signal });
  const pids = await seatPids(project);
  controller.abort('The user pressed Esc.');
  await expect(review).rejects.toThrow('The user pressed Esc.');
  await until(() => !pids.some(isRunning), 'the seats to end');

  project.script({});
  expect((await call('review')).result.verdict).toBe('pass');
  expect(existsSync(join(project.dir, '.git/tribunal/logs'))).toBe(false);
});

test("a review outlives a client's fixed time-out, and the next call gets its verdict", async () => {
  const project = createProject();
  project.write({ 'src/pay.js': BUGGY });
  project.script({ security: { run: 'touch ../began; until [ -e ../go ]; do sleep 0.05; done' } });
  const { call } = await connect(project);
  await expect(call('review', {}, { timeout: 200 })).rejects.toThrow('timed out');
  await until(() => existsSync(join(project.base, 'began')), 'the seat');
  const again = call('review');
  project.write({ '../go': '' });
  expect((await again).result.verdict).toBe('pass');
  expect(project.calls('security')).toHaveLength(1);
});

test("a cancelled review ends its gate and the gate's own child", async () => {
  const project = createProject({ settings: { gates: { test: 'sleep 600 & echo $! > ../pid; wait' } } });
  project.write({ 'src/pay.js': BUGGY, '../pid': '' });
  const controller = new AbortController();
  const review = (await connect(project)).call('review', {}, { signal: controller.signal });
  await until(() => project.read('../pid').endsWith('\n'), 'the gate');
  controller.abort();
  await expect(review).rejects.toThrow();
  await until(() => !isRunning(Number(project.read('../pid'))), "the gate's child to end");
  expect(project.calls()).toEqual([]);
});

test.each([
  ['stdin closes', (server) => server.stdin.end()],
  ['it is told to end', (server) => server.kill('SIGTERM')],
])('ends its seats and exits when %s', async (_, end) => {
  const project = slowProject();
  const { server, start } = startServer(project);
  start();
  const pids = await seatPids(project);
  end(server);
  expect(await once(server, 'exit')).toEqual([0, null]);
  expect(pids.filter(isRunning)).toEqual([]);
});

test('writes only protocol, after an unknown first request, a broken line and a loud gate', async () => {
  const project = createProject({ settings: { gates: { test: 'echo loud; echo louder >&2' } } });
  project.write({ 'src/pay.js': BUGGY });
  const { server, send, start, lines } = startServer(project);
  send({ id: 0, method: 'server/discover' });
  server.stdin.write('not JSON\n');
  start();
  await until(() => lines().length >= 3, 'three answers');
  server.stdin.end();
  await once(server, 'close');
  expect(lines().map((line) => JSON.parse(line))).toMatchObject([
    { id: 0, error: { code: -32601 } },
    { id: 1, result: { serverInfo: { name: 'tribunal' } } },
    { id: 2, result: { structuredContent: { verdict: 'pass' } } },
  ]);
});

test('keeps sending progress while a seat is silent, until the review ends', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const steps = [];
  const progress = notifyProgress((step) => steps.push(step));
  progress.begin('security (opus)');
  vi.advanceTimersByTime(30_000);
  progress.close();
  vi.advanceTimersByTime(30_000);
  expect(steps).toEqual([
    { progress: 1, message: 'security (opus): started' },
    { progress: 2, message: 'Still running: security (opus)' },
    { progress: 3, message: 'Still running: security (opus)' },
  ]);
});
