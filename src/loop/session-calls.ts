/** The part of the session's machine that follows the main agent's calls to our agents. */
import { type CallEffect, type CallEvent, type Reduced, type Return, to } from './session-events.ts';
import { isParked, type PendingCall, type Round, type Session } from './session-state.ts';

/** How often a dispatch may come to nothing, between two answers, before its seats count as failed. */
const MAX_STALLS = 3;

export function reduceCalls(session: Session, event: CallEvent): Reduced {
  const { round } = session;
  const deny = (agent: string, why: 'no-review' | 'not-due') => to(session, { kind: 'deny-call', agent, why });
  if (event.kind === 'call' && round?.isHosted)
    return event.run === round.run ? to(session) : deny(event.agent, 'not-due');
  // What an effect has learnt counts only while its run is under way.
  if (!isParked(round) || ('run' in event && event.run !== undefined && event.run !== round.run))
    return event.kind === 'call' || event.kind === 'job-found' ? deny(event.agent, 'no-review') : to(session);

  const { run, calls } = round;
  if (event.kind === 'returned') return to(session, ...closeReturned(round, event.calls));
  if (event.kind === 'calls-closed') {
    const left = Object.entries(calls).filter(([agent]) => !event.agents.includes(agent));
    const stalls = round.stalls + (event.stall ? 1 : 0);
    const closed = { ...session, round: { ...round, calls: Object.fromEntries(left), stalls } };
    // Only the hook that closes the last call goes on, or the agent would be given one order twice.
    if (left.length > 0) return to(closed);
    return to(closed, { kind: 'resume', run, givesUp: event.stall === 'stopped' && stalls >= MAX_STALLS });
  }

  const { agent } = event;
  const call = calls[agent];
  const withCall = (changed: PendingCall, stalls = round.stalls) => {
    return { ...session, round: { ...round, calls: { ...calls, [agent]: changed }, stalls } };
  };
  if (event.kind === 'call') return to(session, { kind: 'find-job', run, agent });
  if (event.kind === 'job-found') {
    const { job, now: startedAt } = event;
    return job && !call
      ? to(withCall({ job, startedAt }), { kind: 'launch', run, agent, job })
      : deny(agent, 'not-due');
  }
  if (!call || (event.kind === 'started' && call.agentId)) return to(session);
  if (event.kind === 'backgrounded') return to(withCall({ ...call, background: true }));
  if (event.kind === 'started')
    return to(withCall({ ...call, agentId: event.agentId }), { kind: 'brief', run, agent, job: call.job });
  if (event.kind === 'answer') {
    // An agent of a cancelled run may still answer under the same name, and so may one that never got its prompt.
    const isExpected = call.agentId ? call.agentId === event.agentId : !event.needsStart;
    return isExpected ? to(session, { kind: 'take-answer', run, agent, call }) : to(session);
  }
  const { retry: job, spent, now: startedAt } = event;
  if (!job) return to(withCall({ ...call, answered: true }, 0));
  // The one retry stays in the agent's own conversation, which costs the main agent nothing.
  return to(withCall({ ...call, job, spent, startedAt }, 0), { kind: 'ask-again', run, agent, job });
}

function closeReturned({ run, calls, stalls }: Round, returns: Return[]): CallEffect[] {
  const ended = Object.entries(calls).flatMap(([name, call]) => {
    const found = returns.find((one) =>
      one.agentId && call.agentId ? one.agentId === call.agentId : one.agent === name,
    );
    return found ? { name, call: { ...call, error: found.error }, refused: found.refused } : [];
  });
  const failed = ended.filter(({ refused }) => !refused || stalls >= 2 * MAX_STALLS).map(({ call }) => call);
  const stall = ended.some(({ refused }) => refused) ? 'refused' : undefined;
  return ended.length > 0 ? [{ kind: 'close-calls', run, agents: ended.map(({ name }) => name), failed, stall }] : [];
}
