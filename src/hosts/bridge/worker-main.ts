/** `scripts/bridge.mjs`: our side of the bridge. It lives for one event, and ends when the host closes its input. */
import { once } from 'node:events';
import type { Bridge, HookReply } from '../../session/events.ts';
import { isIdle } from '../../session/idle.ts';
import { TRANSLATORS } from '../hosts.ts';
import { lines, tell } from './parent.ts';
import type { Opening } from './protocol.ts';

const SEAT_CALLERS = {
  claude: () => import('../claude-code/seat-call.ts'),
  copilot: () => import('../copilot-cli/seat-call.ts'),
};

async function answerEvent({ host, eventName, payload, canDetach }: Opening): Promise<HookReply | undefined> {
  const input = await TRANSLATORS[host].read(eventName, payload);
  if (!input || isIdle(input)) return undefined;
  const bridge: Bridge = {
    isDetached: false,
    gone: hostGone.signal,
    callSeat: async (call) => (await SEAT_CALLERS[host]()).callSeat(call),
    showStatus: (status) => tell({ kind: 'status', status }),
    giveUp: (cause) => tell({ kind: 'broken', cause }),
    detach() {
      if (canDetach && !bridge.isDetached) tell({ kind: 'detach' });
      bridge.isDetached = canDetach;
    },
  };
  return (await import('../handle.ts')).handleEvent(input, TRANSLATORS[host], { say() {}, bridge, hasBridge: true });
}

const hostGone = new AbortController();
process.stdout.on('error', () => hostGone.abort());
lines.on('close', () => hostGone.abort());
const [opening] = await once(lines, 'line');
tell({ kind: 'done', reply: await answerEvent(JSON.parse(opening)) });
process.stdin.destroy();
