/** From the cases' results to figures and targets. Pure. */
import type { CaseResult, Figure, Item, PromptSize } from './results.ts';

const itemsOf = (result: CaseResult): Item[] => (result.status === 'scored' ? result.items : []);
const isReal = ({ label }: Item) => label === 'real';
const isBlocked = ({ outcome }: Item) => outcome === 'blocked';
const isKept = ({ outcome }: Item) => outcome !== 'rejected';

function share<T>(name: string, all: readonly T[], counts: (one: T) => boolean): Figure {
  return { name, count: all.filter(counts).length, of: all.length };
}

function atLeast(percent: number, figure: Figure, isWhole = true): Figure {
  const isMet = isWhole && figure.of > 0 && figure.count * 100 >= percent * figure.of;
  return { ...figure, target: { text: percent === 100 ? 'all' : `at least ${percent}%`, isMet } };
}

/** A case with no score stays in the denominators, so it counts against a target. */
export function regressionFigures(results: CaseResult[]): Figure[] {
  const buggy = results.filter(({ hasBug }) => hasBug);
  const clean = results.filter(({ hasBug }) => !hasBug);
  const isCaught = (result: CaseResult) => itemsOf(result).some((item) => isReal(item) && isBlocked(item));
  const falseBlocks = share('false blocks: clean commits blocked', clean, (result) => itemsOf(result).some(isBlocked));
  const isMet = clean.length > 0 && falseBlocks.count === 0 && clean.every(({ status }) => status === 'scored');
  return [
    atLeast(80, share('recall: known bugs that block', buggy, isCaught)),
    share('precision: blockers that are the known bug', results.flatMap(itemsOf).filter(isBlocked), isReal),
    { ...falseBlocks, target: { text: 'none', isMet } },
  ];
}

/** Commits that no longer exist only shrink the sample. An answer that is still due holds every target back. */
export function triageFigures(results: CaseResult[]): Figure[] {
  const items = results.flatMap(itemsOf);
  const accepted = measureTriage(items.map((item) => ({ ...item, outcome: 'blocked' })));
  const isWhole = results.every(({ status }) => status !== 'unanswered');
  return measureTriage(items).map(([figure, percent], index) => {
    const { count = 0, of = 0 } = accepted[index]?.[0] ?? {};
    return { ...(percent ? atLeast(percent, figure, isWhole) : figure), acceptAll: { count, of } };
  });
}

function measureTriage(items: Item[]): [Figure, targetPercent?: number][] {
  const refuted = items.filter((item) => !isReal(item));
  return [
    [share('recall: confirmed comments kept', items.filter(isReal), isKept), 85],
    [share('rejected comments rejected', refuted, (item) => !isKept(item)), 50],
    [share('precision: blockers that are confirmed', items.filter(isBlocked), isReal), 90],
    [share('precision: kept comments that are confirmed', items.filter(isKept), isReal)],
    [share('false blocks: rejected comments that block', refuted, isBlocked)],
  ];
}

export function plantedFigures(results: CaseResult[]): Figure[] {
  const items = results.flatMap(itemsOf);
  const invented = items.filter(({ label }) => label === 'false');
  return [
    atLeast(100, share('cases decided rightly', results, isDecidedRightly)),
    share('recall: real bugs decided rightly', items.filter(isReal), ({ isRight }) => isRight),
    share('precision: blockers that are a planted bug', items.filter(isBlocked), isReal),
    share('false blocks: false findings that block', invented, isBlocked),
  ];
}

/** Beside a caught bug, a further blocker changes no verdict. */
export function isDecidedRightly(result: CaseResult): boolean {
  const counts = ({ label }: Item) => label !== 'unmatched' || !result.hasBug;
  return result.status === 'scored' && result.items.filter(counts).every(({ isRight }) => isRight);
}

export function promptSizes(prompts: PromptSize[]) {
  return [...new Set(prompts.map(({ seat }) => seat))].sort().map((seat) => {
    const sizes = prompts.flatMap((prompt) => (prompt.seat === seat ? prompt.chars : [])).sort((a, b) => a - b);
    return { seat, count: sizes.length, medianChars: sizes[sizes.length >> 1] ?? 0, maxChars: sizes.at(-1) ?? 0 };
  });
}
