import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UsageError } from './errors.ts';

export function makeScratchDir(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'tribunal-')));
  } catch (error) {
    throw new UsageError(`Could not make a scratch folder (${messageOf(error)}). Set TMPDIR to a folder with room.`);
  }
}

export function removeDir(dir: string): void {
  rmSync(dir, { recursive: true, force: true });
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
