/** Which commits a push would send, and which of them are the user's. No remote is asked. */
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { ownAddress } from '../change/baseline.ts';
import { currentBranch, git, linesOf, openRepo, type Repo, resolveCommit, treeOf, tryGit } from '../change/git.ts';
import { mergeHead, replay } from '../change/merging.ts';
import { changedPaths, withIndexCopy } from '../change/trees.ts';
import { baselineOf } from '../change/work.ts';
import type { Work } from '../loop/session-state.ts';
import { UsageError } from '../system/errors.ts';
import { type Invocation, operandsOf, pushesIn } from './push-command.ts';

/** One ref that a push sends. `isHead` holds for the commit that the command makes on HEAD too. */
export type Sent = { repo: Repo; tip: string; branch?: string; isHead: boolean; revisions: string[] };
type Commit = { id: string; parents: string[]; isOwn: boolean; isUnpushed: boolean; summary: string };

const PUSH_VALUE = /^(-o|--push-option|--repo|--receive-pack|--exec)$/;
const COMMIT_VALUE = /^(-\w*[mFCct]|--(message|file|author|date|fixup|squash|trailer|cleanup|reuse-message))$/;
/** Windows takes no longer command line. */
const MAX_PATHS = 200;

const dirOf = ({ dirs }: Invocation, cwd: string) =>
  resolve(cwd, ...dirs.map((dir) => dir.replace(/^~(?=\/|$)/, homedir())));
const hasFlag = (args: string[], flag: RegExp) =>
  args.some((arg, at) => flag.test(arg) && !COMMIT_VALUE.test(args[at - 1] ?? ''));

/** Undefined if the command must be split. Throws a `UsageError` that says why, if what it sends cannot be told. */
export function sentBy(command: string, cwd: string): Sent[] | undefined {
  const sent = pushesIn(command)?.map(({ push, before }) => {
    if (push.isUnclear) throw new UsageError('its repository or its refs are only known when it runs.');
    const repo = openRepo(dirOf(push, cwd));
    const isHere = (step: Invocation) => step.isUnclear || openRepo(dirOf(step, cwd)).root === repo.root;
    const steps = before.filter((step) => step.program === 'git' && isHere(step));
    const lastCommit = steps.findLastIndex(({ verb }) => verb === 'commit');
    const played = steps.slice(0, lastCommit + 1).filter(({ verb }) => verb === 'add' || verb === 'commit');
    if (!played.every(canBePlayed)) return undefined;
    return refsOf(repo, push, steps, played.length > 0 ? headAfter(repo, played, cwd) : resolveCommit(repo, 'HEAD'));
  });
  return sent?.every((refs) => refs !== undefined) ? sent.flat() : undefined;
}

