import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Copy } from '../../sandbox/copy/copy.ts';
import { HOLDS_PATHS, isVirtualEnv } from '../../sandbox/copy/dependencies.ts';
import { CopyError, leadsInto, namesRoot, toCopy } from '../../sandbox/copy/paths.ts';
import type { ProcessResult } from '../../system/process.ts';
import { trace } from '../detect/calls.ts';
import { Folder } from '../detect/folder.ts';
import { type CommandGate, type GateLimits, shellScriptOf } from '../gate.ts';

const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const PRINT_SITES = 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")';

/** Without it cargo builds where the copy's environment says. */
const CARGO_TARGET = /(?:--target-dir[= ]|\bCARGO_TARGET_DIR=)("[^"]*"|'[^']*'|[^\s"';&|]+)/g;
/** An option or variable that puts build output or a cache in a fixed place, which no environment can move. */
const FIXED_PLACE =
  /(?:cache[\w-]*|\b(?:\w+_)?(?:target|build|out|output|obj|dist)(?:[-_]?(?:dir|path))?|\s-[oB]|\bmkdir(?: -p)?)[ =]["']?((?:\/(?!dev\/)|~\/|\$[({]?HOME\b)[^\s"']*)/i;
/** These put the code that they build where the checkout's tools would load it. */
const INSTALLS =
  /\b(?:pip[\d.]*|mvnw?|poetry|cargo|go)\b[^\n;&|]{0,80} install\b|\bpublishToMavenLocal\b|\b(?:npm|pnpm|yarn) link\b/;

/** Runs a gate with the copy in the checkout's place. Rejects with a `CopyError` if it would still reach the checkout. */
export async function runGateOnCopy(gate: CommandGate, copy: Copy, limits: GateLimits): Promise<ProcessResult> {
  const command = shellScriptOf(aimAt(copy, gate.run));
  const root = new Folder(copy.copy);
  const reached = trace(command, root.open(gate.dir) ?? root);
  const variables = new Set(reached.flatMap(({ tasks }) => tasks.map((task) => task.variables)));
  const assignments = [...variables].flatMap((all) => [...(all ?? [])].map((pair) => pair.join('=')));
  for (const script of new Set([...reached.map((step) => step.script), ...assignments])) {
    const place = FIXED_PLACE.exec(script)?.[1];
    if (place && !place.startsWith(copy.copy)) throw new CopyError('it builds in a fixed place outside the repository');
    if (INSTALLS.test(script)) throw new CopyError('it installs outside the repository');
    if (namesRoot(script, copy)) throw new CopyError('its scripts name the checkout by its path');
  }
  if (await pythonImportsRoot(gate, copy, limits)) throw new CopyError('Python would import the changed code');

  const ran = await copy.run({ command, dir: gate.dir, env: { CI: '1', ...gate.env }, mergeOutput: true, ...limits });
  // It found a way back that we do not know of.
  if (ran.exitCode !== 0 && namesRoot(ran.stdout, copy)) throw new CopyError('the run there reached the changed code');
  return ran;
}

function aimAt(copy: Copy, given: string): string {
  // A folder that the command names twice is also where it looks for what was built.
  const portable = given.replace(CARGO_TARGET, (option, place: string) =>
    given.split(place).length > 2 ? option : '',
  );
  const run = toCopy(portable, copy);
  const spelledOut = run.replace(/["']|\\(?= )/g, '').replace(/~(?=\/)|\$HOME\b|\$\{HOME\}/g, homedir);
  const paths = spelledOut.split(/[\s=;&|()<>]/).filter(isAbsolute);
  const needsQuoting = run !== portable && /[^\w@+:./\\-]/.test(copy.copy);
  if (needsQuoting || namesRoot(spelledOut, copy) || paths.some((path) => leadsInto(copy.root, path)))
    throw new CopyError('the command names the checkout by its path');
  return run;
}

/** Whether the Python on the gate's PATH, which we cannot copy, has the checkout as an editable install. */
async function pythonImportsRoot({ dir, env }: CommandGate, copy: Copy, limits: GateLimits): Promise<boolean> {
  if (copy.dependencyDirs.some((each) => isVirtualEnv(join(copy.root, each)))) return false;
  if (!PYTHON_MANIFESTS.some((name) => existsSync(join(copy.copy, dir, name)))) return false;
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const { stdout } = await copy.run({ command: [python, '-I', '-c', PRINT_SITES], dir, env, ...limits });
  const sites = stdout.split(/\r?\n/).filter(existsSync);
  const files = sites.flatMap((site) => readdirSync(site).map((name) => join(site, name)));
  return files.some((file) => HOLDS_PATHS.test(file) && namesRoot(readFileSync(file, 'utf8'), copy));
}
