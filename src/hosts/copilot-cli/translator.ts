import { type HookEvent, type HookReply, OUR_VOICE } from '../../session/events.ts';
import { SEAT_VARIABLE } from '../../system/environment.ts';
import { objectOf, ourName, type Payload, PayloadError, requireText, textOf } from '../payload.ts';
import { searchEvent, type Translator, type WritingTool, writingEvent } from '../translator.ts';

const EDIT_TOOL = /^(create|edit|apply_patch|str_replace\w*)$/;
/** An MCP tool has its server's name before a hyphen. */
const COMMAND_TOOL = /^(write_)?(bash|powershell)$|-/;
/** A command as it is typed, and in two undocumented wordings of the screen. Tests on the real host pin them. */
const COMMAND_FORMS = [
  /^The user has requested a code review via the \/review command[\s\S]*?(?:Additional instructions: (?<args>[\s\S]*))?$/,
  /^The user explicitly invoked the "\/tribunal:(?<name>\w+)" skill[\s\S]*?^Arguments: ?(?<args>[\s\S]*?)\s*<\/skill-context>/m,
  /^\/(?:tribunal:(?<name>\w+)|review)(?:\s+(?<args>[\s\S]*))?$/,
];
/** What the `task` tool returns when the user types during the call. The agent works on. */
export const MOVED = /^Agent moved to background/;
export const AT_CAPACITY = /Maximum concurrent agent/i;
const RUN_ID = /\d{8}-\d{6}-[\da-f]+$/;

const progress = (message: string) => `${JSON.stringify({ type: 'progress', message })}\n`;

export const copilotCli: Translator = {
  name: 'copilot',
  agents: ['security', 'edge-cases', 'quality', 'requirements', 'triage'],
  agentTool: 'task',
  promptsAt: 'start',
  async read(eventName, payload) {
    const sessionId = textOf(payload.parentAgentId) ?? requireText(payload, 'sessionId');
    const cwd = requireText(payload, 'cwd');
    const event = readEvent(eventName, payload);
    return event && { sessionId, cwd, event };
  },
  // This host shows no `systemMessage`, but it does show progress lines.
  write: (eventName, payload, reply) =>
    ('user' in reply && reply.user ? progress(reply.user) : '') + JSON.stringify(writeReply(eventName, payload, reply)),
  progress,
  takeBareCommand: async () => '/review starts Tribunal. /review --builtin is the built-in.',
};

function readEvent(eventName: string, payload: Payload): HookEvent | undefined {
  const agent = ourName(payload.agentType);
  const agentId = textOf(payload.agentId);
  const args = objectOf(payload.toolArgs);
  const result = textOf(objectOf(payload.toolResult).textResultForLlm) ?? '';
  const called = payload.toolName === 'task' ? ourName(args.agent_type) : undefined;
  const writing = agent ? undefined : writingTool(textOf(payload.toolName) ?? '', payload.toolArgs);
  if (writing && eventName.startsWith('postToolUse')) {
    const isLeftRunning = args.mode === 'async' || args.detach === true || /is still running/.test(result.slice(-500));
    return writingEvent(writing, { isLeftRunning });
  }
  switch (eventName) {
    case 'userPromptSubmitted':
      if (!agentId) return readPrompt(requireText(payload, 'prompt').trim());
      return agent ? { kind: 'started', agent, agentId } : undefined;
    case 'preToolUse': {
      const tool = requireText(payload, 'toolName');
      if (agent || process.env[SEAT_VARIABLE]) return readSeatTool(tool, args);
      if (called) return { kind: 'call', agent: called, run: RUN_ID.exec(String(args.description))?.[0] };
      return writing && writingEvent(writing);
    }
    case 'postToolUse': {
      const plan = payload.toolName === 'exit_plan_mode' && /^Plan approved/i.test(result) && textOf(args.summary);
      if (!called) return plan ? { kind: 'plan', text: plan } : undefined;
      if (MOVED.test(result)) return { kind: 'backgrounded', agent: called };
      return { kind: 'returned', calls: [{ agent: called }] };
    }
    case 'postToolUseFailure': {
      const error = textOf(payload.error) ?? '';
      const refused = AT_CAPACITY.test(error);
      return called ? { kind: 'returned', calls: [{ agent: called, error, refused }] } : undefined;
    }
    case 'subagentStop': {
      const reply = async () => (await import('../transcripts.ts')).copilotReply(payload);
      return agent ? { kind: 'answer', agent, agentId, reply } : undefined;
    }
    case 'agentStop': {
      const isBusy = async () => (await import('../transcripts.ts')).isCopilotBusy(payload);
      const lastMessage = async () => (await import('../transcripts.ts')).copilotLastMessage(payload);
      return agentId ? undefined : { kind: 'stop', isBusy, lastMessage };
    }
  }
  throw new PayloadError(`"${eventName}" is no event that Tribunal knows`);
}

