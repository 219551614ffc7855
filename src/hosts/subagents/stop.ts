/** The trigger: what a stop of the main agent leads to. */
import { followHead } from '../../change/baseline.ts';
import { countChangedLines } from '../../change/changed-files.ts';
import { hasObject } from '../../change/git.ts';
import { snapshotWorkingTree } from '../../change/snapshot.ts';
import type { Config } from '../../config/load.ts';
import { isProse } from '../../review/file-kinds.ts';
import { type LoopRules, onStop, withDisputes } from '../../review/loop.ts';
import { count } from '../../review/words.ts';
import { takeHandover } from '../../store/handover.ts';
import type { HookEvent, HookReply } from '../events.ts';
import { type ActiveRun, type Hook, readSession, type Session, type Task, updateSession } from './session.ts';

type StopEvent = Extract<HookEvent, { kind: 'stop' }>;

export async function onAgentStop(hook: Hook, event: StopEvent): Promise<HookReply | undefined> {
  if (await event.isBusy()) return undefined;
  const { active } = readSession(hook);
  if (active?.gatingPid && isAlive(active.gatingPid)) return undefined;
  if (active && !isAbandoned(active)) return (await import('./calls.ts')).onStopInMidRun(hook, active);
  const handover = takeHandover(hook.repo);
  const session = await updateSession(hook, (stored) => {
    if (stored.active?.run === active?.run) stored.active = undefined;
    // In mid-loop only the user changes the scope.
    if (handover && !stored.task?.loop.judged.length) stored.scope.plan = handover.scope;
    return stored;
  });
  if (session.task && (session.task.touched || handover))
    return decide(hook, session, session.task, event, handover !== undefined);
  return handover && (await import('./launch.ts')).reviewHandedOver(hook);
}

/** Its hook was killed in the gates, or the user broke off its calls. Stored answers make a new run cheap. */
function isAbandoned({ gatingPid, interrupted, flights }: ActiveRun): boolean {
  return gatingPid !== undefined || (interrupted === true && Object.values(flights).some(({ answered }) => !answered));
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function rulesOf({ auto }: Session, config: Config): LoopRules {
  if (auto === undefined) return config;
  return { ...config, auto: !auto ? 'off' : config.auto === 'off' ? 'changes' : config.auto };
}

async function decide(
  hook: Hook,
  session: Session,
  stored: Task,
  event: StopEvent,
  handedOver: boolean,
): Promise<HookReply | undefined> {
  const { repo } = hook;
  const config = stored.config ?? (await import('../../config/load.ts')).loadConfig(repo);
  const rules = rulesOf(session, config);
  const { tree } = snapshotWorkingTree(repo, () => config.ignore.length === 0, stored.opening);
  if (tree !== stored.opening.tree && !hasObject(repo, stored.opening.tree)) {
    await close(hook, false);
    return {
      kind: 'tell',
      user: "Tribunal did not review: git has dropped this task's baseline. Run /tribunal:review.",
    };
  }
  const baseline = followHead(repo, stored.head, stored.opening.tree, tree);
  const followed =
    baseline === stored.loop.baseline
      ? stored.loop
      : { ...stored.loop, baseline, reviewed: undefined, followedHead: true };
  const loop = followed.reworking ? withDisputes(followed, await maskedMessage(event)) : followed;
  const task = { ...stored, config, loop };

  const changed = async () => {
    const isIgnored = (await import('../../change/selection.ts')).matchPatterns(config.ignore);
    const { isBinaryName, skippedByName } = await import('../../change/unreviewable.ts');
    const counted = [...countChangedLines(repo, baseline, tree)].filter(
      ([path]) => !isIgnored(path) && !isProse(path) && !isBinaryName(path) && !skippedByName(path),
    );
    return {
      files: counted.length,
      lines: counted.reduce((sum, [, lines]) => sum + (Number.isNaN(lines) ? rules.minLines : lines), 0),
    };
  };
  const code = tree === baseline || loop.judged.length > 0 ? { files: 0, lines: 0 } : await changed();
  const action = onStop(loop, rules, { tree, code, handedOver, planned: session.scope.plan !== undefined });

  if (action.kind === 'review') return (await import('./launch.ts')).reviewTask(hook, task, config);
  if (action.kind === 'wait') {
    await updateSession(hook, (latest) => {
      latest.task = { ...task, touched: false, waitedAt: tree };
    });
    if (action.lines === undefined || tree === stored.waitedAt) return undefined;
    return {
      kind: 'tell',
      user: `Tribunal: ${count(action.lines, 'changed line')} not reviewed yet. A review starts at ${rules.minLines}, or with /tribunal:review.`,
    };
  }
  const wasJudged = loop.judged.length > 0;
  await close(hook, wasJudged || action.reason === 'off');
  if (!wasJudged) return handedOver ? (await import('./launch.ts')).reviewHandedOver(hook) : undefined;
  return { kind: 'tell', user: (await import('./messages.ts')).loopEndNotice(loop, action.reason) };
}

async function maskedMessage({ lastMessage }: StopEvent): Promise<string> {
  const message = await lastMessage();
  return /dispute/i.test(message) ? (await import('../../gates/secrets/masker.ts')).createMasker().mask(message) : '';
}

/** A task that changed nothing keeps its scope: its prompts and plan may be Phases 1 and 2 of the next. */
function close(hook: Hook, clearsScope: boolean): Promise<void> {
  return updateSession(hook, (session) => {
    session.task = undefined;
    if (clearsScope) session.scope = { prompts: [] };
  });
}
