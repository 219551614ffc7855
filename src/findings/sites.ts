import type { Fix, Site } from './facts.ts';
import type { Citation } from './finding.schema.ts';
import {
  hasMark,
  heldIn,
  holdsAll,
  isEmpty,
  type MarkedText,
  type Marks,
  makesAny,
  marksBetween,
  markText,
  onlyIn,
} from './marks.ts';
import type { LineRange } from './quotes.ts';
import { type Side, type Sides, sidesOf } from './sides.ts';

const AROUND_LINES = 3;
const MARKS_IN_OWN_FILE = 10;
/** Over all other files. A finding that quotes no new code is known by these alone, so it gets many. */
const MARKS_ELSEWHERE = { newCode: 20, oldCode: 200 };
const MARKS_OF_A_FIX = 20;
const FILES_OF_A_FIX = 40;

const copiesIn = (text: MarkedText, { code }: Pick<Site, 'code'>) => text.copiesOf(code).length;

function marksAround(text: MarkedText, { first, last }: LineRange): number[] {
  const lines = Array.from({ length: AROUND_LINES }, (_, away) => [first - 1 - away, last + 1 + away]).flat();
  return lines.flatMap((line) => (text.isTelling(line) && text.markAt(line)) || []);
}

const hasMost = (marks: readonly number[], has: (mark: number) => boolean) =>
  2 * marks.filter(has).length >= marks.length;

export function siteOf({ file, line, found, code = '' }: Citation, sides: Sides, blocks: boolean): Site {
  const { baseTree, tree, branch, before, after } = sides;
  const quoted = { file, code: found === 'in-code' ? code : '' };
  const copiesBefore = copiesIn(before(file), quoted);
  const copies = copiesIn(after(file), quoted);
  const isNew = copies > copiesBefore;
  const length = quoted.code ? code.split('\n').length : 0;
  const range = line !== null && found !== 'nowhere' ? { first: line, last: line + length - 1 } : undefined;
  const roomOfBlocker = isNew ? MARKS_ELSEWHERE.newCode : MARKS_ELSEWHERE.oldCode;
  const room = blocks ? roomOfBlocker : 0;
  const others = sides.changed.flatMap(({ path }) => (path === file ? [] : path)).slice(0, room);
  sides.load(others);
  const marks = (path: string, most: number, near = 0) =>
    marksBetween(path, before(path), after(path), { most, line: near });
  const edits = [
    marks(file, blocks ? MARKS_IN_OWN_FILE : 2, line ?? 0),
    ...others.map((path) => marks(path, Math.ceil(room / others.length / 2))),
  ];
  return {
    baseTree,
    tree,
    branch,
    ...quoted,
    around: range ? marksAround(after(file), range) : [],
    copiesBefore: isNew ? copiesBefore : undefined,
    copies: copies > 1 ? copies : undefined,
    edits: edits.filter((edit) => !isEmpty(edit) || (!isNew && isChanged(edit.file, sides))),
  };
}

function isChanged(file: string, { changed }: Sides): boolean {
  return changed.some(({ path, oldPath }) => path === file || oldPath === file);
}

/** Of the equal places in a text, the one beside the site's nearest neighbour, or else with most of its neighbours. */
function bestCopy(text: MarkedText, site: Site): LineRange | undefined {
  const beside = (range: LineRange) => Number(isBeside(text, range, site));
  const shared = (range: LineRange) => sharedNeighbours(text, range, site);
  const copies = text.copiesOf(site.code).slice(0, 50);
  return copies.sort((a, b) => beside(b) - beside(a) || shared(b) - shared(a))[0];
}

const isBeside = (text: MarkedText, range: LineRange, site: Site) => marksAround(text, range)[0] === site.around[0];

function sharedNeighbours(text: MarkedText, range: LineRange, { around }: Site): number {
  const now = marksAround(text, range);
  return around.filter((mark) => now.includes(mark)).length;
}

function hasFamiliarCopy(text: MarkedText, site: Site): boolean {
  const range = bestCopy(text, site);
  return range !== undefined && 2 * sharedNeighbours(text, range, site) >= site.around.length;
}

/** The name that a file has now: its own, the one that git sees, or that of the changed file which has gained its `lines`. */
function nameNow(file: string, lines: readonly number[], sides: Sides): string {
  const own = sides.after(file);
  const renamed = own.text === '' && sides.changed.find(({ oldPath }) => oldPath === file);
  if (renamed) return renamed.path;
  const isIn = (path: string) => hasMost(lines, (mark) => hasMark(sides.after(path), mark));
  return (!isIn(file) && sides.changed.find(({ path }) => isIn(path))?.path) || file;
}

