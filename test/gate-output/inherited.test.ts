import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type CommandGate, runGateCommand } from '../../src/gates/gate.ts';
import { isInherited } from '../../src/gates/inherited/inherited.ts';
import { failed } from './failed.ts';

const limits = { timeoutMs: 60_000 };
let scratch: string;
let root: string;
let baseCopy: string;

beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'inherited-'));
  root = join(scratch, 'app');
  baseCopy = join(scratch, 'app-base');
  for (const folder of [root, baseCopy]) fs.mkdirSync(folder);
});
afterEach(() => fs.rmSync(scratch, { recursive: true }));

/** A text that starts with `-> ` makes a link. */
function write(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    fs.mkdirSync(dirname(path), { recursive: true });
    if (text.startsWith('-> ')) fs.symlinkSync(text.slice(3), path);
    else fs.writeFileSync(path, text, { mode: 0o755 });
  }
}

const gateOf = (run: string): CommandGate => ({ name: 'test', run, dir: '.', origin: 'settings' });

async function judge(run: string, ignoredDirs: string[] = [], more: Partial<CommandGate> = {}): Promise<boolean> {
  const gate = { ...gateOf(run), ...more };
  const failure = await runGateCommand(gate, root, limits);
  expect(failure.exitCode).toBe(1);
  return isInherited(gate, failure, { root, baseCopy, ignoredDirs }, limits);
}

const script = (...names: string[]) => `console.log(${JSON.stringify(names.join('\n'))}); process.exitCode = 1;`;
const REQUIRE_TOOL = 'node -e "require(\'tool\')"';

// Each gives the ignored files, the command, and the gate's other fields.
const waysBack: Record<string, () => [Record<string, string>, string, Partial<CommandGate>?]> = {
  'a workspace link': () => [{ 'node_modules/@app/lib': '-> ../../lib' }, 'node -e "require(\'@app/lib\')"'],
  'a package that loads the workspace': () => [
    { 'node_modules/lib': `-> ${root}/lib`, 'node_modules/tool/index.js': "require('lib')" },
    REQUIRE_TOOL,
  ],
  "pnpm's store": () => [
    {
      'node_modules/tool': '-> .pnpm/tool@1/node_modules/tool',
      'node_modules/.pnpm/tool@1/node_modules/tool/index.js': "require('lib')",
      'node_modules/.pnpm/node_modules/lib': '-> ../../../lib',
    },
    REQUIRE_TOOL,
  ],
  'a global link': () => [{ '../global': `-> ${root}/lib`, 'node_modules/tool': '-> ../../global' }, REQUIRE_TOOL],
  'a link in .bin': () => [{ 'node_modules/.bin/lib': '-> ../../lib/index.js' }, 'node node_modules/.bin/lib'],
  'a launcher in .bin': () => [{ 'node_modules/.bin/lib': `#!/bin/sh\nnode "${root}/lib"` }, 'node_modules/.bin/lib'],
  'an editable install': () => [
    { '.venv/pyvenv.cfg': '', '.venv/lib/lib.pth': `${root}/lib\n` },
    'node "$(cat .venv/lib/lib.pth)"',
  ],
  'an absolute path in the command': () => [{}, `node "${root}/lib"`],
  'an absolute path in the environment': () => [{}, 'node "$LIB"', { env: { LIB: `${root}/lib` } }],
};

test.each(Object.entries(waysBack))('the base runs its own code despite %s', async (_, setUp) => {
  const [ignored, run, more] = setUp();
  const dirs = ['node_modules', '.venv'].filter((dir) => Object.keys(ignored).some((name) => name.startsWith(dir)));
  write(baseCopy, { 'lib/index.js': script('FAIL old') });
  write(root, { 'lib/index.js': script('FAIL old'), ...ignored });
  expect(await judge(run, dirs, more)).toBe(true);
  write(root, { 'lib/index.js': script('FAIL old', 'FAIL new') });
  expect(await judge(run, dirs, more)).toBe(false);
});

