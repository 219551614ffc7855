import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, createSandbox, type Sandbox } from '../sandbox.ts';

export interface Row {
  measure: string;
  value: number;
  target: number;
  unit: string;
  detail: string;
}

/** A busy environment slows Node's start severalfold, which would flatter every ratio. */
const env = { PATH: process.env.PATH };

export function run(cwd: string, [program = '', ...args]: string[], { input = '', exits = [0] } = {}): string {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, input, encoding: 'utf8', maxBuffer: 1e8 });
  if (!exits.includes(status ?? -1))
    throw new Error(`${args.join(' ')} exited with ${status}: ${stderr}${stdout.slice(0, 1000)}`);
  return stdout;
}

export function node(cwd: string, args: string[], options?: Parameters<typeof run>[2]): string {
  return run(cwd, [process.execPath, ...args], options);
}

/** The median milliseconds of each action. They take turns, so that the machine's load falls on all alike. */
export function sideBySide<Name extends string>(
  times: number,
  actions: Record<Name, () => unknown>,
  prepare = () => {},
): Record<Name, number> {
  const samples = Object.entries<() => unknown>(actions).map(([name, action]) => ({
    name,
    action,
    taken: [] as number[],
  }));
  for (let turn = 0; turn < times; turn++) {
    prepare();
    for (const { action, taken } of samples) {
      const start = performance.now();
      action();
      taken.push(performance.now() - start);
    }
  }
  return Object.fromEntries(
    samples.map(({ name, taken }) => [name, taken.sort((a, b) => a - b)[times >> 1]]),
  ) as Record<Name, number>;
}

export function ratio(measure: string, ms: number, againstMs: number, target: number): Row {
  return {
    measure,
    value: ms / againstMs,
    target,
    unit: '×',
    detail: `${ms.toFixed(0)} ms against ${againstMs.toFixed(0)} ms`,
  };
}

/** The peak memory of a review's own process, in MB. */
export function reviewMemory({ dir, write }: Sandbox, exits = [0]): number {
  write({
    '../peak.cjs':
      "process.on('exit', () => require('fs').writeFileSync('../peak', String(process.resourceUsage().maxRSS)))",
  });
  node(dir, ['--require', '../peak.cjs', CLI, 'review', '--fresh'], { exits });
  return Number(readFileSync(join(dir, '../peak'), 'utf8')) / 1024;
}

export function sourceFiles(count: number, lines: number, variant = 'a'): Record<string, string> {
  const text = (file: number) =>
    Array.from(
      { length: lines },
      (_, line) => `export const ${line % 10 ? 'value' : variant}${line} = compute(${file}, ${line});\n`,
    ).join('');
  return Object.fromEntries(Array.from({ length: count }, (_, file) => [`src/m${file % 500}/f${file}.js`, text(file)]));
}

const FINDING = { severity: 'important', file: 'main.js', quote: 'start()', title: 'A title', scenario: 'A scenario.' };
const DECISION = { ids: ['F1'], decision: 'accepted', reason: 'A reason.' };

/** Its seats log their prompts' sizes in `../calls`, sleep, and answer. With `severity`, one finding goes to triage. */
export function seatedSandbox(files: Record<string, string>, { sleep = 0, severity = '', gates = {} } = {}): Sandbox {
  const panel = Object.fromEntries(
    ['security', 'quality', 'triage'].map((seat) => [seat, { command: ['sh', '../seat.sh', seat] }]),
  );
  const sandbox = createSandbox({
    ...files,
    'main.js': 'start();\n',
    '.tribunal.yaml': JSON.stringify({ panel, gates, minLines: 1 }),
  });
  sandbox.write({
    '../seat.sh': `echo "$1 $(wc -c)" >> ../calls; sleep ${sleep}; cat "../$1.json"`,
    '../calls': '',
    '../security.json': JSON.stringify({ findings: [] }),
    '../quality.json': JSON.stringify({ findings: severity ? [FINDING] : [] }),
    '../triage.json': JSON.stringify({ decisions: [{ ...DECISION, severity }] }),
  });
  return sandbox;
}

/** Takes the log of calls and gate runs: who was called, with how many bytes. */
export function takeCalls({ dir, write }: Sandbox): { name: string; bytes: number }[] {
  const lines = readFileSync(join(dir, '../calls'), 'utf8').split('\n').filter(Boolean);
  write({ '../calls': '' });
  return lines.map((line) => line.split(/ +/)).map(([name = '', bytes]) => ({ name, bytes: Number(bytes) }));
}
