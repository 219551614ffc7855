import type { Config } from '../config/load.ts';
import { detectGates } from './detect/detect.ts';
import type { CommandGate } from './gate.ts';

const ORDER = ['build', 'lint', 'test'];

export const TURNED_OFF = 'turned off in the settings';

/** The command gates for a change: those that the settings name, and the detected ones for every other name. */
export async function planGates(
  root: string,
  changedPaths: readonly string[],
  settings: Config['gates'],
): Promise<CommandGate[]> {
  const given = (name: string) => {
    const gate = settings[name];
    return typeof gate === 'string' ? { run: gate } : gate;
  };
  const isDetected = (name: string) => {
    const gate = given(name);
    return gate !== false && gate?.run === undefined;
  };
  const detected = ORDER.some(isDetected) ? await detectGates(root, changedPaths) : [];
  const names = [...new Set([...ORDER, ...Object.keys(settings)])].filter((name) => name !== 'secrets');
  return names.flatMap((name): CommandGate[] => {
    const gate = given(name);
    if (gate === false) return [{ name, run: '', dir: '.', origin: 'settings', skip: TURNED_OFF }];
    const timeoutSeconds = gate?.timeout;
    if (gate?.run) return [{ name, run: gate.run, dir: '.', origin: 'settings', timeoutSeconds }];
    return detected.filter((found) => found.name === name).map((found) => ({ ...found, timeoutSeconds }));
  });
}
