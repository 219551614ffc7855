/** What a host's folder provides, and the events that all hosts make in the same way. */
import { hashOf } from '../findings/marks.ts';
import type { HookEvent, HookInput, HookReply, Host } from '../session/events.ts';
import { natureOf, publishes } from '../session/push-command.ts';
import { type Payload, textOf } from './payload.ts';

export interface Translator extends Host {
  /** Undefined for an event that is none of our business. Throws on a payload of an unknown shape. */
  read(eventName: string, payload: Payload): Promise<HookInput | undefined>;
  /** The hook's stdout. */
  write(eventName: string, payload: Payload, reply: HookReply): string;
  /** A line of stdout that the host shows at once, where it can. */
  progress?(message: string): string;
  /** Makes the bare `/review` ours, and says how that went. */
  takeBareCommand(root: string): Promise<string>;
}

/** A tool that can write. An edit tool names its files, a shell has a command, and any other has neither. */
export type WritingTool = { name: string; paths?: string[]; shellCommand?: string };

/** The event before the tool runs, or with `ended` the one after. */
export function writingEvent(tool: WritingTool, ended?: { ms?: number; isLeftRunning: boolean }): HookEvent {
  const { name, paths, shellCommand } = tool;
  // Copilot CLI gives a call no id, and Claude Code gives a module none, so a call is known by what it does.
  const call = { id: hashOf([name, paths, shellCommand].join()), paths, ...(shellCommand && natureOf(shellCommand)) };
  if (ended) return { kind: 'wrote', call, ...ended };
  if (shellCommand && publishes(shellCommand)) return { kind: 'push', call, shellCommand };
  return { kind: 'write', call, shellCommand };
}

export function searchEvent(paths: string[], { pattern, glob }: Payload): HookEvent {
  return { kind: 'read', paths, search: { pattern: textOf(pattern), glob: textOf(glob) } };
}
