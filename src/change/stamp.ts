import { lstatSync } from 'node:fs';
import { digest } from '../system/digest.ts';
import type { Repo } from './git.ts';
import { fileOf, type Status } from './status.ts';

/**
 * A value that is the same only while the working tree is: git's status, and the state on disk of each file in it.
 * There is none while a file is so young that a second edit could carry the same time, or for a submodule.
 */
export function stampOf(repo: Repo, { entries, output }: Status): string | undefined {
  const now = Date.now();
  const states = [];
  for (const entry of entries) {
    if (entry.isSubmodule) return undefined;
    try {
      const { ino, size, mtimeMs, ctimeMs } = lstatSync(fileOf(repo, entry));
      const clockTickMs = Number.isInteger(ctimeMs) ? 2500 : 25;
      if (Math.abs(now - ctimeMs) < clockTickMs) return undefined;
      states.push([ino, size, mtimeMs, ctimeMs]);
    } catch {
      states.push(null);
    }
  }
  return digest(output, states);
}
