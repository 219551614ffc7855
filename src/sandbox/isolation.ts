/** The arguments with which each sandbox carries out a view. */
import { existsSync, mkdtempSync, readdirSync, readlinkSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CACHES } from './copy/dependencies.ts';
import { isInAny, isInside } from './copy/paths.ts';
import type { View } from './view.ts';

/** As the first process, our shell is not over until every process that it started is. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--as-pid-1', '--cap-drop', 'ALL'];
const DEVICES = ['--dev', '/dev', '--proc', '/proc'];
/** These fail unless they can make a cache folder in the nearest node_modules, also in a workspace's member. */
const NEEDS_CACHE = ['vite', 'vitest', 'ava', 'nyc'];
/** The time to start grows with the square of the number of mounts. */
const FEW_MOUNTS = 50;

type Mount = [option: string, source: string, target: string];
const readOnly = (path: string): Mount => ['--ro-bind', path, path];
const writable = (source: string, target = source): Mount => ['--bind', source, target];

/** No overlays, which need version 0.11. Whatever is writable lies in the scratch folder, where it is measured. */
export function bubblewrapArguments(view: View): string[] {
  const { scratch, root, readable } = view;
  const emptied = (dir: string) => writable(mkdtempSync(join(scratch.temporary, 'empty-')), dir);
  const wouldShow = (dir: string) => isInAny(readable, dir) && !isInside(root, dir);
  const installed = view.installed.filter((dir) => !view.deniedDirs.includes(dir));
  const needsCache = installed.some((dir) => NEEDS_CACHE.some((name) => existsSync(join(dir, name))));
  const mounts: Mount[] = [
    ...['/tmp', '/var/tmp'].map((dir) => writable(join(scratch.temporary, 'tmp'), dir)),
    writable(join(scratch.temporary, 'shm'), '/dev/shm'),
    ...view.hiddenDirs.filter((dir) => wouldShow(dir) && realpathSync(dir) === dir).map(emptied),
    ...readable.map(readOnly),
    writable(scratch.temporary),
    writable(scratch.caches),
    writable(scratch.copy, root),
    ...installed.flatMap((dir) => dependencyMounts(dir, needsCache, emptied)),
    ...view.deniedDirs.map(emptied),
    ...view.hiddenFiles.filter(existsSync).map((file): Mount => ['--ro-bind', '/dev/null', file]),
  ];
  // A mount covers those made earlier beneath it.
  mounts.sort((a, b) => a[2].length - b[2].length);
  return [...ISOLATION, ...DEVICES, ...mounts.flat(), '--remount-ro', '/dev', '--remount-ro', '/'];
}

/** Read-only, but for empty folders in place of the caches that tools keep there. */
function dependencyMounts(dir: string, needsCache: boolean, emptied: (dir: string) => Mount): Mount[] {
  const entries = readdirSync(dir, { withFileTypes: true });
  const caches = entries.filter((entry) => entry.isDirectory() && CACHES.test(entry.name));
  const others = entries.filter(({ name }) => !CACHES.test(name));
  const packages = others.filter((entry) => entry.isDirectory() || entry.isFile());
  // To let a script make a new folder there takes a mount for each package around it.
  const isWorthIt = packages.length <= FEW_MOUNTS || (needsCache && !entries.some(({ name }) => name === '.vite-temp'));
  if (basename(dir) !== 'node_modules' || !isWorthIt)
    return [readOnly(dir), ...caches.map(({ name }) => emptied(join(dir, name)))];
  const [option, empty] = emptied(dir);
  for (const { name } of others.filter((entry) => entry.isSymbolicLink()))
    symlinkSync(readlinkSync(join(dir, name)), join(empty, name));
  return [[option, empty, dir], ...packages.map(({ name }) => readOnly(join(dir, name)))];
}

/** A Mac's programs need more of the system than can be listed, so there the users' folders are denied instead. */
const MAC_USER_FOLDERS = ['/Users', '/Volumes', '/private/tmp', '/private/var/folders', '/private/var/root'];
/** `srt` lets every command write here unless told otherwise. */
const SHARED_TEMPORARY = ['/tmp/claude', '/private/tmp/claude'];

export function srtArguments({ scratch, installed, readable, hiddenDirs, hiddenFiles, deniedDirs }: View): string[] {
  const isMac = process.platform === 'darwin';
  const cachesIn = (dir: string) => readdirSync(dir).flatMap((name) => (CACHES.test(name) ? join(dir, name) : []));
  const hidden = [...hiddenDirs, ...hiddenFiles, ...deniedDirs, ...installed.flatMap(cachesIn)];
  const denyRead = [...(isMac ? MAC_USER_FOLDERS : ['/']), ...hidden];
  const allowWrite = [scratch.copy, scratch.caches, scratch.temporary];
  // The copy links to large native libraries among the checkout's dependencies.
  const allowRead = [...readable, ...installed.filter((dir) => !deniedDirs.includes(dir)), ...allowWrite];
  // A script may use sockets of its own. On Linux it cannot see any other.
  const sockets = isMac ? { allowUnixSockets: allowWrite } : { allowAllUnixSockets: true };
  // `allowLocalBinding` stays off: on macOS it opens every port of the user's own loopback.
  const network = { allowedDomains: [], deniedDomains: [], ...sockets };
  const filesystem = { denyRead, allowRead, allowWrite, denyWrite: SHARED_TEMPORARY };
  const file = join(scratch.root, 'srt.json');
  writeFileSync(file, JSON.stringify({ network, filesystem }));
  return ['--settings', file];
}
