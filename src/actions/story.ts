/** What a finding's id stands for, anywhere in the clone, and all that has happened to that finding. */
import { codeOfRepo } from '../change/code.ts';
import type { Repo } from '../change/git.ts';
import { dismissalsIn, type FindingFact, type Fix, isBlocker, type Ledger, tagsOf } from '../findings/facts.ts';
import {
  asJudged,
  claimsIn,
  dismissalNaming,
  idIn,
  nearestOf,
  type Story,
  statementsIn,
  storiesOf,
  storyNamed,
} from '../findings/open-findings.ts';
import { squeeze } from '../findings/quotes.ts';
import { type Sides, sidesOf } from '../findings/sides.ts';
import { holdsFix } from '../findings/sites.ts';
import { askAbout } from '../pipeline/standing.ts';
import { UNSTYLED } from '../report/style.ts';
import { formatFinding } from '../report/text.ts';
import type { Report } from '../review/report.schema.ts';
import { readLedger } from '../store/ledger.ts';
import { storedReports } from '../store/reports.ts';
import { digest } from '../system/digest.ts';
import { UsageError, unlessUsageError } from '../system/errors.ts';
import { asLines } from '../text/join.ts';
import { shorten } from '../text/words.ts';

export type Found = ReturnType<typeof findFinding>;

const SCRIPT_NOTES = {
  reproduced: ' Its script showed the defect.',
  'also-on-base': ' Its script showed the defect, on the base too.',
  refuted: ' Its script passed.',
  inconclusive: ' Its script showed nothing either way.',
  'not-run': '',
};
const ENDINGS = {
  'put-off': 'Its task ended with it unfixed.',
  lapsed: 'It was closed: the scope was replaced, or the item was put off.',
  cleared: 'Cleared from the backlog.',
};

export const isSameId = (one: string, other: string | undefined) => one.toLowerCase() === other?.toLowerCase();

/** By key, in the order in which they were put off. The backlog names an entry by the code that it cites. */
export function backlogIds(ledger: Ledger): Map<string, string> {
  const keys = ledger.tagged('put-off').map(({ subject }) => subject);
  const copies = new Map<string, number>();
  const ids = new Map<string, string>();
  for (const [key, story] of storiesOf(ledger, new Set(keys.reverse()))) {
    const putOff = story.find(({ fact }) => tagsOf(fact).includes('put-off'))?.seq ?? 0;
    const fact = statementsIn(story).findLast(({ seq }) => seq <= putOff)?.fact;
    if (!fact) continue;
    const { file, code, quote, title } = fact.finding;
    const cited = digest(file, squeeze(code ?? quote) || title);
    // One run may have several findings on the same code.
    const copy = (copies.get(fact.run + cited) ?? 0) + 1;
    copies.set(fact.run + cited, copy);
    const [given] = story.flatMap((told) => (told.fact.kind === 'put-off' && told.fact.entry) || []);
    ids.set(key, given ?? `B${digest(cited, copy).slice(0, 8)}`);
  }
  return ids;
}

/**
 * `finding` is as it stands in the code that is checked out, or else as it was last judged, and `fact` says so.
 * `heldBy` is the working tree, if that has its code, and `script` the latest that triage wrote for it.
 */
export function findFinding(repo: Repo, id: string) {
  const ledger = readLedger(repo);
  const [inBacklog] = (/^b/i.test(id) && [...backlogIds(ledger)].find(([, own]) => isSameId(id, own))) || [];
  const story = (inBacklog ? storiesOf(ledger, new Set([inBacklog])).get(inBacklog) : storyNamed(ledger, id)) ?? [];
  const statements = statementsIn(story).map(({ fact }) => fact);
  const latest = statements.at(-1);
  if (!latest)
    throw new UsageError(
      `This clone has no finding ${shorten(id, 40)}. \`tribunal status\` or /tribunal:status lists the open ones, and \`show\` those of the last review.`,
    );
  const { key } = latest;
  const asked = unlessUsageError(() => askAbout(repo, { kind: 'branch' }, { inWholeTree: true }));
  const known = asked?.standing.findings().find((one) => one.key === key);
  const sides = asked && sidesOf(codeOfRepo(repo), { ...asked.range, branch: asked.branch });
  const fact = known?.from ?? (sides && fixMadeAgain(story, sides)) ?? latest;
  const judged = known ? { ...known.finding, origin: fact.finding.origin } : asJudged(fact, idIn(story));
  const dismissal = dismissalNaming(fact, dismissalsIn(ledger));
  const finding: typeof judged = dismissal ? { ...judged, decision: 'dismissed', reason: dismissal.reason } : judged;
  const script = statements.findLast((one) => one.finding.repro)?.finding.repro;
  const heldBy = known?.hasCode ? asked?.range.tree : undefined;
  return { key, story, latest, fact, finding, dismissal, script, heldBy };
}

