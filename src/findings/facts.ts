/** What the ledger holds. A fact is never changed: a later one says what became of it. */

import type { Dismissal } from './dismissals.ts';
import type { JudgedFinding, Requirement } from './finding.schema.ts';
import type { Finding } from './finding.ts';
import { forEachPrint, hashOf, isEmpty, type Marks, numberOf } from './marks.ts';

/** A change, by the trees on its two sides. `base` is a commit where there is one. */
export interface Span {
  base: string;
  baseTree: string;
  tree: string;
  /** Absent on a detached HEAD. */
  branch?: string;
  /** The commit that the work stood on. */
  head?: string;
}

/** The run that learnt a fact, and how far the ledger had counted when it began. */
export interface Origin {
  run: string;
  since: number;
}

interface ByModel {
  model?: string;
  servedModel?: string;
}

/** The reader whose readings say that enough of a panel has read a change for a pass. */
export const PANEL = 'panel';

export interface ReadingFact extends Span, Origin, ByModel {
  kind: 'reading';
  /** `PANEL`, or a digest of a seat's name, instructions and models. */
  reader: string;
  /** Digests of the rule files that it was given. */
  rules: string[];
  /** The changed files that it was not given. */
  unseen: string[];
}

/** One call's answer, or a script's result, so that a run that breaks off does not pay for it again. */
export interface AnswerFact extends Origin, ByModel {
  kind: 'answer';
  question: string;
  text: string;
}

export interface GateMark {
  /** Its name and folder, in words. */
  label: string;
  status: 'passed' | 'failed' | 'inherited' | 'skipped' | 'off';
  /** For one that was skipped: why, as a clause. */
  note?: string;
}

export interface GatesFact extends Span, Origin {
  kind: 'gates';
  gates: GateMark[];
  /** The review was of the whole change, and every gate that ran saw this very tree. */
  isWhole: boolean;
  /** A digest of the commands, and their results, if a later run may take them over. */
  reusable?: { commands: string; results: unknown[] };
}

/** The code that a finding was raised on. */
export interface Site extends Omit<Span, 'base' | 'head'> {
  file: string;
  code: string;
  /** Marks of the telling lines around it, or around the gap where it quotes removed lines. */
  around: number[];
  /** How often `code` stood in the base's file. Absent unless the change added it. */
  copiesBefore?: number;
  /** How often it stood in the file, if more than once. */
  copies?: number;
  /** Some of the change's edits, the nearest first. One without marks changed no line, but a file's name or mode. */
  edits: Marks[];
}

/** What was different when triage stopped taking a finding for a blocker. With nothing, it changed its mind. */
export interface Fix {
  isCodeGone: boolean;
  edits: Marks[];
}

/** A finding's `key` is the same in every clone. Its id is this clone's name for it. */
export type FindingFact = { key: string } & (
  | (Origin & { kind: 'raised'; at: string; finding: Finding; site: Site })
  | { kind: 'named'; id: string }
  | DecidedFact
  | { kind: 'merged'; into: string }
  | { kind: 'disputed'; at: string; by: string; reason: string }
  /** `lapsed`: its scope was replaced, or no longer asks for it now. */
  | { kind: 'cleared' | 'lapsed'; at: string }
  /** `entry`: its id in the backlog, if that is already given. */
  | { kind: 'put-off'; at: string; entry?: string }
);

export interface DecidedFact extends Origin, ByModel {
  kind: 'decided';
  at: string;
  finding: JudgedFinding;
  site: Site;
  /** Where the blockers that were merged into it had been seen. */
  otherSites?: Site[];
  fix?: Fix;
  /** The dismissals on whose lines triage placed this blocker. They were made on other findings, and do not cover it. */
  despite?: string[];
  /** A digest of the scope that triage was given. */
  scope?: string;
  /** Its run had no leave to run the change's code. */
  wereScriptsBarred?: boolean;
}

/** One entry of a checklist. */
export interface Checked extends Omit<Requirement, 'finding'> {
  /** That of its finding, should it be missing. */
  key: string;
  quote?: string;
  testQuote?: { file: string; quote: string };
  /** Something that was ruled out, which any later edit may break. */
  isConstraint?: boolean;
  /** It is not asked about again: triage has rejected the claim that it is missing. */
  isRejected?: boolean;
  /** An earlier task left it, so it is shown and does not block. */
  isLeftOver?: boolean;
}

