import type { Repo } from '../change/git.ts';
import type { Action } from '../hosts/actions.ts';
import { migrateIfDue } from '../migration/due.ts';
import { print, warn } from '../report/output.ts';
import { terminalStyle } from '../report/style.ts';
import { unlessUsageError } from '../system/errors.ts';
import { interruption } from '../system/interruption.ts';

/** Runs an action, prints its answer, and gives the exit code. */
export async function inTerminal(repo: () => Repo, action: Action, options: object, words: string[]): Promise<number> {
  // `doctor` also runs outside a repository.
  const found = unlessUsageError(repo);
  if (found) await migrateIfDue(found);
  const style = terminalStyle(process.stdout);
  const caller = { repo, cwd: process.cwd(), signal: interruption, warn, announce: print, style };
  const answer = await action.run(caller, { ...options }, words);
  const { text, exit = 0 } = typeof answer === 'string' ? { text: answer } : answer;
  if (text !== undefined) print(text);
  return exit;
}
