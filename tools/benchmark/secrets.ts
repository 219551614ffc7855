import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openRepo } from '../../src/change/git.ts';
import { scanCommits } from '../../src/change/secret-scan.ts';
import { findSecrets } from '../../src/secrets/scan.ts';
import { createSandbox, type Sandbox } from '../sandbox.ts';
import { type Row, ratio, run, sourceFiles } from './measure.ts';

const TURNS = 11;

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

/** The scan of about 4 MB as it is, against the same scan with nothing decoded. */
export async function secrets(): Promise<Row[]> {
  const code = Object.values(sourceFiles(100, 1000)).join('');
  const random = (bytes: number) => randomBytes(bytes).toString('base64');
  const texts: [name: string, text: string, target: number][] = [
    ['source code', code, 1.5],
    [
      'a lock file',
      lines(25_000, (index) => `  p${index}@1.0.0:\n    resolution: {integrity: sha512-${random(64)}}`),
      1.5,
    ],
    ['embedded images', lines(30, () => `<img src="data:image/png;base64,${random(100_000)}">`), 1.5],
    // All that it decodes to is scanned as well, which alone adds three quarters.
    ['nothing but encoded text', Buffer.from(code.slice(0, 3e6)).toString('base64'), 1.5],
  ];
  const rows: Row[] = [];
  for (const [name, text, target] of texts) {
    const decoding: number[] = [];
    const plain: number[] = [];
    for (let turn = 0; turn < TURNS; turn++) {
      decoding.push(await cpuMs(() => findSecrets(text)));
      plain.push(await cpuMs(() => findSecrets(text, undefined, 0)));
    }
    rows.push(ratio(`The secret scan of ${name}, against one without base64`, median(decoding), median(plain), target));
  }
  return [...rows, await history(), ...(await limits())];
}

/** Makes the branch `topic`, with one commit for each set of files. */
function commitAll({ dir }: Sandbox, commits: readonly Record<string, string>[]): void {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.map((files, index) => {
    const head = `commit refs/heads/topic\ncommitter T <t@example.invalid> ${2e9 + index} +0000\n${data('Edit')}`;
    const edits = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`);
    return [head, index === 0 ? 'from main\n' : '', ...edits].join('');
  });
  run(dir, ['git', 'fast-import', '--quiet'], { input: stream.join('') });
}

async function wallMs(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Each commit adds ten lines to three of 100 files of 300 lines. */
async function history(): Promise<Row> {
  const files = Object.entries(sourceFiles(100, 300));
  const sandbox = createSandbox(Object.fromEntries(files));
  const edits = Array.from({ length: 200 }, (_, commit) => {
    const edited = files.filter((_, file) => (file + commit * 3) % files.length < 3);
    for (const file of edited) file[1] += lines(10, (line) => `export const more${commit}_${line} = compute(${line});`);
    return Object.fromEntries(edited);
  });
  commitAll(sandbox, edits);
  const repo = openRepo(sandbox.dir);
  const [scan, log]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    scan.push(await wallMs(() => scanCommits(repo, ['main..topic'])));
    log.push(await wallMs(() => run(sandbox.dir, ['git', 'log', '-p', 'main..topic'])));
  }
  return ratio('The secret scan of 200 commits, against `git log -p`', median(scan), median(log), 3);
}

async function limits(): Promise<Row[]> {
  const sandbox = createSandbox({ 'a.txt': '' });
  commitAll(
    sandbox,
    Array.from({ length: 100_000 }, (_, commit) => ({ 'a.txt': `${commit}\n` })),
  );
  writeFileSync(join(sandbox.dir, 'zeros.gz'), Buffer.concat(Array(4000).fill(gzipSync(Buffer.alloc(1e6)))));
  sandbox.git('add', '-A');
  sandbox.git('commit', '-q', '-m', 'Add an archive');
  const untilLimit = async (what: string, range: string): Promise<Row> => {
    const ms = await wallMs(async () => {
      const { unscanned } = await scanCommits(openRepo(sandbox.dir), [range]);
      if (unscanned.length === 0) throw new Error(`The scan of ${what} met no limit.`);
    });
    return { measure: `The secret scan of ${what}, to its limit`, value: ms / 1000, target: 5, unit: ' s', detail: '' };
  };
  return [await untilLimit('100,000 commits', 'main..topic'), await untilLimit('an archive of 4 GB', 'main^!')];
}

async function cpuMs(action: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