/** The requirements seat's reading: how a change stood against a scope. */
export interface CheckedFact extends Span, Origin, ByModel {
  kind: 'checked';
  reader: string;
  /** Digests of the scope, and of the agent's last message. */
  scope: string;
  message?: string;
  /** The scope held the branch's plan. */
  hasPlan: boolean;
  entries: Checked[];
  /** The words at which the seat stopped, if the scope has more than it lists. */
  rest?: string;
}

/** While `held`, the amount is an estimate. With no amount, the call was not made after all. */
export interface CostFact {
  kind: 'cost';
  run: string;
  call: string;
  at: number;
  amount?: { usd: number | null; tokens: number };
  held?: { until: number; owner?: { pid: number; pidSpace: string } };
  /** The branch's totals, this call included. */
  total?: { branch: string; usd: number; calls: number; unpriced: number };
}

export type Fact =
  | ReadingFact
  | AnswerFact
  | GatesFact
  | FindingFact
  | CostFact
  | CheckedFact
  /** An approved plan or a handover. With no text, the branch has none. */
  | { kind: 'planned'; branch?: string; text: string }
  | { kind: 'dismissed'; dismissal: Dismissal }
  | { kind: 'undismissed'; id: string }
  /** What the scorecard needs of a finished run. */
  | { kind: 'run'; summary: unknown }
  /** Something was lost here, so no earlier reading or pass counts. */
  | { kind: 'void'; reason: string };

export interface Entry<F = Fact> {
  seq: number;
  /** The key of the finding that it is about. */
  readonly subject: string;
  readonly fact: F;
  /** One of its tags, as a number. Unlike the fact, it costs nothing to look at. */
  tagAt(position: number): number;
}

/** A word by which a fact is found again, or its `numberOf`. */
export type Tag = string | number;

export interface Ledger {
  /** The counter. */
  last: number;
  /** The entries with this tag, latest first. */
  tagged(tag: Tag): readonly Entry[];
  /** The same for any of many tags. */
  taggedAny(tags: ReadonlySet<Tag>): readonly Entry[];
  /** The first four tags of each statement, latest first. */
  forEachStatement(visit: (key: number, state: number, file: number, print: number) => void): void;
}

export type FactOf<Kind extends Fact['kind']> = Fact & { kind: Kind };

/** Latest first. */
export function* entriesOf<Kind extends Fact['kind']>(
  ledger: Ledger,
  kind: Kind,
  tag: string = kind,
): Generator<Entry<FactOf<Kind>>> {
  for (const entry of ledger.tagged(tag)) if (entry.fact.kind === kind) yield entry as Entry<FactOf<Kind>>;
}

export function firstOf<T>(items: Iterable<T>, most: number, isWanted: (item: T) => boolean = () => true): T[] {
  const first: T[] = [];
  for (const item of items) if (isWanted(item) && first.push(item) === most) break;
  return first;
}

export const tag = (...parts: (string | number | undefined)[]): string => hashOf(parts.join('\0'));

export const dayOf = (time: number): number => Math.floor(time / 86_400_000);

export function isBlocker({ decision, severity }: Pick<JudgedFinding, 'decision' | 'severity'>): boolean {
  return decision === 'accepted' && severity === 'blocking';
}

/** The tag of the facts that say what a finding is. Their first four tags are its key, state, file and print. */
export const STATEMENT = 'statement';

/** What a statement leaves a finding as. A blocker is `gone` with its code, or `mended` by some other edit. */
export const STATES = { undecided: 1, blocks: 2, lesser: 3, mended: 4, gone: 5, ended: 6 };

export const fileTag = (path: string): number => numberOf(`\0${path}`);

export const workTag = (branch: string | undefined, file: string, baseTree = ''): number =>
  numberOf(`${branch}\0${file}\0${baseTree}`);

