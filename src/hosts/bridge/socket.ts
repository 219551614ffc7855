/**
 * The command hook hands events to the module or the extension through a socket, since neither can have such hooks
 * itself: Copilot CLI would ask the user at every start, and for Team and Enterprise logins Claude Code gives them to no
 * module. If nothing listens, the hook does the work itself.
 */
import { existsSync } from 'node:fs';
import type { HostName } from '../../config/hosts.ts';
import type { Handled, Handover } from './protocol.ts';

export function socketPath(key: string): string {
  const name = `tribunal-${key.replace(/\W/g, '')}`;
  // The path of a socket has about 100 bytes at most, which a folder of the user's may exceed.
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}`;
}

/** The module outlives its session's id. A `claude` that the agent starts inherits the key, but has a pid of its own. */
export const claudeSocketPath = (key: string) => socketPath(`${key}_${process.env.CLAUDE_PID}`);

/** The socket of our module or extension, if one is running in this session. */
export function findSocket(host: HostName, sessionId: string): string | undefined {
  const key = process.env.TRIBUNAL_LINK;
  const path = host === 'claude' ? key && claudeSocketPath(key) : socketPath(sessionId);
  return path && existsSync(path) ? path : undefined;
}

/** With no result, the command hook must deal with the event. */
export async function handOver(path: string, handover: Handover): Promise<Handled | undefined> {
  const [{ connect }, { json }] = await Promise.all([import('node:net'), import('node:stream/consumers')]);
  const socket = connect(path);
  socket.write(`${JSON.stringify(handover)}\n`);
  return (json(socket) as Promise<Handled>).catch(() => undefined);
}
