import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { codeOf, UsageError } from '../system/errors.ts';
import { memoized } from '../text/once.ts';

export interface Repo {
  root: string;
  /** This worktree's git directory. */
  gitDir: string;
  /** The git directory that a clone's worktrees share. */
  commonDir: string;
  index: string;
}

interface GitOptions {
  input?: string | Buffer;
  /** A scratch index to use in place of the user's. */
  index?: string;
  settings?: string[];
  /** Git fails if it prints more. */
  maxBuffer?: number;
}

/** Settings that would hide an edit, run a program, write beside the index or change a patch's form. */
const FIXED_SETTINGS = [
  'core.fsmonitor=false',
  'core.hooksPath=/dev/null',
  'core.splitIndex=false',
  'core.safecrlf=false',
  'core.trustctime=true',
  'core.checkStat=default',
  'core.ignoreStat=false',
  'diff.orderFile=/dev/null',
  'diff.suppressBlankEmpty=false',
  'log.showSignature=false',
  // Unlike a flag, a setting also reaches the `git status` that runs inside each submodule.
  'status.showUntrackedFiles=normal',
];
const OUTPUT_VARIABLES = /^GIT_(DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS|TRACE\w*|NAMESPACE|ATTR_SOURCE|REDIRECT_\w+)$/;
const MAX_OUTPUT_BYTES = 128 * 1024 * 1024;
const OBJECT_HEADER = /^(\w+) (commit|tree) \d+(?:\ntree (\w+)(?:\nparent (\w+))?)?/;

const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTPUT_VARIABLES.test(name))),
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LFS_SKIP_SMUDGE: '1',
};

// Windows would look for git in the child's folder first, which is the change under review.
if (process.platform === 'win32') process.env.NoDefaultCurrentDirectoryInExePath = '1';

function spawnGit(cwd: string, args: string[], variables: NodeJS.ProcessEnv, options: GitOptions = {}) {
  const { input, settings = [], maxBuffer = MAX_OUTPUT_BYTES } = options;
  const flags = [...FIXED_SETTINGS, ...settings].flatMap((setting) => ['-c', setting]);
  const env = { ...environment, ...variables };
  const result = spawnSync('git', [...flags, ...args], { cwd, env, input, maxBuffer, windowsHide: true });
  if (codeOf(result.error) === 'ENOENT')
    throw new UsageError(`Could not start git in ${cwd}. Check that the folder exists and that git is on PATH.`);
  // Ctrl-C reaches git too, and our own handler cannot run while we wait for it.
  if (result.signal === 'SIGINT') throw new DOMException('Interrupted', 'AbortError');
  const isDone = result.status === 0 && codeOf(result.error) !== 'ENOBUFS';
  return { isDone, stdout: result.stdout, stderr: String(result.stderr ?? ''), error: result.error };
}

export function openRepo(cwd: string): Repo {
  const query = ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--git-common-dir', '--git-path', 'index'];
  const locate = (variables: NodeJS.ProcessEnv) => {
    const { isDone, stdout, stderr } = spawnGit(cwd, query, variables);
    const [root, gitDir, commonDir, index] = isDone ? linesOf(stdout.toString()).map((path) => resolve(cwd, path)) : [];
    return { repo: root && gitDir && commonDir && index ? { root, gitDir, commonDir, index } : undefined, stderr };
  };
  const { repo, stderr } = locate({});
  if (!repo) {
    throw new UsageError(
      /not a git repository/.test(stderr)
        ? `${cwd} is not in a git repository. Run Tribunal inside one, or start one with \`git init\`.`
        : `Git cannot use ${cwd} as a working tree: ${stderr.trim()}\nRun Tribunal in a checkout where \`git status\` works.`,
    );
  }
  // Git sets GIT_DIR alone for a linked worktree's hooks, and then takes any folder that they `cd` to for the root.
  const found = process.env.GIT_DIR && !process.env.GIT_WORK_TREE ? locate({ GIT_DIR: undefined }).repo : undefined;
  return found?.gitDir === repo.gitDir ? { ...repo, root: found.root } : repo;
}

