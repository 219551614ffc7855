/** The code as the ledger's rules see it: git's answers, and the two sides of one change. */
import { once } from '../text/once.ts';
import type { Span } from './facts.ts';
import { type MarkedText, markText } from './marks.ts';

export interface ChangedPath {
  path: string;
  /** Set when the file was renamed. */
  oldPath?: string;
}

export type FileInTree = readonly [tree: string, path: string];
export type Trees = Pick<Span, 'baseTree' | 'tree'>;

/** What the rules ask of git. Git may have dropped a tree that was never committed: then there is no answer. */
export interface Code {
  changed(from: string, to: string): ChangedPath[] | undefined;
  /** The text of each. One that is not there is empty. */
  texts(files: readonly FileInTree[]): string[];
  paths(tree: string): string[];
  isAncestor(ancestor: string, commit: string): boolean;
  /** Those after `base` up to `head`, without what merges brought in. */
  ownCommits(base: string, head: string): string[];
  /** The tree `onto`, with as much of the change as merges cleanly. */
  replay(change: Trees, onto: string): string | undefined;
  /** Whether two changes make the same edits amid the same lines, documentation aside. */
  isSamePatch(one: Trees, other: Trees): boolean;
}

export type Side = 'before' | 'after';

export interface Sides extends Span {
  code: Code;
  changed: ChangedPath[];
  /** Reads these files in one go. */
  load(paths: Iterable<string>): void;
  /** A file that is not there is empty. Both take the name that a file has after the change. */
  before(path: string): MarkedText;
  after(path: string): MarkedText;
}

/** Files that are not `isSelected` count as unchanged. */
export function sidesOf(code: Code, span: Span, isSelected: (path: string) => boolean = () => true): Sides {
  const { base, baseTree, tree, branch } = span;
  const texts = new Map<string, { before: MarkedText; after: MarkedText }>();
  const changed = once(
    () => code.changed(baseTree, tree)?.filter(({ path, oldPath = path }) => [path, oldPath].some(isSelected)) ?? [],
  );
  const load = (paths: Iterable<string>) => {
    const wanted = [...new Set(paths)].filter((path) => !texts.has(path));
    if (wanted.length === 0) return;
    const oldNames = new Map(changed().map(({ path, oldPath = path }) => [path, oldPath]));
    const differing = wanted.filter((path) => oldNames.has(path));
    const read = code.texts([
      ...wanted.map((path): FileInTree => [tree, path]),
      ...differing.map((path): FileInTree => [baseTree, oldNames.get(path) ?? path]),
    ]);
    const old = new Map(differing.map((path, at) => [path, markText(read[wanted.length + at] ?? '')]));
    for (const [at, path] of wanted.entries()) {
      const after = markText(read[at] ?? '');
      texts.set(path, { after, before: old.get(path) ?? after });
    }
  };
  const side = (name: Side) => (path: string) => {
    load([path]);
    return texts.get(path)?.[name] ?? markText('');
  };
  return {
    base,
    baseTree,
    tree,
    branch,
    code,
    load,
    before: side('before'),
    after: side('after'),
    get changed() {
      return changed();
    },
  };
}
