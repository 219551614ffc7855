import type { Decision } from '../answers/answers.schema.ts';
import type { Unread } from '../answers/unread.ts';
import type { Budget, Overrun } from '../cost/budget.ts';
import type { Reported } from '../cost/cost.ts';
import type { Dismissal } from '../findings/dismissals.ts';
import type { Checked, CheckedFact, Span } from '../findings/facts.ts';
import type { Citation, JudgedFinding, Repro } from '../findings/finding.schema.ts';
import type { Finding } from '../findings/finding.ts';
import type { Sources } from '../findings/quotes.ts';
import type { Script } from '../findings/repro.ts';
import type { Masked } from '../text/words.ts';
import type { FileResult, GateResult } from './report.schema.ts';

/** One review of one tree. Plain data: by dispatch it waits on disk between hooks. */
export interface Run extends Recalled {
  id: string;
  startedAt: string;
  round: number;
  policy: Policy;
  stage: 'gates' | 'seats';
  change: Change;
  /** The reviewers, the requirements seat if there is a scope, then triage. */
  panel: Seat[];
  plan: PlannedGate[];
  gateRuns: GateRun[];
  /** How far the ledger had counted when it began. */
  since: number;
  /** The new findings' ids, by their keys. */
  ids: Record<string, string>;
  dismissals: Dismissal[];
  checklist?: Checklist;
  reproduce: 'auto' | 'off' | 'require';
  scripts: Repro[];
  /** Known once scripts were first due. `missing` says why none can be run. */
  sandbox?: { missing?: string };
  attempts: Attempt[];
  budget?: Budget;
  budgetStops?: { seat: string; part: number; overrun: Overrun }[];
  /** Warnings of the rework check, which stay with the task. */
  flags: string[];
  warnings: string[];
}

/** What a run takes from the ledger. */
export interface Recalled {
  /** For triage, though no reviewer of this run raised them: open blockers, and what the rework check saw. */
  carried: Finding[];
  /** Findings whose decision stands. */
  settled: (JudgedFinding & { key: string })[];
  /** The seats that had nothing left to read or to decide. */
  answeredBefore: { seat: string; model?: string; servedModel?: string }[];
  /** Why the ledger does not let this tree pass, whatever this run finds. */
  doubts: string[];
}

/** What a review may do. It is worked out once, from how the review was asked for. */
export interface Policy {
  /** `task`: as they were pinned when an agent's task began. */
  settingsFrom: 'tree' | 'task' | 'base';
  /** Whether the change's code may run. `approved`: of the detected gates, only those that the user has allowed. */
  mayRun: 'all' | 'approved' | 'nothing';
  /** The user started it, which allows the detected gates from then on. */
  approves: boolean;
  /** A `guarded-export` lacks the files that could steer a host. */
  seatsRead: 'working-tree' | 'export' | 'guarded-export';
  /** Earlier readings, answers and gate results are used. */
  reuses: boolean;
}

export interface Snapshot {
  tree: string;
  /** What the tree does not hold as it is on disk, or holds in a state that cannot be reviewed. */
  unsnapshotted: FileResult[];
  /** Lets a later snapshot see quickly that nothing has changed. */
  stamp?: string;
  /** When a task opens: how each thing that no tree can hold stood on disk, by its path. */
  unheldStamps?: Record<string, string>;
}

/** What is under review: the step from `baseTree` to `tree`. */
export interface Change extends Span, Pick<Snapshot, 'stamp'> {
  baseReason: string;
  /** The same for each review of one piece of work: its base, its paths, its branch and its kind of target. */
  lineage?: string;
  /** With settings from the base: its branch's tip, so that a change cannot choose older ones by where it forks. */
  trustedTree?: string;
  /** Where `tree` came from. Only the working tree can run command gates. */
  origin: 'working-tree' | 'index' | 'commit';
  paths: string[];
  files: FileResult[];
  /** The prompts that are due: each has some paths, and goes to the reviewers that have yet to read them. */
  parts: Part[];
  /** The whole change, in such parts, each with all the reviewers whose `paths` it touches. */
  seating: Part[];
  /** The project's rule files that apply to it. */
  rules?: string[];
}

export type Part = { paths: string[]; seats: string[] };

/** A gate before it runs. One with a `code` is skipped. */
export type PlannedGate = Pick<GateResult, 'name' | 'dir' | 'code' | 'reason'> & { command?: Masked };

/** `index` is its place in the plan. It speaks only for `tree`, on which it began. */
export type GateRun = { index: number; result: GateResult; warnings: string[]; tree: string; treeAfter: string };

