import { type HookEvent, type HookReply, OUR_VOICE } from '../../session/events.ts';
import { objectOf, ourName, type Payload, PayloadError, requireText, textOf } from '../payload.ts';
import { searchEvent, type Translator, type WritingTool, writingEvent } from '../translator.ts';

const EDIT_TOOL = /^(Write|Edit|MultiEdit|NotebookEdit)$/;
const COMMAND_TOOL = /^(Bash|PowerShell|mcp__.*)$/;
const MODEL_ALIAS = /sonnet|opus|haiku|fable/;

export const claudeCode: Translator = {
  name: 'claude',
  agents: ['security', 'quality', 'requirements', 'triage'],
  agentTool: 'Agent',
  promptsAt: 'call',
  async read(eventName, payload) {
    const sessionId = requireText(payload, 'session_id');
    const cwd = requireText(payload, 'cwd');
    const event = eventName === 'UserPromptExpansion' ? await readCommand(payload, cwd) : readEvent(eventName, payload);
    return event && { sessionId, cwd, event };
  },
  write: (eventName, payload, reply) => JSON.stringify(writeReply(eventName, payload, reply)),
  takeBareCommand: async (root) => (await import('./bare-command.ts')).takeBareCommand(root),
};

async function readCommand(payload: Payload, cwd: string): Promise<HookEvent> {
  const typed = requireText(payload, 'command_name');
  const args = textOf(payload.command_args) ?? '';
  const isBare = typed === 'review' && (await import('./bare-command.ts')).isOurCommand(payload.command_source, cwd);
  const name = isBare ? 'review' : ourName(typed);
  return name ? { kind: 'command', name, args } : { kind: 'prompt', text: `/${typed} ${args}` };
}

function readEvent(eventName: string, payload: Payload): HookEvent | undefined {
  const agent = ourName(payload.agent_type);
  const agentId = textOf(payload.agent_id);
  const input = objectOf(payload.tool_input);
  const response = objectOf(payload.tool_response);
  const called = ourName(input.subagent_type);
  const lastMessage = textOf(payload.last_assistant_message) ?? '';
  const writing = agent ? undefined : writingTool(textOf(payload.tool_name) ?? '', input);
  if (writing && eventName.startsWith('PostToolUse')) {
    const ms = typeof payload.duration_ms === 'number' ? payload.duration_ms : undefined;
    return writingEvent(writing, { ms, isLeftRunning: Boolean(input.run_in_background || response.backgroundTaskId) });
  }
  switch (eventName) {
    case 'SessionStart':
      return agentId ? undefined : { kind: 'opened' };
    case 'UserPromptSubmit':
      return agentId ? undefined : readPrompt(requireText(payload, 'prompt'));
    case 'PreToolUse': {
      const tool = requireText(payload, 'tool_name');
      if (!agent) return called ? { kind: 'call', agent: called } : writing && writingEvent(writing);
      const paths = [textOf(input.file_path ?? input.path) ?? '.'];
      if (tool === 'Grep') return searchEvent(paths, input);
      return tool === 'Read' ? { kind: 'read', paths } : undefined;
    }
    case 'PostToolUse': {
      const plan = textOf(response.plan ?? input.plan);
      if (payload.tool_name === 'ExitPlanMode') return plan ? { kind: 'plan', text: plan } : undefined;
      if (!called) return undefined;
      if (response.isAsync) return { kind: 'backgrounded', agent: called };
      return { kind: 'returned', calls: [{ agent: called, agentId: textOf(response.agentId) }] };
    }
    case 'PostToolUseFailure':
      if (!called || payload.is_interrupt) return undefined;
      return { kind: 'returned', calls: [{ agent: called, error: textOf(payload.error) }] };
    case 'SubagentStart':
      return agent && agentId ? { kind: 'started', agent, agentId } : undefined;
    case 'SubagentStop':
    case 'StopFailure': {
      const reply = async () =>
        eventName === 'StopFailure'
          ? { unreachable: lastMessage || String(payload.error) }
          : (await import('../transcripts.ts')).claudeReply(payload, lastMessage);
      return agent ? { kind: 'answer', agent, agentId, reply } : undefined;
    }
    case 'Stop': {
      const isBusy = async () => [payload.background_tasks].flat().map(objectOf).some(mayStillEdit);
      return agentId ? undefined : { kind: 'stop', isBusy, lastMessage: async () => lastMessage };
    }
  }
  throw new PayloadError(`"${eventName}" is no event that Tribunal knows`);
}

/** A shell in the background is left out: it may be a server that never ends. */
function mayStillEdit({ type, status }: Payload): boolean {
  return /^(subagent|workflow|teammate)$/.test(String(type)) && (status === 'running' || status === 'pending');
}

function writingTool(name: string, input: Payload): WritingTool | undefined {
  const path = textOf(input.file_path ?? input.notebook_path);
  if (EDIT_TOOL.test(name)) return { name, paths: path ? [path] : undefined };
  return COMMAND_TOOL.test(name) ? { name, shellCommand: textOf(input.command) } : undefined;
}

/** A background agent's end arrives as a prompt: in auto mode as its message. A command has been seen in its expansion. */
function readPrompt(text: string): HookEvent | undefined {
  const ends = [...text.matchAll(/^<(?:task-notification>\s*<task-id>|agent-message from=")([\w-]+)/gm)];
  if (ends[0]?.index === 0) return { kind: 'returned', calls: ends.map(([, agentId]) => ({ agentId })) };
  return /^\/[\w:-]+(\s|$)/.test(text) || text.startsWith(OUR_VOICE) ? undefined : { kind: 'prompt', text };
}

function writeReply(hookEventName: string, payload: Payload, reply: HookReply): object {
  const systemMessage = 'user' in reply ? reply.user : undefined;
  const specific = (output: object) => ({ systemMessage, hookSpecificOutput: { hookEventName, ...output } });
  switch (reply.kind) {
    case 'deny':
      return specific({ permissionDecision: 'deny', permissionDecisionReason: reply.reason });
    case 'allow':
      return specific({ permissionDecision: 'allow' });
    case 'launch': {
      const { subagent_type } = objectOf(payload.tool_input);
      const { seat: description, prompt, effort } = reply;
      // The tool takes only aliases. In the foreground, which only `-p` offers, a review costs fewer turns.
      const model = MODEL_ALIAS.exec(reply.model)?.[0] ?? reply.model;
      const updatedInput = { description, subagent_type, prompt, model, effort, run_in_background: false };
      return specific({ permissionDecision: 'allow', updatedInput });
    }
    case 'brief':
      return specific({ additionalContext: reply.prompt });
    case 'retry':
      return { decision: 'block', reason: reply.reason };
    case 'show':
      return { continue: false, stopReason: reply.text };
    case 'note':
    case 'tell': {
      if (!reply.agent) return { systemMessage };
      // On a stop, context sends the agent back as a block does, and the screen does not call it a problem.
      if (hookEventName !== 'PostToolUse') return specific({ additionalContext: reply.agent });
      // In place of the raw answer, so that the agent cannot act on a finding that triage will reject.
      const updatedToolOutput = { ...objectOf(payload.tool_response), content: [{ type: 'text', text: 'Recorded.' }] };
      return specific({ additionalContext: reply.agent, updatedToolOutput });
    }
  }
}
