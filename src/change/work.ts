/** Keeps an agent's work apart from all else that happens to the working tree. */
import type { Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { findMaskedQuote } from '../findings/quotes.ts';
import type { Author, Edit, Logged, Running } from '../loop/authorship.ts';
import { authorAmong, editsBy, isFormatting, runningTimes, writersOf } from '../loop/authorship.ts';
import type { Work } from '../loop/session-state.ts';
import type { Snapshot } from '../review/run.ts';
import { unlessUsageError } from '../system/errors.ts';
import { union } from '../text/collections.ts';
import { followHead, markHead } from './baseline.ts';
import { statsOf } from './disk.ts';
import { linesOf, type Repo, resolveCommit, treeOf, tryGit } from './git.ts';
import { replay } from './merging.ts';
import { readBlobs, readFiles } from './objects.ts';
import { changesByPath, listChangedFiles, overlay, pathsOf } from './trees.ts';

const MAX_STASHES = 10;

const listStashes = (repo: Repo) => linesOf(tryGit(repo, ['rev-list', '-g', `-${MAX_STASHES}`, 'refs/stash', '--']));
const editsOf = (files: Edit[]): Edit[] => files.map(({ path, oldId, newId }) => ({ path, oldId, newId }));

/** No work yet. `at` is the disk's time just before the snapshot. */
export function beginWork(repo: Repo, opening: Snapshot, at: number): Work {
  const head = markHead(repo);
  const stashes = Object.fromEntries(listStashes(repo).map((id) => [id, false]));
  const noEdits = { written: [], restored: [], mixed: [], unknown: [] };
  return { opening, seen: { ...opening, at }, head, committed: treeOf(repo, head.commit), stashes, ...noEdits };
}

type ToolLog = { log: readonly Logged[]; session: string };
type Followed = { work: Work; own: Edit[]; hasRestored?: boolean };

/** Sorts what has changed since the last look: others' edits join the opening, and the rest is the agent's `own`. */
export function followWork(repo: Repo, work: Work, now: Work['seen'], { log, session }: ToolLog): Followed {
  const { seen, opening } = work;
  const changed = listChangedFiles(repo, seen.tree, now.tree);
  const unheld = Object.entries(now.unheldStamps ?? {}).filter(([path, stamp]) => stamp !== seen.unheldStamps?.[path]);
  if (changed.length + unheld.length === 0) return { work: { ...work, seen: now }, own: [] };

  const times = runningTimes(log).filter(({ to }) => to >= seen.at - 60_000);
  const sinceLook = times.filter((time) => time.session === session && time.to >= seen.at);
  const hasRestored = sinceLook.some(({ restores }) => restores);
  const stashes = Object.fromEntries(listStashes(repo).map((id) => [id, work.stashes[id] ?? hasRestored]));
  const putBack = hasRestored ? putBackByGit(repo, work, changed, stashes, sinceLook) : undefined;
  const earlier = editsBy(log, session);
  const judged = changed.map((file) => {
    const { time, author, restores } = authorOf(repo, file.path, seen.at, times, session);
    const isBroughtIn = author === 'own' && !earlier.some(({ newId }) => newId && newId === file.newId);
    return { ...file, time, restores, author: (isBroughtIn && putBack?.get(file.path)) || author };
  });
  const own = judged.filter(({ author }) => author === 'own');
  const others = judged.filter(({ author }) => author !== 'own');

  // Others' edits that do not merge into the opening stay mixed with the agent's.
  const { tree: before } = seen;
  const tree =
    others.length > 0
      ? replay(repo, { base: before, head: overlay(repo, before, others) }, opening.tree)
      : opening.tree;
  const taken = changesByPath(repo, opening.tree, tree);
  const mixed = others.filter(({ path, time }) => !taken.has(path) && !isFormatting(times, session, path, time));
  // What no tree holds has no time of its own to go by.
  const ownUnheld = sinceLook.length > 0 ? unheld.map(([path]) => ({ path })) : [];
  const unheldStamps = { ...opening.unheldStamps, ...Object.fromEntries(sinceLook.length > 0 ? [] : unheld) };
  const touched = new Set(pathsOf(changed));
  const followed = {
    opening: { ...opening, tree, unheldStamps },
    written: union(work.written, pathsOf([...own, ...ownUnheld])),
    restored: [...work.restored.filter((path) => !touched.has(path)), ...pathsOf(own.filter((one) => one.restores))],
    mixed: [...work.mixed, ...editsOf(mixed)],
    unknown: union(work.unknown, pathsOf(others.filter(({ author }) => author === 'unknown'))),
  };
  return { work: { ...work, ...followed, seen: now, stashes }, own: [...editsOf(own), ...ownUnheld], hasRestored };
}

function authorOf(repo: Repo, path: string, since: number, times: readonly Running[], session: string) {
  const changed = lastChange(repo, path, since);
  if (!changed) return { time: 0, author: 'unknown' as const };
  const { ctimeMs: time, birthtimeMs: born } = changed;
  const writers = writersOf(times, session, path, time);
  const author = authorAmong(writers, session);
  // Someone saved this file, and a command then changed it again.
  const isBornOutside = changed.isFile() && born > since && !times.some(({ from, to }) => from <= born && born <= to);
  const restores = writers.some((writer) => writer.restores);
  return { time, author: author === 'own' && isBornOutside ? 'unknown' : author, restores };
}

/** A file that was deleted, or moved with its folder, shows that only in the time of a folder above it. */
function lastChange(repo: Repo, path: string, since: number): Stats | undefined {
  const stats = statsOf(join(repo.root, path));
  if (stats && stats.ctimeMs >= since) return stats;
  return path === '.' ? undefined : lastChange(repo, dirname(path), since);
}

/** The files that the agent's git commands only brought out of someone's stash, or out of another commit. */
function putBackByGit(repo: Repo, work: Work, changed: Edit[], stashes: Work['stashes'], calls: readonly Running[]) {
  const { tree } = work.seen;
  const authors = new Map<string, Author>();
  const isAmong = (edits: Map<string, Edit>, { path, newId }: Edit) =>
    edits.has(path) && edits.get(path)?.newId === newId;
  if (calls.some(({ restores }) => restores === 'commit')) {
    const atHead = changesByPath(repo, tree, treeOf(repo, resolveCommit(repo, 'HEAD')));
    for (const file of changed) if (!isAmong(atHead, file)) authors.set(file.path, 'other');
  }
  for (const id of Object.keys(work.stashes).filter((stash) => !work.stashes[stash])) {
    const untracked = resolveCommit(repo, `${id}^3`) ? changesByPath(repo, treeOf(repo, undefined), `${id}^3`) : [];
    const merged = unlessUsageError(() => replay(repo, { base: `${id}^`, head: id }, tree)) ?? tree;
    const applied = new Map([...changesByPath(repo, tree, merged), ...untracked]);
    const stashed = new Map([...changesByPath(repo, `${id}^`, id), ...untracked]);
    for (const file of changed.filter(({ path }) => stashed.has(path))) {
      if (isAmong(applied, file)) authors.set(file.path, 'other');
      else if (!(id in stashes) && !authors.has(file.path)) authors.set(file.path, 'unknown');
    }
  }
  return authors;
}

/** The tree that the agent's change starts from. Unfinished work that it has only put away is no part of that. */
export function baselineOf(repo: Repo, { head, opening, seen, committed, restored }: Work): string {
  const baseline = followHead(repo, head, opening.tree, seen.tree);
  if (restored.length === 0) return baseline;
  const uncommitted = changesByPath(repo, committed, seen.tree);
  const isPutAway = ({ path }: Edit) => restored.includes(path) && !uncommitted.has(path);
  const putAway = listChangedFiles(repo, baseline, seen.tree).filter(isPutAway);
  return putAway.length > 0 ? overlay(repo, baseline, putAway) : baseline;
}

const copiesIn = ({ code = '' }: JudgedFinding, text = '') => findMaskedQuote({ text }, code).length;
const copiesInTree = (repo: Repo, tree: string, finding: JudgedFinding) =>
  copiesIn(finding, readFiles(repo, tree, [finding.file]).get(finding.file));

/** Whether the code that a finding quotes is in this tree. */
export const holdsCode = (repo: Repo, tree: string, finding: JudgedFinding) => copiesInTree(repo, tree, finding) > 0;

/**
 * Whether the agent wrote the code that a finding quotes, in this task or by one of its `earlier` edits.
 * Committed code counts too, as it is the agent's change that breaks it.
 */
export function isAgentsCode(repo: Repo, work: Work, finding: JudgedFinding, earlier: readonly Edit[]): boolean {
  const inTree = (tree: string) => copiesInTree(repo, tree, finding);
  const inBlob = (id?: string) =>
    copiesIn(finding, id && unlessUsageError(() => readBlobs(repo, [id]).get(id)?.toString()));
  const adds = ({ path, oldId, newId }: Edit) => path === finding.file && inBlob(newId) > inBlob(oldId);
  if (work.mixed.some(adds)) return false;
  const inBaseline = inTree(baselineOf(repo, work));
  return inTree(work.seen.tree) > inBaseline || inBaseline <= inTree(work.committed) || earlier.some(adds);
}
