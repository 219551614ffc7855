/** Most hook calls have little or nothing to do. This deals with them with no library, and at most one `git status`. */

import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { ToolCall } from '../loop/authorship.ts';
import { ignores, NEW_SESSION, type Session } from '../loop/session-state.ts';
import { SESSION_VERSION, sessionFile, worktreeStore } from '../store/layout.ts';
import { diskTime, logMark } from '../store/tool-log.ts';
import { attempt } from '../text/attempt.ts';
import type { HookInput } from './events.ts';

type Worktree = { root: string; gitDir: string };

export function isIdle({ event, cwd, sessionId }: HookInput): boolean {
  if (event.kind === 'command' || event.kind === 'call' || event.kind === 'read') return false;
  const worktree = findWorktree(resolve(cwd));
  if (!worktree) return true;
  const session = peek(sessionFile(worktree, sessionId));
  if (!session || !ignores(session, event.kind)) return false;
  if (event.kind === 'stop') return !existsSync(worktreeStore(worktree, 'handover.json'));
  if (event.kind !== 'write') return true;
  // Someone else's edit to a file must be set apart before the agent's goes on top of it.
  const seenAt = session.task?.work.seen.at ?? Infinity;
  const isEdited = (path: string) => (statSync(resolve(cwd, path), { throwIfNoEntry: false })?.ctimeMs ?? 0) > seenAt;
  return !event.shellCommand?.includes('tribunal') && !event.call.paths?.some(isEdited);
}

/** An edit belongs to the worktree that holds its file, so the sessions there know whose it is. */
export function inEditedWorktree(input: HookInput): HookInput {
  const { event, cwd, sessionId } = input;
  if ((event.kind !== 'write' && event.kind !== 'wrote') || !event.call.paths?.[0]) return input;
  const paths = event.call.paths.map((path) => resolve(cwd, path));
  const [home, ...edited] = [resolve(cwd), ...paths.map(dirname)].map(findWorktree);
  const [there] = edited;
  if (!home || !there || there.root === home.root || edited.some((one) => one?.root !== there.root)) return input;
  if (cloneOf(there) !== cloneOf(home) || peek(sessionFile(home, sessionId))?.auto === false) return input;
  const isElsewhere = realPath(there.root) !== realPath(home.root);
  return { sessionId, cwd: there.root, event: { ...event, call: { ...event.call, paths } }, isElsewhere };
}

function cloneOf({ gitDir }: Worktree): string {
  const link = join(gitDir, 'commondir');
  return realPath(existsSync(link) ? resolve(gitDir, readFileSync(link, 'utf8').trim()) : gitDir);
}

/** Notes when a tool runs, and says whether that was all that there is to do. */
export async function settleQuickly(input: HookInput): Promise<boolean> {
  const { event, cwd, sessionId } = input;
  const repo = event.kind === 'write' || event.kind === 'wrote' ? findWorktree(resolve(cwd)) : undefined;
  if (!repo) return isIdle(input);
  try {
    if (event.kind !== 'wrote') {
      const isSettled = isIdle(input);
      if (isSettled && event.kind === 'write') logStart({ repo, cwd, sessionId }, event.call);
      return isSettled;
    }
    const { call, ms, isLeftRunning } = event;
    logMark({ repo, sessionId }, { kind: 'end', id: call.id, ms, isLeftRunning });
    const session = peek(sessionFile(repo, sessionId));
    if (!session?.task) return session !== undefined;
    const at = diskTime(repo);
    const { readStatus, stampOf } = await import('../change/status.ts');
    const checkout = { ...repo, commonDir: repo.gitDir, index: join(repo.gitDir, 'index') };
    event.status = { ...readStatus(checkout), at };
    const { stamp, unsnapshotted } = session.task.work.seen;
    return unsnapshotted.length === 0 && stamp !== undefined && stamp === stampOf(checkout, event.status);
  } catch {
    // The slow way meets the same fault, and names it.
    return false;
  }
}

export function logStart(place: { repo: Worktree; cwd: string; sessionId: string }, call: ToolCall): void {
  const root = realPath(place.repo.root);
  const paths = call.paths?.map((path) => relative(root, realPath(resolve(place.cwd, path))).replaceAll(sep, '/'));
  logMark(place, { kind: 'start', call: { ...call, paths } });
}

/** As git names it: through links, and in the disk's own case. The file need not exist yet. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

function findWorktree(root: string): Worktree | undefined {
  const dotGit = join(root, '.git');
  if (!existsSync(dotGit)) return dirname(root) === root ? undefined : findWorktree(dirname(root));
  const gitDir = statSync(dotGit).isDirectory() ? dotGit : readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim();
  return { root, gitDir: resolve(root, gitDir) };
}

/** Undefined for a file that is damaged or of another format, which takes the slow way. */
function peek(file: string): Session | undefined {
  if (!existsSync(file)) return NEW_SESSION;
  const stored = attempt(() => JSON.parse(readFileSync(file, 'utf8')));
  return stored?.version === SESSION_VERSION && stored.data?.scope ? stored.data : undefined;
}
