import { copyFileSync, mkdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchDir } from '../system/scratch.ts';
import { git, type Repo } from './git.ts';

const WHOLE_TREE = ['core.sparseCheckout=false', 'index.sparse=false'];

/** Lends a copy of the user's index. */
export function withIndexCopy<T>(repo: Repo, use: (index: string) => T): T {
  return withScratchDir((dir) => {
    const index = join(dir, 'index');
    const original = statSync(repo.index, { throwIfNoEntry: false });
    if (original) {
      copyFileSync(repo.index, index);
      // Git distrusts entries as young as the index. With a later mtime it would miss a same-size edit.
      utimesSync(index, original.atime, Math.floor(original.mtimeMs / 1000));
    }
    return use(index);
  });
}

/** Lends an index that holds `tree`. */
export function withIndexOf<T>(repo: Repo, tree: string, use: (index: string) => T): T {
  return withScratchDir((dir) => {
    const index = join(dir, 'index');
    git(repo, ['read-tree', tree], { index, settings: WHOLE_TREE });
    return use(index);
  });
}

/** Writes a tree's files into `dir`. Without `links`, a symbolic link becomes a plain file and cannot lead out. */
export function exportTree(repo: Repo, tree: string, dir: string, { links }: { links: boolean }): void {
  mkdirSync(dir, { recursive: true });
  const settings = links ? WHOLE_TREE : [...WHOLE_TREE, 'core.symlinks=false'];
  withIndexOf(repo, tree, (index) =>
    git({ ...repo, root: dir }, ['checkout-index', '--all', '--force'], { index, settings }),
  );
}
