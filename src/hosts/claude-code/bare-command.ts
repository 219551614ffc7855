/** Claude Code owns the bare `/review`, but a command file of the user's takes the name. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pluginPath } from '../../system/plugin-root.ts';

const MARK = '<!-- Written by /tribunal:setup. Delete this file to give /review back to Claude Code. -->';
const USER_FILE = join(process.env.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude'), 'commands', 'review.md');

const projectFile = (root: string) => join(root, '.claude', 'commands', 'review.md');
const isOurs = (file: string) => existsSync(file) && readFileSync(file, 'utf8').includes(MARK);

/** Whether the `/review` that was typed is ours, and not a command of the user's own. */
export function isOurCommand(source: unknown, cwd: string): boolean {
  // A module is not told the source. The user's command hides the project's.
  const isFromUser = source === undefined ? existsSync(USER_FILE) : source === 'userSettings';
  return isOurs(isFromUser ? USER_FILE : projectFile(process.env.CLAUDE_PROJECT_DIR ?? cwd));
}

export function takeBareCommand(root: string): string {
  const theirs = [projectFile(root), USER_FILE].find((file) => existsSync(file) && !isOurs(file));
  if (theirs) return `${theirs} is yours and was left alone, so /review stays as it is. Use /tribunal:review.`;
  if (isOurs(USER_FILE)) return '/review already starts Tribunal. /code-review is the built-in.';
  mkdirSync(dirname(USER_FILE), { recursive: true });
  writeFileSync(USER_FILE, `${readFileSync(pluginPath('commands', 'review.md'), 'utf8')}\n${MARK}\n`, { flag: 'wx' });
  return `Wrote ${USER_FILE}: from the next session on, /review starts Tribunal. /code-review is the built-in.`;
}
