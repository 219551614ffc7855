import { appendFileSync, closeSync, fsyncSync, mkdirSync, openSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFileSync } from 'atomically';
import { lockSync } from 'proper-lockfile';
import { codeOf, messageOf, StoreError } from '../system/errors.ts';
import { attempt } from '../text/attempt.ts';
import { formatRecord } from './records.ts';

/** A live holder keeps its lock fresh. One as old as this was left by a process that was killed. */
const LOCK_OPTIONS = { stale: 10_000, realpath: false, onCompromised: () => {} };

// Past a file size limit, the libraries' exit handlers would end us before the failed write is reported.
process.on('SIGXFSZ', () => {});

/** `durable` is for what the user could not get back by reviewing again. */
type Writing = { durable?: boolean };

export function cannotWrite(file: string, error: unknown): StoreError {
  return new StoreError(
    `Could not write ${file} (${messageOf(error)}). Free some space or fix the permissions, then try again.`,
  );
}

/** Replaces a file in one step, so that a failed write leaves the old one whole. */
export function writeText(file: string, text: string | Uint8Array, { durable = false }: Writing = {}): void {
  try {
    writeFileSync(file, text, { fsync: durable, timeout: 200 });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export function appendText(file: string, text: string | Uint8Array, { durable = false }: Writing = {}): void {
  try {
    const opened = openSync(file, 'a');
    try {
      appendFileSync(opened, text);
      // The flag `as` would flush neither the lines before these nor, on macOS, the drive's own cache.
      if (durable) fsyncSync(opened);
    } finally {
      closeSync(opened);
    }
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export function writeRecord(file: string, data: unknown, options?: Writing & { version?: number }): void {
  writeText(file, formatRecord(data, options?.version), options);
}

const pauseMs = () => 5 + Math.random() * 20;

/** Gives what releases the lock, or nothing while another process holds it. */
function tryLock(file: string, waitingSince: number): (() => void) | undefined {
  try {
    mkdirSync(dirname(file), { recursive: true });
    const release = lockSync(file, LOCK_OPTIONS);
    // It may have been taken over while this process stood still.
    return () => attempt(release);
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw cannotWrite(file, error);
  }
  // After the clock was set back, a killed process's lock would not look old until the clock had caught up.
  const { mtimeMs = 0 } = statSync(`${file}.lock`, { throwIfNoEntry: false }) ?? {};
  if (performance.now() - waitingSince >= LOCK_OPTIONS.stale && mtimeMs > Date.now() + LOCK_OPTIONS.stale)
    rmSync(`${file}.lock`, { recursive: true, force: true });
  return undefined;
}

/** Holds a lock for as long as `work` takes, and waits for it as long as its holder lives. */
export async function withLease<T>(file: string, signal: AbortSignal | undefined, work: () => T | Promise<T>) {
  const began = performance.now();
  let release = tryLock(file, began);
  while (!release) {
    await sleep(pauseMs(), undefined, { signal });
    release = tryLock(file, began);
  }
  try {
    return await work();
  } finally {
    release();
  }
}

/** The same for work that never waits. */
export function withLockSync<T>(file: string, work: () => T): T {
  const began = performance.now();
  let release = tryLock(file, began);
  while (!release) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs());
    release = tryLock(file, began);
  }
  try {
    return work();
  } finally {
    release();
  }
}
