/** Which of the ledger's findings concern a change, and how each of them stands in it. */
import { type Dismissal, dismissalsAt, reaches } from './dismissals.ts';
import { type Entry, type FactOf, type FindingFact, isBlocker, type Ledger, type Site } from './facts.ts';
import type { JudgedFinding } from './finding.schema.ts';
import { numberOf } from './marks.ts';
import { type Extent, findingsNear } from './outlines.ts';
import type { Side, Sides } from './sides.ts';
import { holdsFix, type Whereabouts, whereIs } from './sites.ts';

/** A finding's facts, oldest first. */
export type Story = Entry<FindingFact>[];

/** One of them that says what the finding is. */
type Statement = Entry<FactOf<'raised' | 'decided'>>;

export interface KnownFinding {
  key: string;
  /** As it was last judged, at the place that its code has now. `id` is empty until a run has named it. */
  finding: JudgedFinding;
  /** Triage has never answered on it. Until then it reads as accepted, at its reviewer's severity. */
  isUndecided: boolean;
  /** `edited`: its code is not as it was, and triage has yet to say what came of that. */
  where: 'change' | 'base' | 'edited';
  hasCode: boolean;
  /** The fact that `finding` is from, and its place in the ledger. */
  from: Statement['fact'];
  seq: number;
  /** One that triage has not weighed. */
  dispute?: string;
  /** When it was deferred, or left by a task, unless the user has cleared it since. */
  putOffAt?: string;
}

export function storiesOf(ledger: Ledger, keys: ReadonlySet<string>): Map<string, Story> {
  const stories = storiesByTag(ledger, new Set([...keys].map(numberOf)));
  return new Map([...keys].map((key) => [key, stories.get(numberOf(key)) ?? []]));
}

function storiesByTag(ledger: Ledger, keys: ReadonlySet<number>): Map<number, Story> {
  const stories = new Map([...keys].map((key): [number, Story] => [key, []]));
  for (const entry of ledger.taggedAny(keys).toReversed()) stories.get(entry.tagAt(0))?.push(entry as Story[number]);
  return stories;
}

/** What the finding was last said to be, or that it was merged into another. */
export function lastWordIn(story: Story): Story[number] | undefined {
  return story.findLast(({ fact }) => fact.kind === 'merged' || 'finding' in fact);
}

/** The story of a finding, or of the one that it was merged into. */
export function followStory(ledger: Ledger, key: string, seen: string[] = []): { key: string; story: Story } {
  const story = storiesOf(ledger, new Set([key])).get(key) ?? [];
  const last = lastWordIn(story)?.fact;
  return last?.kind === 'merged' && !seen.includes(key)
    ? followStory(ledger, last.into, [...seen, key])
    : { key, story };
}

export function storyNamed(ledger: Ledger, id: string): Story | undefined {
  const [named] = /^F\d+$/i.test(id) ? ledger.tagged(id.toUpperCase()) : [];
  const story = named ? followStory(ledger, named.subject).story : [];
  const last = lastWordIn(story)?.fact;
  return last && last.kind !== 'merged' ? story : undefined;
}

export function idIn(story: Story): string {
  return story.flatMap(({ fact }) => (fact.kind === 'named' ? fact.id : []))[0] ?? '';
}

export function statementsIn(story: Story): Statement[] {
  return story.filter((entry): entry is Statement => 'finding' in entry.fact);
}

export function asJudged(fact: Statement['fact'], id: string): JudgedFinding {
  if (fact.kind === 'decided') return { ...fact.finding, id };
  const { severity, file, line, quote, found, code, inChange, category, asked } = fact.finding;
  const { title, scenario, fix, seats, origin } = fact.finding;
  const claim = { severity, file, line, quote, found, code, inChange, category, asked, title, scenario, fix, seats };
  return { id, decision: 'accepted', raisedAs: severity, ...claim, origin, reason: 'Untriaged.', merged: [] };
}

