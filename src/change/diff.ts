import { parsePatch } from 'diff';
import type { Hunk } from '../review/patch.ts';
import { git, type Repo } from './git.ts';

/** Blob ids; a side that does not exist has none. */
interface BlobPair {
  oldId?: string;
  newId?: string;
}

/**
 * The hunks between each pair of blobs. The blobs are compared under numbers in two throwaway trees,
 * so that no file name needs quoting and no attribute or type change shapes the patch.
 */
export function diffBlobs(repo: Repo, pairs: readonly BlobPair[]): Hunk[][] {
  const hunks: Hunk[][] = pairs.map(() => []);
  if (pairs.length === 0) return hunks;
  const treeOfSide = (side: keyof BlobPair) => {
    const input = pairs.map((pair, index) => (pair[side] ? `100644 blob ${pair[side]}\t${index}\n` : '')).join('');
    return git(repo, ['mktree'], { input });
  };
  const flags = ['-p', '--text', '-U3', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-color'];
  const output = git(repo, ['diff-tree', ...flags, treeOfSide('oldId'), treeOfSide('newId')]);
  for (const file of parsePatch(`${output}\n`)) {
    const index = /\d+$/.exec(file.newFileName ?? '') ?? /\d+$/.exec(file.oldFileName ?? '');
    if (!index) continue;
    hunks[Number(index[0])] = file.hunks.map(({ oldStart, newStart, lines }) => {
      return { oldStart, newStart, lines: lines.filter((line) => !line.startsWith('\\')) };
    });
  }
  return hunks;
}
