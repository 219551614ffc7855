import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function makeScratchDir(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'tribunal-')));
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
