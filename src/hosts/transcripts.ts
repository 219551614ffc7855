/** What the hosts' events leave out, and only their transcripts tell. */
import { setTimeout as sleep } from 'node:timers/promises';
import { readTranscript } from '../seats/backends/json-lines.ts';
import { type ClaudeUsage, type CopilotUsage, claudeTokens, copilotTokens } from '../seats/backends/tokens.ts';
import { type Payload, textOf } from './payload.ts';

/** An agent whose end was never written, as after a kill, must not hold reviews back for ever. */
const LONGEST_SILENCE_MS = 10 * 60_000;
const IN_BACKGROUND = /^Agent (started in|moved to) background/;

type ClaudeLine = { message?: { id?: string; model?: string; usage?: ClaudeUsage; content?: unknown } };
type CopilotLine = { type?: string; agentId?: string; timestamp?: string; data?: CopilotData };
interface CopilotData {
  content?: string;
  usage?: CopilotUsage;
  input?: { timestamp?: number };
  toolCallId?: string;
  executionMode?: string;
  result?: { content?: string };
}

/** A host writes its transcript a little late, so we wait up to two seconds for what we need. */
async function readWhole<Line>(path: unknown, isWhole: (lines: Line[]) => boolean, mentioning?: string) {
  for (let tries = 0; ; tries++) {
    const lines = readTranscript<Line>(textOf(path), mentioning);
    if (!path || isWhole(lines) || tries === 40) return lines;
    await sleep(50);
  }
}

/** The answer of the subagent that is stopping, and what it has used so far. */
export async function claudeReply({ agent_transcript_path: path, model }: Payload, text: string) {
  const end = JSON.stringify(text.trimEnd().slice(-40)).slice(1, -1);
  const hasEnd = ({ message }: ClaudeLine) => JSON.stringify(message?.content ?? '').includes(end);
  const lines = await readWhole<ClaudeLine>(path, (all) => all.some(hasEnd), '"usage"');
  // The transcript repeats a message for each of its blocks.
  const messages = [...new Map(lines.map(({ message }) => [message?.id, message])).values()];
  const tokens = claudeTokens(messages.flatMap((message) => message?.usage ?? []));
  return { text, servedModel: messages.at(-1)?.model ?? textOf(model), tokens };
}

/** Waits for the call of this very hook, and for what else is needed. */
function copilotLines({ transcriptPath, timestamp }: Payload, isWhole = (_: CopilotLine[]) => true) {
  const isThisHook = ({ type, data }: CopilotLine) => type === 'hook.start' && data?.input?.timestamp === timestamp;
  return readWhole<CopilotLine>(transcriptPath, (all) => all.length === 0 || (all.some(isThisHook) && isWhole(all)));
}

export async function copilotReply(payload: Payload) {
  const response = textOf(payload.response);
  const own = (lines: CopilotLine[], wanted: string) =>
    lines.filter(({ type, agentId }) => type === wanted && agentId === payload.agentId);
  // An agent's events may be written after the hook's own.
  const lines = await copilotLines(payload, (all) => {
    const answers = own(all, 'assistant.message');
    const hasLast = answers.at(-1)?.data?.content?.trim() === response?.trim();
    return hasLast && own(all, 'session.usage_record').length >= answers.length;
  });
  const usages = own(lines, 'session.usage_record').flatMap(({ data }) => data?.usage ?? []);
  return { text: response ?? '', servedModel: usages.at(-1)?.model, tokens: copilotTokens(usages) };
}

export async function copilotLastMessage(payload: Payload): Promise<string> {
  const lines = await copilotLines(payload);
  return lines.findLast(({ type, agentId }) => type === 'assistant.message' && !agentId)?.data?.content ?? '';
}

/** Whether an agent works on in the background. The main agent is woken again when it ends. */
export async function isCopilotBusy(payload: Payload): Promise<boolean> {
  // By the call that began an agent, since the agent's own first event may come later than the stop.
  const lastHeard = new Map<string | undefined, number>();
  const callOf = new Map<string | undefined, string | undefined>();
  const ended = new Set<string | undefined>();
  for (const { type = '', agentId, timestamp = '', data } of await copilotLines(payload)) {
    if (type === 'subagent.started') callOf.set(agentId, data?.toolCallId);
    const goesBack = data?.executionMode === 'background' || IN_BACKGROUND.test(data?.result?.content ?? '');
    const call = goesBack ? data?.toolCallId : callOf.get(agentId);
    if (type === 'session.resume') lastHeard.clear();
    else if (/^subagent\.(completed|failed)$/.test(type)) ended.add(call);
    else if (goesBack || lastHeard.has(call)) lastHeard.set(call, Date.parse(timestamp));
  }
  return [...lastHeard].some(([call, time]) => !ended.has(call) && Date.now() - time < LONGEST_SILENCE_MS);
}