export function findingsIn(
  ledger: Ledger,
  sides: Sides,
  dismissals: () => readonly Dismissal[],
  extent: Extent,
): KnownFinding[] {
  const stories = [...storiesByTag(ledger, findingsNear(ledger, sides, extent)).values()];
  const files = new Set<string>();
  for (const { fact } of stories.flatMap(statementsIn))
    for (const { file } of [fact.site, ...fact.site.edits, ...(('fix' in fact && fact.fix?.edits) || [])])
      files.add(file);
  sides.load(files);
  return stories.flatMap((story) => {
    const known = standingIn(story, sides);
    return (known && withDismissals(known, sides, dismissals)) ?? [];
  });
}

const RANK: Whereabouts['is'][] = ['change', 'edited', 'base', 'same-work', 'elsewhere'];

const isRejection = ({ fact }: Statement) => fact.kind === 'decided' && fact.finding.decision === 'rejected';
const blocks = ({ fact }: Statement) =>
  fact.kind === 'raised' ? fact.finding.severity === 'blocking' : isBlocker(fact.finding);

export const sitesOf = ({ fact }: Statement) => [fact.site, ...((fact.kind === 'decided' && fact.otherSites) || [])];

/** Of the places where a finding was seen, the latest that comes nearest to this change. */
export function nearestOf(claims: readonly Statement[], sides: Sides): (Whereabouts & { site: Site }) | undefined {
  let nearest: ReturnType<typeof nearestOf>;
  for (const site of claims.toReversed().flatMap(sitesOf)) {
    const found = { site, ...whereIs(site, sides) };
    if (!nearest || RANK.indexOf(found.is) < RANK.indexOf(nearest.is)) nearest = found;
    if (nearest.is === 'change') break;
  }
  return nearest;
}

export function claimsIn(story: Story): Statement[] {
  return statementsIn(story).filter((statement) => !isRejection(statement));
}

/** What a fix is measured from. A blocker that triage has lowered is not where that lesser finding is. */
export function gravestClaimsIn(story: Story): Statement[] {
  return lastBlockingIn(story) ? statementsIn(story).filter(blocks) : claimsIn(story);
}

/** The last statement by which it blocked. */
export function lastBlockingIn(story: Story): Statement | undefined {
  return statementsIn(story).findLast(blocks);
}

function standingIn(story: Story, sides: Sides): KnownFinding | undefined {
  const statements = statementsIn(story);
  const latest = (kind: FindingFact['kind']) => story.findLast(({ fact }) => fact.kind === kind);
  const claims = claimsIn(story);
  // What triage lowered stays a blocker wherever the reason for that is missing.
  const first = lastBlockingIn(story) ?? claims[0];
  const nearest = nearestOf(claims, sides);
  if (!first || !nearest || (latest('merged')?.seq ?? 0) > (statements.at(-1)?.seq ?? 0)) return undefined;

  // Any place where it was seen may show that its code has moved, and with that where a fix must be.
  const sites = claims.flatMap(sitesOf);
  const closingOn = (side: Side, hasCode: boolean) =>
    statements.findLast((one) => {
      const { fact, seq } = one;
      if (fact.kind === 'raised' || blocks(one)) return false;
      const { fix } = fact;
      if (!fix) return seq > first.seq;
      // Triage has accepted it since, so an older fix counts only for the base, where no review would ask again.
      const counts = seq > first.seq || (isRejection(one) && nearest.is === 'base');
      return counts && sites.every((site) => holdsFix(fix, site, sides, side, hasCode));
    });
  const onThisTree = statements.findLast(({ fact }) => fact.kind === 'decided' && fact.site.tree === sides.tree);
  const closing = closingOn('after', nearest.place !== undefined);
  const statement = onThisTree ?? closing ?? first;
  const isExact = statement.fact.site.tree === sides.tree;
  // The base has the code and its fix, and the change takes the fix away.
  const isUndone =
    blocks(statement) && nearest.is === 'base' && !closing && closingOn('before', nearest.site.code !== '');

  const where = isUndone ? 'change' : whereOf(statement, nearest, statements.at(-1) !== first, sides);
  const finding = asJudged(statement.fact, idIn(story));
  const cleared = latest('cleared');
  if (!where || (isRejection(statement) && !isExact) || (cleared && !blocks(statement))) return undefined;
  const place = nearest.place && !isExact ? { file: nearest.place.file, line: nearest.place.range.first } : {};
  const disputed = latest('disputed');
  const putOff = latest('put-off');
  const leftAt =
    finding.decision === 'deferred' ? statement.fact.at : (putOff?.fact as FactOf<'put-off'> | undefined)?.at;
  return {
    key: statement.subject,
    finding: isExact
      ? finding
      : { ...finding, file: nearest.file, ...place, origin: 'earlier-round', replacement: undefined },
    isUndecided: statement.fact.kind === 'raised',
    where,
    hasCode: nearest.place !== undefined || (nearest.site.code === '' && where !== 'edited'),
    from: statement.fact,
    seq: statement.seq,
    dispute: disputed?.fact.kind === 'disputed' && disputed.seq > statement.seq ? disputed.fact.reason : undefined,
    putOffAt: (cleared?.seq ?? 0) > (putOff?.seq ?? 0) ? undefined : leftAt,
  };
}

