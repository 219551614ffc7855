/** Old sessions. The findings of their tasks go into the ledger, and the rest into today's session. */

import { currentBranch, hasObject, type Repo } from '../change/git.ts';
import { snapshotWorkingTree, withUnheldStamps } from '../change/snapshot.ts';
import { listChangedFiles } from '../change/trees.ts';
import { beginWork } from '../change/work.ts';
import { type Config, DEFAULTS } from '../config/load.ts';
import type { Fact, Ledger } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { TRIAGE } from '../findings/finding.ts';
import {
  type HeadMark,
  NEW_SESSION,
  type PendingCall,
  type Session,
  type Task,
  type Work,
} from '../loop/session-state.ts';
import type { FileResult } from '../review/report.schema.ts';
import type { Snapshot } from '../review/run.ts';
import { SESSION_VERSION } from '../store/layout.ts';
import { diskTime } from '../store/tool-log.ts';
import { StoreError } from '../system/errors.ts';
import { isRunning } from '../system/scratch.ts';
import type { Masked } from '../text/words.ts';
import type { History } from './findings.ts';
import type { IdOf } from './ids.ts';
import type { OldData, Rewrite } from './old-data.ts';
import { takeRun } from './runs.ts';

interface OldTask {
  loop: {
    baseline: string;
    judged: string[];
    reworkedFrom?: string;
    reviewed?: string;
    followedHead?: boolean;
    reworking: boolean;
    open: (JudgedFinding & { dispute?: string })[];
    kept?: JudgedFinding[];
    failedGates: string[];
    flags: string[];
  };
  /** Version 1 has `oddities` for `unsnapshotted`. */
  opening: Snapshot & { oddities?: FileResult[] };
  head: HeadMark;
  config?: Partial<Config>;
  waitedAt?: string;
}

type OldResting = { name: 'idle' | 'unopened'; task?: undefined } | { name: 'working' | 'waiting'; task: OldTask };

interface OldRound {
  name: 'gating' | 'reviewing';
  run: string;
  startedBy: 'user' | 'trigger';
  resting: OldResting;
  /** The process that runs its gates, or that sees it through. With neither, the main agent calls its seats. */
  pid?: number;
  hosted?: { pid: number; prompts: Masked[]; wrote?: boolean };
  newTask?: OldTask;
  sendsBack?: boolean;
  scope?: Masked;
  calls: Record<string, PendingCall>;
  stalls: number;
  interrupted?: boolean;
}

interface Version2 {
  state: OldResting | OldRound;
  auto?: boolean;
  scope: { prompts: Masked[]; plan?: Masked };
  handedOver?: boolean;
  turnRounds?: number;
}

interface Version1 extends Omit<Version2, 'state'> {
  task?: OldTask & { touched: boolean };
  cannotOpen?: boolean;
  active?: Pick<OldRound, 'run' | 'startedBy' | 'scope' | 'stalls' | 'interrupted'> & {
    gatingPid?: number;
    task?: OldTask;
    flags: string[];
    flights: OldRound['calls'];
  };
}

function asVersion2({ task, cannotOpen, active, ...session }: Version1): Version2 {
  const isTaskRound = active?.startedBy === 'trigger' && task !== undefined;
  const flagged = (one: OldTask, flags: string[]) => ({
    ...one,
    loop: { ...one.loop, flags: [...new Set([...one.loop.flags, ...flags])] },
  });
  const roundFlags = isTaskRound ? active.flags : [];
  let resting: OldResting = { name: cannotOpen ? 'unopened' : 'idle' };
  if (task) resting = { name: task.touched ? 'working' : 'waiting', task: flagged(task, roundFlags) };
  if (!active) return { ...session, state: resting };
  const { gatingPid: pid, task: begun, flags, flights: calls, ...round } = active;
  const newTask = begun && !isTaskRound ? flagged(begun, flags) : undefined;
  return { ...session, state: { ...round, name: pid ? 'gating' : 'reviewing', pid, resting, newTask, calls } };
}

export function takeSessions(repo: Repo, ledger: Ledger, old: OldData, history: History, ownFile: string | undefined) {
  const facts: Fact[] = [];
  let rewrites = (_idOf: IdOf, _since: number): Rewrite[] => [];
  for (const { file, gitDir, version, data } of old.sessions) {
    const session = version === 1 ? asVersion2(data as Version1) : (data as Version2);
    const round = 'run' in session.state ? session.state : undefined;
    const resting = 'run' in session.state ? session.state.resting : session.state;
    if (resting.task) facts.push(...takeFindings({ ...repo, gitDir }, ledger, resting.task, history));
    if (file !== ownFile) continue;

    const owner = round?.pid ?? round?.hosted?.pid;
    if (owner && isRunning(owner))
      throw new StoreError(
        `An earlier Tribunal (process ${owner}) is still reviewing in this session. Wait for its verdict, or start a new session.`,
      );
    const parked = round && !owner ? takeRun(repo, ledger, old, history, round.run, TRIAGE in round.calls) : undefined;
    facts.push(...(parked?.facts ?? []));
    rewrites = (idOf, since) => {
      const { files = [], keepsTriage = false } = parked?.convert(idOf, since) ?? {};
      const data = sessionToday(
        repo,
        session,
        resting,
        parked && round && { ...round, calls: callsOf(round, keepsTriage) },
      );
      return [...files, { file, data, version: SESSION_VERSION }];
    };
  }
  return { facts, rewrites };
}