function writingTool(name: string, toolArgs: unknown): WritingTool | undefined {
  const { command, path, input = toolArgs } = objectOf(toolArgs);
  if (!EDIT_TOOL.test(name)) return COMMAND_TOOL.test(name) ? { name, shellCommand: textOf(command) } : undefined;
  const patched = textOf(input)?.match(/(?<=^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).+/gm);
  return { name, paths: typeof path === 'string' ? [path] : (patched ?? undefined) };
}

function readPrompt(text: string): HookEvent | undefined {
  const isOurs = text.includes(OUR_VOICE);
  if (isOurs && /^Dispatch: /m.test(text)) return { kind: 'dispatched' };
  const command = COMMAND_FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!command) return isOurs || text.startsWith('<system_notification>') ? undefined : { kind: 'prompt', text };
  const { name, args = '' } = command;
  return !name && /(^|\s)--builtin\b/.test(args) ? undefined : { kind: 'command', name: name ?? 'review', args };
}

function readSeatTool(tool: string, args: Payload): HookEvent | undefined {
  const paths = [args.path ?? args.paths ?? '.'].flat().map(String);
  if (tool === 'grep' || tool === 'rg') return searchEvent(paths, args);
  return tool === 'view' || tool === 'glob' ? { kind: 'read', paths } : undefined;
}

function writeReply(eventName: string, payload: Payload, reply: HookReply): object {
  switch (reply.kind) {
    case 'deny':
      return { permissionDecision: 'deny', permissionDecisionReason: reply.reason };
    case 'allow':
      return { permissionDecision: 'allow' };
    case 'launch': {
      const { agent_type } = objectOf(payload.toolArgs);
      const { seat: name, prompt = 'go', model, effort: reasoning_effort } = reply;
      // In the background the result would be lost to hooks.
      return { modifiedArgs: { name, description: name, agent_type, prompt, model, reasoning_effort, mode: 'sync' } };
    }
    case 'brief':
      return { modifiedPrompt: reply.prompt };
    case 'retry':
      return { decision: 'block', reason: reply.reason };
    case 'show': {
      // It is rendered as Markdown. Indented, it is one block of code that no finding's text can leave.
      const { text } = reply;
      return { handled: true, responseContent: text.includes('\n') ? `\n${text.replace(/^/gm, '    ')}` : text };
    }
    case 'note':
      return { additionalContext: reply.agent };
    case 'tell':
      if (!reply.agent) return {};
      if (eventName === 'agentStop') return { decision: 'block', reason: reply.agent };
      if (eventName === 'userPromptSubmitted') return { modifiedPrompt: reply.agent };
      if (eventName !== 'postToolUse') return { additionalContext: reply.agent };
      // In place of the raw answer, so that the agent cannot act on a finding that triage will reject.
      return { modifiedResult: { resultType: 'success', textResultForLlm: reply.agent } };
  }
}
