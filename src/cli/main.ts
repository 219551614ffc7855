#!/usr/bin/env node
import { openRepo, type Repo } from '../change/git.ts';
import { type Action, EXIT_BY_VERDICT, status, verify } from '../hosts/actions.ts';
import { asJson, print, warn } from '../report/output.ts';
import { codeOf, expectedMessage, isAbort, UsageError } from '../system/errors.ts';
import { requireNode } from '../system/versions.ts';
import { inTerminal } from './terminal.ts';

const EXIT = { ...EXIT_BY_VERDICT, usage: 2, bug: 70, interrupted: 130 };
/** Git hooks and status lines run these all day, so with no more than these switches they load no parser. */
const FREQUENT = new Map<string, Action>(Object.entries({ status, verify }));

let opened: Repo | undefined;
const repo = () => (opened ??= openRepo(process.cwd()));

function exitWith(code: number, error?: string): void {
  if (error !== undefined && process.argv.includes('--json')) print(asJson({ version: 1, error }));
  process.exitCode = code;
}

function fail(code: number, message: string): void {
  warn(message);
  exitWith(code, message);
}

async function main([name = '', ...flags]: string[]): Promise<void> {
  if (name !== 'doctor') requireNode();
  const action = FREQUENT.get(name);
  if (action && flags.every((flag) => /^--(json|staged)$/.test(flag) && flag.slice(2) in action.options))
    return exitWith(await inTerminal(repo, action, Object.fromEntries(flags.map((flag) => [flag.slice(2), true])), []));
  const { buildProgram, CommanderError } = await import('./program.ts');
  try {
    await buildProgram(repo, exitWith).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // It has printed its own message.
    if (error.exitCode !== 0) exitWith(EXIT.usage, error.message);
  }
}

// A reader such as `head` may leave early. The exit code must still be the verdict's.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error) => codeOf(error) === 'EPIPE' || exitWith(EXIT.bug));

// Node ends quietly when a promise is left with nothing that could settle it, as by a connection that just closes.
const onStranded = () =>
  fail(EXIT.incomplete, 'Something that Tribunal waited for ended without an answer, so this is no pass. Try again.');
process.once('beforeExit', onStranded);
try {
  await main(process.argv.slice(2));
} catch (error) {
  const expected = expectedMessage(error);
  if (expected) fail(error instanceof UsageError ? EXIT.usage : EXIT.incomplete, expected);
  else if (isAbort(error)) fail(EXIT.interrupted, 'Interrupted. Review again to go on: stored answers are reused.');
  else fail(EXIT.bug, await (await import('../store/bug-log.ts')).logBug(error, opened));
}
process.off('beforeExit', onStranded);
