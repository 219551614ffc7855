/** What a seat takes from the account and the host. None of it changes which readings are the seat's. */
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import type { Repo } from '../change/git.ts';
import { type ClaudeSettings, readClaudeSettings } from '../config/claude-settings.ts';
import type { HostName } from '../config/hosts.ts';
import type { Config } from '../config/load.ts';
import type { Seat } from '../review/run.ts';
import { withLackedModels } from '../store/lacked-models.ts';
import { hasAgreedToFable } from '../store/notes.ts';
import { LANGUAGE_VARIABLE, LOGIN_VARIABLE } from '../system/environment.ts';
import { findProgram } from '../system/programs.ts';
import { decodeText } from '../system/text.ts';
import { readUserBytes } from '../system/user-files.ts';
import { attempt } from '../text/attempt.ts';
import { MAX_SETTINGS_BYTES } from '../text/limits.ts';
import { once } from '../text/once.ts';
import { exportedKey } from './backends/programs.ts';

/** `reuses`: models that the account lacked lately are skipped. `trustedTree` has the settings of an untrusted change. */
type Occasion = { host: HostName; config: Config; reuses: boolean; trustedTree?: string };
/** What the module knows of its session's login. */
export type ToldLogin = { credential?: 'bearer' | 'api-key'; plan?: string };
type AuthStatus = { loggedIn?: boolean; authMethod?: string; apiKeySource?: string; subscriptionType?: string };

const FABLE = 'fable';
const MAX_LANGUAGE_CHARS = 60;
const STATUS_TIMEOUT_MS = 10_000;
const CLOUD_VARIABLES = ['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_VERTEX', 'CLAUDE_CODE_USE_FOUNDRY'];
export const FABLE_OFFER =
  'Your plan may bill Fable in usage credits, so Opus reviews in its place. To agree to Fable, run `/tribunal:setup --fable`, or name it as a `model` in .tribunal.yaml.';

/** Without a repository there is neither consent nor memory. */
export function fitToAccount(repo: Repo | undefined, { host, config, reuses, trustedTree }: Occasion) {
  const project = once(() => repo && readClaudeSettings(repo, trustedTree));
  const withholdsFable = once(() => !(repo && hasAgreedToFable(repo)) && billsFableApart(project()?.login));
  const ofClaude = () => process.env[LANGUAGE_VARIABLE] ?? project()?.language ?? attempt(usersLanguage);
  const language = config.language ?? (host === 'claude' ? ofClaude()?.trim().slice(0, MAX_LANGUAGE_CHARS) : undefined);
  return (seat: Seat): Seat => {
    const withheld = asksFableUnnamed(seat) && withholdsFable() ? [FABLE] : undefined;
    const fitted = { ...seat, withheld, language: language || undefined };
    return repo && reuses ? withLackedModels(repo, fitted) : fitted;
  };
}

export function asksFableUnnamed({ backend, hasUsualModels = false, models }: Seat): boolean {
  return backend.via === 'claude' && hasUsualModels && models.includes(FABLE);
}

export const cloudVariable = (env: NodeJS.ProcessEnv) =>
  CLOUD_VARIABLES.find((name) => /^(1|true)$/i.test(env[name] ?? ''));

function usersLanguage(): string | undefined {
  const file = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json');
  const bytes = readUserBytes(file, MAX_SETTINGS_BYTES);
  const language = bytes && JSON.parse(decodeText(bytes)).language;
  return typeof language === 'string' ? language : undefined;
}

/**
 * With a key or a cloud account, every model is paid by use. Of the plans, only Max is sure to include Fable:
 * the host does not tell a Team's premium seat from a standard one.
 */
function billsFableApart(project: ClaudeSettings['login'] = { env: {} }): boolean {
  const env: NodeJS.ProcessEnv = { ...process.env, ...project.env };
  const { credential, plan = env.CLAUDE_CODE_SUBSCRIPTION_TYPE }: ToldLogin = JSON.parse(env[LOGIN_VARIABLE] ?? '{}');
  // A session uses its login even beside an exported key, if the user declined that.
  if (credential === 'bearer') env.ANTHROPIC_API_KEY = undefined;
  const hasKey = credential === 'api-key' || exportedKey('claude', env) || 'apiKeyHelper' in project;
  if (hasKey || cloudVariable(env)) return false;
  if (plan || env.CLAUDE_CODE_OAUTH_TOKEN) return plan !== 'max';
  const { loggedIn, authMethod, apiKeySource, subscriptionType } = askClaude(env);
  if (credential !== 'bearer' && (apiKeySource || authMethod === 'third_party')) return false;
  // The host keeps a login's token from its hooks.
  const isLoggedOut = loggedIn === false && !env.CLAUDECODE;
  return !isLoggedOut && subscriptionType !== 'max';
}

function askClaude(env: NodeJS.ProcessEnv): AuthStatus {
  const program = findProgram('claude');
  if (!program) return { loggedIn: false };
  // Away from the project, whose settings it would load.
  const options = { cwd: tmpdir(), env, timeout: STATUS_TIMEOUT_MS, windowsHide: true };
  return attempt(() => JSON.parse(String(spawn.sync(program, ['auth', 'status', '--json'], options).stdout))) ?? {};
}
