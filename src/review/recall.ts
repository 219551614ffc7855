/** What a run takes from the ledger, and what it tells the ledger at each step. */
import { type Fact, isBlocker, type Ledger } from '../findings/facts.ts';
import { type Finding, locateFinding, TRIAGE } from '../findings/finding.ts';
import { idIn, isForTriage, type KnownFinding, storiesOf } from '../findings/open-findings.ts';
import type { Sources } from '../findings/quotes.ts';
import type { Code } from '../findings/sides.ts';
import { type Standing, standingOf, whyNotReady } from '../findings/standing.ts';
import { pick } from '../text/collections.ts';
import { whyScriptsAreBarred } from './gates.ts';
import type { Recalled, Run, Seat } from './run.ts';
import { decidedFacts, type FactContext, readerOf, readingFacts } from './run-facts.ts';
import { reviewers } from './seats.ts';

/** The tree that a reviewer has read up to. A fresh review, or one of some paths, starts at the base. */
export function startOf(run: Pick<Run, 'policy' | 'change'>, seat: Seat, rules: string[], standing: Standing) {
  const { policy, change } = run;
  const reuses = policy.reuses && change.paths.length === 0;
  return reuses ? standing.readUpTo({ reader: readerOf(seat), rules }) : { tree: change.baseTree };
}

/** The known findings that a run's report lists. Only a task goes on naming what was dismissed on an earlier tree. */
export function findingsToList({ change }: Run, standing: Standing, isTask: boolean): KnownFinding[] {
  const isOldNews = ({ from, finding }: KnownFinding) =>
    finding.decision === 'dismissed' && from.site.tree !== change.tree && !isTask;
  return standing.findings().filter((known) => known.where !== 'base' && !isOldNews(known));
}

/** `sources` are the files of the listed findings, and `scope` is a digest of the run's. */
type Recalling = { ids: Record<string, string>; sources: Sources; code: Code; scope?: string };

/** Sorts the listed findings into those for triage and those that stand. */
export function recall(run: Run, listed: readonly KnownFinding[], recalling: Recalling): Omit<Recalled, 'doubts'> {
  const { ids, sources, code, scope } = recalling;
  const { tree } = run.change;
  const mayTry = !whyScriptsAreBarred(run);
  const mayNowBeTried = ({ from, finding }: KnownFinding) =>
    mayTry && from.kind === 'decided' && from.wereScriptsBarred && isBlocker(finding) && finding.repro;
  const isDue = (known: KnownFinding) => isForTriage(known, tree, scope, !run.policy.reuses) || mayNowBeTried(known);
  const carry = ({ key, finding, from, dispute, isUndecided, hasCode }: KnownFinding): Finding => {
    const isThisTree = from.site.tree === tree;
    const isEdited = () => code.changed(from.site.tree, tree)?.some(({ path }) => path === from.site.file) ?? true;
    const isReworked = !isThisTree && (from.site.file !== finding.file || isEdited());
    const isAskedAnew = isThisTree && !isBlocker(finding);
    const origin = isUndecided || isAskedAnew ? finding.origin : 'earlier-round';
    const severity = isAskedAnew ? finding.raisedAs : finding.severity;
    const claim = { ...finding, severity, origin, dispute };
    const cited = locateFinding(claim, sources, run.dismissals);
    // Its own code is gone, so the dismissed code that its quote finds is another's.
    const isAnothers = cited.dismissed !== undefined;
    // Taking a faulty line out is no defect of the kind that a removed check is.
    const isTakenOut = cited.found === 'removed' && finding.found === 'in-code';
    const located = !hasCode && (isAnothers || isTakenOut) ? locateFinding(claim, new Map(), []) : cited;
    const repro = finding.repro?.withdrawn ? undefined : finding.repro;
    const citation = pick(isUndecided && isThisTree ? finding : located, 'file', 'line', 'found', 'code', 'inChange');
    return { ...located, ...citation, dismissed: undefined, key, id: finding.id || ids[key], repro, isReworked };
  };
  const settled = listed.filter((known) => !isDue(known));
  const triaged = settled.flatMap(({ from }) => (from.kind === 'decided' && from.site.tree === tree ? from : []));
  return {
    carried: listed.filter(isDue).map(carry),
    settled: settled.map(({ key, finding }) => ({ ...finding, key, id: finding.id || (ids[key] ?? '') })),
    answeredBefore: triaged.slice(0, 1).map(({ model, servedModel }) => ({ seat: TRIAGE, model, servedModel })),
  };
}

/** The ids of these findings, and the facts that give the clone's next ones to those that have none. */
export function naming(ledger: Ledger, keys: readonly string[], nextId: () => string) {
  const ids: Record<string, string> = {};
  const facts = [...storiesOf(ledger, new Set(keys))].flatMap(([key, story]): Fact[] => {
    const known = idIn(story);
    const id = known || nextId();
    ids[key] = id;
    return known ? [] : [{ kind: 'named', key, id }];
  });
  return { ids, facts };
}

/** Of a run that has no job left. Reviewers to whom nothing was due are said to have read this very change. */
export function closingFacts(run: Run, rules: string[], scope: string | undefined, context: FactContext): Fact[] {
  const { parts, seating } = run.change;
  const isUncalled = ({ name }: Seat) => seating.length > 0 && !parts.some(({ seats }) => seats.includes(name));
  const readings = reviewers(run).flatMap((seat) => (isUncalled(seat) ? readingFacts(run, rules, seat) : []));
  return [...decidedFacts(run, scope, context), ...readings, ...readingFacts(run, rules)];
}

/** The last word on a pass is the ledger's, which may know of a failed gate or of another run's blocker. */
export function doubtsAbout({ change, dismissals }: Run, ledger: Ledger, code: Code): string[] {
  if (change.paths.length > 0 || change.files.length === 0) return [];
  const reviewed = new Set(change.files.flatMap(({ path, status }) => (status === 'reviewed' ? path : [])));
  const question = { change, isWanted: (path: string) => reviewed.has(path), dismissals: () => dismissals };
  const standing = standingOf(ledger, code, question);
  const readiness = standing.readiness();
  if (readiness.is === 'ready') return [];
  const why = whyNotReady(readiness) ?? standing.damage() ?? 'No review of this change is on record.';
  return [`${why} ${readiness.is === 'gate-failed' ? 'Fix that, or review where it can run.' : 'Review again.'}`];
}
