/** Keeps other people's work out of a task's change when HEAD moves by checkout, pull, merge or rebase. */
import { type ChangedFile, listChangedFiles } from './changed-files.ts';
import { git, isAncestor, type Repo, resolveCommit, treeOf, tryGit } from './git.ts';
import { withIndexOf } from './scratch-index.ts';

/** Where HEAD stood when a task began. */
export interface HeadMark {
  commit?: string;
  reflogLength: number;
}

/** A rebase keeps these, so they name a commit across it. */
const IDENTITY = '%ae %at %s';
const MADE_HERE = /^(commit|revert)\b/;

export function markHead(repo: Repo): HeadMark {
  return {
    commit: resolveCommit(repo, 'HEAD'),
    reflogLength: Number(tryGit(repo, ['rev-list', '-g', '--count', 'HEAD']) ?? 0),
  };
}

/** The baseline, with what reached HEAD since `mark` in any other way than by a commit made here. */
export function followHead(repo: Repo, mark: HeadMark, baseline: string, present: string): string {
  const head = resolveCommit(repo, 'HEAD');
  if (!head || head === mark.commit) return baseline;
  const start = mark.commit ?? treeOf(repo, undefined);
  const movedForward = !mark.commit || isAncestor(repo, mark.commit, head);
  const foundations = foreignTips(repo, mark, head, movedForward);
  const changes = (from: string, to: string) => listChangedFiles(repo, from, to, { renames: false });
  const foreign = foundations.flatMap((tip) => {
    const from = movedForward && mark.commit ? (tryGit(repo, ['merge-base', mark.commit, tip]) ?? start) : start;
    return changes(from, tip);
  });
  if (foreign.length === 0) return baseline;

  // Work that was uncommitted before the task and has been stashed since was not undone by the agent.
  const differs = new Set(changes(foundations.at(-1) ?? head, present).map(({ path }) => path));
  const wasDirty = new Set(changes(start, baseline).map(({ path }) => path));
  const putAway = changes(baseline, present).filter(({ path }) => wasDirty.has(path) && !differs.has(path));
  return overlay(repo, baseline, [...foreign, ...putAway]);
}

/** The latest commits under HEAD that the task did not make, oldest first. */
function foreignTips(repo: Repo, mark: HeadMark, head: string, movedForward: boolean): string[] {
  const moves = markHead(repo).reflogLength - mark.reflogLength;
  // With no reflog to ask, new commits are taken for the task's own: more is reviewed, never less.
  if (moves <= 0) return movedForward ? [] : [head];
  const rows = (args: string[]) =>
    git(repo, ['log', ...args, '--'])
      .split('\n')
      .map((row) => row.split('\0'));
  const reflog = rows(['-g', `-${moves}`, `--format=%gs%x00${IDENTITY}`, 'HEAD']);
  const own = new Set(reflog.flatMap(([action = '', identity]) => (MADE_HERE.test(action) ? [identity] : [])));
  const isLocalMerge = new Set(
    reflog.flatMap(([action = '', identity]) => (action.includes('Merge made by') ? [identity] : [])),
  );

  const tips = new Set<string>();
  for (const pending = new Set([head]); pending.size > 0; ) {
    const [commit = ''] = pending;
    pending.delete(commit);
    const [parents = '', identity] = rows(['-1', `--format=%P%x00${IDENTITY}`, commit])[0] ?? [];
    if (commit === mark.commit || !(own.has(identity) || isLocalMerge.has(identity))) tips.add(commit);
    else for (const parent of parents.split(' ').filter(Boolean)) pending.add(parent);
  }
  return tips.size > 1
    ? git(repo, ['merge-base', '--independent', ...tips])
        .split('\n')
        .reverse()
    : [...tips];
}

function overlay(repo: Repo, tree: string, files: ChangedFile[]): string {
  const input = files
    .map(({ path, newMode = '0', newId = '0'.repeat(tree.length) }) => `${newMode} ${newId}\t${path}\0`)
    .join('');
  return withIndexOf(repo, tree, (index) => {
    git(repo, ['update-index', '--replace', '-z', '--index-info'], { index, input });
    return git(repo, ['write-tree'], { index });
  });
}
