import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { attempt } from '../text/attempt.ts';
import { childEnvironment } from './environment.ts';

const MAX_OUTPUT_BYTES = 2 * 1024 * 1024;
const KILL_GRACE_MS = 1000;
const isWindows = process.platform === 'win32';

export interface ProcessRequest {
  /** A program and its arguments, or one line for the shell. */
  command: readonly string[] | string;
  cwd: string;
  env?: Record<string, string>;
  /** Without it the process has no stdin. */
  input?: string;
  /** Interleave stderr into `stdout`, as a terminal would. */
  mergeOutput?: boolean;
  /** Hears each line of stdout. The process is stopped once it says so. */
  stopsAt?: (line: string) => boolean;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface ProcessResult {
  ending: 'exited' | 'timed-out' | 'stopped' | 'not-started';
  /** Null when a signal ended the process, or it never started. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** The middle of `stdout` was left out. */
  truncated: boolean;
}

/** Runs a process in a group of its own and leaves none of that group behind. Rejects only when aborted. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const { command, signal, stopsAt } = request;
  signal?.throwIfAborted();
  const [program = '', ...args] = typeof command === 'string' ? [command] : command;
  const child = spawn(program, args, {
    cwd: request.cwd,
    env: { ...childEnvironment(), ...request.env },
    shell: typeof command === 'string',
    detached: !isWindows,
    windowsHide: true,
    stdio: [request.input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
  });
  const [stdout, stderr] = [outputBuffer(), outputBuffer()];
  child.stdout?.on('data', stdout.write);
  child.stderr?.on('data', (request.mergeOutput ? stdout : stderr).write);
  // A program may exit without reading its input; its exit code tells the story.
  child.stdin?.on('error', () => {}).end(request.input);
  const closed = new Promise((resolve) => child.once('close', resolve));
  const watchdog = startWatchdog(child);

  let timer: NodeJS.Timeout | undefined;
  let onAbort = () => {};
  const ending = await new Promise<ProcessResult['ending']>((resolve) => {
    child.once('exit', () => resolve('exited'));
    child.once('error', (error) => {
      stderr.write(Buffer.from(error.message));
      resolve('not-started');
    });
    if (stopsAt && child.stdout)
      createInterface(child.stdout).on('line', (line) => stopsAt(line) && resolve('stopped'));
    timer = setTimeout(resolve, request.timeoutMs, 'timed-out');
    onAbort = () => resolve('timed-out');
    signal?.addEventListener('abort', onAbort);
  });
  clearTimeout(timer);
  signal?.removeEventListener('abort', onAbort);

  // A grandchild may hold the pipes open, so their closing is awaited only for a moment.
  killGroup(child, 'SIGTERM');
  await Promise.race([closed, sleep(KILL_GRACE_MS, undefined, { ref: false })]);
  killGroup(child, 'SIGKILL');
  watchdog?.kill('SIGKILL');
  child.stdout?.destroy();
  child.stderr?.destroy();
  signal?.throwIfAborted();
  const exitCode = ending === 'exited' ? child.exitCode : null;
  return { ending, exitCode, stdout: stdout.text(), stderr: stderr.text(), truncated: stdout.isTruncated() };
}

/** Keeps the start and the end of a stream in fixed memory, however much is written. */
function outputBuffer() {
  const half = MAX_OUTPUT_BYTES / 2;
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  const bytes = { head: 0, tail: 0, dropped: 0 };
  function write(chunk: Buffer): void {
    const isStart = bytes.head < half;
    (isStart ? head : tail).push(chunk);
    bytes[isStart ? 'head' : 'tail'] += chunk.length;
    while (tail[0] && bytes.tail - tail[0].length >= half) {
      bytes.tail -= tail[0].length;
      bytes.dropped += tail[0].length;
      tail.shift();
    }
  }
  function text(): string {
    if (bytes.dropped === 0) return Buffer.concat([...head, ...tail]).toString();
    // Cut at line ends: half of a secret would no longer be recognised, and so not masked.
    const start = Buffer.concat(head).toString();
    const end = Buffer.concat(tail).toString();
    const gap = `[about ${bytes.dropped} bytes left out]\n`;
    return start.slice(0, start.lastIndexOf('\n') + 1) + gap + end.slice(end.indexOf('\n') + 1);
  }
  return { write, text, isTruncated: () => bytes.dropped > 0 };
}

/** A host may end our hook with SIGKILL. The watchdog's stdin closes when we die, and it takes the group down. */
function startWatchdog({ pid }: ChildProcess): ChildProcess | undefined {
  if (isWindows || pid === undefined) return undefined;
  const script = `read _; kill -KILL -${pid}`;
  return spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
}

function killGroup({ pid, exitCode, signalCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  // The group may have ended already.
  if (!isWindows) attempt(() => process.kill(-pid, signal));
  // Windows soon gives the id of a process that has ended to another.
  else if (exitCode === null && signalCode === null) spawn.sync('taskkill', ['/pid', String(pid), '/T', '/F']);
}
