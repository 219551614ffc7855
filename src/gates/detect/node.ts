import { AGENTS, LOCKS } from 'package-manager-detector/constants';
import { bestOf, type Ecosystem, GATE_NAMES, gate, notInstalled, sourcesByProject, WAY_UP } from './ecosystem.ts';
import { type Folder, perFolder, unlessBroken } from './folder.ts';
import { missingModules, PACKAGE_MANAGER, readPackage, workspaceRootOf } from './packages.ts';
import { scriptedGate } from './scripted-gate.ts';

/** The usual name first, then those that projects give to the form that only checks. */
const SCRIPTS = {
  build: ['build', 'build:ci', 'typecheck', 'type-check', 'check-types', 'compile'],
  lint: ['lint', 'lint:check', 'lint-check', 'check:lint', 'lint:ci', 'ci:lint', 'lint:nofix', 'lint:no-fix'],
  test: ['test', 'test:ci', 'ci:test', 'test-ci', 'test:run', 'test:once', 'test:unit'],
};
const ONLY_PRINTS_OR_EXITS = /^\s*(echo\b("[^"]*"|'[^']*'|[^"'&|;>])*)?(&&|;)?\s*(exit \d+|true)?$/;
const SAYS_NOT_YET = /\bno (\w+ )?(tests?|build|lint)|not implemented|\btodo\b/i;
/** Corepack would write `packageManager` into package.json, and pnpm may be set to install before it runs. */
const NO_SIDE_EFFECTS = { COREPACK_ENABLE_AUTO_PIN: '0', pnpm_config_verify_deps_before_run: 'false' };

const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro|s?css)$/;
const SETTINGS = /(^|\/)([jt]sconfig[^/]*\.json|package\.json|\.babelrc[^/]*|[^/]*\.conf(ig)?\.[^/]+)$/;
const IMPORT = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\s]+)['"]/g;
const ALIASES = /^(?![ \t]*[/*]).*\b(paths|baseUrl|alias|moduleNameMapper|modulePaths|moduleDirectories)["']?\s*:/m;
const OTHER_SETTINGS = /"(extends|\$schema|path)":\s*("[^"]*"|\[[^\]]*\])/g;

export const NODE: Ecosystem = {
  usualTest: 'npm test',
  manifest: /^package\.json$/,
  owns: /\.([cm]?[jt]sx?|vue|svelte|astro)$|^(package-lock\.json|pnpm-.*\.yaml|yarn\.lock|bun\.lockb?|tsconfig.*\.json)$/,
  programs: /^(node|np[mx]|pnpm|yarn|bun|jest|vitest|mocha|eslint)$/,
  /** A workspace's package takes from the root each gate that it has no script for. */
  gates(folder) {
    const { scripts } = readPackage(folder);
    const root = workspaceRootOf(folder);
    return GATE_NAMES.flatMap((name) => {
      const hasOwn = SCRIPTS[name].some((script) => scripts.has(script) && !isPlaceholder(scripts.get(script)));
      return (root && !hasOwn ? [root, folder] : [folder]).flatMap(ownGates).find((each) => each.name === name) ?? [];
    });
  },
  needs(projects, files) {
    const nameOf = (project: Folder) => unlessBroken(() => readPackage(project).name);
    const workspaceOf = perFolder((project) => unlessBroken(() => workspaceRootOf(project)));
    const roots = new Set(projects.map(workspaceOf));
    // Any other package.json only marks its folder's kind of module.
    const packages = projects.filter((each) => workspaceOf(each) || roots.has(each) || nameOf(each));
    const homeOf = perFolder((folder) => folder.lineage.find((above) => packages.includes(above)));
    const ownerOf = (folder: Folder | undefined) => folder && homeOf(folder);
    const sourcesOf = sourcesByProject(packages, files, SOURCE, SETTINGS);
    const settingsOf = sourcesByProject(packages, files, SETTINGS);
    const membersOf = perFolder((root) => {
      const members = projects.filter((each) => (workspaceOf(each) ?? each) === root);
      return new Map(members.map((member) => [nameOf(member), member]));
    });
    // Each tool has its own way to write an alias. So one that may lead out of its package is taken to lead everywhere.
    const hasOpenAliases = perFolder((project) => {
      const holdsPackages = packages.some((other) => other.parent?.lineage.includes(project));
      const leadsOut = (text: string) => holdsPackages || /\.\.[/'"]/.test(text.replace(OTHER_SETTINGS, ''));
      return settingsOf(project).some(({ text }) => ALIASES.test(text) && leadsOut(text));
    });

    return (project) => {
      const workspace = workspaceOf(project);
      const members = membersOf(workspace ?? project);
      const uses = new Set<Folder | undefined>();
      const named = new Set<Folder | undefined>();
      for (const [name, specifier] of unlessBroken(() => readPackage(project).specifiers) ?? []) {
        const [, place] = /^(?:file|link|portal|workspace):(.+)/.exec(specifier) ?? [];
        const [, alias = name] = /^(?:npm|workspace):(@?[^@]+)@/.exec(specifier) ?? [];
        uses.add(members.get(alias)).add(place ? project.open(place) : undefined);
      }
      for (const { folder, text } of sourcesOf(project)) {
        // A workspace links every member at its root, so an import works whether or not it is declared.
        for (const [, path = ''] of text.matchAll(IMPORT))
          uses.add(
            path.startsWith('.') ? ownerOf(folder.open(path)) : members.get(/^(@[^/]+\/)?[^/]+/.exec(path)?.[0]),
          );
        for (const path of text.match(WAY_UP) ?? []) named.add(ownerOf(folder.open(path)));
      }
      const mayReadAll = hasOpenAliases(project) || hasOpenAliases(workspace ?? project);
      const mayRead = (other: Folder) => other !== workspace && (mayReadAll || named.has(other));
      return { uses: [...uses], mayRead, workspace };
    };
  },
};

const isPlaceholder = (text = '') => SAYS_NOT_YET.test(text) && ONLY_PRINTS_OR_EXITS.test(text.replace(/\s+/g, ' '));

function managerNamedIn(folder: Folder): string | undefined {
  if (folder.has('rush.json')) return 'pnpm';
  const declared = unlessBroken(() => readPackage(folder).manager);
  return AGENTS.find((name) => name === declared) ?? Object.entries(LOCKS).find(([lock]) => folder.has(lock))?.[1];
}

const ownGates = perFolder((folder) => {
  const { scripts } = readPackage(folder);
  const manager = folder.lineage.map(managerNamedIn).find(Boolean)?.match(PACKAGE_MANAGER)?.[0] ?? 'npm';
  const env = /^(pnpm|yarn)$/.test(manager) ? NO_SIDE_EFFECTS : undefined;
  const whyNot = (script: string) => {
    if (isPlaceholder(scripts.get(script))) return `the \`${script}\` script is a placeholder: give it a real command`;
    return folder.hasProgram(manager) ? missingModules(folder, manager) : notInstalled(manager);
  };
  return GATE_NAMES.flatMap((name) => {
    const candidates = SCRIPTS[name].flatMap((script) => {
      if (!scripts.has(script)) return [];
      // `bun test` is bun's own test runner, not the script.
      const run = script === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${script}`;
      const skip = whyNot(script);
      return skip ? gate(name, folder, run, skip) : scriptedGate(name, folder, run, { env });
    });
    return bestOf(candidates);
  });
});
