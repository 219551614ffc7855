/** Where a branch's own work begins. */
import { UsageError } from '../system/errors.ts';
import { currentBranch, git, gitLines, isAncestor, isShallow, type Repo, tryGit } from './git.ts';
import { mergeBaseWith } from './merging.ts';
import { changedPaths, editsOf, parseChanges, pathsOf } from './trees.ts';

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];
/** These name many a topic branch too, so they are not taken for the default while they are checked out. */
const RARER_NAMES = ['dev', 'development'];
const USUAL_REMOTES = ['origin', 'upstream'];
const TOO_SHALLOW =
  "This shallow clone does not show where the branch left the default branch. Fetch that with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`.";
/** Of the branch's oldest commits, and of the latest that the other side made to the same files. */
const MAX_COMMITS = 200;
/** More would not fit a command line on every system. */
const MAX_PATHSPEC_CHARS = 20_000;

type Branch = ReturnType<typeof listBranches>[number];
/** `left` is the branch that was left. */
type Fork = { commit: string; reason: string; left?: Pick<Branch, 'ref' | 'id'> };

const shortName = (ref: string) => ref.replace(/^refs\/(heads|remotes)\//, '');
const nameOf = (ref: string) => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
const isOnUsualRemote = ({ remote }: Branch) => USUAL_REMOTES.includes(remote);

/** A remote's HEAD `announces` its default branch. A local branch may track an `upstream`, which is `namedThere`. */
function listBranches(repo: Repo) {
  const format = '--format=%(refname) %(objectname) %(symref) %(upstream) %(upstream:remoteref)';
  const current = `refs/heads/${currentBranch(repo)}`;
  return gitLines(repo, ['for-each-ref', format, 'refs/heads', 'refs/remotes']).map((line) => {
    const [ref = '', id = '', linked = '', upstream, namedThere] = line.split(' ');
    const remote = /^refs\/remotes\/([^/]+)\//.exec(ref)?.[1] ?? '';
    const announces = remote && nameOf(ref) === 'HEAD' ? nameOf(linked) : '';
    return { ref, id, remote, announces, upstream, namedThere, isCurrent: ref === current };
  });
}

/** Where `tip`, or else `head`, left the default branch. Of its local and remote copies, the later merge base wins. */
export function forkPoint(repo: Repo, head: string, tip?: string, branches = listBranches(repo)): Fork | undefined {
  const copies = defaultBranchCopies(repo, branches);
  const others = copies.filter(({ isCurrent }) => !isCurrent);
  const ids = [...new Set(others.map(({ id }) => id))];
  const commits = new Map(ids.map((id) => [id, mergeBaseWith(repo, id, tip)]));
  const bases = others.map((copy) => ({ ...copy, commit: commits.get(copy.id) ?? '' })).filter(({ commit }) => commit);
  if (bases.length > 0) {
    const latest = bases.reduce((best, base) => (isAncestor(repo, base.commit, best.commit) ? best : base));
    const earlier = bases.find(({ commit }) => commit !== latest.commit);
    const why = earlier ? `, a later merge base than that with ${shortName(earlier.ref)}` : '';
    const left = bases.reduce((best, base) => (isAncestor(repo, best.id, base.id) ? base : best), latest);
    return { commit: latest.commit, reason: `the branch since it left ${shortName(latest.ref)}${why}`, left };
  }
  if (copies.length > 0 && others.length === 0)
    return { commit: head, reason: 'the uncommitted work on the default branch' };
  if (isShallow(repo)) throw new UsageError(TOO_SHALLOW);
  return undefined;
}

/** As `forkPoint`, less the work of a parent branch, and less what has been taken in by squashing. */
export function startOfOwnWork(repo: Repo, head: string): Fork | undefined {
  const branches = listBranches(repo);
  const ofDefault = forkPoint(repo, head, undefined, branches);
  const parent = parentFork(repo, branches);
  const isParentLater =
    parent && parent.commit !== head && !(ofDefault && isAncestor(repo, parent.commit, ofDefault.commit));
  const [first, second] = [ofDefault, isParentLater ? parent : undefined].flatMap((fork) => {
    if (!fork?.left) return fork ?? [];
    const commit = lastTakenIn(repo, fork.commit, fork.left.id, head);
    const reason = `the branch since ${commit.slice(0, 8)}, up to which ${shortName(fork.left.ref)} has taken its work in`;
    return commit === fork.commit ? fork : { ...fork, commit, reason };
  });
  return first && second && !isAncestor(repo, second.commit, first.commit) ? second : first;
}

/** The branch that this one tracks, unless that is its own published copy. */
function parentFork(repo: Repo, branches: readonly Branch[]): Fork | undefined {
  const { ref = '', upstream, namedThere } = branches.find(({ isCurrent }) => isCurrent) ?? {};
  const commit = upstream && namedThere !== ref && mergeBaseWith(repo, upstream);
  if (!commit) return undefined;
  // A branch may be pushed under another name. Then that one holds commits which were made here.
  const madeHere = gitLines(repo, ['log', '--walk-reflogs', '--format=%H', '--grep-reflog=^commit', ref, '--']);
  const oldest = madeHere.at(-1);
  if (madeHere.includes(commit) || (oldest && isAncestor(repo, oldest, commit))) return undefined;
  const left = branches.find((branch) => branch.ref === upstream) ?? { ref: upstream, id: upstream };
  return { commit, left, reason: `the branch since it left ${shortName(upstream)}, which it tracks` };
}

function defaultBranchCopies(repo: Repo, branches: readonly Branch[]): Branch[] {
  const announcedBy = (some: readonly Branch[]) => some.flatMap(({ announces }) => announces || []);
  const firstOf = (names: (string | undefined)[]) =>
    names.find((name) => branches.some(({ ref }) => nameOf(ref) === name));
  const name =
    firstOf([...announcedBy(branches.filter(isOnUsualRemote)), ...USUAL_NAMES, ...announcedBy(branches)]) ??
    firstOf([
      tryGit(repo, ['config', 'init.defaultBranch']),
      ...RARER_NAMES.filter((one) => one !== currentBranch(repo)),
    ]);
  const copies = branches.filter(({ ref }) => nameOf(ref) === name);
  const isOurs = (copy: Branch) => !copy.remote || isOnUsualRemote(copy);
  if (!copies.some(isOnUsualRemote) || copies.every(isOurs)) return copies;
  // The `main` of a contributor's fork or of a deployment may already hold the branch, which would leave no change.
  const tracked = [copies.find(({ remote }) => !remote)?.upstream, parentFork(repo, branches)?.left?.ref];
  return copies.filter((copy) => isOurs(copy) || tracked.includes(copy.ref));
}

/**
 * A squash or a rebase takes a branch's commits in without making them ancestors, so the merge base stays behind.
 * This is the latest commit of `tip` up to which `other` has made the very same edits since `fork`; else `fork`.
 */
function lastTakenIn(repo: Repo, fork: string, other: string, tip: string): string {
  // Edits that `other` has since reverted would come in again with the branch.
  const moved = new Set(fork === tip ? [] : changedPaths(repo, fork, other));
  const shared = moved.size > 0 ? changedPaths(repo, fork, tip).filter((path) => moved.has(path)) : [];
  if (shared.length === 0) return fork;
  const pathspec = shared.join(' ').length > MAX_PATHSPEC_CHARS ? [] : shared;
  const own = gitLines(repo, ['rev-list', '--first-parent', '--ancestry-path', `${fork}..${tip}`]).slice(-MAX_COMMITS);
  const latest = gitLines(repo, ['rev-list', '--no-merges', `-${MAX_COMMITS}`, `${fork}..${other}`, '--', ...pathspec]);
  const theirs = pathsByCommit(repo, latest);
  // Other work may have come between, so the function that a hunk is in does not count.
  const edits = (...commits: string[]) => editsOf(repo, ['-U1', ...commits]).replace(/^@@.*\n/gm, '');
  const takenInAfter = (from: string, later: string[]): string => {
    const steps = later.map((commit) => `${commit} ${from}`);
    const taken = pathsByCommit(repo, steps).find(({ commit, paths }) => {
      const alike = theirs.filter((one) => one.paths.join('\0') === paths.join('\0'));
      return paths.every((path) => moved.has(path)) && alike.some((one) => edits(one.commit) === edits(from, commit));
    });
    return taken ? takenInAfter(taken.commit, later.slice(0, later.indexOf(taken.commit))) : from;
  };
  return takenInAfter(fork, own);
}

/** Each step is a commit, which another may follow to stand for its parent. One that changes no path is left out. */
function pathsByCommit(repo: Repo, steps: readonly string[]): { commit: string; paths: string[] }[] {
  const input = steps.map((step) => `${step}\n`).join('');
  const output = git(repo, ['diff-tree', '--stdin', '-r', '-z', '--raw', '--no-renames'], { input });
  const commits = [...output.matchAll(/(\w+)\0((?::[^\0]+\0[^\0]+\0)+)/g)];
  return commits.map(([, commit = '', changes = '']) => ({ commit, paths: pathsOf(parseChanges(changes)) }));
}
