import type { Change, Snapshot } from '../review/run.ts';
import { UsageError } from '../system/errors.ts';
import { shorten } from '../text/words.ts';
import { forkPoint, startOfOwnWork } from './default-branch.ts';
import { currentBranch, isShallow, lookUp, type Repo, resolveCommit, treeOf } from './git.ts';
import { mergeBaseWith, mergedTree } from './merging.ts';
import { snapshotIndex, snapshotWorkingTree } from './snapshot.ts';

export type Target =
  | { kind: 'default' }
  /** The whole branch, up to the working tree or the commit `tip`. */
  | { kind: 'branch'; tip?: string }
  | { kind: 'staged' }
  | { kind: 'commit'; revision: string }
  /** Everything since the merge base with `ref`, up to the working tree or the commit `tip`. */
  | { kind: 'base'; ref: string; tip?: string; name?: string; branch?: string }
  /** An agent's task: everything since a snapshot, up to the working tree or the commit `tip`. */
  | { kind: 'task'; baseline: string; tip?: string; name?: string; branch?: string };

export type Range = Pick<Change, 'base' | 'baseTree' | 'baseReason' | 'origin' | 'trustedTree'> &
  Snapshot & {
    /** The branch was to be reviewed, and no default branch shares its history. */
    lacksForkPoint?: boolean;
    /** Where the branch that the change is to join stands now. */
    baseTip?: string;
    /** The commit of the target's `tip`, or else of HEAD. */
    tipCommit?: string;
  };

const NO_FORK_POINT = 'the uncommitted work alone, as no default branch shares its history (name one with --base)';
const NO_BASE =
  "Nothing is uncommitted, and no default branch shares this branch's history. Name the branch that it left with `--base REF`, or the default branch with `git remote set-head origin --auto`.";
const MANY_TARGETS = '--base, --commit, --staged, --range and --pr each name the whole change. Give only one of them.';

const tipOf = (target: Target) => ('tip' in target ? target.tip : undefined);

export function originOf(target: Target): Range['origin'] {
  if (target.kind === 'staged') return 'index';
  return target.kind === 'commit' || tipOf(target) !== undefined ? 'commit' : 'working-tree';
}

type TargetOptions = { base?: string; commit?: string; staged?: boolean; range?: string; pr?: string };

export function requireOneTarget({ base, commit, staged, range, pr }: TargetOptions): void {
  const given = [base, commit, staged || undefined, range, pr].filter((option) => option !== undefined);
  if (given.length > 1) throw new UsageError(MANY_TARGETS);
}

/** A pull request's target is made in `src/forge/`, once its commits are known. */
export function targetOf(options: Omit<TargetOptions, 'pr'>): Target {
  requireOneTarget(options);
  const { base, commit, staged, range } = options;
  if (range !== undefined) return rangeOf(range);
  if (base !== undefined) return { kind: 'base', ref: base };
  if (commit !== undefined) return { kind: 'commit', revision: commit };
  return { kind: staged ? 'staged' : 'default' };
}

/** As in git, a side that is left out is HEAD. */
function rangeOf(text: string): Target {
  const sides = text.trim().split(/\.{2,3}/);
  if (sides.length !== 2 || sides.join('') === '')
    throw new UsageError(`"${shorten(text, 100)}" is no range. Write it as BASE..TIP, such as main..topic.`);
  const [ref = '', tip = ''] = sides.map((side) => side || 'HEAD');
  return { kind: 'base', ref, tip, name: `${tip} since its merge base with ${ref}` };
}