export interface Seat {
  name: string;
  role: 'reviewer' | 'requirements' | 'triage';
  backend: Backend;
  /** The first is asked; the others stand in when it is unavailable. For a command, the program's name. */
  models: string[];
  /** Those of them that the account lacked within the last day. */
  lacked?: string[];
  /** Those of them that the plan would bill apart, which the user has not agreed to. They are never asked. */
  withheld?: string[];
  /** Neither the settings nor the seat's file chose the models. */
  hasUsualModels?: boolean;
  language?: string;
  effort?: string;
  /** Patterns as in .gitignore. With them, a reviewer sits only on the parts of a change that match. */
  paths?: string[];
  instructions: string;
  /** It has `paths` or a `prompt` of its own, so no other reviewer can stand in for it. */
  isSpecialist?: boolean;
  timeoutSeconds: number;
}

export const PROGRAM_NAMES = ['claude', 'copilot', 'codex', 'gemini'] as const;
export type ProgramName = (typeof PROGRAM_NAMES)[number];

/** How a seat's model is reached when it is called as a process. `besideHost`: by another program than the host. */
export type Backend = { via: ProgramName; besideHost?: boolean } | { via: 'command'; command: string[] };

/** A run's check of its change against its scope. */
export interface Checklist extends Pick<CheckedFact, 'scope' | 'message' | 'hasPlan' | 'entries' | 'rest'> {
  /** The whole scope, and the part of it that this task was given itself. */
  text: string;
  ownText: string;
  /** `entries` are from an earlier reading, and the seat is to bring them up to date. */
  isDue: boolean;
  /** What earlier tasks left of the branch's plan. */
  leftOver: Checked[];
  /** The keys of requirements that the user has dismissed. */
  dropped: string[];
  /** Those of open findings from another scope, which lapse unless the seat finds them missing again. */
  ofOtherScope: string[];
  lapsed: string[];
}

/** `prompts` reads the change as the gates left it. `ids` has the ledger name the new findings. */
export type Job = GateJob | { kind: 'prompts' } | SeatJob | { kind: 'ids' } | ScriptsJob;

export type GateJob = { kind: 'gate'; index: number; attempt: number };

/** Runs scripts on the change and the base: those of open blockers, or those from one of triage's looks. */
export type ScriptsJob = { kind: 'scripts'; of: 'open' | number; scripts: Script[] };

/** One call to one seat. */
export interface SeatJob {
  kind: 'seat';
  seat: string;
  part: number;
  /** How many answers this seat has already given for this part. */
  attempt: number;
  model: string;
  /** How long to wait first, after an error that may pass. */
  pauseMs?: number;
  /** What was wrong with the last answer, and how that began. */
  errors?: string[];
  earlier?: string;
}

/** A job with its result. */
export type Done =
  | (GateJob & Pick<GateRun, 'result' | 'treeAfter'> & { warnings?: string[] })
  | ({ kind: 'prompts'; panel?: Seat[] } & Pick<Run, 'change' | 'flags' | 'warnings' | 'checklist'> & Recalled)
  | (SeatJob & ({ answer: Answer } | { overrun: Overrun }))
  | ({ kind: 'ids' } & Pick<Run, 'ids'>)
  | (ScriptsJob & { results: Repro[] } & Pick<Run, 'sandbox'>);

/** What came back from a seat. `partial` is what a call that failed had written by then. */
export type Answer = Usage & (AnswerText | { unreachable: Masked; code?: FailureCode; partial?: AnswerText });

/** `sources` are the files that it cites. By `shown`, the prompt, an answer that was planted in the code is known. */
export type AnswerText = { text: Masked; sources: Sources; shown?: string };

/** With no `cost`, no call was made. */
type Usage = { servedModel?: string; cost?: Reported & { durationMs: number } };

/** Why a call failed, which decides what is tried next. `passing`: an overload, a rate limit or a broken connection. */
export type FailureCode = 'passing' | ModelFailure | (typeof FINAL_FAILURES)[number] | 'other';

/** `no-model`: the account's plan lacks it. `cannot-serve`: it refused, used up its output, or stayed overloaded. */
type ModelFailure = 'no-model' | 'quota' | 'cannot-serve';

/** Another model would fail in the same way, and at a `limit` of turns or time would be paid for again. */
export const FINAL_FAILURES = ['login', 'limit', 'old-program', 'not-called'] as const;

export type Attempt = Pick<SeatJob, 'seat' | 'part' | 'model'> & Usage & { outcome: Outcome };

/** An answer as it was read. A faulty or unfinished one may still report `findings`, and leave some `unread`. */
export type Outcome = { findings?: Finding[]; unread?: Unread } & (
  | { kind: 'findings'; findings: Finding[]; checked?: Pick<CheckedFact, 'entries' | 'rest'> }
  | { kind: 'decisions'; decisions: TriageDecision[] }
  | { kind: 'invalid'; errors: string[]; text?: string }
  | { kind: 'unreachable'; error: string; code?: FailureCode }
);

/** One of triage's decisions, with its evidence looked up and its script read. */
export interface TriageDecision extends Omit<Decision, 'evidence' | 'repro'> {
  proof?: Citation;
  script?: Script;
  replacement?: string;
}
