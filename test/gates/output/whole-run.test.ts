import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Folder } from '../../../src/gates/detect/folder.ts';
import { whyNotWhole } from '../../../src/gates/inherited/linters.ts';
import type { ProcessResult } from '../../../src/system/process.ts';
import { type Files, writeTree } from '../detect/project.ts';
import { failed } from './failed.ts';

async function isWhole(name: string, run: string, output: string | ProcessResult, files: Files = {}) {
  const root = new Folder(writeTree({ 'a.js': '', ...files }));
  const ran = typeof output === 'string' ? failed(output) : output;
  return (await whyNotWhole({ name, run, dir: '.', origin: 'settings' }, ran, root)) === undefined;
}

const captured = (name: string) =>
  readFileSync(new URL(`captured/${name}.txt`, import.meta.url), 'utf8').split(/^##### .*\n/m)[1] ?? '';
const LOCATED = 'a.js:1:1: error: no var\n';

test.each([
  ['biome', 'biome lint .'],
  ['eslint', 'npx eslint .'],
  ['ruff', 'ruff check .'],
  ['tsc-pretty', 'tsc --pretty'],
])('%s shows its end, but not that of a step behind it', async (name, run) => {
  const output = captured(name);
  expect(await isWhole('test', run, output)).toBe(true);
  expect(await isWhole('test', `node prepare.js && (cd . && ${run}) && echo done`, output)).toBe(true);
  for (const rest of [
    ' && node more.js',
    ' && jest',
    ' | head',
    ` && ${run}`,
    '\nnode more.js',
    ' && $MORE',
    ' || exit 1; node more.js',
  ]) {
    expect(await isWhole('test', run + rest, output), rest).toBe(false);
  }
  expect(await isWhole('test', 'node all.js', output)).toBe(false);
  expect(await isWhole('test', `for dir in a b; do ${run} || exit 1; done`, output)).toBe(false);
});

test.each([
  ['go-test', 'go test ./...'],
  ['jest', 'jest'],
  ['mocha', 'mocha'],
  ['node-spec', 'node --test'],
  ['unittest', 'python -m unittest discover'],
  ['vitest', 'vitest run'],
  ['tsc-pretty', 'tsc --build'],
  ['cargo-test', 'cargo test'],
  ['cargo-build', 'cargo check'],
  ['make', 'cc -c a.c'],
])('the output of %s is not whole under `%s`', async (name, run) => {
  for (const gate of ['build', 'test']) expect(await isWhole(gate, run, captured(name))).toBe(false);
});

test.each([
  ['eslint .', 'a.js\n  1:1  error  Parsing error: Unexpected token\n\n✖ 1 problem (1 error, 0 warnings)\n'],
  ['golangci-lint run', 'a.go:1:1: unused (unused)\n'],
])('a summary of `%s` that leaves something out is not whole', async (run, output) => {
  expect(await isWhole('test', run, output)).toBe(false);
});

test('a linter that is not known is whole when it runs alone and reports on files', async () => {
  expect(await isWhole('lint', 'node lint.js', LOCATED)).toBe(true);
  expect(
    await isWhole('lint', 'npm run lint', LOCATED, { 'package.json': { scripts: { lint: 'node lint.js' } } }),
  ).toBe(true);
  const Makefile = 'lint: style names\nstyle:\n\t@node style.js\nnames:\n\t@node names.js\n';
  const failedStyle = `${LOCATED}make: *** [Makefile:3: style] Error 1\n`;
  expect(await isWhole('lint', 'make -k lint', failedStyle, { Makefile })).toBe(true);
  const killed = `${failedStyle}make: *** [Makefile:5: names] Killed\n`;
  const twoLines = { Makefile: `${Makefile}\t@node more.js\n` };
  expect(await isWhole('lint', 'make -k lint', killed, twoLines)).toBe(false);
  expect(await isWhole('lint', 'make lint', failedStyle, { Makefile })).toBe(false);
  for (const run of ['node lint.js && node more.js', 'node lint.js --bail', 'node lint.js | head -1']) {
    expect(await isWhole('lint', run, LOCATED), run).toBe(false);
  }
  expect(await isWhole('ci', 'node all.js', LOCATED)).toBe(false);
  expect(await isWhole('lint', 'node --test', LOCATED)).toBe(false);
  expect(await isWhole('build', 'pyright', LOCATED)).toBe(true);
});

test.each([
  ['no output', failed('\n')],
  ['no file', failed('FAIL a')],
  ['only the package manager', failed('> app@1.0.0 lint\n> node a.js\n')],
  ['a crash', failed('TypeError: no\n    at main (a.js:1:1)\n')],
  ['a time-out', { ...failed(LOCATED), ending: 'timed-out' as const, exitCode: null }],
  ['truncated output', { ...failed(LOCATED), truncated: true }],
  ['a missing command', failed(LOCATED, 127)],
  ['a missing command behind a wrapper', failed(`${LOCATED}sh: 1: eslint: not found`, 2)],
])('%s is not whole', async (_, result) => {
  expect(await isWhole('lint', 'node lint.js', result)).toBe(false);
});
