/** Runs a seat's process, and says why it gave no answer. */
import { delimiter } from 'node:path';
import type { ClaudeSettings } from '../../config/claude-settings.ts';
import type { ProgramName } from '../../review/run.ts';
import { type ProcessRequest, type ProcessResult, runProcess } from '../../system/process.ts';
import { absolutePathEntries, findProgram } from '../../system/programs.ts';
import { asClause, type Masked } from '../../text/words.ts';
import { parseJsonLines } from './json-lines.ts';
import { type Failure, failureCode, outOfTurns, type Reply, saidFailure } from './replies.ts';

/** One job, as a process sees it. */
export interface Call extends Pick<ProcessRequest, 'cwd' | 'timeoutMs' | 'signal'> {
  instructions: string;
  prompt: Masked;
  model: string;
  effort?: string;
  /** The project's own settings for Claude Code, and the files under `cwd` that hold a secret. */
  project?: ClaudeSettings & { secretFiles: string[] };
  maxTurns: number;
}

/** A seat's own program: instructions and prompt on stdin, the answer on stdout. */
export async function runSeatCommand([program = '', ...args]: readonly string[], call: Call): Promise<Reply> {
  const { instructions, prompt, model, effort = '', cwd, timeoutMs, signal } = call;
  const command = [/[\\/]/.test(program) ? program : (findProgram(program) ?? program), ...args];
  const env = { TRIBUNAL_MODEL: model, TRIBUNAL_EFFORT: effort };
  const ran = await runProcess({ command, cwd, env, input: `${instructions}\n\n${prompt}\n`, timeoutMs, signal });
  if (ran.exitCode === 0 && !ran.truncated) return { text: ran.stdout };
  // We do not know what the words of any program mean.
  return { code: 'other', ...processFailure(program, ran, call), partial: ran.stdout };
}

/** Runs a program that prints events. Neither it nor what it starts is looked for in `cwd`, which holds the change. */
export async function runProgram<Event extends { type?: string }>(
  [name, ...args]: [ProgramName, ...string[]],
  call: Call,
  { input = `${call.instructions}\n\n${call.prompt}`, env, stopsAt }: Pick<ProcessRequest, 'env' | 'input' | 'stopsAt'>,
) {
  const { cwd, timeoutMs, signal } = call;
  const lookup: Record<string, string> =
    process.platform === 'win32'
      ? { NoDefaultCurrentDirectoryInExePath: '1' }
      : { PATH: absolutePathEntries().join(delimiter) };
  const command = [findProgram(name) ?? name, ...args];
  const ran = await runProcess({ command, cwd, input, env: { ...lookup, ...env }, stopsAt, timeoutMs, signal });
  const events = parseJsonLines<Event>(ran.stdout);
  /** In the words of its error event, if it had one. */
  const failure = (message?: string, status?: number): Failure => {
    if (message) return saidFailure(message, status);
    const ended = processFailure(name, { ...ran, stdout: '', truncated: false }, call);
    return { code: failureCode(ended.unreachable), ...ended };
  };
  return { ...ran, events, failure, last: (type: string) => events.findLast((event) => event.type === type) };
}

/** For a program with no turn limit of its own: stops it when its events, of which each turn has one `mark`, show too many. */
export function pastTurns(mark: RegExp, { maxTurns }: Call): ProcessRequest['stopsAt'] {
  let turns = 0;
  return (line) => mark.test(line) && ++turns > maxTurns;
}

function processFailure(program: string, ran: ProcessResult, call: Call): Failure {
  if (ran.ending === 'stopped') return outOfTurns(call);
  if (ran.ending === 'timed-out')
    return { code: 'limit', unreachable: `${program} gave no answer within ${call.timeoutMs / 1000} s` };
  if (ran.ending === 'not-started') return { unreachable: `${program} could not be started (${asClause(ran.stderr)})` };
  if (ran.truncated) return { unreachable: `${program} printed more than the limit of 2 MB` };
  const lastLines = (ran.stderr.trim() || ran.stdout.trim()).split('\n').slice(-20).join('\n');
  return { unreachable: `${program} ended with exit ${ran.exitCode ?? 'by a signal'}${lastLines && `: ${lastLines}`}` };
}
