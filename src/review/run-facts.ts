/** What a run has learnt, as facts for the ledger. */
import { dismissalsAt } from '../findings/dismissals.ts';
import type { Fact, GateMark, GatesFact, Ledger, ReadingFact, Site } from '../findings/facts.ts';
import { isBlocker, PANEL } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { type Finding, TRIAGE } from '../findings/finding.ts';
import { hashOf } from '../findings/marks.ts';
import {
  gravestClaimsIn,
  lastBlockingIn,
  nearestOf,
  sitesOf,
  statementsIn,
  storiesOf,
} from '../findings/open-findings.ts';
import { REQUIREMENTS } from '../findings/requirements.ts';
import type { Sides } from '../findings/sides.ts';
import { fixOf, siteOf } from '../findings/sites.ts';
import { pick } from '../text/collections.ts';
import { gateLabel } from '../text/words.ts';
import { currentEntries } from './checklist.ts';
import { applyDecisions } from './decisions.ts';
import { findingsForTriage, stillUnread } from './findings.ts';
import { gateResults, gateShortfalls, mayPanelSit, whyScriptsAreBarred } from './gates.ts';
import type { GateResult } from './report.schema.ts';
import type { Run, Seat } from './run.ts';
import { attemptsOf, hasReadAll, seatNamed } from './seats.ts';
import { finalDecisions } from './triage-looks.ts';
import { isFullyRead } from './verdict.ts';

export type FactContext = { ledger: Ledger; sides: Sides; at: string };

/** The name under which a seat's readings are filed. A seat that would be asked in another way starts anew. */
export function readerOf({ name, instructions, models, effort, backend, paths }: Seat): string {
  const program = backend.via === 'command' ? backend.command : backend.besideHost && backend.via;
  return hashOf(JSON.stringify([name, instructions, models, effort, program, paths]));
}

function spanOf({ id, since, change }: Run) {
  return { run: id, since, ...pick(change, 'base', 'baseTree', 'tree', 'branch', 'head') };
}

function modelOf(run: Run, seat: string) {
  const { model, servedModel } =
    attemptsOf(run, seat).at(-1) ?? run.answeredBefore.find((one) => one.seat === seat) ?? {};
  return { model, servedModel };
}

/** `commands` is a digest of those that ran. */
export function gatesFact(run: Run, commands: string): GatesFact {
  const results = gateResults(run);
  const havePassed = mayPanelSit(run) && gateShortfalls(run).length === 0;
  // A gate that changed files may do so again, and one that the settings allow to be red must not outlive the setting.
  const isSteady = run.gateRuns.every((ran) => ran.tree === ran.treeAfter && ran.result.code !== 'allowed-red');
  const brief = results.map(({ output: _, ...result }) => result);
  const reusable = havePassed && isSteady ? { commands, results: brief } : undefined;
  const isWhole = havePassed && run.change.paths.length === 0;
  return { kind: 'gates', ...spanOf(run), gates: results.map(markOfGate), isWhole, reusable };
}

export function markOfGate(gate: GateResult): GateMark {
  const label = gateLabel({ name: gate.name, dir: gate.dir });
  if (gate.code === 'turned-off') return { label, status: 'off' };
  const note = gate.status === 'skipped' ? `the ${gateLabel(gate)} was skipped: ${gate.reason}` : undefined;
  return { label, status: gate.status, note };
}

/** Of a reviewer that has read all, or with no seat, of the panel. A review of some paths has none. */
export function readingFacts(run: Run, rules: string[], seat?: Seat): ReadingFact[] {
  const { paths, files, tree, baseTree } = run.change;
  if (paths.length > 0 || tree === baseTree) return [];
  const unseen = files.flatMap(({ path, status }) => (status === 'reviewed' ? [] : path));
  const reading = { kind: 'reading', ...spanOf(run), rules, unseen } as const;
  if (!seat) return isFullyRead(run) ? [{ ...reading, reader: PANEL }] : [];
  const isLegible = stillUnread(attemptsOf(run, seat.name)).length === 0;
  if (!mayPanelSit(run) || !hasReadAll(run, seat.name) || !isLegible) return [];
  return [{ ...reading, reader: readerOf(seat), ...modelOf(run, seat.name) }];
}

/** The requirements seat's reading, and the findings that lapse with it. `entries` are with triage's word or without. */
export function checklistFacts(run: Run, at: string, entries = currentEntries(run)): Fact[] {
  if (!run.checklist || !entries) return [];
  const { scope, message, hasPlan, rest, lapsed } = run.checklist;
  const reading = { ...spanOf(run), reader: readerOf(seatNamed(run, REQUIREMENTS)), ...modelOf(run, REQUIREMENTS) };
  const lapses = lapsed.map((key): Fact => ({ kind: 'lapsed', key, at }));
  return [...lapses, { kind: 'checked', ...reading, scope, message, hasPlan, entries, rest }];
}

