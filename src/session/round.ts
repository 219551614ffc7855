/** A host's round. It runs in this process to its end, unless the main agent has to call the seats. */

import { isOwnWork } from '../change/baseline.ts';
import { currentBranch, openRepo, treeOf } from '../change/git.ts';
import { snapshotWorkingTree, withUnheldStamps } from '../change/snapshot.ts';
import type { Target } from '../change/target.ts';
import { changedPaths } from '../change/trees.ts';
import { beginWork, followWork, holdsCode, isAgentsCode } from '../change/work.ts';
import { isBlocker } from '../findings/facts.ts';
import { editsBy } from '../loop/authorship.ts';
import { openLoop, roundOf } from '../loop/loop.ts';
import type { Effect, Finished } from '../loop/session-events.ts';
import type { Opened, Session, Work } from '../loop/session-state.ts';
import { deliver } from '../pipeline/answers.ts';
import { drive } from '../pipeline/drive.ts';
import { finishReview } from '../pipeline/remember.ts';
import { policyOf, type ReviewRequest } from '../pipeline/request.ts';
import { openReview, type Review } from '../pipeline/review.ts';
import { exportForHost, parkReview, refreshReview } from '../pipeline/stored-review.ts';
import { oneLine } from '../report/plain.ts';
import type { Report } from '../review/report.schema.ts';
import type { Job } from '../review/run.ts';
import { hasFailedGate, isRefusal } from '../review/verdict-kinds.ts';
import { findReport } from '../store/reports.ts';
import { dropWorkingFiles } from '../store/runs.ts';
import { readSession } from '../store/sessions.ts';
import { diskTime, logMark, readToolLog } from '../store/tool-log.ts';
import { asParagraphs } from '../text/join.ts';
import { MAX_SCOPE_BYTES } from '../text/limits.ts';
import { listed, shorten } from '../text/words.ts';
import { agentJobs, hostWatcher, reviewOf, runCommandSeats, startCommandSeats } from './calls.ts';
import { BridgeError } from './events.ts';
import { andThen, awaitRun, HOOK_DEADLINE, type Hook, type Outcome, untilCancelled } from './hook.ts';
import { look, pinned, seeWorkingTree } from './task.ts';

type Start = Effect & { kind: 'review' };

const NO_REWORK = { rework: { blockers: [], hasFailedGate: false }, hasLeft: false };

export async function runRound(hook: Hook, effect: Effect & { kind: 'review' | 'resume' }): Promise<Outcome> {
  const isHooksFirst = hook.review === undefined;
  const { review, opened } = effect.kind === 'review' ? await open(hook, effect) : await resume(hook, effect);
  if (effect.kind === 'review') {
    // The snapshot is taken, so the user may go on.
    hook.bridge?.detach();
    await awaitSameReview(hook, review);
    await runGates(hook, review);
    if (hook.bridge) await callSeatsThroughHost(hook, review);
  }
  while ((await driveJobs(hook, review)).length > 0) {
    const agents = [...agentJobs(hook, review).keys()];
    if (agents.length > 0) return park(hook, review, opened, agents);
    await runCommandSeats(hook, review);
  }

  const finished = finish(hook, review, opened);
  // Gates run on the live files, so a failure may be due to what someone else saved meanwhile.
  const { round, task } = readSession(hook);
  const isDisturbed = round?.of === 'task' && finished.work?.whole.opening.tree !== task?.work.opening.tree;
  if (isHooksFirst && isDisturbed && finished.rework.hasFailedGate)
    return andThen({ kind: 'disturbed', run: effect.run, at: hook.event.kind === 'push' ? 'push' : 'stop' });
  return andThen({ kind: 'finished', ...finished });
}

async function open(hook: Hook, start: Start): Promise<{ review: Review; opened: Opened }> {
  const { subject } = start;
  const root = subject.of === 'push' && subject.change.root !== hook.repo.root ? subject.change.root : undefined;
  const repo = root ? openRepo(root) : hook.repo;
  const request = await requestFor(hook, repo, start);
  const at = diskTime(hook.repo);
  const review = await openReview(repo, request, start.run);
  hook.review = review;

  const { fix, policy } = request;
  if (subject.of === 'push' || policy.seatsRead !== 'working-tree') return { review, opened: { root, fix } };
  const { base, baseTree: baseline, tree } = review.run.change;
  const snapshot = withUnheldStamps(repo, { tree, unsnapshotted: review.reading?.range.unsnapshotted ?? [] });
  const opensTask = subject.of === 'handover' || (subject.of === 'command' && (fix ?? isOwnWork(repo, base)));
  const loop = { ...(request.task?.loop ?? openLoop(baseline)), baseline };
  const newTask = opensTask ? { loop, config: review.reading?.config } : undefined;
  const scope = hook.request?.scope ? await review.masker.mask(hook.request.scope) : undefined;
  return { review, opened: { fix, work: beginWork(repo, snapshot, at), newTask, scope } };
}

