/** What is covered up inside the folders that a script may read. */
import { type Dirent, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { PathTest } from '../change/selection.ts';
import { walk } from './scratch.ts';

/** Toolchains can hold millions of files. Deeper in them, only sockets that were bound by their whole path are known. */
const MAX_TOOLCHAIN_ENTRIES = 5000;

/** A read-only mount does not keep a script from connecting to a socket, or from writing to a named pipe. */
const isSpecial = (entry: Dirent) => !(entry.isFile() || entry.isDirectory() || entry.isSymbolicLink());

export function hiddenInDependencies(root: string, installed: readonly string[], isWithheld: PathTest) {
  const hidden = { files: [] as string[], dirs: [] as string[] };
  walk(installed, (dir, entries) => {
    const folder = relative(root, dir);
    // No rule names this file, so one that covers it covers the whole folder.
    if (isWithheld(`${folder}/\u0001`)) {
      hidden.dirs.push(dir);
      return [];
    }
    for (const entry of entries) {
      const isPrivate = entry.isFile() && isWithheld(`${folder}/${entry.name}`) && !isCertificates(dir, entry.name);
      if (isPrivate || isSpecial(entry)) hidden.files.push(join(dir, entry.name));
    }
    return entries;
  });
  return hidden;
}

/** HTTP clients load their bundle of certificates as they start. */
function isCertificates(dir: string, name: string): boolean {
  return /cert|bundle|root/i.test(name) && name.endsWith('.pem') && !readFileSync(join(dir, name)).includes('PRIVATE');
}

/** Credentials lie at a toolchain's top. Further down, such names are those of its own data. */
export function hiddenInToolchains(dirs: readonly string[], isWithheld: PathTest): string[] {
  const files: string[] = [];
  let room = MAX_TOOLCHAIN_ENTRIES;
  walk(dirs, (dir, entries) => {
    const isTop = dirs.includes(dir);
    for (const entry of entries) {
      const isPrivate = isTop && entry.isFile() && isWithheld(`../${entry.name}`);
      if (isPrivate || isSpecial(entry)) files.push(join(dir, entry.name));
    }
    room -= entries.length;
    return room > 0 ? entries : [];
  });
  return files;
}

export function listeningSockets(): string[] {
  const table = existsSync('/proc/net/unix') ? readFileSync('/proc/net/unix', 'utf8') : '';
  const paths = [...new Set(table.match(/(?<=\d )\/.*$/gm))].filter(existsSync);
  return paths.flatMap((path) => (statSync(path).isSocket() ? [path, realpathSync(path)] : []));
}
