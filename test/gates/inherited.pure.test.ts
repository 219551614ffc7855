// What two runs' outputs make of a failure. `inherited.test.ts` proves these cases with the real tools.
import { expect, test } from 'vitest';
import { Folder } from '../../src/gates/detect/folder.ts';
import { judgeRuns } from '../../src/gates/inherited/inherited.ts';
import { failed } from './output/failed.ts';

const LINT = 'lib.js:1:1: error: no semicolons\n';
const OLD_TYPE = "old.ts(1,14): error TS2322: Type 'number' is not assignable to type 'string'.\n";
const NEW_TYPE = "a.ts(1,14): error TS2322: Type 'string' is not assignable to type 'number'.\n";
const SYNTAX = 'old.ts(1,14): error TS1134: Variable declaration expected.\n';
const NO_TYPES = `error TS2688: Cannot find type definition file for 'absent'.
  The file is in the program because:
    Entry point of type library 'absent' specified in compilerOptions
`;

test.each([
  ['lint && test', 'node lint.js && node --test', LINT, LINT, 'base-fails-too'],
  ['a linter behind a step that passes', 'true && node lint.js', LINT, LINT, 'inherited'],
  ['a silent failure', 'false', '', '', 'base-fails-too'],
  ['an old type error', 'tsc', OLD_TYPE, OLD_TYPE, 'inherited'],
  ['a new type error beside it', 'tsc', OLD_TYPE, NEW_TYPE + OLD_TYPE, 'new-failure'],
  ['tests behind it', 'tsc && node --test', OLD_TYPE, OLD_TYPE, 'base-fails-too'],
  ['an old syntax error', 'tsc', SYNTAX, SYNTAX, 'base-fails-too'],
  ['missing @types', 'tsc', NO_TYPES, NO_TYPES, 'base-fails-too'],
])('%s', (_, run, onBase, onChange, kind) => {
  const gate = { name: 'test', run, dir: '.', origin: 'settings' as const };
  const root = new Folder('/srv/root', new Map([['lib.js', () => Buffer.of()]]));
  expect(judgeRuns({ gate, failure: failed(onChange, 2) }, failed(onBase, 2), root, []).kind).toBe(kind);
});
