/** What a module or extension knows of its session: whether the agent can be told something now, and what it is owed. */

export interface Link<Stop> {
  isAgentBusy: boolean;
  /** The host's own event of the agent's last stop, for as long as it rests. */
  lastStop?: Stop;
  /** An order that the agent has yet to get: it waits for the end of a turn, or stands in the host's queue. */
  unheard?: { is: 'owed'; order: string } | { is: 'queued' };
  backgroundReviews: number;
  /** The agent has stopped during one of them. */
  hasMissedStop?: boolean;
}

export const NEW_LINK: Link<never> = { isAgentBusy: false, backgroundReviews: 0 };

export type LinkEvent<Stop> =
  | { kind: 'turn-started' | 'detached' | 'woken' | 'cancelled' | 'session-ended' }
  | { kind: 'turn-ended'; isInterrupted: boolean }
  | { kind: 'stop'; stop: Stop }
  /** An event that the host waits for has its reply. */
  | { kind: 'answered'; hasVerdict: boolean; holdsPush: boolean }
  /** A review in the background has ended. One that was overtaken has no reply. */
  | { kind: 'finished'; hasReply: boolean; order?: string }
  | { kind: 'order' | 'wake-failed'; order: string };

/** The session judges a stop. An order goes in the reply to the event in hand, or wakes the agent. */
export type LinkEffect<Stop> =
  { kind: 'judge'; stop: Stop } | { kind: 'reply'; order: string } | { kind: 'wake'; order: string };

export function reduceLink<Stop>(link: Link<Stop>, event: LinkEvent<Stop>) {
  const { unheard, backgroundReviews, hasMissedStop, lastStop } = link;
  const to = (change: Partial<Link<Stop>>, effect?: LinkEffect<Stop>) => ({ link: { ...link, ...change }, effect });
  const give = (order: string, change: Partial<Link<Stop>> = {}) =>
    (change.isAgentBusy ?? link.isAgentBusy)
      ? to({ ...change, unheard: { is: 'owed', order } })
      : to({ ...change, unheard: { is: 'queued' } }, { kind: 'wake', order });
  const owed = unheard?.is === 'owed' ? unheard.order : undefined;
  const lessOwed = owed ? { unheard: undefined } : {};
  switch (event.kind) {
    case 'turn-started':
      return to({ isAgentBusy: true, lastStop: undefined });
    case 'turn-ended':
      return owed && !event.isInterrupted ? give(owed, { isAgentBusy: false }) : to({ isAgentBusy: false });
    case 'stop': {
      if (owed) return to(lessOwed, { kind: 'reply', order: owed });
      const resting = { isAgentBusy: false, lastStop: event.stop, unheard: undefined };
      if (backgroundReviews > 0) return to({ ...resting, hasMissedStop: true });
      // An agent that has yet to hear of its rework would seem to have stopped without changing anything.
      return unheard ? to(resting) : to(resting, { kind: 'judge', stop: event.stop });
    }
    case 'answered':
      if (event.hasVerdict) return to(lessOwed);
      // A push that waited for a review in the background is the first chance to tell the agent of its rework.
      return event.holdsPush && owed ? to(lessOwed, { kind: 'reply', order: owed }) : to({});
    case 'detached':
      return to({ ...lessOwed, backgroundReviews: backgroundReviews + 1 });
    case 'finished': {
      const left = Math.max(backgroundReviews - 1, 0);
      const after = { backgroundReviews: left, hasMissedStop: left > 0 && hasMissedStop };
      if (event.order) return give(event.order, after);
      // A stop that came during the review was not looked at, nor was an edit by the user.
      return lastStop && (event.hasReply || hasMissedStop) ? to(after, { kind: 'judge', stop: lastStop }) : to(after);
    }
    case 'order':
      return give(event.order);
    case 'woken':
      return to(owed ? {} : { unheard: undefined });
    case 'wake-failed':
      return to({ unheard: { is: 'owed', order: event.order } });
    case 'cancelled':
      return to({ hasMissedStop: false });
    case 'session-ended':
      // The next conversation has no task, so nothing would check a rework that it was ordered to do.
      return to({ unheard: undefined, lastStop: undefined });
  }
}