/** Its reports have mostly told of them already. Gives the disputes that triage has yet to weigh. */
function takeFindings(repo: Repo, ledger: Ledger, { loop }: OldTask, history: History): Fact[] {
  const { baseline, judged, reviewed, open, kept = [] } = loop;
  if (open.length + kept.length === 0) return [];
  const tree = reviewed ?? judged.at(-1) ?? baseline;
  // One that went untriaged is stored as less than blocking.
  const blockers = open.map(({ dispute: _, ...blocker }): JudgedFinding => ({ ...blocker, severity: 'blocking' }));
  const at = new Date().toISOString();
  history.take({
    report: { run: '', startedAt: at, triage: 'skipped', findings: [...blockers, ...kept] },
    span: { base: baseline, baseTree: baseline, tree, branch: currentBranch(repo) },
    hasTrees: hasObject(repo, baseline) && hasObject(repo, tree),
    isLatest: true,
  });
  return blockers.flatMap((blocker, index): Fact[] => {
    const [key = '', reason] = [history.keys.get(blocker), open[index]?.dispute];
    const isKnown = [...ledger.tagged(key)].some(({ fact }) => fact.kind === 'disputed' && fact.reason === reason);
    return reason && !isKnown ? [{ kind: 'disputed', key, at, by: 'the agent', reason }] : [];
  });
}

/** Triage's answer would name the findings by ids that they no longer have. No job is due with that count of attempts. */
function callsOf({ calls }: OldRound, keepsTriage: boolean): Record<string, PendingCall> {
  const entries = Object.entries(calls).map(([agent, { job, ...call }]): [string, PendingCall] => {
    const attempt = job.seat === TRIAGE && !keepsTriage ? -1 : job.attempt;
    return [agent, { ...call, job: { ...job, kind: 'seat', attempt } }];
  });
  return Object.fromEntries(entries);
}

/** A round whose process has gone is dropped. Its task is reviewed at the next stop. */
function sessionToday(repo: Repo, old: Version2, resting: OldResting, parked: OldRound | undefined): Session {
  const { auto, handedOver = false, turnRounds = 0 } = old;
  const spoken = ('hosted' in old.state && old.state.hosted?.prompts) || [];
  const scope = { ...old.scope, prompts: [...new Set([...old.scope.prompts, ...spoken])] };
  const session = { ...NEW_SESSION, auto, scope, handedOver, turnRounds };
  if (!resting.task && !parked) return session;
  const at = diskTime(repo);
  const now = beginWork(
    repo,
    withUnheldStamps(
      repo,
      snapshotWorkingTree(repo, () => false),
    ),
    at,
  );
  const task = resting.task && taskToday(repo, resting.task, resting.name === 'working', now);
  if (!parked) return { ...session, task };
  const { run, startedBy, newTask, sendsBack: fix, calls, stalls, interrupted } = parked;
  const opened = { work: now, newTask: newTask && rulesToday(newTask), fix, scope: parked.scope };
  const automatic = task && !newTask ? 'task' : 'handover';
  const of = startedBy === 'user' ? 'command' : automatic;
  return { ...session, task, round: { run, of, prompts: [], opened, calls, stalls, interrupted } };
}

function rulesToday({ loop, config }: OldTask): Pick<Task, 'loop' | 'config'> {
  const { open: _, kept: __, reviewed: checked, ...rest } = loop;
  return { loop: { ...rest, checked }, config: config && { ...DEFAULTS, ...config } };
}

/** Nothing says who made its edits, so all up to the agent's last tool call are the agent's, as they were then. */
function taskToday(repo: Repo, old: OldTask, isWorking: boolean, now: Work): Task {
  const { loop, head, waitedAt } = old;
  const { oddities, ...rest } = old.opening;
  const opening = { ...rest, unsnapshotted: oddities ?? rest.unsnapshotted };
  const judged = loop.judged.at(-1);
  const rested = isWorking ? undefined : (waitedAt ?? judged);
  const seen = rested && hasObject(repo, rested) ? { tree: rested, unsnapshotted: [], at: 0 } : now.seen;
  const from = [judged, opening.tree].find((tree) => tree && hasObject(repo, tree)) ?? seen.tree;
  const written = listChangedFiles(repo, from, seen.tree, { renames: false }).map(({ path }) => path);
  const work = { ...now, opening, seen, head: { ...head, branch: now.head.branch }, written };
  return { ...rulesToday(old), work, isActive: false, isDue: isWorking };
}