export function resolveTarget(repo: Repo, target: Target, counts?: (path: string) => boolean): Range {
  const named = tipOf(target);
  const tip = named === undefined || target.kind === 'task' ? named : requireCommit(repo, named);
  const head = resolveCommit(repo, tip || 'HEAD');
  const from = (commit: string | undefined, baseReason: string, baseTree = treeOf(repo, commit)) => {
    return { base: commit ?? baseTree, baseTree, baseReason, tipCommit: head };
  };
  const upTo = (commit: string | undefined): Snapshot & Pick<Range, 'origin'> =>
    commit
      ? { tree: treeOf(repo, commit), unsnapshotted: [], origin: 'commit' }
      : { ...snapshotWorkingTree(repo, counts), origin: 'working-tree' };
  // In the middle of a merge the checkout holds the other side's work too, which is not the author's change.
  const sinceHead = <End extends Snapshot>(end: End, reason: string) => {
    const merged = head && mergedTree(repo, head, end.tree);
    const start = merged ? from(merged, `${reason}, less what the merge under way brings in`) : from(head, reason);
    return { ...start, ...end };
  };

  if (target.kind === 'staged') return { ...sinceHead(snapshotIndex(repo), 'the staged work'), origin: 'index' };
  if (target.kind === 'task') {
    const { baseline, name = 'the work since this task began' } = target;
    return { ...from(baseline, name, baseline), ...upTo(tip) };
  }
  if (target.kind === 'commit') {
    const commit = requireCommit(repo, target.revision);
    return { ...from(firstParent(repo, commit), `commit ${commit.slice(0, 8)} against its parent`), ...upTo(commit) };
  }
  if (target.kind === 'base') {
    const { ref, name = `the work since the merge base with ${ref}` } = target;
    return { ...from(mergeBase(repo, ref, tip), name), baseTip: ref, ...upTo(tip) };
  }
  const end = upTo(tip);
  if (!head) return { ...from(head, 'all files, since there is no commit yet'), ...end };
  const uncommitted = target.kind === 'default' && sinceHead(end, 'the uncommitted work');
  if (uncommitted && uncommitted.tree !== uncommitted.baseTree) return uncommitted;
  const fork = uncommitted ? startOfOwnWork(repo, head) : forkPoint(repo, head, tip);
  if (uncommitted && !fork && end.unsnapshotted.length === 0) throw new UsageError(NO_BASE);
  const start = fork ? from(fork.commit, fork.reason) : from(head, NO_FORK_POINT);
  return { ...start, ...end, lacksForkPoint: !fork, baseTip: fork?.left?.ref };
}

function requireCommit(repo: Repo, revision: string): string {
  const commit = resolveCommit(repo, revision);
  if (commit) return commit;
  const branch = revision.replace(/^origin\//, '');
  const isBranch = /^[\w./-]+$/.test(branch) && !/^[\da-f]{7,}$/.test(branch);
  const refspec = ` ${branch}:${revision === branch ? '' : 'refs/remotes/origin/'}${branch}`;
  const fetch = `git fetch --unshallow origin${isBranch ? refspec : ''}`;
  throw new UsageError(
    isShallow(repo)
      ? `This shallow clone has no commit named "${revision}". Fetch it with \`${fetch}\`.`
      : `Git knows no commit named "${revision}". Check the name with \`git branch --all\`, or run \`git fetch\`.`,
  );
}

export function mergeBase(repo: Repo, ref: string, tip: string | undefined): string {
  const base = mergeBaseWith(repo, requireCommit(repo, ref), tip);
  if (base) return base;
  throw new UsageError(
    isShallow(repo)
      ? `This shallow clone does not reach the merge base with ${ref}. Fetch it with \`git fetch --unshallow\`.`
      : `This branch shares no history with ${ref}. Name a ref that it was started from.`,
  );
}

function firstParent(repo: Repo, commit: string): string | undefined {
  const { parent } = lookUp(repo, commit);
  if (!parent || resolveCommit(repo, parent)) return parent;
  const short = commit.slice(0, 8);
  throw new UsageError(`This shallow clone lacks the parent of ${short}. Fetch it with \`git fetch --deepen=1\`.`);
}

/** Where the rules, and with --trust base the settings, are read. */
export const trustedTreeOf = (range: Pick<Range, 'trustedTree' | 'baseTree'>) => range.trustedTree ?? range.baseTree;

/** The branch that a change is on. A tip that is given by name is its own. */
export function branchOf(repo: Repo, target: Target): string | undefined {
  if ('branch' in target && target.branch) return target.branch;
  const tip = tipOf(target) ?? 'HEAD';
  return /^(HEAD|@|[\da-f]{7,}$)/.test(tip) ? currentBranch(repo) : tip.replace(/^refs\/heads\//, '');
}
