import { parsePatch } from 'diff';
import type { Hunk } from '../review/patch.ts';
import { git, type Repo } from './git.ts';

/** Blob ids; a side that does not exist has none. */
interface BlobPair {
  oldId?: string;
  newId?: string;
}

/**
 * The diff of each pair of blobs. The blobs are compared under numbers in two throwaway trees,
 * so that no file name needs quoting and no attribute or type change shapes the patch.
 */
export function diffBlobs(repo: Repo, pairs: readonly BlobPair[]): string {
  if (pairs.every(({ oldId, newId }) => oldId === newId)) return '';
  const treeOfSide = (side: keyof BlobPair) => {
    const input = pairs.map((pair, index) => (pair[side] ? `100644 blob ${pair[side]}\t${index}\n` : '')).join('');
    return git(repo, ['mktree'], { input });
  };
  const flags = ['-p', '--text', '-U3', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-color'];
  return git(repo, ['diff-tree', ...flags, treeOfSide('oldId'), treeOfSide('newId')]);
}

/** The hunks in a diff from `diffBlobs`, by the index of their pair. */
export function parseHunks(diff: string): Map<number, Hunk[]> {
  const hunks = new Map<number, Hunk[]>();
  for (const file of parsePatch(`${diff}\n`)) {
    const index = /\d+$/.exec(file.newFileName ?? '') ?? /\d+$/.exec(file.oldFileName ?? '');
    if (!index) continue;
    const own = file.hunks.map(({ oldStart, newStart, lines }) => {
      return { oldStart, newStart, lines: lines.filter((line) => !line.startsWith('\\')) };
    });
    hunks.set(Number(index[0]), own);
  }
  return hunks;
}
