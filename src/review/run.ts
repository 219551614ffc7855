import type { Decision, Severity } from './answers.schema.ts';
import type { Dismissal } from './dismissals.ts';
import type { Sources } from './quotes.ts';
import type { Citation, FileResult, GateResult, JudgedFinding, Tokens } from './report.schema.ts';

export const TRIAGE = 'triage';

export interface Seat {
  name: string;
  /** The first is asked; the others stand in when it is unavailable. For a command, the program's name. */
  models: string[];
  effort?: string;
  command?: string[];
  instructions: string;
  timeoutSeconds: number;
}

/** What is under review: the step from `baseTree` to `tree`. */
export interface Change {
  /** A commit where there is one, else a tree. */
  base: string;
  baseTree: string;
  baseReason: string;
  tree: string;
  /** Lets a later snapshot see quickly that nothing has changed. */
  stamp?: string;
  /** Where `tree` came from. Only the working tree can run command gates. */
  origin: 'working-tree' | 'index' | 'commit';
  paths: string[];
  files: FileResult[];
  /** The paths that each reviewer prompt holds. */
  parts: string[][];
}

export interface Finding extends Citation {
  severity: Severity;
  inChange: boolean;
  category?: string;
  title: string;
  scenario: string;
  fix?: string;
  origin: JudgedFinding['origin'];
  seats: string[];
  /** The agent's reason for disputing it, when it is an open blocker. */
  dispute?: string;
  /** The user's reason for dismissing it. Such a finding does not go to triage. */
  dismissed?: string;
}

export type NumberedFinding = Finding & { id: string };

/** One call to one seat. */
export interface Job {
  seat: string;
  part: number;
  /** How many answers this seat has already given for this part. */
  attempt: number;
  model: string;
  /** What was wrong with the last answer. */
  errors?: string[];
}

export interface Usage {
  servedModel?: string;
  /** Absent when no call was made. */
  cost?: { tokens: Tokens; durationMs: number };
}

/** What came back from a job. `sources` holds the files that the text cites. */
export type Answer = Usage & ({ text: string; sources: Sources } | { unreachable: string });

export type Outcome =
  | { kind: 'findings'; findings: Finding[] }
  | { kind: 'decisions'; decisions: (Decision & { proof?: Citation })[] }
  | { kind: 'invalid'; errors: string[] }
  | { kind: 'unreachable'; error: string };

export type Attempt = Omit<Job, 'attempt' | 'errors'> & Usage & { outcome: Outcome };

/** One review of one tree. Plain data: it is stored after every step. */
export interface Run {
  id: string;
  startedAt: string;
  round: number;
  change: Change;
  /** The reviewers, and the seat named `triage`. */
  panel: Seat[];
  /** Absent until the gates have run. */
  gates?: GateResult[];
  /** Findings that no reviewer of this run raised: open blockers, and what the rework check saw. */
  carried: Finding[];
  dismissals: Dismissal[];
  attempts: Attempt[];
  warnings: string[];
}
