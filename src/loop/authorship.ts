/** Whose an edit is, by when it was made and which tools were running then. */

/** One call of a tool that can write. */
export interface ToolCall {
  /** The same when the call starts and when it ends. */
  id: string;
  /** The files that an edit tool names. A command may write any. */
  paths?: string[];
  onlyReads?: boolean;
  /** A git command that can put files back: as HEAD, the index or a stash has them, or from another commit. */
  restores?: 'head' | 'commit';
  /** Tribunal's own gates, which may format what the agent wrote. */
  isGates?: boolean;
}

/** A file's blobs before and after an edit. */
export type Edit = { path: string; oldId?: string; newId?: string };

export type Mark =
  | { kind: 'start'; call: ToolCall }
  /** `ms` is how long the tool itself ran, which leaves out the wait for the user's permission. */
  | { kind: 'end'; id: string; ms?: number; isLeftRunning?: boolean }
  | { kind: 'stop' | 'prompt' }
  /** `byGit`: a git command may only have brought these edits here. */
  | { kind: 'wrote'; branch?: string; edits: Edit[]; byGit: boolean }
  /** The user has had a verdict or a notice on these files, or else on all that the session has written. */
  | { kind: 'noted'; paths?: string[] }
  | { kind: 'review'; run: string; change: string };

/** A line of the log that a worktree's sessions share. `at` is by the disk's clock, as files' times are. */
export type Logged = Mark & { session: string; at: number };

/** A time in which a session's tool ran. One that is not `isSure` may have been over. */
export type Running = ToolCall & { session: string; from: number; to: number; isSure: boolean };
export type Author = 'own' | 'other' | 'unknown';

/** A host is slow to start a hook, so a tool began somewhat earlier than its duration says. */
const HOOK_DELAY_MS = 5000;
/** Another session may have been killed, or may wait for a permission. */
const LONGEST_OPEN_CALL_MS = 2 * 60_000;
/** The user's own hooks format a file right after an edit tool has written it. */
const FORMATTING_MS = 5000;
const LONGEST_GATES_MS = 30 * 60_000;

export function runningTimes(log: readonly Logged[]): Running[] {
  const times: Running[] = [];
  /** Calls whose end is not in the log so far, though a stop or a prompt may have given them one. */
  const unended = new Set<Running>();
  for (const mark of log) {
    const { session, at } = mark;
    const begin = (call: ToolCall, isSure: boolean) => {
      const time = { ...call, session, from: at, to: Infinity, isSure };
      times.push(time);
      unended.add(time);
    };
    const own = [...unended].filter((time) => time.session === session);
    const open = own.filter(({ to }) => to === Infinity);
    if (mark.kind === 'start') begin(mark.call, true);
    if (mark.kind === 'end') {
      const from = mark.ms === undefined ? 0 : at - mark.ms - HOOK_DELAY_MS;
      const isThisCall = ({ id }: Running) => id === mark.id;
      const ended = open.some(isThisCall) ? open.filter(isThisCall) : own.filter(isThisCall).slice(-1);
      for (const time of ended) {
        Object.assign(time, { from: Math.max(time.from, from), to: at, isSure: true });
        unended.delete(time);
      }
      if (ended.length === 0) times.push({ id: '', session, from, to: at, isSure: false });
      if (mark.isLeftRunning) begin({ id: '' }, false);
    }
    // What was left running goes on past a stop. A call that is open at a prompt was interrupted, and nothing says when.
    for (const time of open.filter(({ isGates }) => !isGates)) {
      if (mark.kind === 'stop' && time.isSure) time.to = at;
      if (mark.kind === 'prompt') Object.assign(time, { to: at, isSure: false });
    }
  }
  return times;
}

/** The calls that can have written `path` at `time`: only the likeliest kind of them. */
export function writersOf(times: readonly Running[], session: string, path: string, time: number): Running[] {
  const covering = times.filter((one) => {
    const to = one.to === Infinity && one.session !== session ? one.from + LONGEST_OPEN_CALL_MS : one.to;
    return !one.isGates && one.from <= time && time <= to && (one.paths?.includes(path) ?? true);
  });
  const sure = covering.filter(({ isSure }) => isSure);
  const likeliestFirst = [sure.filter(({ paths }) => paths), sure.filter(({ onlyReads }) => !onlyReads), sure];
  return likeliestFirst.find(({ length }) => length > 0) ?? covering;
}

export function authorAmong(writers: readonly Running[], session: string): Author {
  const own = writers.filter((writer) => writer.session === session);
  if (own.length === 0) return 'other';
  return own.length === writers.length && own.every(({ isSure }) => isSure) ? 'own' : 'unknown';
}

/** Whether a formatter explains an edit to the agent's own lines that none of its tools made. */
export function isFormatting(times: readonly Running[], session: string, path: string, time: number): boolean {
  return times.some(({ from, to, isGates, paths, ...call }) =>
    isGates
      ? from <= time && time <= Math.min(to, from + LONGEST_GATES_MS)
      : call.session === session && paths?.includes(path) && to <= time && time <= to + FORMATTING_MS,
  );
}

/** What a session's own tools have written, in any task. */
export function editsBy(log: readonly Logged[], session: string): Edit[] {
  return log.flatMap((mark) => (mark.kind === 'wrote' && mark.session === session && !mark.byGit ? mark.edits : []));
}

/** The last edit of each file that an agent wrote, and of which the user has heard nothing since. */
export function unnotedEdits(log: readonly Logged[]) {
  const edits = new Map<string, Edit & { session: string; branch?: string }>();
  for (const mark of log) {
    const { session } = mark;
    // A checkout writes the same paths, and must not hide what waits on the other branch.
    if (mark.kind === 'wrote')
      for (const one of mark.edits) edits.set(`${mark.branch} ${one.path}`, { ...one, session, branch: mark.branch });
    if (mark.kind !== 'noted') continue;
    for (const [key, edit] of edits) if (mark.paths?.includes(edit.path) ?? edit.session === session) edits.delete(key);
  }
  return [...edits.values()];
}
