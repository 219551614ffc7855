/** What a seat must honour of the project's settings for Claude Code. The rest, such as hooks, could run the change's code. */

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { jsonrepair } from 'jsonrepair';
import { git, type Repo } from '../change/git.ts';
import { readFiles } from '../change/objects.ts';
import { decodeText } from '../system/text.ts';
import { readUserBytes } from '../system/user-files.ts';
import { attempt } from '../text/attempt.ts';
import { MAX_SETTINGS_BYTES } from '../text/limits.ts';

export interface ClaudeSettings {
  /** What `permissions.deny` keeps from being read, as patterns of .gitignore. */
  denied: string[];
  /** The settings that choose the provider and the account. */
  login: { env: Record<string, string> };
  /** The project logs in with a command that is not the user's own, and so is not run. */
  lacksKeyHelper: boolean;
  /** The project's own choice of the language that Claude writes in. */
  language?: string;
}

interface File {
  permissions?: { deny?: unknown };
  env?: Record<string, string>;
  apiKeyHelper?: unknown;
  language?: unknown;
}

const SHARED = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const PROVIDER_VARIABLE =
  /^((ANTHROPIC|AWS|GOOGLE|GCLOUD|AZURE|VERTEX_REGION|CLAUDE_CODE_(USE|SKIP|CLIENT))_\w+|CLOUD_ML_REGION|CLAUDE_CODE_OAUTH_TOKEN|(HTTPS?|NO)_PROXY)$/i;
const LOGIN_COMMAND = /^(apiKeyHelper|awsAuthRefresh|awsCredentialExport|gcpAuthRefresh)$/;

/** With `trustedTree`, the working tree is someone else's, and only a file that git does not track is the user's. */
export function readClaudeSettings(repo: Repo, trustedTree?: string): ClaudeSettings {
  const onDisk = (path: string) => {
    const bytes = readUserBytes(join(repo.root, path), MAX_SETTINGS_BYTES);
    return bytes && decodeText(bytes);
  };
  const trusted = (path: string) => (trustedTree ? readFiles(repo, trustedTree, [path]).get(path) : onDisk(path));
  // Also under another case of letters, or behind a link, a tracked file is not the user's.
  const tracked = existsSync(join(repo.root, LOCAL)) ? git(repo, ['ls-files', '-z']) : '';
  const isOwn = !/(^|\0)\.claude(\/settings\.local\.json)?\0/i.test(tracked);
  const local = parse(isOwn ? onDisk(LOCAL) : trusted(LOCAL));
  const files = [parse(trusted(SHARED)), local];

  const variables = files.flatMap(({ env }) => Object.entries(env ?? {}));
  const commands = Object.entries(isOwn ? local : {}).filter(([key]) => LOGIN_COMMAND.test(key));
  const rules = files.flatMap(({ permissions }) => [permissions?.deny ?? []].flat());
  return {
    denied: rules.flatMap((rule) => patternOf(repo, String(rule)) ?? []),
    login: {
      ...Object.fromEntries(commands),
      env: Object.fromEntries(variables.filter(([name]) => PROVIDER_VARIABLE.test(name))),
    },
    lacksKeyHelper: files.some(({ apiKeyHelper }) => apiKeyHelper) && !(isOwn && local.apiKeyHelper),
    language: files.map(({ language }) => language).findLast((language) => typeof language === 'string'),
  };
}

/** Claude Code does without a damaged file too. */
const parse = (text = '{}'): File => attempt(() => JSON.parse(jsonrepair(text))) ?? {};

/** In a rule, `//` starts at the file system's root, `~/` at home, and `/` at the project's root. */
function patternOf({ root }: Repo, rule: string): string | undefined {
  const path = rule === 'Read' ? '**' : /^Read\((.+)\)$/s.exec(rule)?.[1];
  if (path === undefined || !/^[/~]\//.test(path)) return path?.replace(/^\.\//, '');
  const slashed = (folder: string) =>
    folder
      .replaceAll(sep, '/')
      .replace(/^(\w):/, '/$1')
      .toLowerCase();
  const absolute = path.startsWith('~') ? slashed(homedir()) + path.slice(1) : path.slice(1);
  if (absolute.toLowerCase().startsWith(`${slashed(root)}/`)) return absolute.slice(slashed(root).length);
  const [, above, below] = /^(.*?)\/(\*\*\/.+)$/s.exec(absolute) ?? [];
  return above !== undefined && `${slashed(root)}/`.startsWith(`${above.toLowerCase()}/`) ? below : undefined;
}
