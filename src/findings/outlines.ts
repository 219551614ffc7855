/**
 * Finds the few findings that may concern a change among thousands, by the index alone. It takes too many rather than
 * too few: the rules that decide are in `open-findings.ts`.
 */
import { fileTag, type Ledger, STATES, type Tag, tag, workTag } from './facts.ts';
import { forEachPrint, type MarkedText, onlyIn } from './marks.ts';
import type { Sides } from './sides.ts';

/**
 * `blockers`: what may keep a change from passing. `change`: the lesser findings in its files too, and the blockers in
 * other files. `tree`: all.
 */
export type Extent = 'blockers' | 'change' | 'tree';

/** What the index says of a finding, by one place where its code was seen. */
interface Outline {
  key: number;
  state: number;
  file: number;
  print: number;
}

/** Of the findings that have not ended, and that count in this extent. */
function outlinesIn(ledger: Ledger, extent: Extent) {
  const states = new Map<number, number>();
  const blocked = new Set<number>();
  const outlines: Outline[] = [];
  ledger.forEachStatement((key, own, file, print) => {
    // The latest statement comes first, and says how the finding stands.
    const state = states.get(key) ?? own;
    if (state === own) states.set(key, own);
    if (own > STATES.lesser || state === STATES.ended) return;
    if (own === STATES.blocks) blocked.add(key);
    const last = outlines[outlines.length - 1];
    if (last?.key !== key || last.file !== file || last.print !== print) outlines.push({ key, state, file, print });
  });
  const isWanted = (key: number, state = states.get(key)) =>
    state === STATES.undecided || (state === STATES.lesser && extent !== 'blockers') || blocked.has(key);
  return { states, blocked, isWanted, outlines: outlines.filter(({ key, state }) => isWanted(key, state)) };
}

/** The findings' keys, as tags. */
export function findingsNear(ledger: Ledger, sides: Sides, extent: Extent): Set<number> {
  const { states, blocked, isWanted, outlines } = outlinesIn(ledger, extent);
  const keysOf = (tags: Tag[]) => ledger.taggedAny(new Set(tags)).map((entry) => entry.tagAt(0));
  const onThisTree = ledger.tagged(tag('on', sides.tree)).map((entry) => entry.tagAt(0));
  const near = onThisTree.filter((key) => extent !== 'blockers' || isWanted(key));
  if (outlines.length === 0) return new Set(near);

  const paths = sides.changed.flatMap(({ path, oldPath = [] }) => [path, oldPath].flat());
  // A blocker that was mended elsewhere than on its code comes back only with a change to that code or to the mending.
  const countsUnchanged = ({ key, state }: Outline) =>
    extent !== 'blockers' && state !== STATES.mended && (extent === 'tree' || blocked.has(key));
  const byCode = withCode(outlines, countsUnchanged, paths, sides).map(({ key }) => key);
  const marks = sides.changed.flatMap(({ path }) => {
    const [before, after] = [sides.before(path), sides.after(path)];
    const kinds = ['lines', 'pairs'] as const;
    return kinds.flatMap((kind) => [...onlyIn(after, before, kind), ...onlyIn(before, after, kind)]);
  });
  const ofFiles = paths.flatMap((path) => [workTag(sides.branch, path, sides.baseTree), tag('touches', path)]);
  const byEdits = keysOf([...marks.map(([mark]) => mark), ...ofFiles]).filter((key) => isWanted(key));
  const stillOpen = keysOf(paths.map((path) => workTag(sides.branch, path)));
  return new Set([...near, ...byCode, ...byEdits, ...stillOpen.filter((key) => states.get(key) === STATES.blocks)]);
}

/** Those whose code may stand on either side of a changed file, or in their own file where that is unchanged. */
function withCode(
  outlines: Outline[],
  countsUnchanged: (outline: Outline) => boolean,
  changed: string[],
  sides: Sides,
) {
  const prints = new Set(outlines.map(({ print }) => print));
  const changedFiles = new Set(changed.map(fileTag));
  const ownFiles = new Set(outlines.filter(countsUnchanged).map(({ file }) => file));
  for (const file of changedFiles) ownFiles.delete(file);
  const unchanged = ownFiles.size > 0 ? sides.code.paths(sides.tree).filter((path) => ownFiles.has(fileTag(path))) : [];
  sides.load([...changed, ...unchanged]);

  const copiesIn = ({ text }: MarkedText) => {
    const copies = new Map<number, number>();
    forEachPrint(text, (print) => prints.has(print) && copies.set(print, (copies.get(print) ?? 0) + 1));
    return copies;
  };
  const inChange = new Set<number>();
  const edited = new Set<number>();
  for (const path of changed) {
    const [before, after] = [copiesIn(sides.before(path)), copiesIn(sides.after(path))];
    for (const print of [...before.keys(), ...after.keys()]) {
      inChange.add(print);
      if (before.get(print) !== after.get(print)) edited.add(print);
    }
  }
  const inOwnFile = new Map(unchanged.map((path) => [fileTag(path), copiesIn(sides.after(path))]));
  return outlines.filter((outline) => {
    const { state, file, print } = outline;
    // Code that is too short for a print is looked for wherever its file is.
    if (changedFiles.has(file)) return print === 0 || inChange.has(print);
    if ((state === STATES.mended ? edited : inChange).has(print)) return true;
    const own = countsUnchanged(outline) && inOwnFile.get(file);
    return own && (print === 0 || own.has(print));
  });
}
