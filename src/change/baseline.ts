/**
 * Keeps other people's work out of a task's change when HEAD moves by checkout, pull, merge or rebase.
 * The reflogs tell the commits that the task made from those that only arrived.
 */
import type { HeadMark } from '../loop/session-state.ts';
import { currentBranch, git, gitLines, isAncestor, type Repo, records, resolveCommit, treeOf, tryGit } from './git.ts';
import { mergeBaseWith, mergeHead } from './merging.ts';
import { changesByPath, listChangedFiles, overlay } from './trees.ts';

/** A rebase keeps these, so they name a commit across it. */
const IDENTITY = '%ae %at %s';
const MADE_HERE = /^(commit|revert|am)\b|Merge made by/;

const reflogLength = (repo: Repo) => Number(tryGit(repo, ['rev-list', '-g', '--count', 'HEAD']) ?? 0);
const log = (repo: Repo, args: string[], fields: string[]) =>
  gitLines(repo, ['log', ...args, `--format=${fields.join('%x00')}`, '--']).map((row) => row.split('\0'));

export function markHead(repo: Repo): HeadMark {
  const second = Math.floor(Date.now() / 1000);
  const commit = resolveCommit(repo, 'HEAD');
  return { commit, branch: currentBranch(repo), merging: mergeHead(repo), reflogLength: reflogLength(repo), second };
}

/** The baseline, with what has reached HEAD since `mark` in any other way than by a commit of the task's own. */
export function followHead(repo: Repo, mark: HeadMark, baseline: string, present: string): string {
  const head = resolveCommit(repo, 'HEAD');
  const merging = mergeHead(repo);
  if (!head || (head === mark.commit && (!merging || merging === mark.merging))) return baseline;
  const start = mark.commit ?? treeOf(repo, undefined);
  const movedForward = !mark.commit || isAncestor(repo, mark.commit, head);
  const moves = Math.max(reflogLength(repo) - mark.reflogLength, 0);
  // With no reflog to ask, new commits are taken for the task's own: more is reviewed, never less.
  if (movedForward && !merging && moves === 0) return baseline;

  const own = ownCommits(repo, mark, moves);
  const tips = foreignTips(repo, mark, own, merging ? [head, merging] : [head]);
  // The task's commits may lie under other people's, as after a push and a pull. Their files stay in the change.
  const buried = ownPaths(repo, mark, own, tips);
  const forkOf = (tip: string) => (movedForward && mark.commit && mergeBaseWith(repo, mark.commit, tip)) || start;
  const foreign = tips
    .flatMap((tip) => listChangedFiles(repo, forkOf(tip), tip))
    .filter(({ path }) => !buried.has(path));
  if (foreign.length === 0) return baseline;

  // Work that was uncommitted before the task and has been stashed since was not undone by the agent.
  const differs = changesByPath(repo, tips.at(-1) ?? head, present);
  const wasDirty = changesByPath(repo, start, baseline);
  const isPutAway = (path: string) => wasDirty.has(path) && !differs.has(path) && !buried.has(path);
  const putAway = listChangedFiles(repo, baseline, present).filter(({ path }) => isPutAway(path));
  return overlay(repo, baseline, [...foreign, ...putAway]);
}

/** The identities of the commits made since `mark`: in HEAD's last `moves`, or in a worktree that the agent opened. */
function ownCommits(repo: Repo, mark: HeadMark, moves: number): Set<string> {
  const reflog = (...args: string[]) => log(repo, ['-g', ...args], ['%gs', IDENTITY, '%gd']);
  const isSinceMark = ([, , selector = '']: string[]) => Number(/\{(\d+)\}$/.exec(selector)?.[1]) > mark.second;
  const entries = [...reflog(`-${moves}`, 'HEAD'), ...reflog('-1000', '--branches', '--date=unix').filter(isSinceMark)];
  return new Set(entries.flatMap(([action = '', identity = '']) => (MADE_HERE.test(action) ? identity : [])));
}

/** The latest commits under `heads` that the task did not make, oldest first. */
function foreignTips(repo: Repo, mark: HeadMark, own: Set<string>, heads: string[]): string[] {
  const tips: string[] = [];
  const reached = new Set(heads);
  for (const commit of reached) {
    const [parents = '', identity = ''] = log(repo, ['-1', commit], ['%P', IDENTITY])[0] ?? [];
    if (commit === mark.commit || !own.has(identity)) tips.push(commit);
    else for (const parent of parents.match(/\w+/g) ?? []) reached.add(parent);
  }
  return tips.length > 1 ? gitLines(repo, ['merge-base', '--independent', ...tips]).reverse() : tips;
}

/** The files that the task's commits under `tips` changed. */
function ownPaths(repo: Repo, mark: HeadMark, own: Set<string>, tips: string[]): Set<string> {
  if (own.size === 0 || tips.length === 0) return new Set();
  const commits = log(repo, ['--no-merges', ...tips, ...(mark.commit ? [`^${mark.commit}`] : [])], ['%H', IDENTITY]);
  const input = commits.map(([id, identity = '']) => (own.has(identity) ? `${id}\n` : '')).join('');
  const args = ['diff-tree', '--stdin', '-r', '-z', '--root', '--no-commit-id', '--name-only'];
  return new Set(records(git(repo, args, { input })));
}

/** The address that the user's commits carry, in lower case. */
export function ownAddress(repo: Repo): string | undefined {
  return /<(.*)>/.exec(tryGit(repo, ['var', 'GIT_AUTHOR_IDENT']) ?? '')?.[1]?.toLowerCase();
}

/** Whether all that is committed since `base` is under the user's own git address. Uncommitted work always is theirs. */
export function isOwnWork(repo: Repo, base: string): boolean {
  const range = resolveCommit(repo, base) ? `${base}..HEAD` : 'HEAD';
  const authors = tryGit(repo, ['log', '--no-merges', '--format=%ae', range, '--'])?.split('\n') ?? [];
  const own = ownAddress(repo);
  return authors.every((author) => author === '' || author.toLowerCase() === own);
}
