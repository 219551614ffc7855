import { describe, expect, test } from 'vitest';
import { type Files, IS_PROOF, lacks, redBase } from './red-base.ts';

const nodeTest = (name: string, value: string) =>
  `require('node:test')('${name}', () => require('node:assert').equal(${value}, 200));\n`;
const STATUS = "require('../lib.js')";
const WORKING = { 'lib.js': 'module.exports = 200;\n' };
const BROKEN = { 'lib.js': 'module.exports = 500;\n' };
const HARMLESS = { 'notes.txt': 'A note.\n' };
const NODE = { ...WORKING, 'test/a.test.js': nodeTest('old', '1'), 'test/b.test.js': nodeTest('status', STATUS) };
const LINTER = { 'lint.js': "console.log('lib.js:1:1: error: no semicolons'); process.exitCode = 1;\n" };

const TS = { 'a.ts': 'export const a: number = 1;\n' };
const TS_BROKEN = { 'a.ts': 'export const a: number = "1";\n' };
const tsconfig = (options = {}) => ({
  'tsconfig.json': JSON.stringify({ compilerOptions: { noEmit: true, lib: ['es5'], ...options } }),
});

const PYTHON = {
  'pytest.ini': '[pytest]\n',
  'lib.py': 'STATUS = 200\n',
  'test_b.py': 'import lib\ndef test_status():\n    assert lib.STATUS == 200\n',
};
const PYTHON_BROKEN = { 'lib.py': 'STATUS = 500\n' };
const OLD_MOCK = {
  'test_a.py':
    'from unittest.mock import Mock, MagicMock\ndef test_old():\n    assert Mock() == 1\ndef test_older():\n    assert [MagicMock().send.reply(), object()] == [Mock(), 2]\n',
};

const crate = (status: number) => `pub fn status() -> u32 { ${status} }\n#[test]\nfn old() { assert_eq!(1, 2); }\n`;
const CRATE = {
  'Cargo.toml': '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
  'src/lib.rs': crate(200),
  'tests/it.rs': '#[test]\nfn status() { assert_eq!(app::status(), 200); }\n',
};
const MAKE = {
  ...NODE,
  Makefile:
    '.PHONY: test unit integ\ntest: unit integ\nunit:\n\tnode --test test/a.test.js\ninteg:\n\tnode --test test/b.test.js\n',
};

/** The base, the change, the command if it is not detected, and the outcome. */
type Case = [name: string, base: Files, change: Files, run: string | undefined, outcome: RegExp];
const [NEW, OLD, DOUBT] = [/^new-failure/, /^inherited/, /^base-fails-too/];
const serving = (code: string) => `try { module.exports = ${code}; } catch { module.exports = 500; }\n`;
const GREEN = { 'test/b.test.js': nodeTest('status', STATUS) };
const STATUS_TEST = 'node test/b.test.js';
const READS_ENV = {
  'lib.js': serving("Number(require('fs').readFileSync('.env', 'utf8').slice(7))"),
  '.env': 'STATUS=200',
};
const READS_DIST = { 'lib.js': serving("require('./dist/app.js')"), 'app.js': WORKING['lib.js'] };
const BUILDS = { Makefile: `.PHONY: test\nbuild:\n\tmkdir -p dist && cp app.js dist\ntest:\n\t${STATUS_TEST}\n` };

const table = (second: string) =>
  `require('node:test')('rows', () => { for (const row of [1, ${second}]) require('node:assert').equal(row, 200); });\n`;
const OLD_TYPE_ERROR = { ...TS, ...tsconfig(), 'old.ts': 'export const b: string = 1;\n' };

const CASES: Record<string, Case[]> = {
  node: [
    [
      'a later row of a table test that is red',
      { ...WORKING, 'test/a.test.js': table(STATUS) },
      BROKEN,
      'node --test',
      DOUBT,
    ],
    ['a new failure beside an old one', NODE, BROKEN, 'node --test', NEW],
    ['a green base that reads .env', { ...GREEN, ...READS_ENV }, BROKEN, STATUS_TEST, NEW],
    [
      'a bug that the build gate builds',
      { ...GREEN, ...READS_DIST, ...BUILDS },
      { 'app.js': BROKEN['lib.js'] },
      undefined,
      NEW,
    ],
    [
      'a green base that asks git',
      { ...GREEN, 'lib.js': serving("require('child_process').execSync('git log', { stdio: 'pipe' }) && 200") },
      BROKEN,
      STATUS_TEST,
      NEW,
    ],
  ],
  sh: [
    ['lint && test', { ...NODE, ...LINTER }, BROKEN, 'node lint.js && node --test', DOUBT],
    ['a linter behind a step that passes', { ...WORKING, ...LINTER }, HARMLESS, 'true && node lint.js', OLD],
    ['a silent failure', WORKING, BROKEN, 'false', DOUBT],
  ],
  tsc: [
    ['an old type error', OLD_TYPE_ERROR, HARMLESS, 'tsc', OLD],
    ['a new type error beside it', OLD_TYPE_ERROR, TS_BROKEN, 'tsc', NEW],
    ['tests behind it', { ...OLD_TYPE_ERROR, ...GREEN, ...WORKING }, BROKEN, 'tsc && node --test', DOUBT],
    ['an old syntax error', { ...TS, ...tsconfig(), 'old.ts': 'export const = ;\n' }, TS_BROKEN, 'tsc', DOUBT],
    ['missing @types', { ...TS, ...tsconfig({ types: ['absent'] }) }, TS_BROKEN, 'tsc', DOUBT],
  ],
  make: [['a new failure in the second target', MAKE, BROKEN, undefined, NEW]],
  pytest: [
    ['an old failure that prints a mock', { ...PYTHON, ...OLD_MOCK }, HARMLESS, undefined, DOUBT],
    [
      'a new failure behind -x in its settings',
      { ...PYTHON, ...OLD_MOCK, 'pytest.ini': '[pytest]\naddopts = -x\n' },
      PYTHON_BROKEN,
      undefined,
      NEW,
    ],
  ],
  cargo: [['a new failure in a later target', CRATE, { 'src/lib.rs': crate(500) }, undefined, NEW]],
};

for (const [tool, cases] of Object.entries(CASES)) {
  describe.skipIf((tool !== 'tsc' && lacks(tool)) || (tool !== 'node' && !IS_PROOF))(`with ${tool}`, () => {
    test.each(cases)('%s', async (_, base, change, run, outcome) => {
      const project = redBase(base);
      project.write(change);
      expect(await project.judge(run)).toMatch(outcome);
    });
  });
}

test('the base has the submodules that the change leaves alone', async () => {
  const { git, write, judge } = redBase({ ...GREEN, 'lib.js': serving("require('./sub/status.js')") });
  const sub = redBase({ 'status.js': WORKING['lib.js'] });
  git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', sub.root, 'sub');
  git('commit', '-qm', 'Add a submodule');
  write(BROKEN);
  expect(await judge(STATUS_TEST)).toMatch(NEW);
});
