/** Brings a pull request's commits from `origin`. No ref is written, not even FETCH_HEAD. */
import { hasObject, isShallow, type Repo } from '../../change/git.ts';
import { UsageError } from '../../system/errors.ts';
import { runProcess } from '../../system/process.ts';
import { asClause } from '../../text/words.ts';
import type { Pull } from '../forge.ts';

const TIMEOUT_MS = 10 * 60_000;
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
/** It names the variable, so the token is on no command line. */
const TOKEN_HELPER = '!f() { echo username=x-access-token; echo "password=$TRIBUNAL_TOKEN"; }; f';

function remoteGit(repo: Repo, args: string[], signal?: AbortSignal) {
  const { GITHUB_SERVER_URL: server, GITHUB_TOKEN, GH_TOKEN } = process.env;
  const token = GITHUB_TOKEN || GH_TOKEN;
  // A workflow's checkout should keep no credentials, so there the job's token answers for GitHub's own server.
  const login = server && token ? ['-c', `credential.${server}.helper=${TOKEN_HELPER}`] : [];
  const env = { GIT_DIR: repo.gitDir, GIT_TERMINAL_PROMPT: '0', TRIBUNAL_TOKEN: token ?? '' };
  return runProcess({ command: ['git', ...login, ...args], cwd: repo.root, env, timeoutMs: TIMEOUT_MS, signal });
}

/** Fetches a head and its base, and gives the base. Of an open pull request, that is the tip of its base branch. */
export async function fetchCommits(repo: Repo, { head, base, baseBranch, isOpen }: Pull, signal?: AbortSignal) {
  const ask = async (args: string[]) => {
    const { ending, exitCode, stdout, stderr } = await remoteGit(repo, args, signal);
    if (exitCode === 0) return stdout;
    const cause = ending === 'timed-out' ? 'it took too long' : asClause(stderr.replace(/\/\/[^/\s]*@/g, '//'));
    throw new UsageError(
      `Could not fetch the pull request from origin (${cause}). Check that \`git fetch origin\` works without a prompt, and that origin is the pull request's repository.`,
    );
  };
  // The base that the API names is only as new as the pull request's last push.
  const ref = `refs/heads/${baseBranch}`;
  const rows = (isOpen ? await ask(['ls-remote', 'origin', ref]) : '').split('\n').map((row) => row.split('\t'));
  const baseTip = rows.find(([, name]) => name === ref)?.[0] ?? base;
  // Where the history is cut off, git finds no merge base, or a wrong one.
  const deepen = isShallow(repo) ? ['--unshallow'] : [];
  const wanted = [head, baseTip].filter((commit) => deepen.length > 0 || !hasObject(repo, commit));
  if (wanted.length > 0) await ask([...FETCH, ...deepen, 'origin', ...wanted]);
  return baseTip;
}

/** GitHub serves the commits that a force push replaced, though not for ever. One that is gone fails a whole fetch. */
export async function fetchEarlier(repo: Repo, commits: readonly string[], signal?: AbortSignal): Promise<void> {
  for (const commit of new Set(commits))
    if (!hasObject(repo, commit)) await remoteGit(repo, [...FETCH, 'origin', commit], signal);
}
