/** Applies one side's edits to another tree. `git merge-tree` needs git 2.38, and would leave conflict markers in it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchFiles } from '../system/scratch.ts';
import { attemptGit, git, type Repo, resolveCommit, runGit, treeOf, tryGit } from './git.ts';
import { type ChangedFile, changesByPath, isFileMode, listChangedFiles, overlay } from './trees.ts';

export function mergeHead(repo: Repo): string | undefined {
  return existsSync(join(repo.gitDir, 'MERGE_HEAD')) ? resolveCommit(repo, 'MERGE_HEAD') : undefined;
}

/** The merge base of `ref` with `tip`, which at HEAD takes in a merge that is under way. */
export function mergeBaseWith(repo: Repo, ref: string, tip?: string): string | undefined {
  const merging = tip ? undefined : mergeHead(repo);
  return tryGit(repo, ['merge-base', ref, tip ?? 'HEAD', ...(merging ? [merging] : [])]);
}

/** The tree that the merge under way gives by itself, if there is one. What differs from it in `present` is the author's. */
export function mergedTree(repo: Repo, head: string, present: string): string | undefined {
  const merging = mergeHead(repo);
  const fork = merging && mergeBaseWith(repo, head, merging);
  if (!merging || !fork) return undefined;
  const uncommitted = changesByPath(repo, head, present);
  return applyStep(repo, { base: fork, head: merging }, head, (theirs, ours) => {
    if (!isFileMode(ours.newMode) || !isFileMode(theirs.newMode)) return undefined;
    const ids = [ours.newId, isFileMode(ours.oldMode) ? ours.oldId : undefined, theirs.newId];
    const merged = mergeBlobs(repo, ids, '--ours');
    // A conflict goes to the side that the author did not take, so that every resolution shows in the diff.
    return merged === (uncommitted.get(ours.path) ?? ours).newId ? mergeBlobs(repo, ids, '--theirs') : merged;
  });
}

type Step = { base: string; head: string };

/**
 * Carries an earlier version of a branch over to a new base, so that only its real edits differ from today's.
 * A file that does not merge stays as it is in `onto`, so that all that the branch does to it counts as new.
 */
export function replay(repo: Repo, step: Step, onto: string): string {
  if (step.base === onto) return treeOf(repo, step.head);
  return applyStep(repo, step, onto, ({ oldMode, newMode, oldId, newId }, there) => {
    const isPlain = isFileMode(oldMode) && newMode === oldMode && there.newMode === oldMode;
    return isPlain && newId !== there.newId ? mergeBlobs(repo, [newId, oldId, there.newId], '--quiet') : undefined;
  });
}

/** Gives the blob for a file that both sides changed, or nothing to leave it as it is `there`. */
type Merge = (incoming: ChangedFile, there: ChangedFile) => string | undefined;

function applyStep(repo: Repo, { base, head }: Step, onto: string, merge: Merge): string {
  const changedThere = changesByPath(repo, base, onto);
  const files = listChangedFiles(repo, base, head).flatMap((incoming) => {
    const there = changedThere.get(incoming.path);
    if (!there) return incoming;
    const newId = merge(incoming, there);
    return newId ? { ...there, newId } : [];
  });
  return overlay(repo, treeOf(repo, onto), files);
}

/** Ours, the base and theirs as one blob. Undefined where they conflict or are binary. */
function mergeBlobs(repo: Repo, ids: readonly (string | undefined)[], flag: string): string | undefined {
  const contents = ids.map((id) => (id ? runGit(repo, ['cat-file', 'blob', id]).stdout : ''));
  const merged = withScratchFiles(contents, (files) => attemptGit(repo, ['merge-file', '--stdout', flag, ...files]));
  return merged.isDone ? git(repo, ['hash-object', '-w', '--stdin'], { input: merged.stdout }) : undefined;
}
