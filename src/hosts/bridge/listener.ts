/** The far end of `handOver`. */
import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Handover } from './protocol.ts';

/** `take`'s signal fires when the hook is gone. What `take` throws is an error of the server. */
export function listen(path: string, take: (handover: Handover, signal: AbortSignal) => Promise<unknown>): Server {
  async function accept(socket: Socket): Promise<void> {
    const hookGone = new AbortController();
    socket.on('error', () => {}).on('close', () => hookGone.abort());
    const [line] = await once(createInterface({ input: socket }), 'line');
    socket.end(JSON.stringify(await take(JSON.parse(line), hookGone.signal)) ?? '');
  }

  const server = createServer((socket) =>
    accept(socket).catch((error) => {
      socket.destroy();
      server.close().emit('error', error);
    }),
  );
  const isFile = process.platform !== 'win32';
  // A resumed session has the same id.
  if (isFile) rmSync(path, { force: true });
  process.on('exit', () => server.close());
  for (const name of ['SIGTERM', 'SIGHUP']) process.on(name, () => process.exit());
  return server.listen(path, () => isFile && chmodSync(path, 0o600));
}
