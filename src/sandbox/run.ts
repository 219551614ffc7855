/** One command in a sandbox, watched until it ends or passes a limit. */
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { ScriptRun } from '../findings/repro.ts';
import { removeDir } from '../system/scratch.ts';
import { asClause } from '../text/words.ts';
import { bubblewrapArguments, srtArguments } from './isolation.ts';
import { type Limits, supervise, type Watch } from './limits.ts';
import { clearTemporary } from './scratch.ts';
import { searchPath } from './toolchains.ts';
import { makeTemporaryFolders, type Sandbox, type View } from './view.ts';

const MAX_COMMAND_BYTES = 100_000;
/** Linux refuses more than this to anyone but root. It counts threads, and so lies far above our own limit. */
const MAX_THREADS = 4096;
const BLOCKS_PER_MB = 2048;
const STARTED = 'tribunal: started\n';
const NO_PROGRAM = 'tribunal: no such program\n';

/** Outside the sandbox. The script gets a real pipe, so that it can open /dev/stderr and cannot reach the file. */
const OUTER_SHELL = `
  echo $$ >pid; ulimit -c 0; blocks=$1; shift
  { "$@" 2>&1; echo $? >status; } | { ulimit -f "$blocks"; exec cat >>output; }`;

/** Inside it. The first line that it prints tells a script's failure from the sandbox's. */
const INNER_SHELL = `
  cd "$1" || exit; ulimit -f "$2"; shift 2
  { ulimit -u ${MAX_THREADS} || ulimit -p ${MAX_THREADS}; echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null
  case $1 in */*) [ -x "$1" ] ;; *) command -v -- "$1" >/dev/null ;; esac || { printf '${NO_PROGRAM}'; exit; }
  printf '${STARTED}'; (exec "$@"); exit $?`;

export const notStarted = (reason: string): ScriptRun => ({
  ending: 'not-started',
  exitCode: null,
  output: '',
  reason,
});
const stopped = (reason: string, output = ''): ScriptRun => ({
  ending: 'stopped',
  exitCode: null,
  output,
  reason,
});

export async function runIsolated(sandbox: Sandbox, view: View, command: string[], watch: Watch): Promise<ScriptRun> {
  const words = command.join(' ');
  if (!command[0] || words.includes('\0')) return notStarted('its command is empty or holds a NUL character');
  if (Buffer.byteLength(words) > MAX_COMMAND_BYTES)
    return notStarted(`its command is longer than ${MAX_COMMAND_BYTES} bytes`);

  const { root } = view.scratch;
  makeTemporaryFolders(view);
  for (const name of ['pid', 'status', 'output']) writeFileSync(join(root, name), '');
  // `srt` makes sockets in its temporary folder, and on macOS a socket's path has at most 104 bytes.
  const sockets = sandbox.kind === 'srt' ? mkdtempSync('/tmp/tribunal-srt-') : undefined;
  const line = [...commandLine(sandbox, view, watch.limits, sockets ?? root), ...command];
  const reason = await supervise(line, root, watch).finally(() => sockets && removeDir(sockets));
  await clearTemporary(view.scratch);

  const printed = readFileSync(join(root, 'output'), 'utf8');
  const status = readFileSync(join(root, 'status'), 'utf8');
  const start = printed.indexOf(STARTED);
  const output = start < 0 ? '' : printed.slice(start + STARTED.length);
  // Half of a secret would no longer be recognised, and so not masked.
  if (reason) return stopped(reason, output.slice(0, output.lastIndexOf('\n') + 1));
  if (start >= 0 && status) return { ending: 'exited', exitCode: Number(status), output };
  if (start >= 0) return stopped('its sandbox was ended from outside', output);
  if (printed.includes(NO_PROGRAM)) return notStarted(`the sandbox has no program named ${asClause(command[0], 80)}`);
  return notStarted(`${sandbox.kind} did not start (${asClause(printed, 300) || `exit ${status.trim()}`})`);
}

function commandLine({ kind, program }: Sandbox, view: View, limits: Limits, ownTemporary: string): string[] {
  const blocks = (megabytes: number) => String(Math.ceil(megabytes * BLOCKS_PER_MB));
  const only = (env: object) => ['/usr/bin/env', '-i', ...Object.entries(env).map((pair) => pair.join('='))];
  return [
    // The sandbox's own environment can show in /proc, and its PATH must not lead into the copy.
    ...only({ PATH: [...searchPath(), '/usr/bin', '/bin'].join(delimiter), HOME: view.env.HOME, TMPDIR: ownTemporary }),
    ...['/bin/sh', '-c', OUTER_SHELL, 'sh', blocks(limits.outputMb)],
    ...[program, ...(kind === 'bubblewrap' ? bubblewrapArguments(view) : srtArguments(view)), '--'],
    ...only(view.env),
    ...['/bin/sh', '-c', INNER_SHELL, 'sh', view.cwd, blocks(limits.diskMb)],
  ];
}