test('a command that reaches the checkout by another name is not inherited', async () => {
  write(root, { 'check.js': script('FAIL new'), '../alias': `-> ${root}` });
  expect(await judge(`node ${scratch}/alias/check.js`)).toBe(false);
});

test('an editable install outside the checkout is not inherited', async () => {
  write(scratch, { 'bin/python3': `#!/bin/sh\necho "${scratch}/site"`, 'site/other.pth': '/opt/other' });
  for (const folder of [root, baseCopy]) write(folder, { 'pyproject.toml': '', 'check.js': script('FAIL a') });
  const env = { PATH: `${scratch}/bin:${process.env.PATH}` };
  expect(await judge('node check.js', [], { env })).toBe(true);
  write(scratch, { 'site/app.pth': `${root}/src` });
  expect(await judge('node check.js', [], { env })).toBe(false);
});

test.each([
  ['node_modules', { 'node_modules/.pnpm/lib@file+lib/index.js': '' }],
  ['.venv', { '.venv/pyvenv.cfg': '', '.venv/direct_url.json': '{"dir_info": {}, "url": "file://ROOT"}' }],
])('an installed copy of the changed code in %s is never lent', async (dir, files) => {
  for (const folder of [root, baseCopy]) write(folder, { 'check.js': script('FAIL a') });
  write(root, JSON.parse(JSON.stringify(files).replace('ROOT', root)));
  expect(await judge('node check.js', [dir])).toBe(false);
  expect(fs.readdirSync(baseCopy)).toEqual(['check.js']);
});

test('an upgraded dependency is doubt, and an added one is not', async () => {
  write(baseCopy, { 'yarn.lock': 'tool@1\n' });
  write(root, { 'yarn.lock': 'tool@2\n', 'node_modules/tool/index.js': script('FAIL a') });
  expect(await judge(REQUIRE_TOOL, ['node_modules'])).toBe(false);
  write(root, { 'yarn.lock': 'other@1\ntool@1\n' });
  expect(await judge(REQUIRE_TOOL, ['node_modules'])).toBe(true);
});

test('the base gets no build output or cache, and cannot alter the checkout', async () => {
  write(root, { 'node_modules/tool/a': 'kept', 'node_modules/.cache/b': '', 'dist/c': '' });
  const listing = () => execFileSync('sh', ['-c', 'find . | sort; cat node_modules/tool/a'], { cwd: root }).toString();
  const before = listing();
  const gate = gateOf('echo x > node_modules/tool/a; touch node_modules/tool/new; echo FAIL a; exit 1');
  const places = { root, baseCopy, ignoredDirs: ['node_modules', 'dist'] };
  expect(await isInherited(gate, failed('FAIL a'), places, limits)).toBe(true);
  expect(fs.readdirSync(baseCopy)).toEqual(['node_modules']);
  expect(fs.readdirSync(join(baseCopy, 'node_modules'))).toEqual(['tool']);
  fs.rmSync(baseCopy, { recursive: true });
  expect(listing()).toBe(before);
});

test.each([
  ['passes', { 'pkg/check.js': '' }],
  ['lacks the folder', {}],
  ['fails for another reason', { 'pkg/check.js': "require('absent')" }],
])('nothing is inherited from a base that %s', async (_, files) => {
  write(baseCopy, files);
  write(root, { 'pkg/check.js': script('FAIL a') });
  expect(await judge('node check.js', [], { dir: 'pkg' })).toBe(false);
});

test('a command that stops at its first failure is not inherited', async () => {
  for (const folder of [root, baseCopy]) write(folder, { 'check.js': script('FAIL a') });
  expect(await judge('node check.js --bail')).toBe(false);
});

test('an abort is passed on, and is no verdict', async () => {
  const aborted = { ...limits, signal: AbortSignal.abort() };
  const places = { root, baseCopy, ignoredDirs: [] };
  await expect(isInherited(gateOf('exit 1'), failed('FAIL a'), places, aborted)).rejects.toThrow();
});
