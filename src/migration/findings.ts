/** Plays old reports through in their order, and tells each finding's story as the ledger would have. */
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { codeOfRepo } from '../change/code.ts';
import type { Repo } from '../change/git.ts';
import {
  type Fact,
  type FactOf,
  isBlocker,
  type Ledger,
  type Site,
  type Span,
  STATEMENT,
  tag,
} from '../findings/facts.ts';
import type { Citation, JudgedFinding } from '../findings/finding.schema.ts';
import { asJudged, statementsIn, storiesOf } from '../findings/open-findings.ts';
import { squeeze } from '../findings/quotes.ts';
import { type Sides, sidesOf } from '../findings/sides.ts';
import { fixOf, siteOf, whereIs } from '../findings/sites.ts';
import type { Report } from '../review/report.schema.ts';
import { isClear } from '../review/verdict-kinds.ts';
import type { OldReview } from './old-data.ts';

type Statement = FactOf<'raised' | 'decided'>;

export interface Tracked {
  key: string;
  said: Statement[];
  /** The user's reason, if a report listed it as dismissed. */
  dismissedFor?: string;
}

/** Some findings as one review, task or backlog entry listed them. */
export interface Listing extends Pick<OldReview, 'span' | 'hasTrees'> {
  report: Pick<Report, 'run' | 'startedAt' | 'triage' | 'findings'>;
  /** Its ids are the ones that the user or an agent would type today. */
  isLatest: boolean;
}

export interface History {
  facts: Fact[];
  /** Those that the old data has a word on. */
  touched: Set<Tracked>;
  /** Each id that a finding has had. */
  claims: { key: string; id: string; isLatest: boolean }[];
  /** The key of each finding that was listed. */
  keys: Map<JudgedFinding, string>;
  take(listing: Listing): void;
  titled(title: string): Tracked[];
}

export const judgedNow = ({ said }: Tracked): JudgedFinding => asJudged(said.at(-1) as Statement, '');
const isRejected = (tracked: Tracked) => judgedNow(tracked).decision === 'rejected';
const codeIn = ({ code, quote }: Citation) => squeeze(code ?? quote);

export async function replayFindings(repo: Repo, ledger: Ledger, reviews: readonly OldReview[]): Promise<History> {
  const code = codeOfRepo(repo);
  const byTitle = new Map<string, Tracked[]>();
  const titled = (title: string) => byTitle.get(title) ?? [];
  const history: History = { facts: [], touched: new Set(), claims: [], keys: new Map(), take, titled };
  const { facts, touched } = history;
  /** Those whose last word is an old report's. No old pass closes what the ledger has decided. */
  const closable = new Set<Tracked>();

  function note(tracked: Tracked, fact: Statement): void {
    const { title } = fact.finding;
    if (!titled(title).includes(tracked)) byTitle.set(title, [...titled(title), tracked]);
    tracked.said.push(fact);
  }

  function say(tracked: Tracked, fact: Statement): void {
    note(tracked, fact);
    facts.push(fact);
    if (judgedNow(tracked).decision === 'accepted') closable.add(tracked);
    else closable.delete(tracked);
  }

  /** No release kept a name for a finding beyond one task, so it is known by its words. */
  function recognise(finding: JudgedFinding, isTaken: (tracked: Tracked) => boolean): Tracked | undefined {
    const free = titled(finding.title).filter((tracked) => !isTaken(tracked));
    const saying = (test: (said: Statement['finding']) => boolean) =>
      free.filter(({ said }) => said.some((fact) => test(fact.finding)));
    const [same] = saying((said) => said.file === finding.file && codeIn(said) === codeIn(finding));
    if (finding.origin !== 'earlier-round') return same;
    const carried = saying(({ scenario }) => scenario === finding.scenario).filter((one) => !isRejected(one));
    if (same && carried.includes(same)) return same;
    return carried.findLast((one) => judgedNow(one).file === finding.file) ?? carried.at(-1) ?? same;
  }

  function take({ report, span, hasTrees, isLatest }: Listing, sides = sidesOf(code, span)): Set<Tracked> {
    const matched = new Map<JudgedFinding, Tracked>();
    const listed = new Set<Tracked>();
    for (const finding of report.findings) {
      const tracked = recognise(finding, (one) => listed.has(one));
      if (!tracked) continue;
      matched.set(finding, tracked);
      listed.add(tracked);
    }
    const isPlaced = (finding: JudgedFinding) => hasTrees && (finding.decision !== 'rejected' || matched.has(finding));
    sides.load(report.findings.filter(isPlaced).map(({ file }) => file));
    for (const [at, finding] of report.findings.entries()) {
      const duplicates = finding.origin === 'earlier-round' ? mergedInto(finding, span, listed) : [];
      const tracked = matched.get(finding) ??
        duplicates.shift() ?? { key: tag('before the ledger', report.run, at, finding.title), said: [] };
      const { key } = tracked;
      const site = (blocks: boolean) => (isPlaced(finding) ? siteOf(finding, sides, blocks) : bareSite(finding, span));
      for (const fact of statementsOn(tracked, finding, report, site, hasTrees ? sides : undefined)) say(tracked, fact);
      for (const duplicate of duplicates) {
        closable.delete(duplicate);
        facts.push({ kind: 'merged', key: duplicate.key, into: key });
      }
      if (finding.decision === 'dismissed') tracked.dismissedFor = finding.reason;
      listed.add(tracked);
      touched.add(tracked);
      history.keys.set(finding, key);
      for (const { id } of [finding, ...finding.merged]) history.claims.push({ key, id, isLatest });
    }
    return listed;
  }

  /** Triage may have merged an open finding into one with other words. Only its quote is left then. */
  function mergedInto({ merged }: JudgedFinding, { branch }: Span, listed: Set<Tracked>): Tracked[] {
    return (merged.length > 0 ? [...closable] : []).filter((tracked) => {
      const own = judgedNow(tracked);
      const isCited = merged.some(({ file, quote }) => file === own.file && quote === own.quote);
      return isCited && !listed.has(tracked) && tracked.said.at(-1)?.site.branch === branch;
    });
  }

  const raised = new Set([...ledger.tagged(STATEMENT)].map(({ subject }) => subject));
  for (const [key, story] of [...storiesOf(ledger, raised)].reverse()) {
    const tracked = { key, said: [] };
    for (const { fact } of statementsIn(story)) note(tracked, fact);
  }
  for (const review of reviews) {
    const { report, span } = review;
    const sides = sidesOf(code, span);
    const listed = take(review, sides);
    if (isClear(report.verdict) && report.paths.length === 0) {
      const unmentioned = [...closable].filter((tracked) => !listed.has(tracked));
      for (const tracked of unmentioned) for (const fact of closingBy(review, sides, tracked)) say(tracked, fact);
    }
    // A timer keeps the lock fresh.
    await yieldTurn();
  }
  return history;
}

