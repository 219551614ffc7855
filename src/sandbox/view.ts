/** What a script can see of the machine, as data that both sandboxes carry out. All else is hidden. */
import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative } from 'node:path';
import type { PathTest } from '../change/selection.ts';
import { CHILD_VARIABLE } from '../system/environment.ts';
import { isVirtualEnv } from './copy/dependencies.ts';
import { isInAny, isInside, outermost } from './copy/paths.ts';
import { hiddenInDependencies, hiddenInToolchains, listeningSockets } from './hidden.ts';
import type { Scratch } from './scratch.ts';
import { cargoSources, homeLinks, pathBehindShims, programPaths, sourcesOfInstalled } from './toolchains.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
/** The rest of /etc may hold keys and registries' tokens, and root can read all of it. */
const SYSTEM_SETTINGS =
  /^(?:alternatives|ld\.so\..*|ld-musl.*|passwd|group|nsswitch\.conf|hosts|localtime|os-release|protocols|services|mime\.types|fonts|java.*|php.*|perl)$/;
const NESTED_SETTINGS = ['/etc/ssl/certs', '/etc/maven/m2.conf', '/etc/maven/logging'];
const PRIVATE_IN_SYSTEM = ['/usr/etc', '/usr/local/etc', '/usr/local/var'];
/** These variables choose among installed versions. No other of the user's is passed on. */
const VERSIONS = ['PYENV_VERSION', 'RBENV_VERSION', 'NODENV_VERSION', 'RUSTUP_TOOLCHAIN', 'JAVA_HOME'];

/** `program` is a path. */
export type Sandbox = { kind: 'bubblewrap' | 'srt'; program: string };
export type View = ReturnType<typeof makeView>;

interface Project {
  /** The user's checkout. */
  root: string;
  commonDir: string;
  /** The dependency folders, relative to the root. */
  installed: readonly string[];
  /** The programs that the scripts' commands name. */
  programs: readonly string[];
  isWithheld: PathTest;
}

