/** `scripts/hook.cjs HOST EVENT`, with the payload on stdin. It always exits 0: a crash could deny anyone's tool call. */
import { readFileSync, writeSync } from 'node:fs';
import type { HostName } from '../config/hosts.ts';
import type { HookReply } from '../session/events.ts';
import { inEditedWorktree, settleQuickly } from '../session/idle.ts';
import { CHILD_VARIABLE, SEAT_VARIABLE } from '../system/environment.ts';
import { findSocket, handOver } from './bridge/socket.ts';
import { TRANSLATORS } from './hosts.ts';
import { type Payload, PayloadError } from './payload.ts';

const [hostName, eventName = ''] = process.argv.slice(2);
const host = TRANSLATORS[hostName as HostName];

async function answer(payload: Payload): Promise<HookReply | undefined> {
  const read = await host.read(eventName, payload);
  const input = read && inEditedWorktree(read);
  if (!input || (process.env[SEAT_VARIABLE] && input.event.kind !== 'read') || (await settleQuickly(input))) return;
  const { event } = input;
  if (event.kind === 'stop' || event.kind === 'push' || event.kind === 'command') {
    const kind = event.kind === 'command' && event.name === 'review' ? 'review' : event.kind;
    const socket = findSocket(host.name, input.sessionId);
    const handled = socket && (await handOver(socket, { kind, eventName, payload }));
    if (handled) return handled.reply;
  }
  const say = (message: string) => process.stdout.write(host.progress?.(message) ?? '');
  const hasBridge = findSocket(host.name, input.sessionId) !== undefined;
  return (await import('./handle.ts')).handleEvent(input, host, { say, hasBridge });
}

async function main(): Promise<void> {
  let payload: Payload = {};
  let reply: HookReply | undefined;
  try {
    payload = JSON.parse(readFileSync(0, 'utf8'));
    reply = await answer(payload);
  } catch (error) {
    // A parser's message would quote the payload, which may hold a secret.
    const cause = error instanceof PayloadError ? error.message : 'it is cut off or of an unknown shape';
    const user = `Tribunal could not read the host's ${eventName} event (${cause}), so it reviewed nothing. Run \`tribunal doctor\`.`;
    reply = { kind: 'tell', user };
  }
  if (reply) process.stdout.write(host.write(eventName, payload, reply));
}

if (process.env[SEAT_VARIABLE] || !process.env[CHILD_VARIABLE])
  main().catch((error) => writeSync(2, `Tribunal's hook failed, so it reviewed nothing: ${error}\n`));