/** Those of `findings` that the ledger lacks. */
export function raisedFacts(run: Run, findings: readonly (Finding & { key: string })[], context: FactContext): Fact[] {
  const { ledger, sides, at } = context;
  const stories = storiesOf(ledger, new Set(findings.map(({ key }) => key)));
  const unknown = findings.filter(({ key, asked }) => {
    const story = stories.get(key) ?? [];
    // A requirement has the same key each time that it goes missing.
    const isBack = asked !== undefined && ![...run.carried, ...run.settled].some((known) => known.key === key);
    return story.length === 0 || (isBack && !statementsIn(story).some(({ fact }) => fact.run === run.id));
  });
  sides.load(unknown.map(({ file }) => file));
  return unknown.map(({ key, dismissed: _, dismissedBefore: __, dismissedUpTo: ___, ...finding }) => {
    const site = siteOf(finding, sides, finding.severity === 'blocking');
    return { kind: 'raised', key, run: run.id, since: run.since, at, finding, site };
  });
}

/** Triage's decisions. It closes no blocker that another run has accepted meanwhile, since it was not shown that. */
export function decidedFacts(run: Run, scope: string | undefined, { ledger, sides, at }: FactContext): Fact[] {
  const decisions = finalDecisions(run);
  const { triage, findings } = applyDecisions(run);
  if (!decisions || triage !== 'done') return [];
  const shown = new Map(findingsForTriage(run).map((finding) => [finding.id, finding]));
  const stories = storiesOf(ledger, new Set([...shown.values()].map(({ key }) => key)));
  const { model, servedModel } = attemptsOf(run, TRIAGE).findLast(({ outcome }) => outcome.kind === 'decisions') ?? {};
  const wereScriptsBarred = whyScriptsAreBarred(run) !== undefined || undefined;
  const origin = { run: run.id, since: run.since, at, scope, model, servedModel, wereScriptsBarred };
  sides.load(findings.map(({ file }) => file));

  const decided = (finding: JudgedFinding, key: string, duplicates: string[] = []): Fact[] => {
    const story = stories.get(key) ?? [];
    const blocks = isBlocker(finding);
    const blocking = lastBlockingIn(story);
    const isOvertaken = blocking?.fact.kind === 'decided' && blocking.fact.run !== run.id && blocking.seq > run.since;
    if (isOvertaken && !blocks) return [];
    const isClosed = !blocks && (blocking !== undefined || finding.decision === 'rejected');
    const { proof: evidence, ids = [] } = decisions.find(({ ids }) => ids.includes(finding.id)) ?? {};
    const later = statementsIn(story).filter(({ seq }) => seq > (blocking?.seq ?? Infinity));
    const earlier = later.flatMap(({ fact }) => (fact.kind === 'decided' && fact.fix) || []).at(-1);
    const before = isClosed ? nearestOf(gravestClaimsIn(story), sides)?.site : undefined;
    const fix = before && fixOf(before, sides, { evidence, isSingle: ids.length === 1, earlier });
    const site = siteOf(finding, sides, blocks);
    const isElsewhere = (other: Site) => (['file', 'code', 'baseTree'] as const).some((by) => other[by] !== site[by]);
    const blocked = duplicates.flatMap((other) => (blocks && lastBlockingIn(stories.get(other) ?? [])) || []);
    const otherSites = blocked.flatMap(sitesOf).filter(isElsewhere);
    const onItsLines = blocks ? dismissalsAt(finding, run.dismissals, sides.after(finding.file)) : [];
    const despite = onItsLines.length > 0 ? onItsLines.map(({ id }) => id) : undefined;
    // Whether a dismissal covers it is asked anew each time, since one can be taken back.
    const stored = { ...finding, decision: finding.decision === 'dismissed' ? 'accepted' : finding.decision } as const;
    return [
      {
        kind: 'decided',
        key,
        ...origin,
        finding: stored,
        site,
        ...(otherSites.length > 0 && { otherSites }),
        fix,
        despite,
      },
      ...duplicates.map((other): Fact => ({ kind: 'merged', key: other, into: key })),
    ];
  };

  return findings.flatMap((finding) => {
    const members = [finding, ...finding.merged].flatMap(({ id }) => shown.get(id) ?? []);
    const [key, ...duplicates] = members.map((member) => member.key);
    const closesSeveral = finding.decision === 'rejected' && duplicates.length > 0;
    // Triage may close several blockers in one breath, and each of them can come back by itself.
    if (closesSeveral && members.some((one) => one.origin === 'earlier-round'))
      return members.flatMap(({ key: own, id, title, scenario, file, line, quote, found, code }) =>
        decided({ ...finding, id, title, scenario, file, line, quote, found, code, merged: [] }, own),
      );
    return key ? decided(finding, key, duplicates) : [];
  });
}
