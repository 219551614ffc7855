/** What a reader has read of a change, and whether the gates have passed its tree. */
import {
  type Entry,
  entriesOf,
  firstOf,
  type GatesFact,
  type Ledger,
  PANEL,
  type ReadingFact,
  tag,
  voidedAt,
} from './facts.ts';
import { holdsAll, marksBetween, markText } from './marks.ts';
import { type Sides, sidesOf, type Trees } from './sides.ts';

/** A seat as it sits today, or `PANEL`. */
export interface Reader {
  reader: string;
  /** The rule files that apply to the change. A reading without one of them does not count. */
  rules: readonly string[];
}

export type Chain = Entry<ReadingFact>[];

/** A longer history is read again, which joins it into one link. */
const MAX_LINKS = 100;
const MAX_CANDIDATES = 4;
/** How many of the trees that were reviewed last `--same-patch` looks at. */
const MAX_SAME_PATCH_TREES = 50;

export interface GatesOnTree {
  /** The runs in which none failed, latest first. There are none while a failure stands. */
  passes: GatesFact[];
  /** Of those for a whole change, the one that skipped the fewest. */
  pass?: GatesFact;
  /** A failure that no later run has lifted, and the gate that failed. */
  failure?: { fact: GatesFact; label: string };
}

/** A failure stands until a run that began after it has run that gate again, or has no such gate for the same change. */
export function gatesOn(ledger: Ledger, tree: string): GatesOnTree {
  const voided = voidedAt(ledger);
  const entries = [...entriesOf(ledger, 'gates', tag('gates', tree))].filter(({ fact }) => fact.tree === tree);
  const having = (status: string, { gates }: GatesFact) => gates.filter((gate) => gate.status === status);
  const [failure] = entries.flatMap(({ fact, seq }) => {
    const lifts = (label: string, later: GatesFact) => {
      const { status = 'off' } = later.gates.find((gate) => gate.label === label) ?? {};
      if (status === 'off') return later.isWhole && later.baseTree === fact.baseTree;
      return status === 'passed' || status === 'inherited';
    };
    return having('failed', fact)
      .filter(({ label }) => !entries.some((later) => later.fact.since >= seq && lifts(label, later.fact)))
      .map(({ label }) => ({ fact, label }));
  });
  const passes = entries
    .map(({ fact }) => fact)
    .filter((fact) => fact.since >= voided && having('failed', fact).length === 0);
  const [pass] = passes
    .filter(({ isWhole }) => isWhole)
    .sort((a, b) => having('skipped', a).length - having('skipped', b).length);
  return failure ? { failure, passes: [] } : { passes, pass };
}

