/** What a pull request remembers after a run: its part of the ledger, its own ids, and what it has cost. */
import { sumCosts } from '../cost/cost.ts';
import type { Entry, Fact, FactOf, Ledger } from '../findings/facts.ts';
import { dismissalsIn, entriesOf, firstOf, PANEL, STATES, stateAfter, tag, voidedAt } from '../findings/facts.ts';
import { idNumber } from '../findings/finding.ts';
import type { KnownFinding, Story } from '../findings/open-findings.ts';
import {
  asJudged,
  followStory,
  isOpen,
  lastBlockingIn,
  lastWordIn,
  sitesOf,
  statementsIn,
  storiesOf,
} from '../findings/open-findings.ts';
import { gatesOn } from '../findings/readings.ts';
import type { GateResult, Report } from '../review/report.schema.ts';
import type { Run } from '../review/run.ts';
import { readerOf } from '../review/run-facts.ts';
import { shorten } from '../text/words.ts';
import type { Version } from './import-facts.ts';
import type { Memory, Numbered } from './memory.schema.ts';
import type { Conversation } from './memory.ts';

/** There is no `run` if no review could start. */
export type Outcome = { report: Report; run?: Run };
export type Exported = ReturnType<typeof exportFacts>;

export function roundOf(head: string, earlier: Memory | undefined): number {
  return (earlier?.round ?? 0) + Number(earlier?.head !== head);
}

/** The report that it gives has the pull request's ids, and so have the findings that are `listed`, by key. */
export function exportFacts(version: Version, { remembered, threads }: Conversation, { report, run }: Outcome) {
  const { head, base, tree, branch } = version;
  const earlier = remembered?.memory;
  const ledger = version.ledger();
  const subjects = threads.map(({ subject }) => subject);
  const numbered = new Map(earlier?.findings.map((one) => [one.key, one]));
  const listed = new Map<string, KnownFinding>();
  let lastId = Math.max(earlier?.lastId ?? 0, ...subjects.map(({ finding }) => idNumber(finding) || 0));
  for (const known of version.findings().filter(({ key, where }) => where !== 'base' || numbered.has(key))) {
    const { key, finding } = known;
    const threadId = subjects.find((subject) => subject.key === key)?.finding.id;
    const isFree = threadId && ![...numbered.values()].some(({ id }) => id === threadId);
    const one = numbered.get(key) ?? { key, id: isFree ? threadId : `F${++lastId}`, outcome: 'open' as const };
    numbered.set(key, { ...one, seats: finding.seats });
    listed.set(key, { ...known, finding: { ...finding, id: one.id } });
  }

  const dismissed = new Set(dismissalsIn(ledger).flatMap(({ findings = [] }) => findings));
  const stories = storiesOf(ledger, new Set([...numbered.keys(), ...subjects.map(({ key }) => key)]));
  const findings = [...numbered.values()].flatMap((one): Numbered[] => {
    const story = stories.get(one.key) ?? [];
    const outcome = outcomeOf(one, listed.get(one.key), story, dismissed.has(one.key));
    const { title = '', file = '' } = statementsIn(story).at(-1)?.fact.finding ?? {};
    const fixed = outcome === 'fixed' ? (one.fixed ?? { title: shorten(title, 100), file, head }) : undefined;
    return outcome === 'rejected' && !listed.has(one.key) ? [] : [{ ...one, outcome, fixed }];
  });

  const commits = { ...earlier?.commits, [tree]: head };
  const readers = run?.panel.map(readerOf) ?? earlier?.facts.flatMap((fact) => ('reader' in fact ? fact.reader : []));
  const readings = lastReadings(ledger, branch, new Set([PANEL, ...(readers ?? [])]), commits);
  const ofFindings = [...stories].flatMap(([key, story]) => essentials(story, listed.has(key) || dismissed.has(key)));
  const facts = [
    ...[...new Set([tree, ...readings.map(({ fact }) => fact.tree)])].flatMap((one) => lastGates(ledger, one)),
    ...[...ofFindings, ...readings].sort((a, b) => a.seq - b.seq).map(({ fact }): Fact => fact),
  ];
  const trees = new Set(facts.map((fact) => ('site' in fact ? fact.site.tree : 'tree' in fact && fact.tree)));

  const idOf = (own: string) => {
    const [named] = ledger.tagged(own);
    return (named && numbered.get(followStory(ledger, named.subject).key)?.id) ?? own;
  };
  const memory = {
    of: branch,
    head,
    base,
    verdict: report.verdict,
    flags: run?.flags ?? [],
    round: roundOf(head, earlier),
    facts,
    more: [],
    findings,
    lastId,
    spent: withCosts(earlier?.spent ?? [], report),
    commits: Object.fromEntries(Object.entries(commits).filter(([one]) => trees.has(one) && version.has(one))),
  };
  const knownAs = (key: string) => listed.get(followStory(ledger, key).key);
  return { memory, report: renumbered(report, idOf), listed, knownAs };
}

