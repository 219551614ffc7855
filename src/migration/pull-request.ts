/**
 * The markers that 0.1.0 wrote on pull requests, in the shapes of `src/forge/memory.schema.ts`, which checks them.
 * They name no reader, so their readings are lost and the next review is a whole one.
 */
import { tag } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { attempt } from '../text/attempt.ts';

type OldSubject = Pick<JudgedFinding, 'id' | 'file' | 'title' | 'severity'> & Partial<JudgedFinding> & { head: string };

interface OldMemory extends Record<'of' | 'verdict', string>, Record<'closed' | 'unresolved', number[]> {
  last: { base: string; head: string };
  loop: { judged: string[]; open: JudgedFinding[]; lastId?: number; flags: string[] };
  findings: JudgedFinding[];
  fixed: OldSubject[];
  named: Record<number, OldSubject | null>;
}

/** A dismissal is read anew from its comment, so what it covered is open here. */
function subjectOf({ head, ...old }: OldSubject, of: string) {
  const unknown = { raisedAs: old.severity, inChange: true, scenario: '', reason: '', origin: 'reviewer', merged: [] };
  const decision = old.decision === 'deferred' ? old.decision : 'accepted';
  return { key: tag(of, old.id, old.file), head, finding: { ...unknown, ...old, decision } };
}

export const upgradedThread = (old: unknown, of: string): unknown => attempt(() => subjectOf(old as OldSubject, of));

/** Undefined unless it is such a marker's data, and whole. */
export function upgradedSummary(old: unknown): { memory: unknown; subjects: unknown[] } | undefined {
  return attempt(() => summaryToday(old as OldMemory));
}

function summaryToday({ of, last, verdict, loop, closed, unresolved, ...old }: OldMemory) {
  const numberOf = (subject: { id: string } | null) => Number(subject?.id.slice(1) ?? 0);
  const listed = [...old.findings.filter(({ decision }) => decision !== 'rejected'), ...loop.open];
  const named = Object.values(old.named).flatMap((subject) => subject ?? []);
  // Of two with one id the later counts: an open blocker may be listed as less after an outage of triage.
  const byId = new Map([...named, ...listed.map((one) => ({ ...one, head: last.head }))].map((one) => [one.id, one]));
  const subjects = [...byId.values()].map((subject) => subjectOf(subject, of));
  const findings = [
    ...subjects.map(({ key, finding: { id, seats } }) => ({ key, id, seats, outcome: 'open' })),
    ...old.fixed.flatMap(({ id, title, file, head }) =>
      byId.has(id) ? [] : { key: tag(of, id, file), id, seats: [], outcome: 'fixed', fixed: { title, file, head } },
    ),
  ];
  const memory = {
    of,
    ...last,
    verdict,
    closed,
    unresolved,
    findings,
    flags: loop.flags,
    round: loop.judged.length,
    facts: [],
    more: [],
    commits: {},
    spent: [],
    lastId: Math.max(loop.lastId ?? 0, ...findings.map(numberOf)),
    lastIdAt: Object.fromEntries(Object.entries(old.named).map(([comment, subject]) => [comment, numberOf(subject)])),
  };
  return { memory, subjects };
}
