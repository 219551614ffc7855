/** The slash commands. All but a review that needs its agents are answered here, with no model call. */
import { prepareReview } from '../actions/review.ts';
import { isFindingId } from '../actions/show.ts';
import { loadConfig } from '../config/load.ts';
import { CI_OPTIONS, REVIEW_OPTIONS } from '../pipeline/review-options.ts';
import { reviewTyped } from '../session/answer-hook.ts';
import type { HookReply } from '../session/events.ts';
import { HOOK_DEADLINE, type Hook } from '../session/hook.ts';
import { fixOrder } from '../session/messages.ts';
import { send } from '../session/send.ts';
import { readSession } from '../store/sessions.ts';
import { UsageError } from '../system/errors.ts';
import { withSpaces } from '../text/join.ts';
import * as actions from './actions.ts';
import { parseSlashArguments, splitPathsAndScope, splitTarget } from './arguments.ts';
import type { Translator } from './translator.ts';

type CommandHook = Hook & { host: Translator };
type Command = (args: string, caller: actions.Caller, hook: CommandHook) => Promise<actions.Answer>;

const joined = (...texts: (string | undefined)[]) => withSpaces(texts) || undefined;

/** An action as the terminal has it, with only these of its options. */
function offering(action: actions.Action, ...names: string[]): Command {
  return (args, caller) => {
    const { options, words } = parseSlashArguments(args, action.options, names);
    return action.run(caller, options, words);
  };
}

const ANSWERED: Record<string, Command> = {
  status: offering(actions.status, 'json'),
  show: offering(actions.show, 'list'),
  repro: offering(actions.repro, 'run', 'save'),
  backlog: offering(actions.backlog, 'clear'),
  doctor: offering(actions.doctor, 'live'),
  stats: offering(actions.stats, 'since', 'pullRequests'),
  dismiss(args, caller) {
    const { options, words } = parseSlashArguments(args, actions.dismiss.options, ['reason', 'undo', 'list', 'share']);
    // The words behind the ids are the reason.
    const count = [...words, ''].findIndex((word, at) => at > 0 && !isFindingId(word));
    const reason = joined(options.reason, ...words.slice(count));
    return actions.dismiss.run(caller, { ...options, reason }, words.slice(0, count));
  },
  async allow(args, caller, hook) {
    const { options, words } = parseSlashArguments(args, actions.allow.options);
    const { allowed, text } = await actions.allow.run(caller, options, words);
    await send(hook, { kind: 'allowed', allowed });
    return text;
  },
  async auto(args, _, hook) {
    const word = args.trim().toLowerCase();
    if (!['on', 'off', ''].includes(word)) throw new UsageError('Say /tribunal:auto on, or /tribunal:auto off.');
    if (word) await send(hook, { kind: 'auto', isOn: word === 'on' });
    const isOn = readSession(hook).auto ?? loadConfig(hook.repo).auto !== 'off';
    return `Automatic review is ${isOn ? 'on' : 'off'} for this session.`;
  },
  async setup(args, _, { repo, host }) {
    const text = await (await import('../actions/setup.ts')).setup(repo, host.name, args);
    return `${text}\n${await host.takeBareCommand(repo.root)}`;
  },
};

export async function runCommand(hook: CommandHook, name: string, args: string): Promise<HookReply | undefined> {
  if (name === 'review') return review(hook, args);
  if (name === 'fix') {
    const { ids, text } = fixOrder(hook.repo, args.split(/[\s,]+/).filter(Boolean));
    await send(hook, { kind: 'fix-ordered', ids });
    return { kind: 'tell', agent: text };
  }
  const command = Object.hasOwn(ANSWERED, name) && ANSWERED[name];
  if (!command) return undefined;
  const lines: string[] = [];
  const caller: actions.Caller = {
    repo: () => hook.repo,
    cwd: hook.cwd,
    signal: () => hook.signal,
    warn: (message) => lines.push(message),
    announce(text) {
      hook.say(text);
      lines.push(text);
    },
    host: hook.host.name,
    deadline: HOOK_DEADLINE,
  };
  const answer = await command(args, caller, hook);
  return { kind: 'show', text: [...lines, typeof answer === 'string' ? answer : answer.text].join('\n') };
}

async function review(hook: Hook, args: string): Promise<HookReply | undefined> {
  // A host shows text, so `--json` is taken and changes nothing.
  const specs = { ...REVIEW_OPTIONS, ...CI_OPTIONS, json: {}, fix: {}, noFix: {} };
  const { options, words, rest } = parseSlashArguments(args, specs);
  const { host = hook.host.name } = options;
  if (options.fix && options.noFix) throw new UsageError('--fix and --no-fix contradict each other. Give one of them.');
  if (options.comment || options.failOn)
    throw new UsageError('--comment and --fail-on are for a terminal or CI: run `tribunal review` there.');
  if (host !== hook.host.name)
    throw new UsageError(
      'Inside a host, its own models review. For another --host, run `tribunal review` in a terminal.',
    );
  const { words: others, ...target } = splitTarget(words, hook.cwd);
  if ((target.pr && options.pr) || (target.range && options.range))
    throw new UsageError('The change is named twice. Name it once; to give the task in words, use --scope.');
  const { paths, scope } = splitPathsAndScope(others, hook.cwd);
  const asked = { ...options, ...target, host, paths: [...paths, ...rest], scope: joined(options.scope, scope) };
  const { request } = await prepareReview(hook.repo, hook.cwd, asked, 'user', hook.signal);
  if (!options.dryRun) return reviewTyped(hook, { ...request, fix: options.noFix ? false : options.fix });
  return { kind: 'show', text: await (await import('../actions/dry-run.ts')).dryRun(hook.repo, request) };
}
