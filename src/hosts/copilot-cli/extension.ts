/** `scripts/copilot-extension.mjs`, which Copilot CLI runs in a process of its own for as long as a session lasts. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { CopilotUsage } from '../../seats/backends/tokens.ts';
import { CHILD_VARIABLE } from '../../system/environment.ts';
import { pluginPath } from '../../system/plugin-root.ts';
import { Adapter, type Child, ignore, type Port, STARTED } from '../bridge/adapter.ts';
import { listen } from '../bridge/listener.ts';
import type { Handled, Handover } from '../bridge/protocol.ts';
import { socketPath } from '../bridge/socket.ts';
import { MOVED } from './translator.ts';

type EventData = CopilotUsage & { toolCallId?: string; cancelled?: boolean; content?: string; error?: string };
/** `isStarted` is false if the host started no agent. */
export type TaskResult = {
  resultType?: string;
  textResultForLlm?: string;
  isStarted?: boolean;
  usages?: CopilotUsage[];
};

/** As much of the SDK's session as we use. */
interface Session {
  sessionId: string;
  /** Gives the function that stops listening. */
  on(listener: (event: { type: string; agentId?: string; data: EventData }) => void): () => void;
  log(message: string, options?: { ephemeral: boolean }): Promise<unknown>;
  send(message: { prompt: string }): Promise<unknown>;
  rpc: {
    tools: {
      initializeAndValidate(): Promise<unknown>;
      getCurrentMetadata(): Promise<{ tools: { name: string }[] | null }>;
      execute(call: { name: string; toolCallId: string; arguments: object }): Promise<TaskResult>;
    };
    model: { list(): Promise<unknown> };
    quota: { get(): Promise<unknown> };
    tasks: Record<'cancel' | 'remove', (task: { id: string }) => Promise<unknown>>;
  };
}

export function serve(session: Session): void {
  if (process.env[CHILD_VARIABLE]) return;
  const adapter = new Adapter();
  const port: Port = portOf(session, () => adapter.cancel(port));
  let isInterrupted = false;
  session.on(({ type, agentId }) => {
    if (agentId) return;
    if (type === 'assistant.turn_start' || type === 'abort') isInterrupted = type === 'abort';
    if (type === 'assistant.turn_start') adapter.send(port, { kind: 'turn-started' });
    if (type === 'assistant.idle') adapter.send(port, { kind: 'turn-ended', isInterrupted });
    if (type === 'abort') adapter.cancel(port);
  });

  async function take({ kind, ...event }: Handover, signal: AbortSignal): Promise<Handled | undefined> {
    if (kind === 'command') return undefined;
    const opening = { ...event, host: 'copilot', canDetach: kind !== 'push' && (await hasUser(session)) } as const;
    if (kind === 'stop') return adapter.stop(port, opening, signal);
    const handled = await adapter.handle(port, opening, signal);
    return handled?.isDetached ? { reply: { kind: 'show', text: STARTED } } : handled;
  }

  const server = listen(socketPath(session.sessionId), (handover, signal) =>
    take(handover, signal).finally(() => adapter.isBroken && server.close()),
  ).on('error', (error) => adapter.giveUp(port, error));
}

/** With `-p` the host exits once the agent has stopped. Only the tools on offer tell that reliably. */
async function hasUser({ rpc: { tools } }: Session): Promise<boolean> {
  await tools.initializeAndValidate();
  return (await tools.getCurrentMetadata()).tools?.some(({ name }) => name === 'ask_user') === true;
}

function portOf(session: Session, onEscape: () => void): Port {
  const shownStages = new Set<string>();
  return {
    startWorker,
    async answer(question, signal) {
      if (question.kind === 'task') return runTask(session, question.args, signal, onEscape);
      return question.kind === 'limits' ? session.rpc.quota.get() : session.rpc.model.list();
    },
    showStatus(status) {
      if (!status) return shownStages.clear();
      // The host has no line that can be rewritten, so each stage gets one.
      if (shownStages.has(status.stage)) return;
      shownStages.add(status.stage);
      session.log(`Tribunal: ${status.running.join(', ')}…`, { ephemeral: true }).catch(ignore);
    },
    show: (text) => session.log(text).catch(ignore),
    wake: (prompt) => session.send({ prompt }),
    later: (work) => work(),
  };
}

async function startWorker(): Promise<Child> {
  // Our own program is the host's, not Node.
  const child = spawn('node', [pluginPath('scripts', 'bridge.mjs')], {
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  child.stdin.on('error', ignore);
  await once(child, 'spawn');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    write: async (text) => child.stdin.write(text),
    readLine: async () => (await lines.next()).value,
    end: async () => child.stdin.end(),
  };
}

/** Calls the `task` tool. Unlike `tasks.startAgent`, it does not wake the main agent when it ends. */
async function runTask(session: Session, args: object, signal: AbortSignal, onEscape: () => void): Promise<TaskResult> {
  const toolCallId = randomUUID();
  const usages: CopilotUsage[] = [];
  let id: string | undefined;
  let lastMessage = '';
  let end: (result: TaskResult) => void;
  const ended = new Promise<TaskResult>((resolve) => {
    end = resolve;
  });
  const cancel = () => id && session.rpc.tasks.cancel({ id }).catch(ignore);
  signal.addEventListener('abort', cancel);
  const stopListening = session.on(({ type, agentId, data }) => {
    const isStart = type === 'subagent.started' && data.toolCallId === toolCallId;
    if (isStart) id = agentId;
    if (!id || agentId !== id) return;
    if (isStart && signal.aborted) cancel();
    if (type === 'assistant.usage') usages.push(data);
    if (type === 'assistant.message') lastMessage = data.content ?? '';
    if (type === 'subagent.failed') end({ resultType: 'failure', textResultForLlm: String(data.error) });
    if (type !== 'subagent.completed') return;
    stopListening();
    if (data.cancelled && !signal.aborted) onEscape();
    end({ resultType: 'success', textResultForLlm: lastMessage });
  });
  try {
    const returned = await session.rpc.tools.execute({ name: 'task', toolCallId, arguments: args });
    const isMoved = MOVED.test(returned.textResultForLlm ?? '');
    const { resultType, textResultForLlm } = isMoved ? await ended : returned;
    if (isMoved && id) {
      // Or the host would show the main agent an answer that triage has not judged.
      await cancel();
      await session.rpc.tasks.remove({ id }).catch(ignore);
    }
    return { resultType, textResultForLlm, isStarted: id !== undefined, usages };
  } finally {
    stopListening();
  }
}
