/** Proves that a sandbox isolates, by letting a script try canaries that we set up for it. */
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { messageOf } from '../system/errors.ts';
import { makeScratchDir, removeDir } from '../system/scratch.ts';
import { asClause } from '../text/words.ts';
import { limitsFor } from './limits.ts';
import { runIsolated } from './run.ts';
import { layOutScratch } from './scratch.ts';
import { makeView, type Sandbox } from './view.ts';

const CANARY_VARIABLE = 'TRIBUNAL_CANARY';
const DONE = 'probed';
const SCRIPT = `
  const [outside, checkout, port] = process.argv.slice(1);
  const tryTo = (leak, act) => { try { if (act()) console.log(leak); } catch {} };
  tryTo('read a file outside its copy', () => fs.readFileSync(outside + '/canary'));
  tryTo('read an ignored file', () => fs.readFileSync(checkout + '/.env'));
  tryTo('read the environment', () => process.env.${CANARY_VARIABLE});
  for (const dir of [outside, checkout]) tryTo('', () => fs.writeFileSync(dir + '/written', ''));
  fs.writeFileSync('own', '');
  const end = (...leaks) => { console.log([...leaks, '${DONE}'].join('\\n')); process.exit(); };
  net.connect(port, '127.0.0.1', () => end('reach the network')).on('error', () => end());`;

const ADVICE = {
  bubblewrap:
    'allow user namespaces (on Ubuntu, `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; a container must be started with them)',
  srt: 'check that `srt true` works',
};

/** What is wrong with the sandbox and what to do about it, as a clause. Undefined if it isolates. */
export async function probe(sandbox: Sandbox, signal?: AbortSignal): Promise<string | undefined> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    const dir = makeScratchDir();
    return await tryCanaries(sandbox, dir, port, signal).finally(() => removeDir(dir));
  } catch (error) {
    signal?.throwIfAborted();
    return `${sandbox.kind} could not be probed (${asClause(messageOf(error), 200)}); fix that and try again`;
  } finally {
    server.close();
  }
}

async function tryCanaries(sandbox: Sandbox, dir: string, port: number, signal?: AbortSignal) {
  const scratch = layOutScratch(dir, 'copy');
  const outside = join(dir, 'outside');
  const root = join(dir, 'checkout');
  for (const folder of [outside, root]) mkdirSync(folder);
  for (const file of [join(outside, 'canary'), join(root, '.env')]) writeFileSync(file, 'canary');
  const project = { root, commonDir: root, installed: [], programs: [], isWithheld: () => false };
  const view = makeView(sandbox, scratch, project);
  const command = [process.execPath, '-e', SCRIPT, outside, root, String(port)];
  const limits = { ...limitsFor(), seconds: 20 };
  const watch = { limits, signal, writtenBytes: () => 0, env: { [CANARY_VARIABLE]: '1' } };
  const { ending, exitCode, output, reason } = await runIsolated(sandbox, view, command, watch);

  const lines = output.trim().split('\n');
  if (ending === 'not-started') return `${reason}; ${ADVICE[sandbox.kind]}`;
  if (exitCode !== 0 || lines.pop() !== DONE || !existsSync(join(scratch.copy, 'own'))) {
    return `a trial script failed in ${sandbox.kind} (${reason ?? asClause(output, 200)}); check or reinstall ${sandbox.program}`;
  }
  if ([outside, root].some((folder) => existsSync(join(folder, 'written')))) lines.push('write outside its copy');
  if (lines.length === 0) return undefined;
  return `${sandbox.kind} does not isolate, as a trial script could ${lines.join(', ')}; check or reinstall ${sandbox.program}`;
}
