/** Calls a seat as a process: a vendor's program, or a command of the user's. */
import type { Backend } from '../../review/run.ts';
import { findProgram } from '../../system/programs.ts';
import { makeScratchDir, removeDir } from '../../system/scratch.ts';
import { asClause } from '../../text/words.ts';
import { type Call, runSeatCommand } from './command.ts';
import { exportedKey, installCommand, PROGRAMS } from './programs.ts';
import { type Reply, unlessSilent } from './replies.ts';

const MAX_TURNS = 40;

/** Why a call would be in vain, if that is known without one. */
export function whyMissing({ via }: Backend): string | undefined {
  if (via === 'command' || findProgram(via)) return undefined;
  return `\`${via}\` is not on PATH; install it with ${installCommand(via)} and log in`;
}

export async function callBackend(
  backend: Backend,
  call: Omit<Call, 'maxTurns'>,
  maxTurns = MAX_TURNS,
): Promise<Reply> {
  if (backend.via === 'command') return runSeatCommand(backend.command, { ...call, maxTurns });
  const { via } = backend;
  // These two do not show their turns.
  const unit = via === 'codex' || via === 'gemini' ? 'uses of a tool' : 'turns';
  const limits = `You have ${maxTurns} ${unit} and ${Math.ceil(call.timeoutMs / 1000)} seconds. Answer before either runs out, or your work is lost.`;
  const run = (await import('./clis.ts'))[via];
  const scratch = makeScratchDir();
  const running = run({ ...call, maxTurns, instructions: `${call.instructions}\n\n${limits}` }, scratch);
  const reply = unlessSilent(await running.finally(() => removeDir(scratch)));
  if (!('unreachable' in reply)) return reply;

  // The program's own advice follows its first sentence. A cut inside a word could hide a key from the masker.
  const [cause = ''] = reply.unreachable.split(/(?<=[a-z])\.\s/);
  const advise = (advice: string) => ({ ...reply, unreachable: `${advice} (${asClause(cause, Infinity)})` });
  const { title, oldest, loginHint } = PROGRAMS[via];
  const key = exportedKey(via, { ...process.env, ...call.project?.login.env });
  if (reply.code === 'old-program')
    return advise(`${title} must be ${oldest} or later; update it with ${installCommand(via)}`);
  if (reply.code === 'quota') return advise(`the quota of ${title} is used up; raise it, or wait until it resets`);
  if (reply.code !== 'login') return reply;
  const refused = `the key in ${key} was refused; correct it, or unset it to use the login of \`${via}\``;
  return advise(key ? refused : `not logged in; ${loginHint}`);
}
