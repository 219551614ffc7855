/** Gives every finding its decision: the user's, triage's, a script's, or the fallback's. */
import { SEVERITY_RANK } from '../findings/dismissals.ts';
import { isBlocker } from '../findings/facts.ts';
import type { Citation, JudgedFinding } from '../findings/finding.schema.ts';
import { type Finding, idNumber, type NumberedFinding } from '../findings/finding.ts';
import { isShown } from '../findings/repro.ts';
import { pick, unique } from '../text/collections.ts';
import { numberFindings } from './findings.ts';
import type { Report } from './report.schema.ts';
import type { Run } from './run.ts';
import { isStoppedByBudget } from './seats.ts';
import { type CheckedDecision, finalDecisions, isStillBroken, reproNow } from './triage-looks.ts';

type Decided = Pick<JudgedFinding, 'decision'> & Omit<CheckedDecision, 'ids' | 'decision'>;

/** `unchecked` are the open blockers that triage failed to look at. They stay open, but an outage sends nothing back. */
export type Decisions = Pick<Report, 'triage' | 'findings'> & { unchecked?: JudgedFinding[] };

const UNCHECKED =
  'Triage could not check this blocker again. It stays open, and nothing passes until triage closes it.';

export const byId = (a: JudgedFinding, b: JudgedFinding) => idNumber(a) - idNumber(b);
const isOpenBlocker = ({ origin, severity }: Finding) => origin === 'earlier-round' && severity === 'blocking';
const citationOf = (cited: Citation) => pick(cited, 'file', 'line', 'quote', 'found', 'code');

export function applyDecisions(run: Run): Decisions {
  const all = numberFindings(run);
  const open = all.filter(({ dismissed }) => dismissed === undefined);
  const dismissed = all.flatMap((finding) =>
    finding.dismissed === undefined ? [] : merge([finding], { decision: 'dismissed', reason: finding.dismissed }),
  );
  const withDismissed = (judged: JudgedFinding[]) => [...judged, ...dismissed].sort(byId);
  const decisions = finalDecisions(run);

  if (open.length === 0 || isStillBroken(run) || (isStoppedByBudget(run) && !decisions))
    return { triage: 'skipped', findings: withDismissed(leaveOpen(run, open.filter(isOpenBlocker))) };
  if (!decisions) {
    const { untriaged, unchecked } = withoutTriage(run, open);
    return { triage: 'fallback', findings: withDismissed([...untriaged, ...unchecked]), unchecked };
  }
  const findings = new Map(open.map((finding) => [finding.id, finding]));
  const known = new Set([...run.carried, ...run.settled].map(({ id }) => id));
  const judged = decisions.flatMap((decided) => {
    const members = decided.ids.flatMap((id) => findings.get(id) ?? []);
    return merge(members, unlessDismissed(members, decided), known);
  });
  return { triage: 'done', findings: withDismissed(asRequired(run, judged)) };
}

/** Only triage closes a blocker, even one whose script passes now. */
function leaveOpen(run: Run, blockers: NumberedFinding[], why?: string): JudgedFinding[] {
  return blockers.flatMap((blocker) => {
    const repro = reproNow(run, blocker);
    const usual = isShown(repro) ? 'Its script still shows the defect.' : 'It stays open until triage is next called.';
    return merge([blocker], { decision: 'accepted', reason: why ?? usual, repro });
  });
}

/** An outage lowers no open blocker, not even one that a reviewer has raised again. */
function withoutTriage(run: Run, findings: NumberedFinding[]) {
  const accept = (some: NumberedFinding[]) => asRequired(run, some.flatMap(acceptUntriaged));
  const wasOpen = new Set(run.carried.filter(isOpenBlocker).map(({ key }) => key));
  const blocksAnew = (finding: NumberedFinding) => !isOpenBlocker(finding) && accept([finding]).some(isBlocker);
  const waiting = findings.filter((finding) => wasOpen.has(finding.key) && !blocksAnew(finding));
  const others = findings.filter((finding) => !waiting.includes(finding));
  return { untriaged: accept(others), unchecked: leaveOpen(run, waiting, UNCHECKED) };
}