async function resume(hook: Hook, { run, givesUp }: Effect & { kind: 'resume' }) {
  const review = await reviewOf(hook, run);
  // Other hooks may have recorded answers meanwhile. The run is all that they change.
  refreshReview(review);
  while (givesUp && agentJobs(hook, review).size > 0)
    for (const job of agentJobs(hook, review).values())
      await deliver(review, job, { code: 'not-called', unreachable: 'the main agent did not call it' });
  return { review, opened: readSession(hook).round?.opened ?? {} };
}

async function requestFor(hook: Hook, repo: Hook['repo'], { subject, scope: said }: Start): Promise<ReviewRequest> {
  const { request, host, event } = hook;
  const scope = { scope: formatScope(said), plan: said.plan };
  if (subject.of === 'command' && request)
    return { ...request, ...(request.scope ? {} : scope), task: subject.loop ? { loop: subject.loop } : request.task };
  const of = (target: Target) => ({ target, paths: [], host: host.name, policy: policyOf(target, {}, 'trigger') });
  if (subject.of === 'push') {
    const { root, base, ...rest } = subject.change;
    const isTree = base === treeOf(repo, base);
    const asked = of(isTree ? { kind: 'task', baseline: base, ...rest } : { kind: 'base', ref: base, ...rest });
    // A host's agent reads another worktree only after asking the user.
    if (root !== hook.repo.root) return { ...asked, policy: { ...asked.policy, seatsRead: 'export' } };
    const task = { loop: openLoop(base), config: pinned(subject) };
    return { ...asked, task, policy: { ...asked.policy, settingsFrom: 'task' } };
  }
  const lastMessage = event.kind === 'stop' ? await event.lastMessage() : undefined;
  if (subject.of !== 'task') return { ...of({ kind: 'default' }), ...scope, lastMessage };
  const { loop, work, asked = said.prompts[0] } = subject.task;
  const fixed = loop.chosen?.length ? `the agent's fix of ${listed(loop.chosen)}` : undefined;
  const name = fixed ?? (asked && `the agent's work on "${shorten(oneLine(asked), 60)}"`);
  const task = { loop, config: pinned(subject.task), opening: work.opening, head: work.head };
  return { ...of({ kind: 'task', baseline: loop.baseline, name }), ...scope, lastMessage, task };
}

/** A long plan crowds out the prompts. */
function formatScope({ prompts, plan }: Session['scope']): string | undefined {
  const asked = prompts.map((prompt) => `- ${prompt}`).join('\n');
  const agreed = plan && `The agreed task or plan:\n${plan}`;
  const whole = asParagraphs(asked && `The user's prompts, oldest first:\n${asked}`, agreed);
  return Buffer.byteLength(whole) > MAX_SCOPE_BYTES && plan ? plan : whole || undefined;
}

/** If another session is reviewing this very change, its answers will serve here too. */
async function awaitSameReview(hook: Hook, { run }: Review): Promise<void> {
  const change = `${run.change.baseTree} ${run.change.tree}`;
  logMark(hook, { kind: 'review', run: run.id, change });
  for (const mark of readToolLog(hook.repo)) {
    if (mark.kind !== 'review' || mark.change !== change) continue;
    if (mark.run === run.id) return;
    await untilCancelled(hook, run.id, (signal) => awaitRun({ ...hook, sessionId: mark.session, signal }, mark.run));
  }
}

async function runGates(hook: Hook, review: Review): Promise<void> {
  const { id, plan } = review.run;
  const mayWrite = plan.some(({ command, code }) => command && !code);
  if (mayWrite) logMark(hook, { kind: 'start', call: { id, isGates: true } });
  await driveJobs(hook, review).finally(() => mayWrite && logMark(hook, { kind: 'end', id }));
}

