import fs from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from '../text/attempt.ts';
import { digest } from './digest.ts';
import { codeOf, messageOf, UsageError } from './errors.ts';

/** A scratch folder's name holds its owner: the place where the process id is valid, and that id. */
const SCRATCH_NAME = /^tribunal-([\da-f]{6})-(\d+)-\w{6}$/;
const PID_NAMESPACE = '/proc/self/ns/pid';
const LONGEST_USE_MS = 24 * 60 * 60_000;

let place: string | undefined;

/** Where a process id is valid. Containers can share a folder without seeing each other's processes. */
export function pidSpace(): string {
  return digest(hostname(), fs.existsSync(PID_NAMESPACE) ? fs.readlinkSync(PID_NAMESPACE) : '').slice(0, 6);
}

export function makeScratchDir(): string {
  try {
    if (place === undefined) {
      place = pidSpace();
      removeAbandoned();
    }
    return fs.realpathSync(fs.mkdtempSync(join(tmpdir(), `tribunal-${place}-${process.pid}-`)));
  } catch (error) {
    throw new UsageError(`Could not make a scratch folder (${messageOf(error)}). Set TMPDIR to a folder with room.`);
  }
}

/** A process that gets SIGKILL cannot remove its folders, so the next one does. */
function removeAbandoned(): void {
  for (const name of fs.readdirSync(tmpdir())) {
    const [, ownerPlace, pid] = SCRATCH_NAME.exec(name) ?? [];
    const stats = pid && attempt(() => fs.lstatSync(join(tmpdir(), name)));
    if (!stats || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
    const isAbandoned =
      (ownerPlace === place && !isRunning(Number(pid))) || Date.now() - stats.mtimeMs > LONGEST_USE_MS;
    // Another process may be removing it too.
    if (isAbandoned) attempt(() => removeDir(join(tmpdir(), name)));
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

export function removeDir(dir: string): void {
  try {
    fs.rmSync(dir, { recursive: true, force: true });
  } catch {
    // Only root can empty a read-only folder, such as Go's module cache or one that a test left.
    makeWritable(dir);
    fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

function makeWritable(dir: string): void {
  if (!fs.lstatSync(dir, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(dir, 0o700);
  for (const name of fs.readdirSync(dir)) makeWritable(join(dir, name));
}

/** For synchronous work only. */
export function withScratchDir<T>(use: (dir: string) => T): T {
  const dir = makeScratchDir();
  try {
    return use(dir);
  } finally {
    removeDir(dir);
  }
}

/** Gives `use` a file for each of `contents`. */
export function withScratchFiles<T>(contents: readonly (string | Buffer)[], use: (files: string[]) => T): T {
  return withScratchDir((dir) => {
    for (const [at, content] of contents.entries()) fs.writeFileSync(join(dir, String(at)), content);
    return use(contents.map((_, at) => join(dir, String(at))));
  });
}
