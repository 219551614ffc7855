/** A finding before triage has decided it. */
import { type Dismissal, dismissalsAt, reaches } from './dismissals.ts';
import type { Citation, JudgedFinding, Repro, Severity } from './finding.schema.ts';
import { cite, type Sources } from './quotes.ts';

/** The name of the seat whose role is triage. */
export const TRIAGE = 'triage';

export interface Finding extends Citation {
  severity: Severity;
  inChange: boolean;
  category?: string;
  title: string;
  scenario: string;
  fix?: string;
  /** For a requirement that is missing: the words of the scope that ask for it. They are its evidence. */
  asked?: string;
  /** Where the requirements seat now finds it delivered. */
  nowMet?: string;
  origin: JudgedFinding['origin'];
  seats: string[];
  /** The agent's reason for disputing it, when it is an open blocker. */
  dispute?: string;
  /** The user's reason for dismissing it. Such a finding does not go to triage. */
  dismissed?: string;
  /** That dismissal's id. */
  dismissedBy?: string;
  /** The user's reason for dismissing a lesser finding, or one of another kind, on its lines. */
  dismissedBefore?: string;
  /** Should triage lower it to this severity, that dismissal covers it after all. */
  dismissedUpTo?: Severity;
  /** The ledger's name for it, once it is there. An open blocker also keeps its id and its script. */
  key?: string;
  id?: string;
  repro?: Repro;
  /** Its file has changed since it was last judged. */
  isReworked?: boolean;
}

export type NumberedFinding = Finding & { id: string; key: string };

type Claim = Pick<
  Finding,
  'severity' | 'category' | 'file' | 'quote' | 'title' | 'scenario' | 'fix' | 'origin' | 'seats' | 'dispute' | 'asked'
> & { line?: number | null };

/** Adds what code knows of a claim: where its quote is, and whether the user has dismissed it. */
export function locateFinding(claim: Claim, sources: Sources, dismissals: readonly Dismissal[]): Finding {
  const { severity, category, title, scenario, fix, origin, seats, dispute, asked } = claim;
  const citation = cite(claim, sources, origin === 'reviewer');
  const source = [...sources.values()].find(({ path }) => path === citation.file);
  const here = dismissalsAt(citation, dismissals, source, source?.patches[0]?.oldPath);
  const { reason: dismissed, id: dismissedBy } = here.find((dismissal) => reaches(dismissal, claim)) ?? {};
  const dismissedBefore = dismissed === undefined ? here.at(-1)?.reason : undefined;
  const dismissedUpTo = here.findLast((dismissal) =>
    reaches(dismissal, { ...claim, severity: 'suggestion' }),
  )?.severity;
  const own = { severity, category, title, scenario, fix, origin, seats, dispute, asked };
  return { ...own, ...citation, dismissed, dismissedBy, dismissedBefore, dismissedUpTo };
}

export function placeOf({ file, line }: { file: string; line: number | null }): string {
  return line === null ? file : `${file}:${line}`;
}

/** Accepted, though it does not block. */
export function isLesser({ decision, severity }: JudgedFinding): boolean {
  return decision === 'accepted' && severity !== 'blocking';
}

export function idNumber({ id }: { id: string }): number {
  return Number(id.slice(1));
}