/** `isWanted` says which changed files the reader is to get today. */
export function readingsOf(
  ledger: Ledger,
  sides: Sides,
  { reader, rules }: Reader,
  isWanted: (path: string) => boolean,
) {
  const { code, baseTree } = sides;
  const voided = voidedAt(ledger);
  const counts = ({ fact }: Entry<ReadingFact>) =>
    fact.reader === reader &&
    fact.since >= voided &&
    rules.every((rule) => fact.rules.includes(rule)) &&
    !fact.unseen.some(isWanted) &&
    (reader !== PANEL || gatesOn(ledger, fact.tree).pass !== undefined);
  const links = (how: string, key: string | undefined, most: number) =>
    firstOf(entriesOf(ledger, 'reading', tag(how, reader, key)), most, counts);
  const pathsBetween = (from: string, to: string) =>
    code.changed(from, to)?.flatMap(({ path, oldPath = path }) => [path, oldPath]);
  const isBeforeBase = ({ base, baseTree: own }: ReadingFact) => base !== own && code.isAncestor(base, sides.base);

  /** Every chain that ends at `tree`, shortest first. None is followed back beyond a commit that the base has. */
  function* chainsTo(tree: string): Generator<{ first: ReadingFact; chain: Chain }> {
    const routes = new Map<string, Chain>([[tree, []]]);
    for (const [reached, later] of routes) {
      const own = links('read to', reached, MAX_LINKS).filter(({ fact }) => fact.tree === reached);
      for (const link of own.sort(
        (a, b) => Number(b.fact.baseTree === baseTree) - Number(a.fact.baseTree === baseTree),
      )) {
        if (routes.has(link.fact.baseTree) || routes.size > MAX_LINKS) continue;
        const chain = [link, ...later];
        yield { first: link.fact, chain };
        if (!isBeforeBase(link.fact)) routes.set(link.fact.baseTree, chain);
      }
    }
  }

  /**
   * A reading from before the base will do, unless the tree takes back something of the base that it never saw: a file
   * that is as it was before, or any line that has come in from elsewhere.
   */
  function servesBase({ baseTree: from, tree, base, head = base }: ReadingFact): boolean {
    const seen = new Set(pathsBetween(from, tree));
    if (!pathsBetween(baseTree, tree)?.every((path) => seen.has(path))) return false;
    if (code.ownCommits(base, head).includes(sides.base)) return true;
    const since = code.isAncestor(head, sides.base) ? head : from;
    const arrived = sidesOf(code, { base: since, baseTree: since, tree: baseTree });
    const paths = arrived.changed.map(({ path }) => path);
    const read = code.texts(paths.map((path) => [tree, path]));
    arrived.load(paths);
    return paths.every((path, at) => {
      const marks = marksBetween(path, arrived.before(path), arrived.after(path), { most: Infinity, withMoves: true });
      return holdsAll(markText(read[at] ?? ''), marks);
    });
  }

  function chainTo(tree: string): Chain | undefined {
    for (const { first, chain } of chainsTo(tree))
      if (first.baseTree === baseTree || (isBeforeBase(first) && servesBase(first))) return chain;
    return undefined;
  }

  /** A renamed file's lines are not shown. So they count as read only if this base has that file as `start` had it. */
  function renamesOtherText(steps: readonly Trees[], start: string): boolean {
    const sources = steps.flatMap(
      (step) => code.changed(step.baseTree, step.tree)?.flatMap(({ oldPath = [] }) => oldPath) ?? [],
    );
    return sources.length > 0 && (pathsBetween(start, baseTree)?.some((path) => sources.includes(path)) ?? true);
  }

  /** The latest tree that it has read on the way to this one, replayed on the base if that has moved. */
  function lastRead(): { tree: string; link?: ReadingFact } {
    const own = new Set(sides.changed.flatMap(({ path, oldPath = path }) => [path, oldPath]));
    const sharesFile = (from: string, to: string) => pathsBetween(from, to)?.some((path) => own.has(path));
    const onBranch = links('read on', sides.branch, MAX_CANDIDATES);
    // What was read before the base itself is part of the base.
    const sinceBase = onBranch.slice(0, [...onBranch.map(({ fact }) => fact.tree), baseTree].indexOf(baseTree));
    const candidates = [
      ...sinceBase,
      ...links('read from', baseTree, MAX_CANDIDATES),
      ...links('read to', sides.tree, 1),
    ];
    let afterGap: ReturnType<typeof lastRead> | undefined;
    for (const { fact: link } of new Map(candidates.map((entry) => [entry.fact.tree, entry])).values()) {
      if (chainTo(link.tree)) {
        if (sharesFile(baseTree, link.tree)) return { tree: link.tree, link };
        continue;
      }
      const longest = [...chainsTo(link.tree)].findLast(({ first }) => sharesFile(first.baseTree, link.tree));
      const read = longest && { baseTree: longest.first.baseTree, tree: link.tree };
      const steps = read ? [read, ...longest.chain.map(({ fact }) => fact)] : [];
      const tree = read && !renamesOtherText(steps, read.baseTree) && code.replay(read, baseTree);
      if (!tree || !sharesFile(baseTree, tree)) continue;
      // The base has not moved, so what was read before the unread commit goes first.
      if (!code.isAncestor(sides.base, link.base)) return { tree, link };
      afterGap ??= { tree, link };
    }
    return afterGap ?? { tree: baseTree };
  }

  /** The latest run on the same patch decides, so that an edit to documentation does not get around a failure. */
  function ofSamePatch(): { chain?: Chain; failure?: GatesOnTree['failure'] } {
    const isSame = (from: string, tree: string) => code.isSamePatch({ baseTree: from, tree }, sides);
    const trees = new Set<string>();
    for (const { fact } of entriesOf(ledger, 'gates')) if (trees.add(fact.tree).size === MAX_SAME_PATCH_TREES) break;
    // With nothing but documentation in the change, it takes a pass of the tree that this was added to.
    const isOnlyDocumentation = isSame(baseTree, baseTree);
    for (const tree of isOnlyDocumentation ? trees.add(baseTree) : trees) {
      const { failure } = gatesOn(ledger, tree);
      if (failure && [failure.fact.baseTree, baseTree].some((from) => isSame(from, tree))) return { failure };
      for (const { first, chain } of chainsTo(tree))
        if (isOnlyDocumentation ? tree === baseTree : isSame(first.baseTree, tree)) return { chain };
    }
    return {};
  }

  return { chainTo, lastRead, ofSamePatch };
}
