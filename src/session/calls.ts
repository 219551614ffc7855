/** How a round's seats are called: by the host through the bridge, by the main agent, or as processes beside those. */
import { spawn } from 'node:child_process';
import { openRepo } from '../change/git.ts';
import type { Tokens } from '../cost/cost.schema.ts';
import type { CallEffect } from '../loop/session-events.ts';
import { deliver, promptFor, retryNote } from '../pipeline/answers.ts';
import { drive } from '../pipeline/drive.ts';
import type { Watcher } from '../pipeline/request.ts';
import type { Review } from '../pipeline/review.ts';
import { codeDirOf, refreshReview, resumeReview } from '../pipeline/stored-review.ts';
import { dueCalls } from '../review/machine.ts';
import type { Job, SeatJob } from '../review/run.ts';
import { isOwnProcess, seatNamed } from '../review/seats.ts';
import type { Reply } from '../seats/backends/replies.ts';
import { runPath } from '../store/runs.ts';
import { readSession } from '../store/sessions.ts';
import { withLease } from '../store/writing.ts';
import { pluginPath } from '../system/plugin-root.ts';
import type { Bridge, SeatCall } from './events.ts';
import { andThen, HOOK_DEADLINE, type Hook, type Outcome, type Place, untilCancelled } from './hook.ts';

/** Jobs that begin within this time are first shown together. */
const STATUS_DELAY_MS = 50;

const agentFor = ({ host }: Hook, { seat }: SeatJob) => (host.agents.includes(seat) ? seat : 'guest');
const isCommandJob = ({ run }: Review, job: Job) => job.kind === 'seat' && isOwnProcess(seatNamed(run, job.seat));

/** What `drive` needs to have the host call the seats, with no turn of the main agent. */
export function hostWatcher(hook: Hook, bridge: Bridge, review: Review): Watcher {
  const running = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  function show(label: string, change: 'add' | 'delete'): void {
    running[change](label);
    const status = { stage: review.run.stage, running: [...running] };
    clearTimeout(timer);
    if (running.size > 0) timer = setTimeout(() => bridge.showStatus(status), STATUS_DELAY_MS);
  }

  async function call(job: SeatJob, timeoutMs: number, cancelled = hook.signal): Promise<Reply> {
    cancelled.throwIfAborted();
    const limit = AbortSignal.timeout(Math.ceil(timeoutMs));
    const signal = AbortSignal.any([limit, cancelled]);
    const reply = await bridge.callSeat({ review, job, agent: agentFor(hook, job), cwd: hook.cwd, signal });
    cancelled.throwIfAborted();
    const unreachable = `it gave no answer within ${Math.round(timeoutMs / 1000)} s`;
    return limit.aborted ? { code: 'limit', unreachable, tokens: reply.tokens } : reply;
  }

  const calls: Promise<Reply>[] = [];
  const callHost: typeof call = (...args) => {
    const made = call(...args);
    calls.push(made);
    // An error ends the whole drive, so it waits for the answers that are on their way.
    return made.catch(() => Promise.allSettled(calls).then(() => made));
  };
  return { callHost, progress: { begin: (label) => show(label, 'add'), end: (label) => show(label, 'delete') } };
}

export async function reviewOf(hook: Hook, run: string): Promise<Review> {
  const root = readSession(hook).round?.opened?.root;
  if (hook.review?.run.id !== run) hook.review = await resumeReview(root ? openRepo(root) : hook.repo, run);
  return hook.review;
}

/** The due jobs by the agent that takes them. An agent has one call out at a time, so its name tells which job. */
export function agentJobs(hook: Hook, review: Review): Map<string, SeatJob> {
  const jobs = new Map<string, SeatJob>();
  for (const job of dueCalls(review.run))
    if (!isCommandJob(review, job) && !jobs.has(agentFor(hook, job))) jobs.set(agentFor(hook, job), job);
  return jobs;
}

