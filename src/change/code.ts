/** Git's answers to what the ledger's rules ask. Each is asked once. */
import type { Code } from '../findings/sides.ts';
import { unlessUsageError } from '../system/errors.ts';
import { isDocumentation } from '../text/file-kinds.ts';
import { gitLines, isAncestor, type Repo } from './git.ts';
import { replay } from './merging.ts';
import { listTree, readTexts } from './objects.ts';
import { editsOf, listChangedFiles, overlay, pathsOf } from './trees.ts';

export function codeOfRepo(repo: Repo): Code {
  const changed = askedOnce((from, to) => listChangedFiles(repo, from, to, { renames: true }));
  const isAbove = askedOnce((older, commit) => isAncestor(repo, older, commit));
  const ownCommits = askedOnce((base, head) => gitLines(repo, ['rev-list', '--first-parent', `${base}..${head}`]));
  const replayed = askedOnce((base, head, onto) => replay(repo, { base, head }, onto));
  const codeFiles = (from: string, to: string) =>
    listChangedFiles(repo, from, to).filter(
      ({ path, newMode = '100644' }) => newMode !== '100644' || !isDocumentation(path),
    );
  const names = askedOnce((from, to) =>
    JSON.stringify(codeFiles(from, to).map((file) => [file.path, file.oldMode, file.newMode])),
  );
  const edits = askedOnce((from, to) => editsOf(repo, ['-U3', from, overlay(repo, from, codeFiles(from, to))]));
  return {
    changed,
    texts: (files) => readTexts(repo, files),
    paths: (tree) => pathsOf(listTree(repo, tree)),
    isAncestor: (older, commit) => isAbove(older, commit) ?? false,
    ownCommits: (base, head) => ownCommits(base, head) ?? [],
    replay: ({ baseTree, tree }, onto) => replayed(baseTree, tree, onto),
    // The names come first, as they cost far less.
    isSamePatch: (one, other) =>
      [names, edits].every((partOf) => {
        const part = partOf(one.baseTree, one.tree);
        return part !== undefined && part === partOf(other.baseTree, other.tree);
      }),
  };
}

/** There is no answer about an object that git has dropped. */
function askedOnce<T>(ask: (...ids: string[]) => T): (...ids: string[]) => T | undefined {
  const answers = new Map<string, T | undefined>();
  return (...ids) => {
    const answer = answers.has(ids.join()) ? answers.get(ids.join()) : unlessUsageError(() => ask(...ids));
    answers.set(ids.join(), answer);
    return answer;
  };
}
