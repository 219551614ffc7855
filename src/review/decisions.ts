import { numberFindings, SEVERITY_RANK } from './findings.ts';
import type { Citation, JudgedFinding, Report } from './report.schema.ts';
import type { NumberedFinding, Run } from './run.ts';
import { triageState } from './seats.ts';

type Ruling = Pick<JudgedFinding, 'decision' | 'reason'> & { severity?: JudgedFinding['severity']; proof?: Citation };

/** Every finding with its decision: the user's, triage's, or the fallback's. Merged findings become one. */
export function applyDecisions(run: Run): Pick<Report, 'findings' | 'triage'> {
  const all = numberFindings(run);
  const open = all.filter(({ dismissed }) => dismissed === undefined);
  const dismissed = all.flatMap((finding) =>
    finding.dismissed === undefined ? [] : merge([finding], { decision: 'dismissed', reason: finding.dismissed }),
  );
  if (open.length === 0) return { triage: 'skipped', findings: dismissed };

  const state = triageState(run);
  if (state.status !== 'answered' || state.outcome.kind !== 'decisions') {
    return { triage: 'fallback', findings: byId([...open.flatMap(acceptUntriaged), ...dismissed]) };
  }
  const findings = new Map(open.map((finding) => [finding.id, finding]));
  const decided = state.outcome.decisions.flatMap((decision) =>
    merge(
      decision.ids.flatMap((id) => findings.get(id) ?? []),
      decision,
    ),
  );
  return { triage: 'done', findings: byId([...decided, ...dismissed]) };
}

/** An outage is no reason for rework, so neither an old blocker nor a quote that is not in the code blocks untriaged. */
function acceptUntriaged(finding: NumberedFinding): JudgedFinding[] {
  return finding.severity === 'blocking' && (finding.found === 'nowhere' || finding.origin === 'earlier-round')
    ? merge([finding], {
        decision: 'accepted',
        severity: 'important',
        reason: 'Untriaged, and not known to hold in this code.',
      })
    : merge([finding], { decision: 'accepted', reason: 'Untriaged.' });
}

function merge(members: NumberedFinding[], ruling: Ruling): JudgedFinding[] {
  const bySeverity = members.toSorted((a, b) => SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity]);
  const [gravest] = bySeverity;
  if (!gravest) return [];
  const lead = bySeverity.find(({ found }) => found !== 'nowhere') ?? gravest;
  const isProven = ruling.decision !== 'rejected' && ruling.proof?.found !== 'nowhere';
  const citation = citationOf(lead.found === 'nowhere' && isProven ? (ruling.proof ?? lead) : lead);
  const { id, inChange, category, title, scenario, fix } = lead;
  return [
    {
      id,
      decision: ruling.decision,
      severity: ruling.severity ?? gravest.severity,
      raisedAs: gravest.severity,
      ...citation,
      inChange,
      category,
      title,
      scenario,
      fix: fix ?? members.find((member) => member.fix)?.fix,
      reason: ruling.reason,
      seats: [...new Set(members.flatMap(({ seats }) => seats))].sort(),
      origin: members.find(({ origin }) => origin !== 'reviewer')?.origin ?? 'reviewer',
      merged: members.filter((member) => member !== lead).map((member) => ({ id: member.id, ...citationOf(member) })),
    },
  ];
}

function citationOf({ file, line, quote, found, code }: Citation): Citation {
  return { file, line, quote, found, code };
}

function byId(findings: JudgedFinding[]): JudgedFinding[] {
  return findings.sort((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));
}
