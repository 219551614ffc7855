/** Opens a task, follows its work, and gathers what the loop's rules need to know of a stop. */

import { currentBranch, hasObject, type Repo } from '../change/git.ts';
import { snapshotWorkingTree, withUnheldStamps } from '../change/snapshot.ts';
import { countChangedLines } from '../change/trees.ts';
import { baselineOf, beginWork, followWork } from '../change/work.ts';
import type { Config } from '../config/load.ts';
import type { Loop } from '../loop/loop.ts';
import type { Measure, TaskEffect } from '../loop/session-events.ts';
import type { Task, Work } from '../loop/session-state.ts';
import { oneLine } from '../report/plain.ts';
import { takeHandover } from '../store/notes.ts';
import { readSession } from '../store/sessions.ts';
import { diskTime, logMark, readToolLog } from '../store/tool-log.ts';
import { UsageError, unlessUsageError } from '../system/errors.ts';
import { isDocumentation } from '../text/file-kinds.ts';
import { listed } from '../text/words.ts';
import { andThen, type Hook, newTicket, noticeOnce, type Outcome } from './hook.ts';

const MAX_LOGGED_EDITS = 200;

/** Most looks and stops need neither of these, and both bring libraries. */
const settings = () => import('../config/load.ts');
const ledger = () => import('./task-ledger.ts');

/** A task stores all the settings, though the machine knows of only a few. */
export const pinned = ({ config }: Pick<Task, 'config'>) => config as Config | undefined;