/** A finding that came back elsewhere ends its story as open. The tree that was fixed, and a base with the fix, are not. */
export function fixMadeAgain(story: Story, sides: Sides) {
  const statements = statementsIn(story).map(({ fact }) => fact);
  const fixes = statements.filter((fact) => fact.kind === 'decided').filter(({ finding }) => finding.fixed);
  const nearest = fixes.length > 0 && fixes.at(-1) !== statements.at(-1) && nearestOf(claimsIn(story), sides);
  if (!nearest) return undefined;
  const isInBase = (fix?: Fix) => nearest.is === 'base' && fix && holdsFix(fix, nearest.site, sides, 'after', true);
  return fixes.findLast(({ fix, site }) => site.tree === sides.tree || isInBase(fix));
}

/** One finding in full, with its history. `report` holds that finding alone. */
export function storyOf(repo: Repo, id: string, style = UNSTYLED): { text: string; report: Report } {
  const found = findFinding(repo, id);
  const { story, latest, fact, dismissal } = found;
  const finding = { ...found.finding, repro: found.script };
  const history = story.flatMap((told) => ('at' in told.fact ? { at: told.fact.at, event: eventOf(told.fact) } : []));
  if (dismissal) history.push({ at: dismissal.dismissedAt, event: `Dismissed (${dismissal.id}): ${dismissal.reason}` });
  const isOpenAgain = isBlocker(finding) && latest.kind === 'decided' && !isBlocker(latest.finding);
  const text = asLines(
    formatFinding(finding, style),
    '\n    History',
    history.map(({ at, event }) => style.wrap(event, `    ${style.dim(at.slice(0, 10))}  `, 16)),
    isOpenAgain && '    It is open again: the code that is checked out lacks that fix.',
  );
  const [report = bareReport(found)] = fact.run ? storedReports(repo, () => {}, fact.run) : [];
  return { text, report: { ...report, findings: [finding], history } };
}

function eventOf(fact: Extract<FindingFact, { at: string }>): string {
  if (fact.kind === 'disputed') return `Disputed by ${fact.by}: ${fact.reason}`;
  if (!('finding' in fact)) return ENDINGS[fact.kind];
  const where = `${fact.site.branch ? ` on ${fact.site.branch}` : ''} (run ${fact.run})`;
  const { seats, severity, repro } = fact.finding;
  if (fact.kind === 'raised') return `Reported as ${severity} by ${seats.join(', ') || 'the rework check'}${where}.`;
  const { decision, fixed, reason } = fact.finding;
  const decided = decision === 'accepted' ? `accepted it as ${severity}` : `${decision} it`;
  return `Triage ${fixed ? 'closed it as fixed' : decided}${where}: ${reason}${repro ? SCRIPT_NOTES[repro.status] : ''}`;
}

/** The worktree of the run that last judged it may be gone, and then only the facts are left. */
function bareReport({ fact: { run, at, site }, finding }: Found): Report {
  const verdict = isBlocker(finding) ? 'rework' : 'incomplete';
  const change = { tree: site.tree, base: site.baseTree, baseReason: 'the change that it was found in', paths: [] };
  const course = { round: 1, startedAt: at, durationMs: 0, stale: false, degraded: false, triage: 'done' } as const;
  const lists = { gates: [], seats: [], files: [], findings: [], shortfalls: [] };
  const warnings = ["This worktree does not have that run's report."];
  return { version: 1, run, verdict, ...change, ...course, ...lists, warnings };
}