function canBePlayed({ verb, args, isUnclear }: Invocation): boolean {
  if (isUnclear || hasFlag(args, /^(-[pie]|--patch|--interactive|--pathspec-from-file.*)$/)) return false;
  return verb === 'add'
    ? !/[$`]/.test(args.join())
    : operandsOf(args, COMMIT_VALUE).every((arg) => arg.startsWith('<'));
}

/** Plays the command's `git add` and `git commit` on a copy of the index. */
function headAfter(repo: Repo, steps: Invocation[], cwd: string): string | undefined {
  let head = resolveCommit(repo, 'HEAD');
  withIndexCopy(repo, (index) => {
    for (const step of steps) {
      const add = (args: string[]) =>
        git(repo, ['-C', dirOf(step, cwd), '--no-literal-pathspecs', 'add', ...args], { index });
      if (step.verb === 'add') add(step.args);
      if (step.verb !== 'commit') continue;
      if (hasFlag(step.args, /^(--all$|-[nqsv]*a)/)) add(['--update']);
      const tree = git(repo, ['write-tree'], { index });
      const isAmended = hasFlag(step.args, /^--amend$/);
      const parents = isAmended
        ? linesOf(git(repo, ['rev-parse', `${head}^@`]))
        : [head ?? [], mergeHead(repo) ?? []].flat();
      if (isAmended || parents.length !== 1 || tree !== treeOf(repo, head))
        head = git(repo, ['commit-tree', tree, '-m', 'The new commit', ...parents.flatMap((one) => ['-p', one])]);
    }
  });
  return head;
}

function refsOf(repo: Repo, { program, args }: Invocation, before: Invocation[], head: string | undefined): Sent[] {
  const config = (key: string) => linesOf(tryGit(repo, ['config', '--get-all', key]));
  const refs = (...patterns: string[]) => linesOf(git(repo, ['for-each-ref', '--format=%(refname)', ...patterns]));
  const checkedOut = currentBranch(repo);
  // A branch or tag that the command itself makes on HEAD.
  const made = before.flatMap(({ verb, args: words }) => {
    const [name, start = 'HEAD'] = /^(checkout|switch|branch|tag)$/.test(verb) ? operandsOf(words, /^-\w*[mFu]$/) : [];
    return name && (verb !== 'branch' || !words.some((word) => word.startsWith('-'))) ? { verb, name, start } : [];
  });
  const branch = made.findLast(({ verb }) => verb === 'checkout' || verb === 'switch')?.name ?? checkedOut;

  const isGit = program === 'git';
  const [named, ...given] = isGit ? operandsOf(args, PUSH_VALUE) : [];
  const usual = [`branch.${branch}.pushRemote`, 'remote.pushDefault', `branch.${branch}.remote`];
  const remote = named ?? usual.flatMap(config)[0] ?? 'origin';
  const refspecs = (): string[] => {
    if (!isGit) return [/(?:^| )(?:--head[ =]|-H )(?:\S+:)?(\S+)/.exec(args.join(' '))?.[1] ?? 'HEAD'];
    if (args.some((arg) => /^--(all|branches|mirror)$/.test(arg))) given.push('refs/heads/*');
    if (args.some((arg) => /^--(tags|mirror)$/.test(arg))) given.push('refs/tags/*');
    const listed = given.length > 0 ? given : config(`remote.${remote}.push`);
    if (listed.length > 0) return listed;
    return config('push.default').at(-1) === 'matching' ? [':'] : ['HEAD'];
  };
  const sources = refspecs().flatMap((refspec) => {
    const source = refspec.replace(/^\+/, '').replace(/:[^:]*$/, '');
    if (/^\+?:$/.test(refspec))
      return refs('refs/heads').filter((ref) => resolveCommit(repo, ref.replace('/heads/', `/remotes/${remote}/`)));
    if (!source.includes('*')) return source === '' || source === 'tag' || source.startsWith('^') ? [] : source;
    const fresh = made.filter(({ verb }) => (verb === 'tag') === source.startsWith('refs/tags/'));
    return [...refs(source.replace(/\/\*$/, '')), ...fresh.map(({ name }) => name)];
  });
  const held = refs(`refs/remotes/${remote}`).length > 0 ? `--remotes=${remote}` : '--remotes';
  const sent = sources.map((source): Sent => {
    const name = source.replace(/^refs\/(heads|tags)\//, '');
    const start = made.findLast((ref) => ref.name === name)?.start ?? source;
    const isHead = start === 'HEAD' || start === '@' || (name === checkedOut && branch === checkedOut);
    const revision = head ? start.replace(/^(HEAD|@)(?=[~^])/, head) : start;
    const tip = isHead ? head : resolveCommit(repo, revision);
    if (!tip) throw new UsageError(`"${source}" names no commit here.`);
    const asBranch = resolveCommit(repo, `refs/heads/${name}`) && name;
    return { repo, tip, isHead, branch: isHead ? branch : asBranch, revisions: [tip, '--not', held] };
  });
  const isNew = ({ revisions }: Sent) => git(repo, ['rev-list', '-1', ...revisions, '--']) !== '';
  return [...new Map(sent.reverse().map((one) => [one.tip, one])).values()].reverse().filter(isNew);
}

/** Oldest first. Where git knows no address of the user's, any commit may be theirs. */
export function listCommits({ repo, tip, revisions }: Sent, work: Work | undefined): Commit[] {
  const own = [ownAddress(repo), tryGit(repo, ['config', 'user.email'])?.toLowerCase()].filter(Boolean);
  // An agent may commit under any address, so what is new since its task began, and touches its files, is its own.
  const paths = work ? changedPaths(repo, baselineOf(repo, work), work.seen.tree).slice(0, MAX_PATHS) : [];
  const earlier = work?.head.commit ? [`^${work.head.commit}`] : [];
  const byAgent = paths.length > 0 ? linesOf(git(repo, ['rev-list', ...earlier, ...revisions, '--', ...paths])) : [];
  const unpushed = new Set(linesOf(git(repo, ['rev-list', tip, '--not', '--remotes', '--'])));
  const format = '--format=%H%x00%P%x00%ae%x00%h %s (%an)';
  return linesOf(git(repo, ['log', '--topo-order', '--reverse', format, ...revisions, '--'])).map((line) => {
    const [id = '', parents = '', address = '', summary = ''] = line.split('\0');
    const isOwn = own.length === 0 || own.includes(address.toLowerCase()) || byAgent.includes(id);
    return { id, parents: parents.split(' ').filter(Boolean), isOwn, isUnpushed: unpushed.has(id), summary };
  });
}

/**
 * What `commits` build on, with all of them in it that are not `isWanted`: a commit where one will do, or else a tree.
 * What does not merge is left out, so that more is reviewed and never less. Undefined if none is wanted.
 */
export function baseUnder(repo: Repo, commits: Commit[], isWanted: (commit: Commit) => boolean): string | undefined {
  const above = new Map<string, Commit>();
  for (const commit of commits)
    if (isWanted(commit) || commit.parents.some((parent) => above.has(parent))) above.set(commit.id, commit);
  if (above.size === 0) return undefined;
  const below = [...above.values()].flatMap(({ parents }) => parents.filter((parent) => !above.has(parent)));
  const empty = treeOf(repo, undefined);
  const tips = below.length > 1 ? linesOf(git(repo, ['merge-base', '--independent', ...below])) : below;
  const [first = empty, ...merged] = tips;
  const merges = merged.map((head) => ({ head, base: tryGit(repo, ['merge-base', first, head]) ?? empty }));
  const unwanted = [...above.values()].filter((commit) => !isWanted(commit) && commit.parents.length < 2);
  const picks = unwanted.map(({ id, parents }) => ({ head: id, base: parents[0] ?? empty }));
  return [...merges, ...picks].reduce((onto, step) => replay(repo, step, onto), first);
}