/** A quote that is not in the code does not block untriaged. */
function acceptUntriaged(finding: NumberedFinding): JudgedFinding[] {
  const unproven = { severity: 'important', reason: 'Untriaged, and not known to hold in this code.' } as const;
  const isUnproven = finding.severity === 'blocking' && finding.found === 'nowhere';
  return merge([finding], { decision: 'accepted', reason: 'Untriaged.', ...(isUnproven && unproven) });
}

/** A finding that was too grave for a dismissal may be within its reach once triage has weighed it. */
function unlessDismissed(members: NumberedFinding[], decided: Decided): Decided {
  const isCovered = ({ dismissedUpTo }: NumberedFinding) =>
    decided.severity && dismissedUpTo && SEVERITY_RANK[decided.severity] >= SEVERITY_RANK[dismissedUpTo];
  const reason = decided.decision === 'accepted' && members.every(isCovered) && members[0]?.dismissedBefore;
  return reason ? { ...decided, decision: 'dismissed', reason } : decided;
}

/** With `reproduce: require` only a shown defect blocks. If no script can be run, the verdict sees to it. */
function asRequired({ reproduce, sandbox }: Run, findings: JudgedFinding[]): JudgedFinding[] {
  if (reproduce !== 'require' || sandbox?.missing) return findings;
  return findings.map((one) => (isBlocker(one) && !isShown(one.repro) ? { ...one, severity: 'important' } : one));
}

/** Duplicates become one finding, under the id of one that was `known` before this run if there is such. */
function merge(members: NumberedFinding[], decided: Decided, known?: Set<string | undefined>): JudgedFinding[] {
  const { decision, severity, proof, repro, reason } = decided;
  const bySeverity = members.toSorted((a, b) => SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity]);
  const [gravest] = bySeverity;
  if (!gravest) return [];
  // A requirement lapses with its scope, which a defect that is merged with it must not.
  const defects = bySeverity.filter(({ asked }) => asked === undefined);
  const leads = defects.length > 0 ? defects : bySeverity;
  const lead = leads.find(({ found }) => found !== 'nowhere') ?? leads[0] ?? gravest;
  const citesProof = proof && proof.found !== 'nowhere' && lead.found === 'nowhere' && decision !== 'rejected';
  const earlier = members.find(({ origin }) => origin === 'earlier-round');
  const { id } = earlier ?? members.find((member) => known?.has(member.id)) ?? lead;
  const isExact = lead.found === 'in-code' && members.every(({ code }) => code === lead.code);
  const merged = members
    .filter((member) => member !== lead)
    .map((member) => ({
      id: member.id === id ? lead.id : member.id,
      category: member.category,
      ...citationOf(member),
    }));
  const finding: JudgedFinding = {
    id,
    decision,
    severity: severity ?? gravest.severity,
    raisedAs: gravest.severity,
    ...citationOf(citesProof ? proof : lead),
    ...pick(lead, 'inChange', 'category', 'asked', 'title', 'scenario'),
    fix: lead.fix ?? members.find(({ fix }) => fix)?.fix,
    replacement: isExact && decision === 'accepted' ? decided.replacement : undefined,
    repro,
    fixed: (earlier && isFixed(earlier, decided)) || undefined,
    reason,
    seats: unique(members.flatMap(({ seats }) => seats)).sort(),
    origin: members.find(({ origin }) => origin !== 'reviewer')?.origin ?? 'reviewer',
    merged,
  };
  return [finding];
}

/** Closed without an edit, or after a dispute, it was withdrawn by triage and not fixed. */
function isFixed(before: NumberedFinding, { decision, repro }: Decided): boolean {
  const passesNow = isShown(before.repro) && repro?.status === 'refuted';
  const isEdited = before.isReworked === true && (before.dispute === undefined || before.found !== 'in-code');
  return decision === 'rejected' && (passesNow || isEdited) && !isShown(repro);
}