export interface Place {
  file: string;
  range: LineRange;
}

export interface Whereabouts {
  /**
   * `change`: the change holds it. `base`: the base does too. `edited`: it is not as it was, in a change that goes on
   * from it. `same-work`: nothing shows that but the branch and a file in common.
   */
  is: 'change' | 'base' | 'edited' | 'same-work' | 'elsewhere';
  file: string;
  /** Where the quoted code stands, if it does. */
  place?: Place;
}

export function whereIs(site: Site, sides: Sides): Whereabouts {
  const file = fileNow(site, sides);
  const edits = site.edits.map((edit) => ({ ...edit, file: editedFileNow(edit, site, sides) }));
  const place = placeOfCode(site, file, sides);
  const at = (is: Whereabouts['is']) => ({ is, file: place?.file ?? file, place });
  const isMade = (edit: Marks, nth: number) => {
    if (isEmpty(edit)) return isChanged(edit.file, sides);
    // Code that moves to another file may lose a line on the way.
    const source = sides.before(site.edits[nth]?.file ?? edit.file);
    const now = sides.after(edit.file);
    return makesAny(sides.before(edit.file), now, edit) || makesAny(source, now, { ...edit, added: [] });
  };
  const sharesEdit = edits.some(isMade);
  const { copiesBefore } = site;
  if (site.tree === sides.tree && site.baseTree === sides.baseTree && edits.length === 0) return at('change');

  if (copiesBefore === undefined) {
    const hasEdits = (side: Side) =>
      edits.length > 0 && edits.every((edit) => !isEmpty(edit) && holdsAll(sides[side](edit.file), edit));
    const isStillRemoved = site.code === '' && edits.every((edit, nth) => edit.file !== file || isMade(edit, nth));
    const hasCode = (side: Side) =>
      site.code
        ? copiesIn(sides[side](file), site) > 0
        : hasMost(site.around, (mark) => hasMark(sides[side](file), mark));
    const isInBase = hasEdits('before') && hasCode('before');
    const isInTree = hasEdits('after') && hasCode('after');
    if (sharesEdit) return at(place || isStillRemoved ? 'change' : 'edited');
    if (isInTree) return at(isInBase ? 'base' : 'change');
    if (isInBase) return at('edited');
  } else {
    const base = sides.before(place?.file ?? file);
    const isInBase = copiesIn(base, site) > (place && place.file !== site.file ? 0 : copiesBefore);
    if (place) {
      const isAdded = !isInBase || copiesIn(sides.after(place.file), site) > copiesIn(base, site);
      const wasOnlyMoved = site.baseTree === sides.baseTree && place.file !== site.file;
      // The base may have an equal line in other surroundings.
      const isAnotherCopy =
        !hasFamiliarCopy(base, site) && (sharesEdit || hasFamiliarCopy(sides.after(place.file), site));
      return at(isAdded || isAnotherCopy || (sharesEdit && wasOnlyMoved) ? 'change' : 'base');
    }
    if (sharesEdit || isInBase) return at('edited');
  }
  const files = new Set([site.file, file, ...edits.map((edit) => edit.file)]);
  const isSameWork = site.branch === sides.branch && sides.changed.some(({ path }) => files.has(path));
  return at(isSameWork ? 'same-work' : 'elsewhere');
}

function fileNow(site: Site, sides: Sides): string {
  const own = site.edits.find(({ file }) => file === site.file)?.added ?? [];
  if (copiesIn(sides.after(site.file), site) > 0) return site.file;
  return nameNow(site.file, site.around.length > 0 ? site.around : own, sides);
}

function editedFileNow({ file, added }: Marks, site: Site, sides: Sides): string {
  return file === site.file ? fileNow(site, sides) : nameNow(file, added, sides);
}

/** In its own file, or with its neighbours in a file that the change adds it to. */
function placeOfCode(site: Site, file: string, sides: Sides): Place | undefined {
  const own = sides.after(file);
  const range = bestCopy(own, site);
  const copies = copiesIn(own, site);
  // With fewer equal places than there were, the one that is left may be another.
  const isOwn = range && (copies >= (site.copies ?? 1) || isBeside(own, range, site));
  if (isOwn && copies > (site.copiesBefore ?? 0)) return { file, range };
  if (site.copiesBefore === undefined) return undefined;
  for (const { path } of sides.changed) {
    const text = sides.after(path);
    const moved = path === file ? undefined : bestCopy(text, site);
    if (!moved || copiesIn(text, site) <= copiesIn(sides.before(path), site)) continue;
    if (site.branch === sides.branch || hasFamiliarCopy(text, site)) return { file: path, range: moved };
  }
  return undefined;
}

