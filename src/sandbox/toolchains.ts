/** The parts of the user's toolchains that a script needs. They are named one by one, as credentials lie beside them. */
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { namesIn } from '../change/disk.ts';
import { absolutePathEntries } from '../system/programs.ts';
import { isInside } from './copy/paths.ts';

const SHIM_MANAGER = ['bin', 'libexec', 'shims', 'versions', 'version', 'plugins'];
/** Where a tool looks under HOME, the variable that moves that folder, and what it needs there. */
const HOME_FOLDERS: readonly [folder: string, variable: string, parts: readonly string[]][] = [
  ['.cargo', 'CARGO_HOME', ['bin', 'registry', 'git']],
  ['.rustup', 'RUSTUP_HOME', ['toolchains', 'settings.toml']],
  ['go', 'GOPATH', ['pkg/mod']],
  ['go/pkg/mod', 'GOMODCACHE', ['']],
  ['.pyenv', 'PYENV_ROOT', [...SHIM_MANAGER, 'pyenv.d']],
  ['.rbenv', 'RBENV_ROOT', [...SHIM_MANAGER, 'rbenv.d']],
  ['.nodenv', 'NODENV_ROOT', [...SHIM_MANAGER, 'nodenv.d']],
  ['.asdf', 'ASDF_DATA_DIR', ['bin', 'lib', 'shims', 'installs', 'plugins']],
  ['.tool-versions', '', ['']],
  ['.local/share/mise', 'MISE_DATA_DIR', ['shims', 'installs']],
  ['.volta', 'VOLTA_HOME', ['bin', 'tools']],
  ['.cache/node/corepack', 'COREPACK_HOME', ['']],
  ['.local', 'PYTHONUSERBASE', ['lib']],
  ['.m2', '', ['repository', 'wrapper']],
];
/** Programs that a script may well start, besides its command. */
const RUNTIMES = ['node', 'npm', 'npx', 'pnpm', 'yarn', 'python', 'python3', 'go', 'cargo', 'java', 'ruby', 'git'];
/** Beside a `bin` folder. Not `etc` or all of `conf`, where npm and Maven keep their tokens. */
const PREFIX_PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg', 'boot', 'conf/logging'];
/** Go and the JDK need the whole of their folder, and are known by these. */
const WHOLE_PREFIX_SIGNS = ['pkg/tool', 'lib/modules'];
/** Conda and Homebrew hold whole compilers, with their data. */
const FURTHER_PARTS = [
  { sign: 'conda-meta', parts: ['share', 'x86_64-conda-linux-gnu', 'aarch64-conda-linux-gnu'] },
  { sign: 'Cellar', parts: ['share', 'Cellar', 'opt'] },
];
const MAX_LINK_HOPS = 10;
const VERSION_MANAGER = /\b(mise|asdf|pyenv|rbenv|nodenv|goenv|jenv)\b/;
const MANAGER_TIMEOUT_MS = 10_000;

export const searchPath = () => [...new Set(absolutePathEntries().map((dir) => resolve(dir)))];

/**
 * The search path, with the folders that version managers choose for the checkout in front of their shims.
 * In the sandbox a manager would lack its settings, and the ignored or outer files that name a version.
 */
export function pathBehindShims(root: string, programs: readonly string[]): string[] {
  const path = searchPath();
  for (const name of programs.length > 0 ? namesOf(programs) : []) {
    const shim = findOn(path, name);
    if (!shim || basename(dirname(shim)) !== 'shims' || isInside(root, shim)) continue;
    const manager = managerOf(shim, path);
    const options = { cwd: root, encoding: 'utf8', timeout: MANAGER_TIMEOUT_MS } as const;
    const chosen = manager && spawnSync(manager, ['which', name], options).stdout?.trim();
    if (chosen && isAbsolute(chosen) && isFile(chosen) && !path.includes(dirname(chosen)))
      path.splice(path.indexOf(dirname(shim)), 0, dirname(chosen));
  }
  return path;
}

/** A shim is a link to its manager, or a script that calls it. */
function managerOf(shim: string, path: readonly string[]): string | undefined {
  if (lstatSync(shim).isSymbolicLink()) return realpathSync(shim);
  const name = VERSION_MANAGER.exec(readFileSync(shim, 'utf8'))?.[1];
  return name && findOn([join(shim, '../../bin'), ...path], name);
}