/** Where git has dropped the tree, a finding is tied to its code alone. */
function bareSite({ file, found, code, inChange }: JudgedFinding, { baseTree, tree, branch }: Span): Site {
  const quoted = found === 'in-code' ? (code ?? '') : '';
  const copiesBefore = quoted && inChange ? 0 : undefined;
  return { baseTree, tree, branch, file, code: quoted, around: [], copiesBefore, edits: [] };
}

/** What a report adds to a finding's story. Only a call of triage decided anything. */
function statementsOn(
  { key, said }: Tracked,
  finding: JudgedFinding,
  { run, startedAt: at, triage }: Listing['report'],
  site: (blocks: boolean) => Site,
  sides: Sides | undefined,
): Statement[] {
  const { id: _, decision, raisedAs, reason, merged: __, fixed: ___, replacement: ____, ...claim } = finding;
  const origin = { key, run, since: 0, at };
  const isDecided = decision !== 'dismissed' && triage !== 'fallback';
  const last = said.at(-1);
  const raised = (severity = raisedAs): Statement => ({
    kind: 'raised',
    ...origin,
    finding: { ...claim, severity },
    site: site(severity === 'blocking'),
  });
  if (!last) {
    const decided: Statement = { kind: 'decided', ...origin, finding, site: site(isBlocker(finding)) };
    // A blocker that was carried and then fixed is not raised on the code that fixed it.
    return isDecided ? [raised(finding.severity), decided] : [raised()];
  }
  const before = asJudged(last, '');
  if (last.run > run) return [];
  if (!isDecided) return raisedAs === 'blocking' && decision === 'accepted' && !isBlocker(before) ? [raised()] : [];
  const isRepeat = before.decision === decision && before.severity === finding.severity && before.reason === reason;
  if (triage === 'skipped' || (isRepeat && finding.origin === 'earlier-round' && !isBlocker(finding))) return [];
  const from = said.findLast((fact) => isBlocker(asJudged(fact, ''))) ?? (decision === 'rejected' ? last : undefined);
  const fix = from && sides && !isBlocker(finding) ? fixOf(from.site, sides) : undefined;
  return [{ kind: 'decided', ...origin, finding, site: site(isBlocker(finding)), fix }];
}

/**
 * Outside a task, those releases never showed triage an earlier finding: a fix was followed by a pass and no word.
 * Such a pass closes it for as long as its code is gone. Where the code stands, it was only forgotten.
 */
function closingBy({ report, span, hasTrees }: OldReview, sides: Sides, tracked: Tracked): Statement[] {
  const { site } = tracked.said.at(-1) as Statement;
  const finding = judgedNow(tracked);
  const isRead = report.files.some(({ path }) => path === site.file || site.edits.some(({ file }) => file === path));
  if (site.tree === span.tree || !(isRead || site.baseTree === span.baseTree)) return [];
  if (hasTrees) {
    const { is, file, place } = whereIs(site, sides);
    const copies = (side: 'before' | 'after') => sides[side](file).copiesOf(finding.quote).length;
    const isQuoteLeft = site.code !== '' && copies('after') > copies('before');
    if (place || isQuoteLeft || (is !== 'edited' && is !== 'same-work')) return [];
  } else if (!isRead || site.branch !== span.branch || site.code === '') return [];
  const reason = 'Before the upgrade, a later review passed without it. It is open again wherever its code stands.';
  return [
    {
      kind: 'decided',
      key: tracked.key,
      run: report.run,
      since: 0,
      at: report.startedAt,
      finding: { ...finding, decision: 'rejected', fixed: true, reason },
      // The same tree may be snapshotted again, and nobody has seen that the code is gone from it.
      site: { ...site, ...span, tree: hasTrees ? span.tree : '' },
      fix: site.code === '' ? fixOf(site, sides) : { isCodeGone: true, edits: [] },
    },
  ];
}