/** If the host's interface fails, the same run goes on by dispatch, with the answers that it has. */
async function callSeatsThroughHost(hook: Hook, review: Review): Promise<void> {
  exportForHost(review);
  await driveJobs(hook, review, () => true).catch((error) => {
    if (!(error instanceof BridgeError)) throw error;
    hook.bridge?.giveUp(review.masker.maskKnown(error.message));
    hook.bridge = undefined;
  });
}

function driveJobs(hook: Hook, review: Review, canRun = ({ kind }: Job) => kind !== 'seat'): Promise<Job[]> {
  const progress = { begin: (label: string) => hook.say(`Tribunal: ${label}…`), end: () => {} };
  const watcher = { deadline: HOOK_DEADLINE, ...(hook.bridge ? hostWatcher(hook, hook.bridge, review) : { progress }) };
  return untilCancelled(hook, review.run.id, (signal) => drive(review, canRun, { ...watcher, signal }));
}

function park(hook: Hook, review: Review, opened: Opened, agents: string[]): Outcome {
  if (review.reading) parkReview(review);
  exportForHost(review);
  startCommandSeats(hook, review);
  return andThen({ kind: 'parked', run: review.run.id, agents, opened });
}

function finish(hook: Hook, review: Review, opened: Opened): Finished {
  const { repo, sessionId } = hook;
  const report = finishReview(review);
  dropWorkingFiles(review.repo, report.run);
  const result = { report, ...roundOf(review.run), opened };
  const { baseTree, branch } = review.run.change;
  const { round, task } = readSession(hook);
  if (round?.of === 'push') return { ...result, ...NO_REWORK };

  const ofTask = round?.of === 'task' ? task?.work : undefined;
  if (!opened.work || !(ofTask || opened.newTask)) return { ...result, ...reworkOf(hook, report, branch) };
  if (result.fullyRead && report.paths.length === 0) logMark(hook, { kind: 'noted' });
  // The gates may have changed the tree that the round began with.
  const reviewed = { ...opened.work.seen, tree: report.tree };
  const since: Work = { ...opened.work, opening: reviewed, seen: reviewed };
  const now = seeWorkingTree(hook, ofTask ?? since);
  const ofCommand = { ...since, opening: { tree: baseTree, unsnapshotted: [] }, committed: baseTree };
  const whole = look(hook, ofTask ?? ofCommand, now).work;
  const later = followWork(repo, since, now, { log: readToolLog(repo), session: sessionId });
  if (later.own.length > 0) logMark(hook, { kind: 'wrote', branch: since.head.branch, edits: later.own, byGit: true });
  return { ...result, ...reworkOf(hook, report, branch, whole), work: { whole, later: later.work } };
}

/** Only what the agent wrote goes back to it, and only while that is checked out. With no `work`, all of it counts. */
function reworkOf(hook: Hook, report: Report, branch?: string, work?: Work): Pick<Finished, 'rework' | 'hasLeft'> {
  const { repo, sessionId } = hook;
  if (!isRefusal(report.verdict)) return NO_REWORK;
  const { tree } = work?.seen ?? snapshotWorkingTree(repo, () => false);
  if (tree !== report.tree) {
    // On its own branch a change may have been edited since. On another, one of its files must be just as it was.
    const isSameBranch = branch === currentBranch(repo);
    const differing = new Set(changedPaths(repo, isSameBranch ? report.base : report.tree, tree));
    const isHeld = changedPaths(repo, report.base, report.tree).some((path) => differing.has(path) === isSameBranch);
    if (!isHeld) return { ...NO_REWORK, hasLeft: true };
  }
  const chosen = readSession(hook).task?.loop.chosen ?? [];
  const earlier = editsBy(readToolLog(repo), sessionId);
  const own = report.findings.filter(isBlocker).filter((one) => {
    if (one.found !== 'in-code') return true;
    return holdsCode(repo, tree, one) && (!work || chosen.includes(one.id) || isAgentsCode(repo, work, one, earlier));
  });
  return { rework: { blockers: own.map(({ id }) => id), hasFailedGate: hasFailedGate(report.gates) }, hasLeft: false };
}

/** An order that has waited may have lost its code meanwhile. */
export function checkOrder(hook: Hook, { order, work, at }: Effect & { kind: 'check-order' }): Outcome {
  const report = findReport(hook.repo, order.run, () => {});
  const { rework } = reworkOf(hook, report, order.branch, work && look(hook, work).work);
  const blockers = order.blockers.filter((id) => rework.blockers.includes(id));
  return andThen({ kind: 'order-checked', rework: { ...rework, blockers }, at });
}
