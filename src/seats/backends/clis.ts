/** How each vendor's program is made to only read, and how its answer is taken. `scratch` is a folder for one call. */
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parse as parseToml, stringify as toToml } from 'smol-toml';
import { SEAT_VARIABLE } from '../../system/environment.ts';
import { messageOf } from '../../system/errors.ts';
import { pluginPath } from '../../system/plugin-root.ts';
import { attempt } from '../../text/attempt.ts';
import { claudeDenyRules } from '../read-policy.ts';
import { type Call, pastTurns, runProgram } from './command.ts';
import { exportedKey } from './programs.ts';
import { outOfTurns, type Reply, saidFailure } from './replies.ts';
import { type ClaudeUsage, type CopilotUsage, type Counts, claudeTokens, copilotTokens } from './tokens.ts';

function write(folder: string, name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** A program may also use a small model for chores. The one that wrote most gave the answer. */
function busiestModel<Kind extends string>(usages: Record<string, Counts<Kind>> | undefined, output: Kind) {
  return Object.entries(usages ?? {}).sort(([, a], [, b]) => (b[output] ?? 0) - (a[output] ?? 0))[0]?.[0];
}

interface ClaudeEvent {
  type?: string;
  is_error?: boolean;
  subtype?: string;
  result?: string;
  errors?: string[];
  api_error_status?: number | null;
  total_cost_usd?: number;
  usage?: ClaudeUsage;
  modelUsage?: Record<string, Counts<'outputTokens'>>;
}

// Without `--setting-sources=user`, the repository's own `apiKeyHelper` would be run.
// With `--output-format=json`, a user's `verbose` setting would turn the result into one array of all events.
const CLAUDE_FLAGS = `-p --safe-mode --setting-sources=user --strict-mcp-config --no-session-persistence
  --tools=Read,Grep,Glob --permission-mode=dontAsk --output-format=stream-json --verbose`.split(/\s+/);
const OTHER_LOGIN =
  "the project's .claude/settings.json logs in with `apiKeyHelper`, which Tribunal runs only from your own settings; copy it to .claude/settings.local.json, or set ANTHROPIC_API_KEY";

export async function claude(call: Call, scratch: string): Promise<Reply> {
  const { instructions, prompt, model, effort, maxTurns, cwd } = call;
  const { login, lacksKeyHelper, denied = [], secretFiles = [] } = call.project ?? {};
  if (lacksKeyHelper && !exportedKey('claude', { ...process.env, ...login?.env }))
    return { code: 'not-called', unreachable: OTHER_LOGIN };
  // This variable outranks `--effort`, and here it outranks the one in the user's shell or settings.
  const env = { ...login?.env, CLAUDE_CODE_EFFORT_LEVEL: effort };
  const settings = { ...login, env, permissions: { deny: claudeDenyRules(cwd, denied, secretFiles) } };
  const args = [...CLAUDE_FLAGS, '--model', model, ...(effort ? ['--effort', effort] : []), `--max-turns=${maxTurns}`];
  // In files, since a `.cmd` shim cannot pass on an argument of several lines.
  args.push('--system-prompt-file', write(scratch, 'instructions.md', instructions));
  args.push('--settings', write(scratch, 'settings.json', JSON.stringify(settings)));
  const { ending, last, failure } = await runProgram<ClaudeEvent>(['claude', ...args], call, {
    input: prompt,
    // It would attach any file that the change names as `@path`.
    env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' },
    // On Bedrock it may take a 403 for stale credentials, and repeat the request for minutes.
    stopsAt: (line) => /^\{"type":"system","subtype":"api_retry","attempt":3,.*"error_status":403/.test(line),
  });
  if (ending === 'stopped')
    return saidFailure('the account may not use it, or its credentials have expired (HTTP 403)');
  const event = last('result');
  if (!event) return failure();
  const { usage, result: text, subtype, errors, api_error_status: status } = event;
  const spent = { tokens: claudeTokens(usage ? [usage] : []), usd: event.total_cost_usd };
  if (subtype === 'error_max_turns') return { ...spent, ...outOfTurns(call) };
  // An API failure has `is_error` beside `subtype: "success"`.
  if (event.is_error || text === undefined)
    return { ...spent, ...saidFailure(text ?? errors?.join('; ') ?? `${subtype}`, status ?? undefined) };
  return { ...spent, text, servedModel: busiestModel(event.modelUsage, 'outputTokens') };
}

type CopilotEvent = {
  type?: string;
  data?: { content?: string; model?: string; message?: string; statusCode?: number };
};
type CopilotMetrics = { usage: CopilotUsage; totalNanoAiu?: number };

// Without `--no-remote-export`, a session is exported to GitHub's web and mobile apps.
const COPILOT_FLAGS = `--available-tools=view,grep,glob --deny-tool=write --deny-tool=shell --disable-builtin-mcps
  --no-ask-user --no-custom-instructions --no-auto-update --no-remote-export --disallow-temp-dir --stream=off
  --output-format=json`.split(/\s+/);

export async function copilot(call: Call, scratch: string): Promise<Reply> {
  const { model, effort } = call;
  const usageFile = join(scratch, 'usage.json');
  // This host has no rule that denies a read, so our own hook guards the private files.
  const args = [...COPILOT_FLAGS, '--plugin-dir', pluginPath(), '--disable-mcp-server=tribunal', '--model', model];
  // Which efforts `auto` takes depends on the model that it picks.
  if (effort && model !== 'auto') args.push('--reasoning-effort', effort);
  const ran = await runProgram<CopilotEvent>(['copilot', ...args, '--usage-output-file', usageFile], call, {
    // Exported as `true`, the second would trust the folder, and so run the change's hooks.
    env: { [SEAT_VARIABLE]: '1', COPILOT_ALLOW_ALL: 'false' },
    stopsAt: pastTurns(/^\{"type":"assistant\.turn_start"/, call),
  });
  // The answer stands without its cost.
  const spent = attempt(() => {
    const { modelMetrics, totalPremiumRequestCost: premiumRequests } = JSON.parse(readFileSync(usageFile, 'utf8'));
    const usages = Object.values<CopilotMetrics>(modelMetrics).map((one) => ({ ...one.usage, copilotUsage: one }));
    return { tokens: copilotTokens(usages), premiumRequests };
  });
  const { content: text, model: servedModel } = ran.last('assistant.message')?.data ?? {};
  if (ran.exitCode === 0 && text !== undefined) return { ...spent, text, servedModel };
  const { message, statusCode } = ran.last('session.error')?.data ?? {};
  return { ...spent, ...ran.failure(message, statusCode), partial: text };
}

interface CodexEvent {
  type?: string;
  item?: { type?: string; text?: string };
  usage?: Counts<'input_tokens' | 'cached_input_tokens' | 'output_tokens'>;
  error?: { message?: string };
}

const CODEX_FLAGS = ['--json', '--sandbox=read-only', '--ephemeral', '--ignore-rules', '--skip-git-repo-check'];
const CODEX_FEATURES = ['plugins', 'hooks', 'apps', 'multi_agent', 'shell_snapshot', 'unbounded_connection_retries'];
const CODEX_SETTINGS = {
  approval_policy: 'never',
  web_search: 'disabled',
  project_doc_max_bytes: 0,
  analytics: { enabled: false },
  agents: { enabled: false },
  notify: [],
  // Its shell would otherwise see every key that the user has exported.
  shell_environment_policy: { inherit: 'core' },
  // Unlike `--disable`, this is no error once a feature is gone.
  features: Object.fromEntries(CODEX_FEATURES.map((feature) => [feature, false])),
};

/** Most of its settings have no flag, and it reads a profile only from its own folder. */
export async function codex(call: Call): Promise<Reply> {
  const home = process.env.CODEX_HOME || join(homedir(), '.codex');
  const profile = `tribunal-${randomUUID()}`;
  const file = join(home, `${profile}.config.toml`);
  // The user's MCP servers run outside the sandbox, and may write. If the file is broken, Codex itself will say so.
  const servers = attempt(() => parseToml(readFileSync(join(home, 'config.toml'), 'utf8')).mcp_servers) ?? {};
  const turnedOff = Object.fromEntries(Object.keys(servers).map((name) => [name, { enabled: false }]));
  try {
    mkdirSync(home, { recursive: true });
    writeFileSync(file, toToml({ ...CODEX_SETTINGS, model_reasoning_effort: call.effort, mcp_servers: turnedOff }));
  } catch (error) {
    const unreachable = `its profile could not be written (${messageOf(error)}); make ${home} writable`;
    return { code: 'not-called', unreachable };
  }
  // `default` leaves the choice to Codex and its settings.
  const args = [...CODEX_FLAGS, '--profile', profile, ...(call.model === 'default' ? [] : ['--model', call.model])];
  const { exitCode, events, last, failure } = await runProgram<CodexEvent>(['codex', 'exec', ...args, '-'], call, {
    stopsAt: pastTurns(/^\{"type":"item\.completed".{0,60}"type":"command_execution"/, call),
  }).finally(() => rmSync(file, { force: true }));
  const { item } = events.findLast((one) => one.type === 'item.completed' && one.item?.type === 'agent_message') ?? {};
  const usage = last('turn.completed')?.usage;
  const { input_tokens: input = 0, output_tokens: output = 0, cached_input_tokens: cached } = usage ?? {};
  const tokens = usage && { input, output, cached: cached || undefined };
  // Events of the type `error` may be mere warnings.
  if (exitCode === 0 && usage) return { text: item?.text ?? '', tokens };
  return { ...failure(last('turn.failed')?.error?.message), tokens, partial: item?.text };
}

interface GeminiEvent {
  type?: string;
  role?: string;
  content?: string;
  status?: string;
  error?: { message?: string };
  stats?: Counts<'total_tokens' | 'input_tokens' | 'cached'> & { models?: Record<string, Counts<'output_tokens'>> };
}

const GEMINI_RULES = [
  { toolName: '*', decision: 'deny', priority: 998 },
  { toolName: ['read_file', 'grep_search', 'glob', 'list_directory'], decision: 'allow', priority: 999 },
];
const GEMINI_FLAGS = ['--output-format=stream-json', '--skip-trust', '--approval-mode=default', '--extensions=none'];
const GEMINI_EXITS = { noLogin: 41, turnLimit: 53 };

export async function gemini(call: Call, scratch: string): Promise<Reply> {
  const policy = write(scratch, 'read.toml', toToml({ rule: GEMINI_RULES }));
  // In a user's message it takes `@name` for a file to attach, and then puts a space before every `@` of the code.
  const systemPrompt = write(scratch, 'prompt.md', `${call.instructions}\n\n${call.prompt}`);
  const args = [...GEMINI_FLAGS, '--allowed-mcp-server-names=none', '--policy', policy, '--model', call.model];
  const { exitCode, stderr, events, last, failure } = await runProgram<GeminiEvent>(['gemini', ...args], call, {
    input: 'Do your job as instructed, and answer now.',
    // Without the second variable, it loads itself twice.
    env: { GEMINI_SYSTEM_MD: systemPrompt, GEMINI_CLI_NO_RELAUNCH: 'true' },
    stopsAt: pastTurns(/^\{"type":"tool_use"/, call),
  });
  const final = events.slice(events.findLastIndex(({ type }) => type === 'tool_result') + 1);
  const text = final
    .map(({ type, role, content }) => (type === 'message' && role === 'assistant' ? content : ''))
    .join('');
  const { status, stats, error } = last('result') ?? {};
  const { total_tokens: total = 0, input_tokens: input = 0, cached, models } = stats ?? {};
  // Thoughts are billed as output, but counted only in the total.
  const tokens = stats && { input, output: total - input, cached: cached || undefined };
  if (exitCode === 0 && status === 'success')
    return { text, tokens, servedModel: busiestModel(models, 'output_tokens') };
  if (exitCode === GEMINI_EXITS.turnLimit) return { ...outOfTurns(call), tokens, partial: text };
  // The HTTP status stands only in the error that it logs.
  const logged = [...stderr.matchAll(/^ {2}(?:status|code): ([45]\d\d),?$/gm)].map(([, code]) => Number(code));
  const failed = { ...failure(error?.message, logged.at(-1)), tokens, partial: text };
  return exitCode === GEMINI_EXITS.noLogin ? { ...failed, code: 'login' } : failed;
}
