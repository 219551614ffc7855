/** Starts a run for a host session, and runs its gates. */
import type { Config } from '../../config/load.ts';
import { loadConfig } from '../../config/load.ts';
import type { Progress, ReviewRequest } from '../../drivers/request.ts';
import { startReview } from '../../drivers/start.ts';
import { newRunId } from '../../store/runs.ts';
import type { HookReply } from '../events.ts';
import { advance, replyAtStop, type Turn } from './advance.ts';
import { formatScope } from './scope.ts';
import { type Hook, type Task, untilCancelled, updateActive, updateSession } from './session.ts';
import { parkReview } from './stored-review.ts';
import { newTask } from './task.ts';

const WHOLE_CHANGE = { paths: [], fresh: false, trust: 'tree', runGates: false, startedBy: 'trigger' } as const;

export async function reviewTask(hook: Hook, task: Task, config: Config): Promise<HookReply | undefined> {
  const { loop, paths, opening } = task;
  const oldOddities = opening.oddities.map(({ path }) => path);
  const target = { kind: 'task', baseline: loop.baseline } as const;
  return replyAtStop(
    await launch(hook, { ...WHOLE_CHANGE, host: hook.host, target, paths, task: { config, loop, oldOddities } }, task),
  );
}

/** For a handover of work that no task of this session saw being done. */
export async function reviewHandedOver(hook: Hook): Promise<HookReply | undefined> {
  return replyAtStop(await launch(hook, { ...WHOLE_CHANGE, host: hook.host, target: { kind: 'default' }, paths: [] }));
}

export async function launch(hook: Hook, request: ReviewRequest, task?: Task): Promise<Turn> {
  const id = newRunId(new Date());
  const startedBy = request.startedBy === 'user' ? 'user' : 'trigger';
  const scope = await updateSession(hook, (session) => {
    // A command cancels the run under way. A second stop does not.
    if (session.active && startedBy === 'trigger') return undefined;
    session.active = { run: id, gatingPid: process.pid, startedBy, flags: [], flights: {}, stalls: 0 };
    return { text: request.scope ?? formatScope(session.scope) };
  });
  if (!scope) return { kind: 'wait' };

  const progress: Progress = { begin: (label) => hook.say(`Tribunal: ${label}…`), end: () => {} };
  const review = await untilCancelled(hook, id, (signal) =>
    startReview(hook.repo, { ...request, scope: scope.text }, { progress, signal }, id),
  );
  parkReview(review);
  const { baseTree, origin } = review.run.change;
  const canRework = origin === 'working-tree' && request.trust === 'tree';
  const own =
    task ??
    (canRework
      ? newTask(hook.repo, { tree: baseTree, oddities: [] }, loadConfig(hook.repo), request.paths)
      : undefined);
  await updateActive(hook, id, (active, session) => {
    Object.assign(active, { gatingPid: undefined, task: own, flags: review.flags });
    if (request.scope) active.scope = review.material.scope;
    if (task) session.task = task;
  });
  return advance(hook, review);
}
