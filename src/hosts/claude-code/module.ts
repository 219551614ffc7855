/**
 * `scripts/claude-module.mjs`, which Claude Code runs in its own process, with no Node. It takes typed commands itself,
 * and stops and pushes from our command hook, through `scripts/relay.mjs`.
 */
import type { ToldLogin } from '../../seats/account.ts';
import { LANGUAGE_VARIABLE, LOGIN_VARIABLE } from '../../system/environment.ts';
import { Adapter, type Child, ignore, nextNotice, type Port, STARTED } from '../bridge/adapter.ts';
import type { Handled, Handover, Opening, Question } from '../bridge/protocol.ts';
import type { Payload } from '../payload.ts';

/** As much of Claude Code's interface for hook modules as we use. Its `/plugin-authoring` skill has the whole. */
interface Engine {
  plugin: { root: string };
  env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value?: string): Promise<{ deny?: string }>;
  };
  settings: { read(wanted: { key: string }): Promise<unknown> };
  session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    /** Null for a cloud account or a gateway. */
    authorize(): Promise<{ kind: 'bearer' | 'api-key' } | null>;
    usage(): Promise<{ rateLimits: unknown }>;
  };
  agent: { list(): Promise<{ teammateId?: string; status: string }[]> };
  clock: { after(ms: number, work: () => unknown): void };
  ui: { status(text: string | undefined): void; log(line: string): void };
  prompt: { submit(prompt: { text: string }): Promise<unknown> };
  tool: { check(call: { tool: string; input: object }): Promise<{ decision: string; rule?: string }> };
  model: {
    stream(request: object, options: { signal: AbortSignal }): AsyncIterable<unknown> & { result: Promise<unknown> };
  };
  process: {
    hookEnv(): Promise<Record<string, string>>;
    open(request: { argv: string[]; env: Record<string, string> }): Promise<Token>;
    send(input: Token & { text: string }): Promise<void>;
    /** Once the child has ended, the piece has no text. */
    read(child: Token): Promise<{ stream?: 'stdout' | 'stderr'; text?: string }>;
    end(child: Token): Promise<void>;
  };
}
type Token = { token: unknown };
type Hook = ($: Engine, event: Payload, next: ((event: Payload) => unknown) & { signal: AbortSignal }) => unknown;
type On = (name: string, ...rest: [Hook] | [matcher: object, hook: Hook]) => void;

const adapter = new Adapter();
/** Stays false inside a gate or a seat that we have started, and where the host lets us start no process. */
let isActive = false;
let isInteractive = false;
/** What came of a typed command that goes on to the agent. The command hook asks for it next. */
let typed: Handled | undefined;

async function startChild($: Engine, script: string, variables: object = {}): Promise<Child> {
  const argv = ['node', `${$.plugin.root}/scripts/${script}`];
  const { token } = await $.process.open({ argv, env: { ...(await $.process.hookEnv()), ...variables } });
  let unread = '';
  return {
    write: (text) => $.process.send({ token, text }),
    async readLine() {
      while (!unread.includes('\n')) {
        const { stream, text } = await $.process.read({ token });
        if (text === undefined) return undefined;
        if (stream !== 'stderr') unread += text;
      }
      const line = unread.slice(0, unread.indexOf('\n'));
      unread = unread.slice(line.length + 1);
      return line;
    },
    async end() {
      await $.process.end({ token });
      // The host keeps a child's token until its exit has been read.
      while ((await $.process.read({ token })).text !== undefined);
    },
  };
}

/** What the host keeps from its children. */
async function accountVariables($: Engine): Promise<object> {
  const credential = await $.session.authorize().catch(ignore);
  const language = await $.settings.read({ key: 'language' }).catch(ignore);
  const login: ToldLogin = { credential: credential?.kind, plan: await $.env.get('CLAUDE_CODE_SUBSCRIPTION_TYPE') };
  const variables = { [LOGIN_VARIABLE]: JSON.stringify(login) };
  return typeof language === 'string' ? { ...variables, [LANGUAGE_VARIABLE]: language } : variables;
}

async function answer($: Engine, question: Question, signal: AbortSignal): Promise<unknown> {
  if (question.kind === 'model') {
    // A request that is not streamed is cut off after ten minutes.
    const stream = $.model.stream(question.request, { signal });
    for await (const _ of stream);
    return stream.result;
  }
  if (question.kind === 'limits') return (await $.session.usage()).rateLimits;
  const paths = question.kind === 'denied' ? question.paths : [];
  const checks = await Promise.all(paths.map((path) => $.tool.check({ tool: 'Read', input: { file_path: path } })));
  return paths.filter((_, index) => checks[index]?.decision === 'deny' || checks[index]?.rule);
}