export function attemptGit({ root, gitDir, index }: Repo, args: string[], options: GitOptions = {}) {
  const variables = { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: options.index ?? index };
  return spawnGit(root, args, variables, options);
}

export function runGit(repo: Repo, args: string[], options?: GitOptions): { stdout: Buffer; stderr: string } {
  const { isDone, stdout, stderr, error } = attemptGit(repo, args, options);
  if (isDone) return { stdout, stderr };
  const cause = linesOf(stderr.trim()).slice(0, 3).join(' ').replace(/\.$/, '') || error?.message;
  const advice = stderr.includes('promisor remote')
    ? 'This partial clone must fetch the files that it lacks: check that `git fetch` works.'
    : 'Fix that and try again.';
  throw new UsageError(`git ${args[0]} failed: ${cause}. ${advice}`);
}

export function git(repo: Repo, args: string[], options?: GitOptions): string {
  return runGit(repo, args, options).stdout.toString().replace(/\n$/, '');
}

/** For questions that git answers with its exit code. */
export function tryGit(repo: Repo, args: string[], options?: GitOptions): string | undefined {
  const { isDone, stdout } = attemptGit(repo, args, options);
  return isDone ? stdout.toString().trim() : undefined;
}

/** Splits `-z` output. */
export const records = (output: string): string[] => output.split('\0').slice(0, -1);
export const linesOf = (output = ''): string[] => output.split('\n').filter(Boolean);
export const gitLines = (repo: Repo, args: string[]): string[] => linesOf(git(repo, args));

/** What git has said of objects that were named by their ids. That cannot change, so it lasts as long as the `Repo`. */
const answersOf = memoized((_repo: Repo) => new Map<string, string>(), new WeakMap<Repo, Map<string, string>>());
const isId = (name: string) => /^([\da-f]{40}|[\da-f]{64})$/.test(name);

/** For a question whose answer depends on `objects` alone. */
export function gitAbout(repo: Repo, objects: string[], args: string[]): string {
  const known = objects.every(isId) ? answersOf(repo) : undefined;
  const answer = known?.get(args.join('\0')) ?? git(repo, args);
  known?.set(args.join('\0'), answer);
  return answer;
}

/** The commit or tree that a revision names. The parent is the commit's own: at a shallow clone's edge, git shows none. */
export function lookUp(repo: Repo, revision: string): { commit?: string; tree?: string; parent?: string } {
  // A revision such as `:/text` would swallow the suffix, and the batch is read by lines.
  const isPlain = !/[:\n]/.test(revision);
  const name = isPlain ? revision : tryGit(repo, ['rev-parse', '--verify', '-q', '--end-of-options', revision]);
  const known = answersOf(repo);
  const object = name && (known?.get(name) ?? tryGit(repo, ['cat-file', '--batch'], { input: `${name}^{}\n` }));
  const [header = '', id, type, tree = id, parent] = OBJECT_HEADER.exec(object ?? '') ?? [];
  if (id) known?.set(id, header);
  return { commit: type === 'commit' ? id : undefined, tree, parent };
}

export const resolveCommit = (repo: Repo, revision: string): string | undefined => lookUp(repo, revision).commit;

/** The tree of a commit; the empty tree where there is no commit. */
export function treeOf(repo: Repo, commit: string | undefined): string {
  if (!commit) return git(repo, ['mktree'], { input: '' });
  return lookUp(repo, commit).tree ?? git(repo, ['rev-parse', `${commit}^{tree}`]);
}

export function isAncestor(repo: Repo, ancestor: string, commit: string): boolean {
  if (ancestor === commit) return resolveCommit(repo, commit) !== undefined;
  return attemptGit(repo, ['merge-base', '--is-ancestor', ancestor, commit]).isDone;
}

export const hasObject = (repo: Repo, id: string): boolean => attemptGit(repo, ['cat-file', '-e', id]).isDone;
export const isShallow = (repo: Repo): boolean => git(repo, ['rev-parse', '--is-shallow-repository']) === 'true';

/** Undefined on a detached HEAD. */
export function currentBranch({ gitDir }: Repo): string | undefined {
  return /^ref: refs\/heads\/(.*)/.exec(readFileSync(join(gitDir, 'HEAD'), 'utf8'))?.[1];
}
