/** The language between a host's folder and the session. A host only translates to it and from it. */
import type { Status as GitStatus } from '../change/status.ts';
import type { HostName } from '../config/hosts.ts';
import type { ToolCall } from '../loop/authorship.ts';
import type { HostCall } from '../loop/session-events.ts';
import type { Review } from '../pipeline/review.ts';
import type { Run, SeatJob } from '../review/run.ts';
import type { Reply } from '../seats/backends/replies.ts';

export type HookEvent =
  | HostCall
  /** A conversation begins, or is taken up again. */
  | { kind: 'opened' }
  /** The user typed something that is no command of ours. */
  | { kind: 'prompt'; text: string }
  | { kind: 'command'; name: string; args: string }
  | { kind: 'plan'; text: string }
  /** A tool that can write is about to run. */
  | { kind: 'write'; call: ToolCall; shellCommand?: string }
  /** A shell command that pushes, or opens a pull request, is about to run. */
  | { kind: 'push'; call: ToolCall; shellCommand: string }
  /** Either has run. `status` is git's, if this hook has asked for it already. */
  | { kind: 'wrote'; call: ToolCall; ms?: number; isLeftRunning?: boolean; status?: GitStatus & { at: number } }
  /** A Dispatch line of ours, which the host has kept in its queue, is about to reach the agent. */
  | { kind: 'dispatched' }
  /** One of our agents is about to read or search. */
  | { kind: 'read'; paths: string[]; search?: { pattern?: string; glob?: string } }
  | { kind: 'answer'; agent: string; agentId?: string; reply: () => Promise<Reply> }
  /** `isBusy` says whether one of the main agent's subagents is still running. */
  | { kind: 'stop'; isBusy: () => Promise<boolean>; lastMessage: () => Promise<string> };

export type HookReply =
  | { kind: 'deny'; reason: string; user?: string }
  | { kind: 'allow' }
  | { kind: 'launch'; seat: string; prompt?: string; model: string; effort?: string }
  /** The prompt for an agent that has started without one. */
  | { kind: 'brief'; prompt: string }
  | { kind: 'retry'; reason: string }
  /** Answers a command with no model call. */
  | { kind: 'show'; text: string }
  /** Goes with the user's prompt, which stays as it is. */
  | { kind: 'note'; agent?: string; user?: string }
  /** On a stop, text for the agent sends it back to work. */
  | { kind: 'tell'; agent?: string; user?: string };

/** `isElsewhere`: `cwd` is not the session's, but the worktree that holds the file which an edit tool names. */
export type HookInput = { sessionId: string; cwd: string; event: HookEvent; isElsewhere?: boolean };

export interface Host {
  name: HostName;
  /** The agents that the host's manifest lists. Any other seat rides on `guest`. */
  agents: readonly string[];
  /** The host's name for the tool that calls a subagent. */
  agentTool: string;
  /** When a seat gets its prompt: in the rewritten call, or once it has started, if the call stays in the main conversation. */
  promptsAt: 'call' | 'start';
}

/** The line to a module or extension inside the host, which can call seats with no turn of the main agent. */
export interface Bridge {
  /** Fires when the host closes the line. */
  gone: AbortSignal;
  /** Throws a `BridgeError` if the host's interface fails. */
  callSeat(call: SeatCall): Promise<Reply>;
  showStatus(status: Status): void;
  /** Lets the host go on without waiting for the reply, where it can. */
  detach(): void;
  isDetached: boolean;
  /** Leaves the rest of the session to the command hooks. */
  giveUp(cause: string): void;
}

export type SeatCall = { review: Review; job: SeatJob; agent: string; cwd: string; signal: AbortSignal };
export type Status = { stage: Run['stage']; running: string[] };
export class BridgeError extends Error {}

/** Opens everything that we say to an agent. Copilot CLI hands our words back to us as if the user had typed them. */
export const OUR_VOICE = '[Tribunal]';
export const PUSH_HELD = `${OUR_VOICE} This command was not run: its push is held.`;
/** Follows the reason for a refusal that only the user can lift. */
export const USER_DECIDES = 'The user decides: tell them, ask whether to push anyway, and stop.';
export const PROMPT_LIFTS = 'To push anyway, say so in your next prompt.';
export const HELD_UNTIL_PASS = `Tribunal held the push, as its code has not passed. ${PROMPT_LIFTS}`;