function portOf($: Engine): Port {
  return {
    startWorker: async () => startChild($, 'bridge.mjs', await accountVariables($)),
    answer: (question, signal) => answer($, question, signal),
    showStatus: (status) => $.ui.status(status && `${status.running.join(', ')}…`),
    show(text) {
      // The host heads each line with our name, and cannot draw a line end.
      for (const line of text.replace(/^Tribunal[,:] /, '').split('\n')) $.ui.log(line);
    },
    wake: (text) => $.prompt.submit({ text }),
    later: (work) => $.clock.after(1, work),
  };
}

/** A stop lists a teammate as running for as long as it lives. Only a module can see that it rests. */
async function lessIdleTeammates($: Engine, stop: Payload): Promise<Payload> {
  const tasks: Payload[] = Array.isArray(stop.background_tasks) ? stop.background_tasks : [];
  const others = tasks.filter(({ type }) => type !== 'teammate');
  const teammates = others.length < tasks.length ? (await $.agent.list()).filter(({ teammateId }) => teammateId) : [];
  const areIdle = teammates.length > 0 && teammates.every(({ status }) => !/^(pending|running|waiting)$/.test(status));
  return areIdle ? { ...stop, background_tasks: others } : stop;
}

async function take($: Engine, { kind, ...event }: Handover, signal: AbortSignal): Promise<Handled | undefined> {
  const opening: Opening = { ...event, host: 'claude', canDetach: kind === 'stop' && isInteractive };
  if (kind === 'push') return adapter.handle(portOf($), opening, signal);
  if (kind === 'stop')
    return adapter.stop(portOf($), { ...opening, payload: await lessIdleTeammates($, event.payload) }, signal);
  const handled = typed;
  typed = undefined;
  return handled;
}

/** Where this fails, the command hooks find no socket, and go by dispatch. */
async function openRelay($: Engine): Promise<void> {
  const relay = await startChild($, 'relay.mjs');
  const key = await relay.readLine();
  isActive = key !== undefined && !(await $.env.set('TRIBUNAL_LINK', key)).deny;
  $.clock.after(1, async () => {
    await nextNotice({ child: relay, asked: new Map() }, async (handover: Handover, hookGone) => {
      const handled = await take($, handover, hookGone).catch(ignore);
      if (adapter.isBroken) await $.env.set('TRIBUNAL_LINK', undefined).catch(ignore);
      return handled;
    }).catch(ignore);
    isActive = false;
    await relay.end().catch(ignore);
  });
}

export function register(on: On): void {
  on('session.start', async ($, event, next) => {
    isInteractive = event.isInteractive === true;
    if (!(await $.env.get('TRIBUNAL_CHILD'))) await openRelay($).catch(ignore);
    return next(event);
  });
  // The module outlives /clear and /resume.
  on('session.end', ($, event, next) => {
    if (event.agentId) return next(event);
    adapter.send(portOf($), { kind: 'session-ended' });
    adapter.cancel(portOf($));
    return next(event);
  });
  on('turn.start', ($, event, next) => {
    if (!event.agentId) adapter.send(portOf($), { kind: 'turn-started' });
    return next(event);
  });
  on('turn.complete', ($, event, next) => {
    if (!event.agentId) adapter.send(portOf($), { kind: 'turn-ended', isInterrupted: event.reason !== 'answer' });
    return next(event);
  });
  // Esc stops a review that the user typed. One that began by itself goes on: the key has many other uses.
  on('ui.key', { component: 'Prompt', key: 'escape' }, ($, event, next) => {
    if (!adapter.link.isAgentBusy) adapter.cancel(portOf($), 'UserPromptExpansion');
    return next(event);
  });

  // The host heads a command hook's answer with "Operation stopped by hook", and shows ours as it is.
  on('command.run', async ($, event, next) => {
    if (!isActive || !/^(tribunal:|review$)/.test(String(event.command))) return next(event);
    const place = { session_id: await $.session.id(), cwd: await $.session.cwd() };
    const payload = { ...place, command_name: event.command, command_args: event.args };
    const opening: Opening = { host: 'claude', eventName: 'UserPromptExpansion', payload, canDetach: isInteractive };
    const handled = await adapter.handle(portOf($), opening, next.signal);
    if (handled?.isDetached) return { text: STARTED, isTextDisplayOnly: true };
    if (handled?.reply?.kind === 'show') return { text: handled.reply.text, isTextDisplayOnly: true };
    typed = handled;
    return next(event);
  });
}
