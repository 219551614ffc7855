import type { Verdict } from '../../src/review/report.schema.ts';
import type { Checkout } from './checkout.ts';

export type Shortfall = 'missing-checkout' | 'missing-commit' | 'unanswered' | 'not-reviewed';

/** A case that gave no result. It is counted and named, and never taken for a clean one. */
export class NotScored extends Error {
  readonly status: Shortfall;

  constructor(status: Shortfall, reason: string) {
    super(reason);
    this.status = status;
  }
}

export interface PromptSize {
  seat: string;
  chars: number;
}

/** One finding whose truth is known, and what became of it. */
export interface Item {
  id: string;
  /** `unmatched` is a blocker that is not the known bug. It counts as false, though it may be real. */
  label: 'real' | 'false' | 'unmatched';
  outcome: 'blocked' | 'accepted' | 'deferred' | 'rejected' | 'missed';
  isRight: boolean;
  /** Outside text. It is shown for tuning, and never written to the scores. */
  detail?: { place: string; claim: string; reason: string };
}

export interface Score {
  verdict: Verdict;
  items: Item[];
  /** What of the case could not be used. */
  notes?: string[];
}

export interface Case {
  id: string;
  hasBug: boolean;
  checkOut(): Checkout;
  score(checkout: Checkout, prompts: PromptSize[]): Promise<Score>;
}

export type CaseResult = Pick<Case, 'id' | 'hasBug'> & { prompts: PromptSize[] } & (
    | ({ status: 'scored' } & Score)
    | { status: Shortfall; reason: string }
  );

export interface Figure {
  name: string;
  count: number;
  of: number;
  /** The same figure if every finding were accepted as blocking. */
  acceptAll?: { count: number; of: number };
  target?: { text: string; isMet: boolean };
}

/** One of the evaluation's three parts. */
export interface Part {
  name: string;
  cases: Case[];
  figures(results: CaseResult[]): Figure[];
}