function outcomeOf({ outcome }: Numbered, known: KnownFinding | undefined, story: Story, isDismissed: boolean) {
  if (known && isOpen(known)) return 'open';
  if (isDismissed || known?.finding.decision === 'dismissed') return 'dismissed';
  if (known) return known.finding.fixed || outcome === 'fixed' ? 'fixed' : 'rejected';
  if (outcome !== 'open') return outcome;
  // Otherwise the change no longer holds its code.
  return ['merged', 'lapsed', undefined].includes(story.at(-1)?.fact.kind) ? 'rejected' : 'fixed';
}

/**
 * As much of a story as decides how it stands: of statements that say the same of the same code, the last.
 * One that is not `isListed` matters only if it may block again.
 */
function essentials(story: Story, isListed: boolean): Story {
  const statements = statementsIn(story);
  const last = lastWordIn(story);
  if (last?.fact.kind === 'merged') return [last];
  const wasWithdrawn = last?.fact.kind === 'decided' && stateAfter(last.fact) === STATES.ended;
  if (!isListed && (!lastBlockingIn(story) || wasWithdrawn)) return [];
  const distinct = new Map(
    statements.map((entry) => {
      const { decision, severity } = asJudged(entry.fact, '');
      return [tag(...sitesOf(entry).map(({ code }) => code), decision, severity), entry];
    }),
  );
  return [...distinct.values(), ...story.filter(({ fact }) => fact.kind === 'disputed' || fact.kind === 'lapsed')];
}

/** Each states a reading of a whole change. Another clone can fetch only the trees that `commits` hold. */
function lastReadings(ledger: Ledger, branch: string, readers: Set<string>, commits: Memory['commits']) {
  const lists: Iterable<Entry<FactOf<'reading' | 'checked'>>>[] = [
    ...[...readers].map((reader) => entriesOf(ledger, 'reading', tag('read on', reader, branch))),
    entriesOf(ledger, 'checked', tag('checked on', branch)),
  ];
  return lists.flatMap((list) =>
    firstOf(list, 1, ({ fact }) => fact.since >= voidedAt(ledger) && fact.tree in commits),
  );
}

/** The failure that stands, or else the pass. A log's path means nothing on another machine. */
function lastGates(ledger: Ledger, tree: string): Fact | Fact[] {
  const { failure, pass } = gatesOn(ledger, tree);
  if (!pass?.reusable) return failure?.fact ?? pass ?? [];
  const results = pass.reusable.results.map((result) => ({ ...(result as GateResult), log: undefined }));
  return { ...pass, reusable: { ...pass.reusable, results } };
}

/** A seat that failed without a figure adds nothing, or one outage would make its sum unknown for good. */
function withCosts(spent: Memory['spent'], { seats }: Report): Memory['spent'] {
  const costs = new Map(spent.map(({ name, cost }) => [name, [cost]]));
  for (const { name, calls, status, cost } of seats)
    if (cost && calls > 0 && (status === 'answered' || cost.usd !== null))
      costs.set(name, [...(costs.get(name) ?? []), cost]);
  return [...costs].map(([name, all]) => ({ name, cost: sumCosts(all) }));
}

function renumbered(report: Report, idOf: (id: string) => string): Report {
  const inText = (text: string) => text.replace(/\bF\d+\b/g, idOf);
  const findings = report.findings.map((finding) => ({ ...finding, id: idOf(finding.id) }));
  return {
    ...report,
    findings: findings.sort((a, b) => idNumber(a) - idNumber(b)),
    requirements: report.requirements?.map((one) => ({ ...one, finding: one.finding && idOf(one.finding) })),
    shortfalls: report.shortfalls.map(inText),
    warnings: report.warnings.map(inText),
  };
}
