import { bestOf, type Candidate, GATE_NAMES, type GateName, gate, notInstalled } from './ecosystem.ts';
import { type Folder, perFolder } from './folder.ts';
import { missingModules, packageManagerOf } from './node-modules.ts';
import { readPackage, workspaceRootOf } from './package-json.ts';
import { scriptedGate } from './scripted-gate.ts';

/** The usual name first, then those that projects give to the form that only checks. */
const SCRIPTS: Record<GateName, readonly string[]> = {
  build: ['build', 'build:ci', 'typecheck', 'type-check', 'check-types', 'compile'],
  lint: ['lint', 'lint:check', 'lint-check', 'check:lint', 'lint:ci', 'ci:lint', 'lint:nofix', 'lint:no-fix'],
  test: ['test', 'test:ci', 'ci:test', 'test-ci', 'test:run', 'test:once', 'test:unit'],
};

/** A script that only prints, exits or both, as the one from `npm init` does. */
const PLACEHOLDER = /^\s*(echo\b("[^"]*"|'[^']*'|[^"'&|;>])*)?(&&|;)?\s*(exit \d+|true)?$/;

/** Corepack would write `packageManager` into package.json, and pnpm may be set to install before it runs. */
const NO_SIDE_EFFECTS = { COREPACK_ENABLE_AUTO_PIN: '0', pnpm_config_verify_deps_before_run: 'false' };

/** A workspace's package takes from the root each gate that it has no script for. */
export async function nodeGates(folder: Folder): Promise<Candidate[]> {
  const own = await ownGates(folder);
  const root = await workspaceRootOf(folder);
  if (!root) return own;
  const shared = await ownGates(root);
  return GATE_NAMES.flatMap((name) => {
    const candidates = scriptsFor(name, folder).some(([, script]) => !isPlaceholder(script))
      ? own
      : [...shared, ...own];
    return candidates.find((candidate) => candidate.name === name) ?? [];
  });
}

const ownGates = perFolder(async (folder): Promise<Candidate[]> => {
  if (GATE_NAMES.every((name) => scriptsFor(name, folder).length === 0)) return [];
  const manager = await packageManagerOf(folder);
  const obstacle = folder.hasProgram(manager) ? await missingModules(folder, manager) : notInstalled(manager);
  const env = /^(pnpm|yarn)$/.test(manager) ? NO_SIDE_EFFECTS : undefined;
  const candidate = async (name: GateName, [script, text]: [string, string]): Promise<Candidate> => {
    // `bun test` is bun's own test runner, not the script.
    const run = script === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${script}`;
    if (isPlaceholder(text)) {
      return gate(name, folder, run, { skip: `the \`${script}\` script is a placeholder: give it a real command` });
    }
    return obstacle ? gate(name, folder, run, { skip: obstacle }) : scriptedGate(name, folder, run, { env });
  };
  const gates = GATE_NAMES.map(async (name) =>
    bestOf(await Promise.all(scriptsFor(name, folder).map((script) => candidate(name, script)))),
  );
  return (await Promise.all(gates)).flat();
});

function scriptsFor(name: GateName, folder: Folder): [name: string, text: string][] {
  const scripts = readPackage(folder)?.scripts;
  return SCRIPTS[name].filter((script) => scripts?.has(script)).map((script) => [script, scripts?.get(script) ?? '']);
}

function isPlaceholder(script: string): boolean {
  return (
    /\bno (\w+ )?(tests?|build|lint)|not implemented|\btodo\b/i.test(script) &&
    PLACEHOLDER.test(script.replace(/\s+/g, ' '))
  );
}
