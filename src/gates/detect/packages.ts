/** What package.json says, which workspace it belongs to, and whether its packages are installed. */
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { parse as parseYaml } from 'yaml';
import { type Folder, holdsProgram, perFolder } from './folder.ts';

export const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
export const FOLDER_OPTIONS = /^(--prefix|--cwd|--dir|-C)$/;
export const VALUE_OPTIONS = /^(--prefix|--cwd|--dir|-C|--filter|-F|--workspace|--loglevel|--package|-p)$/;
const MAX_WORKSPACE_DEPTH = 4;

const stringsIn = (list: unknown) => (Array.isArray(list) ? list.filter((item) => typeof item === 'string') : []);

function parseObject(text: string) {
  const value = JSON.parse(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new Error('not a JSON object');
  return value;
}

/** Empty where there is no package.json. */
export const readPackage = perFolder((folder) => {
  const manifest = folder.parse('package.json', parseObject) ?? {};
  const entriesOf = (field: string) =>
    Object.entries({ ...manifest[field] }).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  const installed = ['dependencies', 'devDependencies'].flatMap(entriesOf);
  return {
    name: stringsIn([manifest.name])[0],
    manager: stringsIn([manifest.packageManager, manifest.devEngines?.packageManager?.name])[0]?.match(/\w+/)?.[0],
    scripts: new Map(entriesOf('scripts').filter(([, script]) => script.trim() !== '')),
    dependencies: installed.map(([name]) => name),
    /** Every kind of dependency, with its version or place. */
    specifiers: [...installed, ...['peerDependencies', 'optionalDependencies'].flatMap(entriesOf)],
    workspaces: stringsIn(manifest.workspaces?.packages ?? manifest.workspaces),
  };
});

/** Whether a folder is a package of the workspace rooted at `root`. Undefined if there is no such workspace. */
const membershipOf = perFolder((root) => {
  const { workspaces } = readPackage(root);
  const listed = root.parse('pnpm-workspace.yaml', (text) =>
    stringsIn(parseYaml(text, { logLevel: 'error' })?.packages),
  );
  const patterns = listed ?? workspaces;
  if (patterns.length === 0) return undefined;
  const globs = (sign: RegExp) =>
    patterns.filter((each) => sign.test(each)).map((each) => posix.join(each.replace(/^!/, ''), 'package.json'));
  const matches = picomatch(globs(/^(?!!)/), { ignore: globs(/^!/), dot: true });
  return (folder: Folder) => matches(posix.join(posix.relative(root.dir, folder.dir), 'package.json'));
});

export const workspaceRootOf = (folder: Folder) =>
  folder.parent?.lineage.find((above) => membershipOf(above)?.(folder));

export const workspacePackages = perFolder((root) => {
  const isMember = membershipOf(root);
  return isMember ? foldersBelow(root).filter((folder) => folder.has('package.json') && isMember(folder)) : [];
});

function foldersBelow(folder: Folder, depth = MAX_WORKSPACE_DEPTH): Folder[] {
  const names = folder.subfolders.filter((name) => depth > 0 && !name.startsWith('.') && name !== 'node_modules');
  return names.map(folder.child).flatMap((below) => [below, ...foldersBelow(below, depth - 1)]);
}

/** The reason to skip a package's scripts when it has dependencies and they are not installed. */
export function missingModules(folder: Folder, manager: string): string | undefined {
  const root = workspaceRootOf(folder) ?? folder;
  if ([folder, root].some((each) => each.has('node_modules', '.pnp.cjs', '.pnp.js'))) return undefined;
  const needed = [folder, root, ...workspacePackages(folder)].flatMap((each) => readPackage(each).dependencies);
  const isHoisted = (name: string) => folder.lineage.some(({ path }) => existsSync(join(path, 'node_modules', name)));
  if (needed.every(isHoisted)) return undefined;
  return `node_modules is missing: run \`${manager} install\`${root.parent ? ` in ${root.dir}` : ''}`;
}

/** Whether a script here finds this program or package without a download. Plug'n'Play hides them in archives. */
export function hasNodeTool(folder: Folder, tool: string): boolean {
  const bins = folder.lineage.flatMap(({ path }) => [join(path, 'node_modules/.bin'), join(path, 'node_modules')]);
  return folder.nearestWith('.pnp.cjs') !== undefined || bins.some((bin) => holdsProgram(bin, tool));
}