export function makeView({ kind }: Sandbox, scratch: Scratch, project: Project) {
  const { root, commonDir, programs, isWithheld } = project;
  const installed = project.installed.map((dir) => join(root, dir));
  // At the checkout's own path, editable installs and workspace links load the copy. `srt` cannot move a path.
  const cwd = kind === 'bubblewrap' ? root : scratch.copy;
  const inCopy = (place: string) => (isInside(root, place) ? join(cwd, relative(root, place)) : place);
  const venv = chooseVirtualEnv(installed);
  const bins = [...(venv ? [join(venv, 'bin')] : []), join(root, 'node_modules/.bin')];
  const path = [...bins, ...pathBehindShims(root, programs)];

  const mainCheckout = basename(commonDir) === '.git' ? [dirname(commonDir)] : [];
  const own = withRealPaths([homedir(), tmpdir(), root, commonDir, ...mainCheckout]).filter((dir) => dir !== '/');
  // Container images put cargo's home, and so its credentials, under /usr.
  const hiddenDirs = [...own, ...withRealPaths([...PRIVATE_IN_SYSTEM, process.env.CARGO_HOME ?? ''])];
  const system = systemPaths();
  const isShown = (place: string) => isInAny(system, place) && !isInAny(hiddenDirs, place);
  const holdsOwn = (place: string) => own.some((dir) => isInside(realpathSync(place), dir));
  const links = homeLinks();
  const wanted = [
    ...programPaths(path, programs),
    ...installed.filter(isVirtualEnv).flatMap((dir) => programPaths([join(dir, 'bin')], [])),
    ...links.values(),
    // Node looks for packages in every folder above, as from a worktree inside the main checkout.
    ...foldersAbove(root).map((dir) => join(dir, 'node_modules')),
  ];
  const isOutside = (place: string) => !isInside(root, place);
  const places = withRealPaths(wanted.filter(isOutside));
  const tools = outermost(places.filter((place) => !isShown(place) && isOutside(place) && !holdsOwn(place)));

  const withheld = hiddenInDependencies(root, installed, isWithheld);
  const andInCopy = (paths: string[]) => [...paths, ...paths.map(inCopy).filter(existsSync)];
  const sockets = listeningSockets().filter((socket) => isShown(socket) || isInAny(tools, socket));
  const home = join(scratch.temporary, 'home');
  const pythonPath = venv ? sourcesOfInstalled(venv, root, scratch.copy).map((dir) => join(cwd, dir)) : [];
  return {
    scratch,
    root,
    /** Where the script finds the copy. */
    cwd,
    installed,
    /** No path in it lies in another. */
    readable: [...system, ...tools],
    /** The user's folders, of which only the readable paths show. */
    hiddenDirs,
    /** Credentials, sockets and denied files among the readable and installed paths. */
    hiddenFiles: [...new Set([...andInCopy(withheld.files), ...hiddenInToolchains(tools, isWithheld), ...sockets])],
    /** The folders among the dependencies that the project denies. */
    deniedDirs: [...new Set(andInCopy(withheld.dirs))],
    homeLinks: links,
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name, value]) => value && VERSIONS.includes(name))),
      ...(venv && { VIRTUAL_ENV: inCopy(venv) }),
      PATH: path.map(inCopy).join(delimiter),
      ...(pythonPath.length > 0 && { PYTHONPATH: pythonPath.join(delimiter) }),
      HOME: home,
      TMPDIR: kind === 'bubblewrap' ? '/tmp' : join(scratch.temporary, 'tmp'),
      LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
      NO_COLOR: '1',
      PYTHONUNBUFFERED: '1',
      GOCACHE: join(scratch.caches, 'go'),
      GOPROXY: 'off',
      CARGO_NET_OFFLINE: 'true',
      // Java does not read HOME. Maven would refuse a package that came from a mirror which it no longer knows.
      MAVEN_OPTS: `-Duser.home=${home} -Daether.enhancedLocalRepository.trackingFilename=none`,
      [CHILD_VARIABLE]: '1',
    },
  };
}

/** The script's own home folder holds only links to the toolchains. */
export function makeTemporaryFolders({ scratch, homeLinks }: View): void {
  const home = join(scratch.temporary, 'home');
  for (const dir of ['home/.cargo', 'home/.m2', 'tmp', 'shm'])
    mkdirSync(join(scratch.temporary, dir), { recursive: true });
  writeFileSync(join(home, '.cargo/config.toml'), cargoSources());
  writeFileSync(join(home, '.m2/settings.xml'), '<settings><offline>true</offline></settings>');
  for (const [link, target] of homeLinks) {
    mkdirSync(dirname(join(home, link)), { recursive: true });
    symlinkSync(target, join(home, link));
  }
}

/** The active one if it is the project's, else the project's nearest to the root, else the active one. */
function chooseVirtualEnv(installed: readonly string[]): string | undefined {
  const own = installed.toSorted((a, b) => a.split('/').length - b.split('/').length);
  const active = process.env.VIRTUAL_ENV ? [process.env.VIRTUAL_ENV] : [];
  return [...active.filter((dir) => own.includes(dir)), ...own, ...active].find(isVirtualEnv);
}

function systemPaths(): string[] {
  const settings = readdirSync('/etc').filter((name) => SYSTEM_SETTINGS.test(name));
  return [...SYSTEM, ...settings.map((name) => `/etc/${name}`), ...NESTED_SETTINGS].filter(existsSync);
}

function withRealPaths(paths: readonly string[]): string[] {
  return [...new Set([...new Set(paths)].filter(existsSync).flatMap((path) => [path, realpathSync(path)]))];
}

const foldersAbove = (path: string): string[] => (path === '/' ? [] : [dirname(path), ...foldersAbove(dirname(path))]);