function whereOf(
  statement: Statement,
  { is, site, place }: Whereabouts & { site: Site },
  wasClosed: boolean,
  sides: Sides,
): KnownFinding['where'] | undefined {
  const { fact } = statement;
  const isThisWork = site.baseTree === sides.baseTree && site.branch === sides.branch;
  if (fact.kind === 'raised' || blocks(statement)) {
    if (is === 'same-work') return isThisWork || !wasClosed ? 'edited' : undefined;
    return is === 'elsewhere' ? undefined : is;
  }
  if (isRejection(statement)) return site.baseTree === sides.baseTree || is === 'change' ? 'change' : undefined;
  if (is === 'change' || (fact.site.tree === sides.tree && fact.site.baseTree === sides.baseTree)) return 'change';
  if (place) return isThisWork && sides.changed.length > 0 ? 'change' : 'base';
  // Whether an edit has fixed a lesser finding is worth a call only in the work that it was raised on.
  return isThisWork && is !== 'elsewhere' && fact.finding.decision === 'accepted' ? 'edited' : undefined;
}

/** The one that was made on this finding, or that kept it from triage when it was raised. */
export function dismissalNaming(fact: Statement['fact'], dismissals: readonly Dismissal[]): Dismissal | undefined {
  const coveredBy = fact.kind === 'raised' && fact.finding.dismissedBy;
  return dismissals.find(({ id, findings }) => id === coveredBy || findings?.includes(fact.key));
}

/** A dismissal ends the finding that it names, and covers others on its code. It is listed only while that stands. */
function withDismissals(
  known: KnownFinding,
  sides: Sides,
  given: () => readonly Dismissal[],
): KnownFinding | undefined {
  const { finding, from } = known;
  if (finding.decision === 'rejected') return known;
  const dismissals = given();
  if (dismissals.length === 0) return known;
  const source = sides.after(finding.file);
  const { oldPath } = sides.changed.find(({ path }) => path === finding.file) ?? {};
  const here = known.hasCode ? dismissalsAt(finding, dismissals, source, oldPath) : [];
  const named = dismissalNaming(from, dismissals)?.reason;
  const despite = (from.kind === 'decided' && from.despite) || [];
  const onCode = here.find((dismissal) => reaches(dismissal, finding) && !despite.includes(dismissal.id))?.reason;
  const reason = onCode ?? named;
  if (reason === undefined) return known;
  const isListed = known.hasCode && (onCode !== undefined || from.site.tree === sides.tree);
  return isListed ? { ...known, finding: { ...finding, decision: 'dismissed', reason } } : undefined;
}

/** Whether it keeps the change from passing. */
export function refuses({ finding, where }: KnownFinding): boolean {
  return where !== 'base' && isBlocker(finding);
}

export function isOpen({ finding: { decision } }: KnownFinding): boolean {
  return decision === 'accepted' || decision === 'deferred';
}

/** Whether triage is to see it in a review of `tree`. `scope` is a digest of that review's scope, if it has one. */
export function isForTriage(known: KnownFinding, tree: string, scope: string | undefined, isFresh: boolean): boolean {
  const { from, where, finding } = known;
  if (where === 'base' || finding.decision === 'dismissed' || finding.fixed) return false;
  if (from.kind === 'raised') return true;
  if (from.site.tree !== tree) return refuses(known) || where === 'edited';
  if (scope !== undefined && scope !== from.scope) return true;
  return refuses(known) && (isFresh || known.dispute !== undefined);
}