const isFile = (file: string) => existsSync(file) && statSync(file).isFile();
const findOn = (path: readonly string[], name: string) => path.map((dir) => join(dir, name)).find(isFile);
const namesOf = (programs: readonly string[]) =>
  new Set([...RUNTIMES, ...programs.filter((name) => !name.includes('/'))]);

/** The tree's folders with a package of which the virtual environment holds a copy, as `pip install .` leaves. */
export function sourcesOfInstalled(venv: string, root: string, copy: string): string[] {
  const lib = join(venv, 'lib');
  const sites = namesIn(lib).map((python) => join(lib, python, 'site-packages'));
  const installed = new Set(sites.flatMap(namesIn));
  // An installer notes which folder it took a package from.
  const notes = sites.flatMap((site) => namesIn(site).map((name) => join(site, name, 'direct_url.json')));
  const urls = notes.filter(isFile).flatMap((note) => /"file:\/\/([^"]+)"/.exec(readFileSync(note, 'utf8'))?.[1] ?? []);
  const origins = urls.map((url) => decodePercents(url));
  const projects = ['.', ...origins.filter((dir) => isInside(root, dir)).map((dir) => relative(root, dir))];
  const dirs = new Set(projects.flatMap((project) => ['src', 'lib', '.'].map((dir) => join(project, dir))));
  const isSource = (path: string) => path.endsWith('.py') || namesIn(path).some((name) => name.endsWith('.py'));
  return [...dirs].filter((dir) =>
    namesIn(join(copy, dir)).some((name) => installed.has(name) && isSource(join(copy, dir, name))),
  );
}

/** For each path under the script's HOME, the user's file or folder that it stands for. */
export function homeLinks(): Map<string, string> {
  const links = new Map<string, string>();
  for (const [folder, variable, parts] of HOME_FOLDERS) {
    const moved = process.env[variable]?.split(delimiter)[0];
    const source = moved || join(homedir(), folder);
    for (const part of parts) {
      const link = join(folder, part);
      const target = resolve(source, part);
      if ((moved || !links.has(link)) && existsSync(target)) links.set(link, target);
    }
  }
  return links;
}

/** Cargo finds downloaded crates by their registry's address, so it needs that much of its settings, and no token. */
export function cargoSources(): string {
  const file = join(process.env.CARGO_HOME || join(homedir(), '.cargo'), 'config.toml');
  const tables = existsSync(file) ? readFileSync(file, 'utf8').split(/^(?=\s*\[)/m) : [];
  const isAddress = /^\s*(?:\[(?:source|registries)\.[^\]]+\]|(?:replace-with|registry|index)\s*=\s*["'][^@?"']*["'])/;
  return tables
    .filter((table) => /^\s*\[(?:source|registries)\./.test(table))
    .flatMap((table) => table.split('\n').flatMap((line) => isAddress.exec(line) ?? []))
    .join('\n');
}

/** What must be readable for the folders on `path` and for `programs` to work. Some of it may not exist. */
export function programPaths(path: readonly string[], programs: readonly string[]): string[] {
  const files = [...namesOf(programs)].flatMap((name) => findOn(path, name) ?? []);
  return [...path.flatMap(installationOf), ...[process.execPath, ...files].flatMap(linkHops).flatMap(pathsOfProgram)];
}

/** A link works only if each link that it leads through is there too. */
function linkHops(file: string): string[] {
  const hops = [file];
  for (let at = file; lstatSync(at).isSymbolicLink() && hops.length < MAX_LINK_HOPS; hops.push(at)) {
    at = resolve(realpathSync(dirname(at)), readlinkSync(at));
  }
  return [...hops, realpathSync(file)];
}

function pathsOfProgram(file: string): string[] {
  const packages = /^.*?\/node_modules(?=\/)/.exec(file);
  if (packages) return [packages[0]];
  return basename(dirname(file)) === 'bin' ? installationOf(dirname(file)) : [file];
}

function installationOf(dir: string): string[] {
  const prefix = dirname(dir);
  if (basename(dir) !== 'bin' || [homedir(), join(homedir(), '.local'), '/'].includes(prefix)) return [dir];
  if (WHOLE_PREFIX_SIGNS.some((sign) => existsSync(join(prefix, sign)))) return [prefix];
  const further = FURTHER_PARTS.find(({ sign }) => existsSync(join(prefix, sign)))?.parts ?? [];
  return [...PREFIX_PARTS, ...further].map((part) => join(prefix, part));
}
