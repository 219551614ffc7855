/** What we know of one host session in one worktree. The idle hook loads this, so it imports only types. */
import type { Tokens } from '../cost/cost.schema.ts';
import type { SeatJob, Snapshot } from '../review/run.ts';
import type { Masked } from '../text/words.ts';
import type { Edit } from './authorship.ts';
import type { Loop, LoopRules } from './loop.ts';

export interface Session {
  task?: Task;
  /** No task could be opened in this turn, and the user has been told why. */
  isUnopened?: boolean;
  round?: Round;
  /** Rework that waits for the agent's next stop or push, as the user has given it something else to do. */
  order?: Order;
  /** Set by `/tribunal:auto`. */
  auto?: boolean;
  /** What the user asked for, the plan that they approved, and the branch that was checked out then. */
  scope: { prompts: Masked[]; plan?: Masked; plannedOn?: string };
  /** A pipeline has said that the work is done, and no verdict has come of it yet. */
  handedOver: boolean;
  /** The findings that the user has had the agent fix, until a round begins to check that. */
  chosen?: string[];
  /** The rounds since the user last spoke or the agent was last let go. */
  turnRounds: number;
  push: PushState;
  lastRun?: string;
  /** The branch that the user was last seen on. Empty on a detached HEAD. */
  branch?: string;
  /** Digests of the notices that the user has had. */
  told: string[];
}

export interface Task {
  loop: Loop;
  work: Work;
  /** All the settings as the task opened, of which the machine reads a few. Absent if they were wrong. */
  config?: TaskRules;
  /** The prompt in answer to which the agent first wrote. It names the task's reviews. */
  asked?: Masked;
  /** A tool that can write has been called since the last stop was dealt with. */
  isActive: boolean;
  /** The agent has written or been sent back since then. */
  isDue: boolean;
}

export type Allowances = Record<'allowSecrets' | 'allowSecretsIn' | 'allowRedGates', string[]>;
export type TaskRules = LoopRules & Allowances & { holdPush: boolean; fix: 'auto' | 'ask' };

/** A task's work is what differs between `opening` and `seen`, less the commits that arrived meanwhile. */
export interface Work {
  /** The snapshot that the task opened with, and others' edits since. */
  opening: Snapshot;
  /** The working tree at the last look, and the disk's time just before it. */
  seen: Snapshot & { at: number };
  head: HeadMark;
  /** The committed code that the task builds on. What else is in `opening` is someone's unfinished work. */
  committed: string;
  /** The files that the agent has changed since the last round began. */
  written: string[];
  /** The files that were last changed by a git command that puts files back. */
  restored: string[];
  /** Others' edits to the agent's own lines, which `opening` cannot take in. */
  mixed: Edit[];
  /** The files with an edit that may or may not be the agent's. */
  unknown: string[];
  /** The stashes at the last look, each with whether this task made it. */
  stashes: Record<string, boolean>;
}

/** Where HEAD stood when a task began. `merging` is the other side of a merge that was under way. */
export type HeadMark = { commit?: string; branch?: string; merging?: string; reflogLength: number; second: number };

export interface Round {
  run: string;
  /** What it reviews: the open task, a handover with no task, what the user typed, or the commits of a push. */
  of: 'task' | 'handover' | 'command' | 'push';
  /** The process that moves it. With none it is parked, and the main agent calls its seats. */
  pid?: number;
  /** That process has the host call the seats, so the user and the agent work on. */
  isHosted?: boolean;
  /** What the user has said since it began. */
  prompts: Masked[];
  opened?: Opened;
  /** The calls that the main agent has made and not yet heard back from, by agent. */
  calls: Record<string, PendingCall>;
  /** Stops and refused calls since the last answer. */
  stalls: number;
  /** The user spoke while it was in the background. */
  interrupted?: boolean;
}

/** What the end of a round needs to know of its beginning. `fix` and `scope` are what came with the command. */
export interface Opened {
  /** The worktree under review, if it is not the session's. */
  root?: string;
  /** For a review of this working tree: empty work that begins with its snapshot. */
  work?: Work;
  /** For a review that no task's stop started: the task that begins with it, if it can lead to rework. */
  newTask?: Pick<Task, 'loop' | 'config'>;
  fix?: boolean;
  scope?: Masked;
}

export interface PendingCall {
  job: SeatJob;
  startedAt: number;
  agentId?: string;
  background?: boolean;
  answered?: boolean;
  /** The tokens that earlier answers of this agent have already been charged. */
  spent?: Tokens;
}

/** What of a verdict is the agent's to fix, and is still checked out. */
export type Rework = { blockers: string[]; hasFailedGate: boolean };
export type Order = Rework & Pick<Round, 'run' | 'prompts'> & { branch?: string; isReviewedAgain: boolean };

/** A push that was refused: a digest of the code that it sends, and the blockers that the user was told of. */
export type Refusal = { code: string; blockers: string[] };

/** The code that waits for a round, what has had one since the last prompt, and the refusals after and before that. */
type PushState = { waiting?: string; tried: string[]; refused?: Refusal; waived?: Refusal };

export const NEW_SESSION: Session = {
  scope: { prompts: [] },
  handedOver: false,
  turnRounds: 0,
  push: { tried: [] },
  told: [],
};

export function isParked(round: Round | undefined): round is Round & { pid: undefined } {
  return round !== undefined && round.pid === undefined;
}

/** Whether an event of this kind is sure to change nothing and cause nothing, a handover on disk aside. */
export function ignores(session: Session, kind: string): boolean {
  const { task, round, order, auto, chosen, isUnopened, handedOver, turnRounds } = session;
  if (kind === 'write') return task ? task.isActive : isUnopened === true || (auto === false && !chosen);
  if (kind === 'wrote') return !task;
  if (kind === 'stop') return !(round || order || task?.isActive || task?.isDue || handedOver || turnRounds > 0);
  return ['started', 'backgrounded', 'answer', 'returned'].includes(kind) && !isParked(round);
}
