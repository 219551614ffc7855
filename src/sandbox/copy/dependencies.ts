import { constants, existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { type Checkouts, CopyError, isInside, leadsInto, namesRoot, realPathOf, toCopy } from './paths.ts';

const DEPENDENCIES = /(?:^|\/)(?:node_modules|vendor|vendor\/bundle|Pods|[^/]+\.egg-info)\/?$/;
export const CACHES = /^(?:\.cache|\.tmp|\.vite|\.vite-temp|\.vitest|__pycache__)$/;
/** Launchers and editable installs hold the absolute path of the checkout that they were installed in. */
export const HOLDS_PATHS = /[/\\](?:\.?bin[/\\][^/\\]+|__editable__[^/\\]*\.py|direct_url\.json)$|\.(?:pth|egg-link)$/;
/** Most of the bytes of an installation, and never written in place. */
const NATIVE_LIBRARY = /\.(?:so(?:\.\d+)*|dylib|node)$/;
const LARGE_BYTES = 4 * 1024 * 1024;
const FILES_AT_ONCE = 16;

export const isVirtualEnv = (folder: string): boolean => existsSync(join(folder, 'pyvenv.cfg'));

/** Those of the ignored paths that hold installed packages. */
export function dependencyDirs(root: string, ignored: readonly string[]): string[] {
  return ignored.filter((path) => DEPENDENCIES.test(path) || isVirtualEnv(join(root, path)));
}

/**
 * Gives the copy the installed dependencies, and rejects if they may hold a part of the change. They are copied:
 * through a link the run could write to the checkout, and a package would find the changed workspace beside itself.
 */
export async function copyDependencies(dirs: readonly string[], places: Checkouts, signal?: AbortSignal) {
  for (const dir of dirs) {
    const from = join(places.root, dir);
    const to = resolve(places.copy, dir);
    if (existsSync(to) || !leadsInto(places.copy, dirname(to))) continue;
    if (basename(dir) === 'node_modules') await refuseYarnCopies(from);
    await copyFolder(from, to, places, signal);
  }
}

/** Yarn installs a local folder as a copy. */
async function refuseYarnCopies(modules: string): Promise<void> {
  const manifest = await fs.readFile(join(modules, '../package.json'), 'utf8').catch(() => '');
  for (const [, name = ''] of manifest.matchAll(/"([^"]+)":\s*"file:(?![^"]*\.tgz")/g)) {
    const installed = await fs.lstat(join(modules, name)).catch(() => undefined);
    if (installed?.isDirectory()) throw new CopyError(`${join(modules, name)} may be a copy of changed code`);
  }
}

async function copyFolder(from: string, to: string, places: Checkouts, signal?: AbortSignal): Promise<void> {
  // pnpm's name for its copy of a local folder.
  if (/(?:^|@)file\+(?!.*\.tgz)/.test(basename(from))) throw new CopyError(`${from} may be a copy of changed code`);
  await fs.mkdir(to);
  const entries = (await fs.readdir(from, { withFileTypes: true })).filter(({ name }) => !CACHES.test(name));
  const files = entries.filter((entry) => entry.isFile() || entry.isSymbolicLink());
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
    signal?.throwIfAborted();
    const copies = files.slice(at, at + FILES_AT_ONCE).map((entry) => {
      return (entry.isFile() ? copyFile : copyLink)(join(from, entry.name), join(to, entry.name), places);
    });
    await Promise.allSettled(copies).then(() => Promise.all(copies));
  }
  for (const { name } of entries.filter((entry) => entry.isDirectory()))
    await copyFolder(join(from, name), join(to, name), places, signal);
}

async function copyLink(from: string, to: string, { root, copy }: Checkouts): Promise<void> {
  const named = resolve(dirname(from), await fs.readlink(from));
  // `npm link` leaves the checkout and comes back by a second link.
  const real = realPathOf(from) ?? named;
  const own = [named, real].find((path) => isInside(root, path));
  await fs.symlink(own ? join(copy, relative(root, own)) : real, to, 'junction');
}

async function copyFile(from: string, to: string, places: Checkouts): Promise<void> {
  if (NATIVE_LIBRARY.test(from) && (await fs.stat(from)).size > LARGE_BYTES) return fs.symlink(from, to);
  await fs.copyFile(from, to, constants.COPYFILE_FICLONE);
  if (!HOLDS_PATHS.test(from) || (await fs.stat(from)).size > LARGE_BYTES) return;
  const text = await fs.readFile(from, 'utf8');
  if (text.includes('\0') || !namesRoot(text, places)) return;
  if (/"dir_info": ?\{(?!\s*"editable": ?true)/.test(text))
    throw new CopyError(`${from} may be a copy of changed code`);
  await fs.writeFile(to, toCopy(text, places));
}
