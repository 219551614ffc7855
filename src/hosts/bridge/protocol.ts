/**
 * Claude Code's module and Copilot CLI's extension start `scripts/bridge.mjs` for one event, and talk to it in JSON
 * lines. That worker does all that a command hook would, and asks the host for what only the host can do.
 */
import type { HostName } from '../../config/hosts.ts';
import type { HookReply, Status } from '../../session/events.ts';
import type { Payload } from '../payload.ts';

/** An event that the command hook passes to the module or the extension. */
export type Handover = { kind: 'stop' | 'push' | 'review' | 'command'; eventName: string; payload: Payload };
/** What they have done about it. The command hook only writes the reply. */
export type Handled = { reply?: HookReply; isDetached?: boolean };

/** The worker's first line. With `canDetach` the host stays up once the event is answered, so a review can go on. */
export type Opening = Omit<Handover, 'kind'> & { host: HostName; canDetach: boolean };

export type Question =
  /** One request to a model, in the form that Claude Code takes. */
  | { kind: 'model'; request: object }
  /** Which of these files the user's permission rules keep from a model. */
  | { kind: 'denied'; paths: string[] }
  /** How much of the plan's limits is used, and when they reset. */
  | { kind: 'limits' }
  /** The models that Copilot CLI has for this account. */
  | { kind: 'catalogue' }
  /** A call of Copilot CLI's `task` tool. */
  | { kind: 'task'; args: object };

export type Notice =
  | { kind: 'status'; status: Status }
  | { kind: 'detach' }
  /** The host could not call a seat, so the review goes on by dispatch. */
  | { kind: 'broken'; cause: string }
  | { kind: 'done'; reply?: HookReply };

/** The worker asks a `Question`, and the relay asks for a `Handover` to be taken. */
export type FromChild<Asked> = Notice | { kind: 'ask'; id: string; question: Asked } | { kind: 'cancel'; id: string };
/** `error` means that the host's interface failed, not that a model did. */
export type ToChild = { id: string; answer?: unknown; error?: string };
