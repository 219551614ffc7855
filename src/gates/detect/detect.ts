import type { CommandGate } from '../gate.ts';
import { GATE_NAMES, gate } from './ecosystem.ts';
import { openRoot, parseFile } from './folder.ts';

/** The build, lint and test gates for a change. Reads files and PATH, and runs nothing. */
export async function detectGates(root: string, _changedPaths: readonly string[]): Promise<CommandGate[]> {
  const folder = openRoot(root);
  const scripts = parseFile(folder, 'package.json', JSON.parse)?.scripts ?? {};
  return GATE_NAMES.filter((name) => scripts[name]).map((name) =>
    gate(name, folder, name === 'test' ? 'npm test' : `npm run ${name}`),
  );
}
