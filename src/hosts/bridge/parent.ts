/** The line from a worker or the relay to the host that has started it. */
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { BridgeError } from '../../session/events.ts';
import type { FromChild, Handover, Question, ToChild } from './protocol.ts';

const answers = new EventEmitter().setMaxListeners(0);

export const lines = createInterface({ input: process.stdin }).on('line', (line) => {
  const message: ToChild = JSON.parse(line);
  answers.emit(message.id, message);
});

export function tell(message: FromChild<Question | Handover>): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** Gives nothing once `signal` has fired, and throws a `BridgeError` if the host's interface fails. */
export async function ask(question: Question | Handover, signal: AbortSignal): Promise<unknown> {
  if (signal.aborted) return undefined;
  const id = randomUUID();
  tell({ kind: 'ask', id, question });
  const [reply]: ToChild[] = await once(answers, id, { signal }).catch(() => []);
  if (!reply) tell({ kind: 'cancel', id });
  if (reply?.error !== undefined) throw new BridgeError(reply.error);
  return reply?.answer;
}
