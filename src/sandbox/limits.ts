/** The limits of one run, and the watch that enforces them. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statfsSync, statSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runProcess } from '../system/process.ts';

const MB = 1024 * 1024;
const WATCH_INTERVAL_MS = 50;
/** For a watch that has itself gone wrong. */
const BACKSTOP_MS = 30_000;
const END_WAIT_MS = 5000;
/** Until then the disk is measured only if its free space falls. */
const FIRST_DISK_CHECK_MS = 1000;
/** At most a fifth of the time goes to measuring the disk. */
const DISK_PAUSE_FACTOR = 4;
/** Deleted files and locked folders cannot be measured. They show in the free space, as other programs' writes do. */
const FREE_SPACE_FACTOR = 4;
/** These compile the project and its dependencies from nothing. */
const COMPILERS = ['cargo', 'go', 'mvn', './mvnw'];

export const limitsFor = (program = '') => ({
  seconds: COMPILERS.includes(program) ? 180 : 60,
  processes: 256,
  memoryMb: Math.min(4096, Math.floor(totalmem() / MB / 2)),
  diskMb: 2048,
  outputMb: 1,
});
export type Limits = ReturnType<typeof limitsFor>;

export interface Watch {
  limits: Limits;
  signal?: AbortSignal;
  writtenBytes: () => number;
  /** Added to our own environment, none of which may reach the script. */
  env?: Record<string, string>;
}

/** Runs a command that keeps the files `pid` and `output` in `dir`. Gives the limit that it passed, if any, as a clause. */
export async function supervise(command: string[], dir: string, { limits, signal, writtenBytes, env }: Watch) {
  signal?.throwIfAborted();
  const deadline = performance.now() + limits.seconds * 1000;
  const fillsDisk = watchDisk(dir, limits.diskMb * MB, writtenBytes);
  function passedInWriting(hasEnded: boolean) {
    if (statSync(join(dir, 'output')).size >= limits.outputMb * MB) return `limit of ${limits.outputMb} MB of output`;
    return fillsDisk(hasEnded) ? `limit of ${limits.diskMb} MB on disk` : undefined;
  }
  function passedInRunning(processes: readonly RunningProcess[]) {
    if (processes.length > limits.processes) return `limit of ${limits.processes} processes`;
    const memory = processes.reduce((sum, { memoryKb }) => sum + memoryKb * 1024, 0);
    if (memory > limits.memoryMb * MB) return `limit of ${limits.memoryMb} MB of memory`;
    return performance.now() > deadline ? `time limit of ${limits.seconds} s` : passedInWriting(false);
  }

  const ended = runProcess({ command, cwd: dir, env, timeoutMs: limits.seconds * 1000 + BACKSTOP_MS });
  let passed: string | undefined;
  while (!(await Promise.race([ended, sleep(WATCH_INTERVAL_MS)]))) {
    const leader = Number(readFileSync(join(dir, 'pid'), 'utf8'));
    if (!leader) continue;
    const processes = processesUnder(leader);
    passed = passedInRunning(processes);
    if (!passed && !signal?.aborted) continue;
    await endProcesses(processes);
    await ended;
  }
  signal?.throwIfAborted();
  // The system ends a process that writes too much, often before we look.
  passed ??= passedInWriting(true);
  return passed && `it passed the ${passed}`;
}

function watchDisk(dir: string, limit: number, writtenBytes: () => number): (hasEnded: boolean) => boolean {
  function freeBytes() {
    const { bfree, bsize } = statfsSync(dir);
    return bfree * bsize;
  }
  const freeAtStart = freeBytes();
  let nextCheck = performance.now() + FIRST_DISK_CHECK_MS;
  return (hasEnded) => {
    const used = freeAtStart - freeBytes();
    const start = performance.now();
    if ((hasEnded || start <= nextCheck) && used < limit / 2) return false;
    const isOver = used > limit * FREE_SPACE_FACTOR || writtenBytes() >= limit;
    nextCheck = performance.now() + (performance.now() - start) * DISK_PAUSE_FACTOR;
    return isOver;
  };
}

type RunningProcess = ReturnType<typeof listProcesses>[number];

/** The leader's group, and all that descend from it. */
function processesUnder(leader: number): RunningProcess[] {
  const all = listProcesses();
  const found = new Set(all.filter(({ group }) => group === leader));
  for (const { pid } of found) for (const child of all) if (child.parent === pid) found.add(child);
  return [...found];
}

/** Returns when they are gone, so that none still writes while we clean up. */
async function endProcesses(processes: readonly RunningProcess[]): Promise<void> {
  const pids = new Set(processes.map(({ pid }) => pid));
  for (const pid of pids) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has already ended.
    }
  }
  const deadline = performance.now() + END_WAIT_MS;
  const anyLeft = () => listProcesses().some(({ pid, isZombie }) => pids.has(pid) && !isZombie);
  while (anyLeft() && performance.now() < deadline) await sleep(10);
}

function listProcesses() {
  const ps = () => execFileSync('/bin/ps', ['-A', '-o', 'pid=,ppid=,pgid=,rss=,state='], { encoding: 'utf8' });
  const rows = process.platform === 'linux' ? readdirSync('/proc').filter(Number).map(readStatus) : ps().split('\n');
  return rows.filter(Boolean).map((row) => {
    const [pid = 0, parent = 0, group = 0, memoryKb = 0] = row.trim().split(/\s+/).map(Number);
    return { pid, parent, group, memoryKb, isZombie: /\sZ/.test(row) };
  });
}

/** As a row of `ps`. Empty once the process is gone. */
function readStatus(pid: string): string {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'latin1');
    const field = (name: string) => new RegExp(`\n${name}:\\s+(\\w+)`).exec(status)?.[1] ?? '0';
    return [pid, ...['PPid', 'NSpgid', 'VmRSS', 'State'].map(field)].join(' ');
  } catch {
    return '';
  }
}
