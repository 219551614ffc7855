/** What the session's machine hears, and what it wants done. */
import type { SeatJob } from '../review/run.ts';
import type { Masked } from '../text/words.ts';
import type { EndReason, Loop, RoundResult, Stop } from './loop.ts';
import type {
  Allowances,
  Opened,
  Order,
  PendingCall,
  Refusal,
  Rework,
  Session,
  Task,
  TaskRules,
  Work,
} from './session-state.ts';

/** The id that a run would get, and the process that would move it. */
export type Ticket = { run: string; pid: number; isHosted: boolean };

/** A task after a look at the working tree. `hasLeft`: another branch is checked out than when it began. */
export type Measure = Omit<Stop, 'handedOver' | 'turnRounds'> & {
  task: Task & { config: TaskRules };
  hasLeft: boolean;
};

export interface Finished extends RoundResult {
  opened: Opened;
  rework: Rework;
  /** None of the reviewed change is checked out any more. */
  hasLeft: boolean;
  /** The work of the task that the round belongs to or begins, and what the agent has done since its snapshot. */
  work?: { whole: Work; later: Work };
}

/** `base` is a tree where other people's commits lie among the user's. With no `tip`, this very tree is checked out. */
type PushedChange = { root: string; base: string; tip?: string; name: string; branch?: string };

/** `why` is for the user. `writes-first`: the command may change what it pushes. */
export type PushStanding =
  | { is: 'ready' }
  | { is: 'writes-first' }
  | { is: 'secret'; why: string }
  | (Refusal & { why: string } & ({ is: 'refused' } | { is: 'unread'; change: PushedChange }));

/** How a call ended. `refused` means that the host was too busy to start it. */
export type Return = { agent?: string; agentId?: string; error?: string; refused?: boolean };
type Stall = 'stopped' | 'refused';

/** What a host says of the calls to our agents. */
export type HostCall =
  /** One is about to be called: by the main agent, or by the host for this `run`. */
  | { kind: 'call'; agent: string; run?: string }
  | { kind: 'started'; agent: string; agentId: string }
  /** The call has gone to the background, where it outlives the main agent's turn. */
  | { kind: 'backgrounded'; agent: string }
  | { kind: 'returned'; calls: Return[] };

export type CallEvent =
  | HostCall
  /** `needsStart`: this host's agents get their prompt only when they start. */
  | { kind: 'answer'; agent: string; agentId?: string; needsStart: boolean }
  | { kind: 'job-found'; run: string; agent: string; job?: SeatJob; now: number }
  | { kind: 'answer-taken'; run: string; agent: string; retry?: SeatJob; spent: PendingCall['spent']; now: number }
  | { kind: 'calls-closed'; run: string; agents: string[]; stall?: Stall };

export type SessionEvent =
  | CallEvent
  /** The user opens the session, or is about to speak. */
  | { kind: 'arrived'; branch: string }
  /** None of the task's work is checked out any more, so what they say begins another. */
  | { kind: 'left-behind' }
  | { kind: 'prompt'; text: Masked }
  | { kind: 'plan'; text: Masked; branch?: string }
  | { kind: 'auto'; isOn: boolean }
  /** The user typed `/tribunal:allow`, which alone changes the settings that a task has pinned. */
  | { kind: 'allowed'; allowed: Allowances }
  | { kind: 'fix-ordered'; ids: string[] }
  | { kind: 'told'; notices: string[] }
  /** A tool that can write is about to run, or has run. */
  | { kind: 'write' | 'wrote' }
  | { kind: 'task-opened'; task?: Pick<Task, 'work' | 'config'> }
  /** `since` is the time of the look that this one went on from. */
  | { kind: 'looked'; since: number; work: Work; hasWritten: boolean; config?: TaskRules }
  | { kind: 'baseline-lost' }
  /** A stop counts only with no subagent running. `deadPid`: the round's process was killed. */
  | { kind: 'stop' | 'push'; deadPid?: number }
  | { kind: 'measured'; handover?: Masked; measure?: Measure; ticket: Ticket }
  /** `measure` is given if the push sends files that the task has written since its last round. */
  | { kind: 'push-asked'; standing: PushStanding; measure?: Measure; ticket: Ticket }
  | { kind: 'order-checked'; rework: Rework; at: 'stop' | 'push' }
  /** `isWhole`: it asks for all of the working tree's change. */
  | { kind: 'review-typed'; isWhole: boolean; ticket: Ticket }
  | { kind: 'parked'; run: string; agents: string[]; opened: Opened }
  | ({ kind: 'finished' } & Finished)
  /** A gate failed while someone else edited files. That is no round, and the stop or the push is judged again. */
  | { kind: 'disturbed'; run: string; at: 'stop' | 'push' }
  /** A stop has been answered without sending the agent back. */
  | { kind: 'released' }
  /** A step of a review broke off. */
  | { kind: 'failed' };

