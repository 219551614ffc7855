/** Where GitHub's API is, how a request reaches it, and what to do about one that fails. */
import { homedir } from 'node:os';
import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { retry } from '@octokit/plugin-retry';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, fetch, ProxyAgent, type RequestInit } from 'undici';
import { type Repo, tryGit } from '../../change/git.ts';
import { UsageError } from '../../system/errors.ts';
import { runProcess } from '../../system/process.ts';
import { asClause, shorten } from '../../text/words.ts';
import { ForgeError } from '../forge.ts';

export type Api = Awaited<ReturnType<typeof openApi>>;
export type Need = keyof typeof PERMISSIONS;
type Address = ReturnType<typeof parseAddress>;

const REQUEST_TIMEOUT_MS = 30_000;
const PULL_URL = /^https?:\/\/([^/]+)\/([\w.-]+\/[\w.-]+)\/pull\/(\d{1,9})(?:[/?#].*)?$/i;
/** `https://host/o/r.git`, `ssh://git@host:22/o/r` or `git@host:o/r.git`. */
const REMOTE_URL =
  /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/|(?:[^/@]+@)?([^/:]{2,}):\/?)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

const TOKEN_ADVICE = 'Set GITHUB_TOKEN or GH_TOKEN, or log in with `gh auth login`.';
const PERMISSIONS = {
  read: 'The token may not read this. It needs the permission `pull-requests: read`',
  write: 'The token is read-only, as those of forks and Dependabot are. It needs the permission `pull-requests: write`',
  issues: 'The token needs the permission `issues: read` for that',
  rerun: 'That takes the permission `actions: write`, and a run that began within 30 days',
  resolve: 'The token needs the permission `contents: write` for that',
};

export function originOf(repo: Repo): string {
  const remote = tryGit(repo, ['config', 'remote.origin.url']);
  if (remote) return remote;
  throw new UsageError(
    'A pull request is fetched from the remote `origin`, and this clone has none. Add it with `git remote add origin URL`.',
  );
}

/**
 * With nothing `given`, `number` is 0: the repository as a whole.
 * The API's address comes only from the environment, so that no pasted URL decides where the token goes.
 */
export function parseAddress(given: string | undefined, remote: string, env = process.env) {
  const [, urlHost, urlName, urlNumber] = PULL_URL.exec(given?.trim() ?? '') ?? [];
  const number = Number(urlNumber ?? /^#?(\d{1,9})$/.exec(given?.trim() ?? '')?.[1] ?? 0);
  if (!number && given !== undefined)
    throw new UsageError(
      `"${shorten(given, 100)}" is no pull request. Give its number, or a URL such as https://github.com/OWNER/REPO/pull/12.`,
    );
  const [, httpHost, sshHost, remoteName] = REMOTE_URL.exec(remote) ?? [];
  const name = env.GITHUB_REPOSITORY || remoteName || urlName || '';
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
  const source = env.GITHUB_REPOSITORY ? 'GITHUB_REPOSITORY' : 'The remote `origin`';
  if (!owner || !repo)
    throw new UsageError(`${source} names no repository on GitHub. Set GITHUB_REPOSITORY to OWNER/REPO.`);
  if (urlName && urlName.toLowerCase() !== name.toLowerCase())
    throw new UsageError(
      `That pull request belongs to ${urlName}, and this is a clone of ${name}. Review it in a clone whose \`origin\` is ${urlName}.`,
    );
  // A name with no dot is an alias in the user's SSH settings.
  const host = urlHost ?? httpHost ?? sshHost ?? '';
  if (!env.GITHUB_API_URL && host.includes('.') && !/(^|\.)github\.com(-[\w-]+)?$/i.test(host))
    throw new UsageError(
      `${host} is not github.com. For GitHub Enterprise set GITHUB_API_URL, such as https://${host}/api/v3. Elsewhere, fetch the branch and use --range.`,
    );
  const apiUrl = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
  const graphqlUrl = env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/api\/v3$/, '/api')}/graphql`;
  if (![apiUrl, graphqlUrl].every((url) => /^https?:\/\//.test(url) && URL.canParse(url)))
    throw new UsageError('GITHUB_API_URL or GITHUB_GRAPHQL_URL is no URL. Set it like https://api.github.com.');
  return { owner, repo, number, apiUrl, graphqlUrl };
}

async function tokenOfGh(apiUrl: string): Promise<string | undefined> {
  const command = ['gh', 'auth', 'token', '--hostname', new URL(apiUrl).host.replace(/^api\./, '')];
  const { exitCode, stdout } = await runProcess({ command, cwd: homedir(), timeoutMs: 10_000 });
  return (exitCode === 0 && stdout.trim()) || undefined;
}

export async function openApi(address: Address, signal?: AbortSignal) {
  const token = process.env.GITHUB_TOKEN?.trim() || process.env.GH_TOKEN?.trim() || (await tokenOfGh(address.apiUrl));
  const direct = new Agent();
  // Node's own `fetch` knows no proxy, and may never settle if the server closes the connection without a word.
  async function bounded(url: string, init: RequestInit) {
    const uri = getProxyForUrl(url);
    const dispatcher = uri ? new ProxyAgent({ uri, proxyTunnel: false }) : direct;
    const limit = new AbortController();
    const stop = () => limit.abort(new Error(`no answer in ${REQUEST_TIMEOUT_MS / 1000} s`));
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    const timer = setTimeout(stop, REQUEST_TIMEOUT_MS);
    try {
      const response = await fetch(url, { ...init, dispatcher, signal: limit.signal });
      // Octokit would take a body that breaks off for an empty one, and so for a page with no comments.
      const body = await response.text();
      const whole = new Response(body || null, { status: response.status, headers: [...response.headers] });
      return Object.defineProperty(whole, 'url', { value: response.url });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      if (uri) await dispatcher.destroy();
    }
  }
  const silent = () => {};
  const { request, paginate, graphql } = new (Octokit.plugin(paginateRest, retry))({
    auth: token,
    baseUrl: address.apiUrl,
    userAgent: 'tribunal',
    request: { fetch: bounded },
    retry: { retries: 1, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  const ask = <T>(need: Need, call: Promise<T>) =>
    call.catch((error) => {
      signal?.throwIfAborted();
      const isOctokits = error.name === 'HttpError' || error.name === 'GraphqlResponseError';
      throw isOctokits ? explain(error, need, address, token !== undefined) : error;
    });
  return { ...address, request, paginate, graphql, ask, tokenAdvice: token ? undefined : TOKEN_ADVICE };
}

/** Octokit's errors, of REST and of GraphQL. */
interface Failure extends Error {
  status?: number;
  headers?: Record<string, string>;
  response?: { headers?: Record<string, string> };
  errors?: { type?: string }[];
}

function explain(failure: Failure, need: Need, { owner, repo, number, apiUrl }: Address, hasToken: boolean) {
  const { message, status, response, errors = [], headers = response?.headers ?? {} } = failure;
  const types = errors.map(({ type }) => type);
  const said = [status, asClause(message.replace(/ - https:\/\/docs\.github\.com\S*$/, ''))].filter(Boolean).join(', ');
  const refused = `GitHub refused (${said}).`;
  const isLimited = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers || /rate limit/i.test(message);

  if (status === 429 || (status === 403 && isLimited) || types.includes('RATE_LIMITED')) {
    const waitSeconds = Number(headers['retry-after']) || Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
    const when = waitSeconds > 0 ? `in ${Math.ceil(waitSeconds / 60)} min` : 'later';
    const advice = hasToken ? '' : ` It is higher with a token. ${TOKEN_ADVICE}`;
    return new ForgeError(`GitHub's rate limit is used up. Try again ${when}.${advice}`);
  }
  if (status === 401 && hasToken) return new ForgeError(`GitHub refused the token (${said}). ${TOKEN_ADVICE}`);
  if (status === 401) return new ForgeError(`GitHub asks for a token, and there is none. ${TOKEN_ADVICE}`);
  if (status === 403 || types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES'))
    return new ForgeError(`${refused} ${hasToken ? `${PERMISSIONS[need]}.` : TOKEN_ADVICE}`, 'forbidden');
  if (status === 404 && need === 'read') {
    const [what, given] = number ? [`pull request ${number} in`, 'number'] : ['repository', 'name'];
    const hidden = hasToken
      ? 'that the token may read the repository.'
      : `for a private repository, give a token. ${TOKEN_ADVICE}`;
    return new ForgeError(`GitHub has no ${what} ${owner}/${repo} (404). Check the ${given}, and ${hidden}`, 'missing');
  }
  if (status === 404) return new ForgeError(`${refused} Check that the token may write here.`, 'missing');
  if (status === 422 || errors.length > 0) return new ForgeError(`GitHub refused it as invalid (${said}).`, 'invalid');
  if (response) return new ForgeError(`GitHub failed (${said}). Try again later.`);
  const advice = 'Check the network, HTTPS_PROXY and GITHUB_API_URL.';
  return new ForgeError(`Could not reach ${apiUrl} (${asClause(message)}). ${advice}`);
}
