/** Where earlier releases kept their files. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { GitDirs } from '../store/layout.ts';
import { attempt } from '../text/attempt.ts';

/** What only earlier releases write. One of them may still be at work in the clone, so these can come back. */
export const RETIRED_NAMES = ['dismissals', 'backlog', 'proofs', 'spending.json', 'answers', 'gates'];
export const JOURNAL_NAME = 'upgrading.json';

/** A folder that cannot be read is reported by whoever needs it. */
const namesIn = (...parts: string[]) => attempt(() => readdirSync(join(...parts))) ?? [];

export function gitDirsOf(commonDir: string): string[] {
  return [commonDir, ...namesIn(commonDir, 'worktrees').map((name) => join(commonDir, 'worktrees', name))];
}

export function hasOldFiles({ commonDir, gitDir }: GitDirs): boolean {
  const shared = namesIn(commonDir, 'tribunal');
  const names = gitDir === commonDir ? shared : [...shared, ...namesIn(gitDir, 'tribunal')];
  if (names.some((name) => name === JOURNAL_NAME || RETIRED_NAMES.includes(name))) return true;
  if (shared.includes('ledger')) return false;
  return shared.includes('approved') || gitDirsOf(commonDir).some((dir) => namesIn(dir, 'tribunal', 'runs').length > 0);
}