export async function followTask(hook: Hook, effect: TaskEffect): Promise<Outcome> {
  if (effect.kind === 'open-task') return openTask(hook);
  const { task } = effect;
  try {
    if (effect.kind === 'measure') return await measureStop(hook, task);
    if (effect.kind === 'look') return await lookAtTask(hook, effect.task);
    const { work } = look(hook, effect.task.work);
    return baselineOf(hook.repo, work) === work.seen.tree ? andThen({ kind: 'left-behind' }) : undefined;
  } catch (error) {
    const trees = task ? [task.work.opening.tree, task.work.seen.tree] : [];
    if (trees.some((tree) => !hasObject(hook.repo, tree))) return andThen({ kind: 'baseline-lost' });
    // The stop will meet the same fault, and name it once.
    if (effect.kind !== 'measure' && error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Wrong settings are reported when the agent stops, by which time they may have been fixed. */
export async function settingsIfRight(repo: Repo): Promise<Config | undefined> {
  const { loadConfig } = await settings();
  return unlessUsageError(() => loadConfig(repo));
}

/** The agent's first writing or shell tool call opens a task, with the baseline and the settings as they are then. */
async function openTask({ repo, isElsewhere, notices }: Hook): Promise<Outcome> {
  try {
    const at = diskTime(repo);
    const work = beginWork(repo, withUnheldStamps(repo, snapshotWorkingTree(repo)), at);
    const config = await settingsIfRight(repo);
    const notice = `Tribunal: the agent is editing in another worktree, ${repo.root}. That is reviewed when it pushes, or by \`tribunal review\` there.`;
    if (isElsewhere && config?.auto !== 'off') notices.push(oneLine(notice));
    return andThen({ kind: 'task-opened', task: { work, config } });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    notices.push(`Tribunal did not review, and this is no pass. ${error.message}`);
    return andThen({ kind: 'task-opened' });
  }
}

export function seeWorkingTree({ repo, event }: Hook, { seen }: Work): Work['seen'] {
  const status = event.kind === 'wrote' ? event.status : undefined;
  const at = status?.at ?? diskTime(repo);
  // The review says if there are too many files, as it knows which of them are ignored.
  const snapshot = snapshotWorkingTree(repo, () => false, seen, status);
  return { ...withUnheldStamps(repo, snapshot), at };
}

/** Sorts what has changed since the last look into the agent's work and other people's. */
export function look(hook: Hook, earlier: Work, now = seeWorkingTree(hook, earlier)) {
  const { repo, sessionId: session } = hook;
  const log = now.tree === earlier.seen.tree && !now.unsnapshotted.length ? [] : readToolLog(repo);
  const { work, own, hasRestored = false } = followWork(repo, earlier, now, { log, session });
  const edits = own.slice(0, MAX_LOGGED_EDITS);
  if (edits.length > 0) logMark(hook, { kind: 'wrote', branch: currentBranch(repo), edits, byGit: hasRestored });
  return { work, hasWritten: own.length > 0 };
}

async function lookAtTask(hook: Hook, task: Task): Promise<Outcome> {
  const { work, hasWritten } = look(hook, task.work);
  if (hasWritten && task.work.written.length === 0 && readSession(hook).scope.plan) (await ledger()).keepPlan(hook);
  const config = task.config || hook.event.kind === 'wrote' ? undefined : await settingsIfRight(hook.repo);
  return andThen({ kind: 'looked', since: task.work.seen.at, work, hasWritten, config });
}

async function measureStop(hook: Hook, task: Task | undefined): Promise<Outcome> {
  const handover = takeHandover(hook.repo)?.scope;
  const isDue = task && (task.isActive || task.isDue || handover !== undefined || readSession(hook).handedOver);
  const measure = isDue ? await measureTask(hook, task) : undefined;
  const unknown = measure?.task.work.unknown.filter((path) => !isDocumentation(path)) ?? [];
  const notice = `Tribunal cannot tell who changed ${listed(unknown)}, so that starts no review and no rework. /tribunal:review reads it.`;
  if (unknown.length > 0) noticeOnce(hook, oneLine(notice));
  return andThen({ kind: 'measured', handover, measure, ticket: newTicket(hook) });
}

export async function measureTask(hook: Hook, stored: Task): Promise<Measure> {
  const { repo } = hook;
  const { scope, chosen: justChosen = [] } = readSession(hook);
  const config = pinned(stored) ?? (await settings()).loadConfig(repo);
  const { work, hasWritten } = look(hook, stored.work);
  const { tree, unheldStamps = {} } = work.seen;
  const chosen = [...(stored.loop.chosen ?? []), ...justChosen];
  const own = baselineOf(repo, work);
  const wider = chosen.length > 0 ? (await ledger()).beforeFindings(repo, own, chosen) : own;
  // A first fix that takes all of that code back is checked too.
  const baseline = wider === tree && stored.loop.judged.length === 0 ? own : wider;
  const loop = baseline === stored.loop.baseline ? stored.loop : { ...stored.loop, baseline, followedHead: true };
  const unheld = work.written.filter((path) => path in unheldStamps);
  const code = await measureCode(repo, config, loop, work, unheld);
  return {
    task: { ...stored, config, loop, work, isDue: stored.isDue || hasWritten },
    // The loop knows work by its tree, and would take an edit that no tree holds for no work at all.
    tree: unheld.length > 0 && code.files > 0 ? `${tree}, with unheld edits` : tree,
    code,
    isDisputed: loop.reworking && (await (await ledger()).takeDisputes(hook, loop)),
    planned: scope.plan !== undefined || (code.files > 0 && (await ledger()).hasPlanLeft(hook, config)),
    hasLeft: work.head.branch !== currentBranch(repo),
  };
}

/** What only the gates can check, or cannot be counted in lines, counts as enough for a review. */
async function measureCode(repo: Repo, { ignore, minLines }: Config, loop: Loop, work: Work, unheld: string[]) {
  const { tree } = work.seen;
  const code = work.written.filter((path) => !isDocumentation(path));
  if (code.length === 0 || (tree === loop.baseline && unheld.length === 0)) return { files: 0, lines: 0 };
  const { isReviewable, previewFiles } = await import('../change/reviewable.ts');
  const isIgnored = (await import('../change/selection.ts')).matchPatterns(ignore);
  const range = { baseTree: loop.baseline, tree, unsnapshotted: [], origin: 'working-tree' as const };
  const files = previewFiles(repo, range, ignore);
  const unread = new Set(files.flatMap((file) => (isReviewable(file) ? [] : file.path)));
  const judged = loop.judged.at(-1);
  const changed = countChangedLines(repo, judged && hasObject(repo, judged) ? judged : loop.baseline, tree);
  const counts = code.flatMap((path) => {
    const lines = unheld.includes(path) ? minLines : changed.get(path);
    if (lines === undefined || isIgnored(path)) return [];
    return unread.has(path) || Number.isNaN(lines) ? minLines : lines;
  });
  return { files: counts.length, lines: counts.reduce((sum, lines) => sum + lines, 0) };
}