export interface Grounds {
  /** What triage quoted against the blocker. */
  evidence?: Citation;
  /** It was quoted against this blocker alone. */
  isSingle?: boolean;
  /** That of an earlier decision since the blocker was last accepted. */
  earlier?: Fix;
}

/**
 * What a decision that ends a blocker rests on: triage's evidence, and what stands in the place of the code. If the code
 * is still there, it is all that has changed since `site`, unless the evidence is new and so shows where the fix lies.
 */
export function fixOf(site: Site, sides: Sides, { evidence, isSingle, earlier }: Grounds = {}): Fix | undefined {
  if (site.tree === sides.tree) return undefined;
  const { file, place } = whereIs(site, sides);
  const isCodeGone = site.code !== '' && !place;
  // Once git has dropped the tree, the base is the nearest that is known of it.
  const changed = sides.code.changed(site.tree, sides.tree);
  const since = sidesOf(sides.code, { ...sides, baseTree: changed ? site.tree : sides.baseTree });
  const quoted = evidence?.found === 'in-code' ? markText(evidence.code ?? '') : undefined;
  const shown = evidence && quoted ? [marksBetween(evidence.file, markText(''), quoted, { most: MARKS_OF_A_FIX })] : [];
  const proof = shown.map((marks) => heldIn(sides.after(marks.file), marks));

  const edits = (): Marks[] => {
    if (isCodeGone) return [replacementOf(site, file, since)];
    if (earlier && !earlier.isCodeGone) return earlier.edits.map((edit) => heldIn(sides.after(edit.file), edit));
    const near = [file, ...proof.map((marks) => marks.file)];
    const isLocated = isSingle && proof.some((marks) => !holdsAll(since.before(marks.file), marks));
    const others = isLocated ? [] : [...site.edits.map((edit) => edit.file), ...since.changed.map(({ path }) => path)];
    const differing = new Set(since.changed.map(({ path }) => path));
    const paths = [...new Set([...near, ...others])].filter((path) => differing.has(path)).slice(0, FILES_OF_A_FIX);
    since.load(paths);
    return paths.map((path) => {
      const line = path === evidence?.file ? evidence.line : place?.range.first;
      const reach = { most: MARKS_OF_A_FIX, line: line ?? 0, withMoves: true };
      return marksBetween(path, since.before(path), since.after(path), reach);
    });
  };
  // Whatever triage has quoted, the fix may be that some of the blocker's own edits were taken back.
  const takenBack = (isCodeGone ? [] : site.edits).map((edit) =>
    heldIn(sides.after(editedFileNow(edit, site, sides)), {
      file: edit.file,
      added: edit.removed,
      removed: edit.added,
    }),
  );
  return { isCodeGone, edits: [...edits(), ...takenBack, ...proof].filter((marks) => !isEmpty(marks)) };
}

/** What stands between the nearest two that are left of the code's neighbours, and those of them and of its edit's lines that went. */
function replacementOf(site: Site, file: string, since: Sides): Marks {
  const old =
    file === site.file ? since.before(file) : markText(since.code.texts([[since.baseTree, site.file]])[0] ?? '');
  const now = since.after(file);
  const line = bestCopy(old, site)?.first ?? 0;
  const left = [...old.lines()].filter(([mark]) => now.lines().has(mark));
  const lineNow = (kept: [number, number] | undefined) => kept && now.lines().get(kept[0]);
  const from = lineNow(left.findLast(([, at]) => at < line && old.isTelling(at))) ?? 0;
  const to = lineNow(left.find(([, at]) => at > line && old.isTelling(at))) ?? Infinity;
  const between = (kind: 'lines' | 'pairs') => onlyIn(now, old, kind).filter(([, at]) => at > from && at <= to);
  const lines = between('lines').filter(([, at]) => now.isTelling(at));
  const own = site.edits.find((edit) => edit.file === site.file)?.added ?? [];
  return {
    file,
    // Where the code was only taken out, it is the gap that it left.
    added: (lines.length > 0 ? lines : between('pairs')).slice(0, site.code.split('\n').length).map(([mark]) => mark),
    removed: [...own, ...site.around].filter((mark) => !hasMark(now, mark)),
  };
}

/** Whether one side of a change has the fix. `hasCode`: the code that the finding quotes is there. */
export function holdsFix(fix: Fix, site: Site, sides: Sides, side: Side, hasCode: boolean): boolean {
  if (fix.isCodeGone && hasCode) return false;
  return fix.edits.every((edit) => holdsAll(sides[side](editedFileNow(edit, site, sides)), edit));
}