export type TaskEffect =
  { kind: 'open-task' } | { kind: 'look' | 'seek-work'; task: Task } | { kind: 'measure'; task?: Task };

export type CallEffect = { run: string } & (
  | { kind: 'find-job'; agent: string }
  | { kind: 'launch' | 'brief' | 'ask-again'; agent: string; job: SeatJob }
  | { kind: 'take-answer'; agent: string; call: PendingCall }
  /** `failed` are recorded as unreachable, unless they have been answered. */
  | { kind: 'close-calls'; agents: string[]; failed: (PendingCall & { error?: string })[]; stall?: Stall }
);

export type Message =
  | { kind: 'deny-call'; agent: string; why: 'no-review' | 'not-due' }
  | { kind: 'dispatch'; agents: string[] }
  | { kind: 'hold-push'; until: 'own-command' | 'verdict' }
  /** With no `code`, no prompt lifts it. */
  | { kind: 'refuse-push'; why: string; code?: string }
  | { kind: 'tell-waiting'; why: 'small' | 'rounds'; lines: number; minLines: number }
  | { kind: 'tell-baseline-lost' }
  | { kind: 'tell-ended'; loop: Loop; reason: EndReason; tree: string }
  | { kind: 'tell-order'; order: Order }
  | { kind: 'tell-verdict'; report: RoundResult['report']; sequel?: Sequel; holdsPush: boolean; isTyped: boolean };

export type Effect =
  | TaskEffect
  | CallEffect
  | Message
  | { kind: 'review'; run: string; scope: Session['scope']; subject: Subject }
  /** `givesUp`: the jobs that the main agent was to call count as failed. */
  | { kind: 'resume'; run: string; givesUp: boolean }
  | { kind: 'check-order'; order: Order; work?: Work; at: 'stop' | 'push' }
  | { kind: 'ask-ledger'; task?: Task; reviewsUnread: boolean }
  /** Another process moves a round, which may be the very one that the push needs. */
  | { kind: 'await-round'; run: string }
  | { kind: 'allow-push' }
  /** The task is over, so what it leaves unfixed goes to the backlog. */
  | { kind: 'shelve'; baseline: string; tree: string; blockersToo: boolean };

export type Subject =
  | { of: 'task'; task: Task }
  | { of: 'handover' }
  | { of: 'command'; loop?: Loop }
  | { of: 'push'; change: PushedChange; config?: TaskRules };

/** What follows a verdict. An order that `waits` is sent at the agent's next stop or push. */
export type Sequel =
  | { kind: 'rework'; order: Order; waits: boolean }
  | { kind: 'ask' | 'push-again' }
  | { kind: 'ended'; loop: Loop; reason: EndReason };

/** Only the last effect can lead to another event, or to a reply. */
export type Reduced = { session: Session; effects: Effect[] };
export const to = (session: Session, ...effects: Effect[]): Reduced => ({ session, effects });