export function tagsOf(fact: Fact): Tag[] {
  switch (fact.kind) {
    case 'reading':
      return [
        tag('read to', fact.reader, fact.tree),
        tag('read from', fact.reader, fact.baseTree),
        tag('read on', fact.reader, fact.branch),
        ...(fact.reader === PANEL ? [PANEL] : []),
      ];
    case 'answer':
      return [tag('answer', fact.question)];
    case 'gates':
      return [tag('gates', fact.tree), 'gates'];
    case 'raised':
      return statementTags(fact, fact.finding.severity === 'blocking' ? STATES.blocks : STATES.undecided);
    case 'decided':
      return [...statementTags(fact, stateAfter(fact)), ...(fact.finding.decision === 'deferred' ? ['put-off'] : [])];
    case 'named':
      return [fact.key, fact.id];
    case 'merged':
      return [fact.key, STATES.ended, 0, 0, STATEMENT];
    case 'checked':
      return [tag('checked against', fact.scope), tag('checked on', fact.branch)];
    case 'planned':
      return [tag('plan of', fact.branch)];
    case 'put-off':
    case 'lapsed':
      return [fact.key, fact.kind];
    case 'disputed':
    case 'cleared':
      return [fact.key];
    case 'cost':
      return [tag('day', dayOf(fact.at)), ...(fact.total ? [tag('cost of', fact.total.branch)] : [])];
    case 'undismissed':
      return ['dismissed'];
    default:
      return [fact.kind];
  }
}

export function stateAfter({ finding, fix }: DecidedFact): number {
  if (finding.decision !== 'rejected') return isBlocker(finding) ? STATES.blocks : STATES.lesser;
  if (!fix) return STATES.ended;
  return fix.isCodeGone ? STATES.gone : STATES.mended;
}

function statementTags(fact: FactOf<'raised' | 'decided'>, state: number): Tag[] {
  const { file, code, edits, tree, baseTree, branch } = fact.site;
  const isClaim = state <= STATES.lesser;
  const others = fact.kind === 'decided' ? (fact.otherSites ?? []) : [];
  const own = isClaim ? [...edits, ...others.flatMap((site) => site.edits)] : [];
  const fix = fact.kind === 'decided' ? (fact.fix?.edits ?? []) : [];
  const files = isClaim ? [...new Set([file, ...own.map((edit) => edit.file)])] : [];
  return [
    fact.key,
    state,
    isClaim ? fileTag(file) : 0,
    isClaim ? printOf(code) : 0,
    STATEMENT,
    tag('on', tree),
    ...[...own, ...fix].flatMap(({ added, removed }) => [...added, ...removed]),
    ...files.map((path) => workTag(branch, path, baseTree)),
    ...own.filter(isEmpty).map((edit) => tag('touches', edit.file)),
    ...(state === STATES.blocks ? files.map((path) => workTag(branch, path)) : []),
  ];
}

/** That of the code's longest four words, or 0 if it has too few. A secret in it may have been masked. */
function printOf(code: string): number {
  let longest = { print: 0, length: 0 };
  for (const piece of code.split('[masked]'))
    forEachPrint(piece, (print, length) => {
      if (length > longest.length) longest = { print, length };
    });
  return longest.print;
}

/** No reading or pass of a run that began before this count stands. */
export function voidedAt(ledger: Ledger): number {
  return firstOf(ledger.tagged('void'), 1)[0]?.seq ?? 0;
}

/** Those that have not been taken back, oldest first. */
export function dismissalsIn(ledger: Ledger): Dismissal[] {
  const standing = new Map<string, Dismissal>();
  for (const { fact } of [...ledger.tagged('dismissed')].reverse()) {
    if (fact.kind === 'dismissed') standing.set(fact.dismissal.id, fact.dismissal);
    if (fact.kind === 'undismissed') standing.delete(fact.id);
  }
  return [...standing.values()];
}

export function costOfBranch(ledger: Ledger, branch = ''): NonNullable<CostFact['total']> {
  const [latest] = entriesOf(ledger, 'cost', tag('cost of', branch));
  return latest?.fact.total ?? { branch, usd: 0, calls: 0, unpriced: 0 };
}

/** What was said to this very question, unless something has been lost since. */
export function answerTo(ledger: Ledger, question: string): AnswerFact | undefined {
  const [latest] = entriesOf(ledger, 'answer', tag('answer', question));
  return latest?.fact.question === question && latest.fact.since >= voidedAt(ledger) ? latest.fact : undefined;
}

/** What was lost, unless a whole review has begun since. */
export function damageIn(ledger: Ledger): string[] {
  const [lost] = entriesOf(ledger, 'void');
  const [reading] = lost ? entriesOf(ledger, 'reading', PANEL) : [];
  return lost && (reading?.fact.since ?? 0) < lost.seq ? [lost.fact.reason] : [];
}
