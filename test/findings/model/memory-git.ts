// Git's answers, for trees that are held in memory.
import { applyPatch, structuredPatch } from 'diff';
import { hashOf } from '../../../src/findings/marks.ts';
import { ancestorsOf } from './history.ts';
import { filesOf } from './program.ts';

export function memoryGit() {
  const trees = new Map();
  const commits = new Map();
  const ids = new WeakMap();
  const store = (files, id = hashOf([...files].sort().join())) => {
    trees.set(id, files);
    return id;
  };
  const linesOf = (tree, path) => trees.get(tree).get(path)?.split('\n').slice(0, -1) ?? [];

  const remembered =
    (work, known = new Map()) =>
    (from, to) => {
      if (!trees.has(from) || !trees.has(to)) return undefined;
      return known.get(from + to) ?? known.set(from + to, work(from, to)).get(from + to);
    };
  const [changed, patches] = [remembered(listChanged), remembered(makePatches)];

  function listChanged(from, to) {
    const [old, now] = [trees.get(from), trees.get(to)];
    const gone = new Set([...old.keys()].filter((path) => !now.has(path)));
    const edited = [...now.keys()].filter((path) => now.get(path) !== old.get(path));
    const files = edited.map((path) => {
      const lines = linesOf(to, path);
      const isAlike = (before) =>
        2 * before.filter((line) => lines.includes(line)).length > Math.max(before.length, lines.length);
      const oldPath = old.has(path) ? undefined : [...gone].find((other) => isAlike(linesOf(from, other)));
      gone.delete(oldPath);
      return { path, oldPath };
    });
    return [...files, ...[...gone].map((path) => ({ path }))].sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  function makePatches(from, to) {
    return changed(from, to).map(({ path, oldPath }) => {
      const [old, now] = [linesOf(from, oldPath ?? path), linesOf(to, path)];
      const lines = [];
      for (let a = 0, b = 0; a < old.length || b < now.length; ) {
        if (old[a] === now[b]) lines.push(` ${now[b++]}`) && a++;
        else if (
          b < now.length &&
          (a === old.length || (old[a] === '}' ? now[b].startsWith('export') === false : now.includes(old[a], b)))
        )
          lines.push(`+${now[b++]}`);
        else lines.push(`-${old[a++]}`);
      }
      return { path, oldPath, kind: 'changed', hunks: [{ oldStart: 1, newStart: 1, lines }] };
    });
  }

  const editsOf = ({ baseTree, tree }) =>
    trees.has(baseTree) &&
    trees.has(tree) &&
    patches(baseTree, tree)
      .filter(({ path }) => path !== 'README.md')
      .map(({ path, hunks }) => [path, hunks[0].lines])
      .join();

  return {
    patches,
    treeOf(cells) {
      const id = store(filesOf(cells), ids.get(cells));
      ids.set(cells, id);
      return id;
    },
    add(commit) {
      commits.set(commit.id, commit);
      store(filesOf(commit.cells), commit.id);
    },
    /** As `git gc` does, it drops the trees that no commit holds. */
    collect(held) {
      const kept = new Set(held.flatMap(({ id, cells }) => [id, ids.get(cells)]));
      for (const id of trees.keys()) if (!kept.has(id)) trees.delete(id);
    },
    code: {
      changed,
      texts: (files) => files.map(([tree, path]) => trees.get(tree)?.get(path) ?? ''),
      paths: (tree) => [...trees.get(tree).keys()],
      isAncestor: (older, commit) => [...ancestorsOf(commits.get(commit))].some(({ id }) => id === older),
      ownCommits(base, head) {
        const [own, older] = [[], ancestorsOf(commits.get(base))];
        for (let at = commits.get(head); at && !older.has(at); [at] = at.parents) own.push(at.id);
        return own;
      },
      isSamePatch: (one, other) => editsOf(one) !== false && editsOf(one) === editsOf(other),
      replay({ baseTree, tree }, onto) {
        const [old, ours, files] = [trees.get(baseTree), trees.get(tree), new Map(trees.get(onto))];
        if (!old || !ours) return undefined;
        for (const path of new Set([...old.keys(), ...ours.keys()])) {
          const [before, after, theirs] = [old, ours, files].map((side) => side.get(path));
          if (before === after) continue;
          const patch = () => structuredPatch(path, path, before, after, '', '', { context: 1 });
          const text = theirs === before ? after : (before && after && theirs && applyPatch(theirs, patch())) || theirs;
          if (text === undefined) files.delete(path);
          else files.set(path, text);
        }
        return store(files);
      },
    },
  };
}
