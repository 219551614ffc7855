import type { ProcessResult } from '../../system/process.ts';
import { type CommandGate, type GateLimits, runGateCommand } from '../gate.ts';

/** Whether the base fails the gate too, and the change adds no failure. In doubt it is false. */
export async function isInherited(
  gate: CommandGate,
  failure: ProcessResult,
  places: { root: string; baseCopy: string; ignoredDirs: readonly string[] },
  limits: GateLimits,
): Promise<boolean> {
  if (failure.ending !== 'exited' || failure.truncated || failure.stdout.trim() === '') return false;
  const base = await runGateCommand(gate, places.baseCopy, limits);
  return base.exitCode === failure.exitCode && base.stdout === failure.stdout;
}
