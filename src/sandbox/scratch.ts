/** The folders in which a script may write: how its writes are seen, measured and undone. No link is followed. */
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { type Dirent, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { runProcess } from '../system/process.ts';

/** An empty file uses up the disk too. */
const MIN_FILE_BYTES = 4096;
const SMALL_BYTES = 100 * MIN_FILE_BYTES;
const LARGE_COPY_ENTRIES = 2000;
const REMOVE_TIMEOUT_MS = 120_000;
/** Faster than `fs.rm`, and copes with what a script can leave: locked folders, and paths too long to name. */
const REMOVE = 'rm -rf "$1" || { chmod -R u+rwX "$1"; rm -rf "$1"; }';
const SYSTEM_PATH = 'PATH=/usr/bin:/bin:$PATH';

export type Scratch = ReturnType<typeof layOutScratch>;

/**
 * A script can write in three folders, and never in `root` itself. Compilers' `caches` are kept from one script to the
 * next. Its home folder and `temporary` files are made anew for each run.
 */
export function layOutScratch(root: string, name: string) {
  const scratch = { root, copy: join(root, 'tree', name), caches: join(root, 'caches'), temporary: join(root, 'run') };
  for (const dir of [scratch.copy, join(scratch.caches, 'cargo')]) mkdirSync(dir, { recursive: true });
  return scratch;
}

/** Visits the folders, the least deep first. `visit` gives the entries to go on with. False if one could not be read. */
export function walk(roots: readonly string[], visit: (dir: string, entries: Dirent[]) => Dirent[]): boolean {
  const pending = [...roots];
  let isWhole = true;
  for (const dir of pending) {
    try {
      for (const entry of visit(dir, readdirSync(dir, { withFileTypes: true })))
        if (entry.isDirectory()) pending.push(`${dir}/${entry.name}`);
    } catch {
      isWhole = false;
    }
  }
  return isWhole;
}

/** Notes what the copy holds now. */
export function listCopy({ root, copy, caches }: Scratch) {
  const folders: { path: string; mode: number; names: Set<string> }[] = [];
  // Not if something is locked, or has a name that cannot be spelled.
  const isWhole = walk([copy], (path, entries) => {
    folders.push({ path, mode: lstatSync(path).mode, names: new Set(entries.map(({ name }) => name)) });
    return entries;
  });
  // Whatever changes later has a later ctime than this file's mtime. Unlike an mtime, a ctime cannot be set back.
  const marker = join(root, 'listed');
  const listedAt = touch(marker);
  // The file system's clock moves in steps.
  while (touch(`${marker}.next`) === listedAt);

  function restore({ path, mode, names }: (typeof folders)[number]): boolean {
    const stats = lstatSync(path);
    // The mode also tells a folder from a link in its place.
    if (stats.mode !== mode) return false;
    if (stats.ctimeMs <= listedAt) return true;
    const now = readdirSync(path);
    const added = now.filter((name) => !names.has(name));
    for (const name of added) rmSync(`${path}/${name}`, { recursive: true });
    return now.length - added.length === names.size;
  }
  return {
    isLarge: folders.reduce((sum, { names }) => sum + names.size, 0) > LARGE_COPY_ENTRIES,
    /** False if the folders still differ from the listing. */
    removeAdditions(): boolean {
      try {
        // On macOS a script can put a link in place of a folder that it may write to.
        return isWhole && lstatSync(caches).isDirectory() && folders.every(restore);
      } catch {
        return false;
      }
    },
    /** It looks at each file, which is slow, though `find` is several times as fast as we are. */
    isUnedited(): boolean {
      const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
      const { status, stdout } = spawnSync('find', [copy, '!', '-type', 'd', '-cnewer', marker], { env });
      return status === 0 && stdout.length === 0;
    },
    /** How far the copy, the caches and the temporary files have grown. */
    writtenBytes: () => measure(root, listedAt).bytes,
  };
}

function measure(root: string, writtenAfter = 0) {
  let bytes = 0;
  const isWhole = walk([root], (dir, entries) => {
    for (const { name } of entries) {
      const stats = lstatSync(`${dir}/${name}`, { throwIfNoEntry: false });
      if (stats && stats.ctimeMs > writtenAfter) bytes += Math.max(stats.blocks * 512, MIN_FILE_BYTES);
    }
    return entries;
  });
  return { bytes, isWhole };
}

function touch(path: string): number {
  writeFileSync(path, '.');
  return lstatSync(path).mtimeMs;
}

/** Removing even a few folders takes as long as a quick script, so what is too small to count against the next goes meanwhile. */
export async function clearTemporary({ temporary }: Scratch): Promise<void> {
  const { bytes, isWhole } = measure(temporary);
  if (!isWhole || bytes > SMALL_BYTES) return removeTree(temporary);
  const spent = `${temporary}-${randomUUID()}`;
  renameSync(temporary, spent);
  // What this leaves goes with the scratch folder.
  rm(spent, { recursive: true }).catch(() => {});
}

export async function removeTree(dir: string): Promise<void> {
  const command = ['/bin/sh', '-c', `${SYSTEM_PATH}; ${REMOVE}`, 'sh', dir];
  await runProcess({ command, cwd: '/', timeoutMs: REMOVE_TIMEOUT_MS });
}

/**
 * For a large copy, which a busy disk can take a minute to remove. A scratch folder's name holds its owner's process
 * id, so the remover puts its own there, or our next process would take the folder for abandoned and wait for it too.
 */
export function removeTreeLater(dir: string): void {
  const [, before = dir, after = ''] = /^(.*-)\d+(-\w+)$/s.exec(dir) ?? [];
  const script = `${SYSTEM_PATH}; mv "$1" "$2$$$3" && set -- "$2$$$3"; ${REMOVE}`;
  const remover = spawn('/bin/sh', ['-c', script, 'sh', dir, before, after], {
    cwd: '/',
    detached: true,
    stdio: 'ignore',
  });
  remover.on('error', () => {}).unref();
}