/** A call of the main agent's, from the tool call to its result. */
export async function followCall(hook: Hook, effect: CallEffect): Promise<Outcome> {
  const { run } = effect;
  const { event, host, cwd } = hook;
  if (effect.kind === 'brief' && host.promptsAt !== 'start') return undefined;
  const review = await reviewOf(hook, run);
  switch (effect.kind) {
    case 'find-job':
      return andThen({ ...effect, kind: 'job-found', job: agentJobs(hook, review).get(effect.agent), now: Date.now() });
    case 'launch': {
      const { seat, model } = effect.job;
      const prompt = host.promptsAt === 'call' ? await agentPrompt({ ...effect, review, cwd }) : undefined;
      return { kind: 'launch', seat, prompt, model, effort: seatNamed(review.run, seat).effort };
    }
    case 'brief':
      return { kind: 'brief', prompt: await agentPrompt({ ...effect, review, cwd }) };
    case 'take-answer': {
      if (event.kind !== 'answer') return undefined;
      const { job, spent, startedAt } = effect.call;
      const reply = await event.reply();
      await deliver(review, job, { ...reply, tokens: lessSpent(reply.tokens, spent) }, Date.now() - startedAt);
      const retry = dueCalls(review.run).find(
        ({ seat, part, attempt, errors }) =>
          seat === job.seat && part === job.part && attempt === job.attempt + 1 && errors,
      );
      return andThen({ kind: 'answer-taken', run, agent: effect.agent, retry, spent: reply.tokens, now: Date.now() });
    }
    case 'ask-again':
      return { kind: 'retry', reason: retryNote(effect.job.errors ?? []) };
    case 'close-calls': {
      const silent: Reply = effect.stall
        ? { code: 'other', unreachable: 'it ended without an answer' }
        : { code: 'limit', unreachable: 'it ended without an answer, as a subagent does at its turn limit' };
      for (const { job, startedAt, error } of effect.failed)
        await deliver(review, job, error === undefined ? silent : { unreachable: error }, Date.now() - startedAt);
      return andThen({ ...effect, kind: 'calls-closed' });
    }
  }
}

/** A guest has no instructions of its own, so they open its prompt. */
export async function agentPrompt({ review, job, agent, cwd }: Omit<SeatCall, 'signal'>): Promise<string> {
  const codeDir = codeDirOf(review);
  const prompt = await promptFor(review, job, codeDir === cwd ? undefined : codeDir);
  return agent === job.seat ? prompt : `${seatNamed(review.run, job.seat).instructions}\n\n${prompt}`;
}

/** A transcript counts an agent's tokens from its start. */
function lessSpent(tokens: Tokens = {}, spent: Record<string, number | undefined> = {}): Tokens {
  const less = Object.entries(tokens).map(([key, count]) => [key, count && Math.max(count - (spent[key] ?? 0), 0)]);
  return Object.fromEntries(less);
}

/** Starts a process that outlives this hook. If it dies, the hook that next needs its answers runs them itself. */
export function startCommandSeats({ repo, sessionId }: Hook, review: Review): void {
  if (!dueCalls(review.run).some((job) => isCommandJob(review, job))) return;
  const args = [pluginPath('scripts', 'command-seats.mjs'), sessionId, review.run.id, review.repo.root];
  const child = spawn(process.execPath, args, { cwd: repo.root, detached: true, stdio: 'ignore', windowsHide: true });
  child.on('error', () => {}).unref();
}

/** Waits for any other process that is running them, then runs what is left. */
export async function runCommandSeats(place: Place, review: Review): Promise<void> {
  await untilCancelled(place, review.run.id, (signal) =>
    withLease(runPath(review.repo, review.run.id, 'command-seats'), signal, () => {
      refreshReview(review);
      return drive(review, (job) => isCommandJob(review, job), { signal, deadline: HOOK_DEADLINE });
    }),
  );
}
