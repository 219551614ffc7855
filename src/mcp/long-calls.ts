/** What keeps a review going although clients give up: some after a time without progress, some after a fixed time. */
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { oneLine } from '../report/plain.ts';

/** Copilot CLI gives up on a call after 180 s without progress, and the SDK's client after 60 s. */
const HEARTBEAT_MS = 15_000;

/** A notification for each gate and job, and a heartbeat between them. */
export function notifyProgress(send: (step: { progress: number; message: string }) => void) {
  const labels = new Set<string>();
  let steps = 0;
  // The number must rise each time. There is no total, since retries and triage are not known ahead.
  const notify = (message: string) => send({ progress: ++steps, message: oneLine(message) });
  const heartbeat = setInterval(() => notify(`Still running: ${[...labels].join(', ') || 'the review'}`), HEARTBEAT_MS);
  return {
    begin(label: string) {
      labels.add(label);
      notify(`${label}: started`);
    },
    end(label: string, outcome: string) {
      labels.delete(label);
      notify(`${label}: ${outcome}`);
    },
    close: () => clearInterval(heartbeat),
  };
}

type Work = (signal: AbortSignal) => Promise<CallToolResult>;
type Running = { result: Promise<CallToolResult>; controller: AbortController; callers: number };

const running = new Map<string, Running>();

/** A call with the `key` of one that is under way waits for that one. `signal` has the client's words as its reason. */
export async function joinOrStart(key: string, signal: AbortSignal, work: Work): Promise<CallToolResult> {
  signal.throwIfAborted();
  const earlier = running.get(key);
  const call = earlier && !earlier.controller.signal.aborted ? earlier : start(key, work);
  const leave = () => {
    call.callers--;
    if (call.callers === 0 && !/timed?[ -]?out/i.test(String(signal.reason))) call.controller.abort();
  };
  call.callers++;
  signal.addEventListener('abort', leave);
  const result = await call.result.finally(() => signal.removeEventListener('abort', leave));
  // The files have changed since that review began, so it does not answer this call.
  return call === earlier && result.structuredContent?.stale ? joinOrStart(key, signal, work) : result;
}

function start(key: string, work: Work): Running {
  const controller = new AbortController();
  const result = work(controller.signal).finally(() => running.get(key) === call && running.delete(key));
  const call: Running = { result, controller, callers: 0 };
  running.set(key, call);
  return call;
}

export function abortLongCalls(): void {
  for (const { controller } of running.values()) controller.abort();
}
