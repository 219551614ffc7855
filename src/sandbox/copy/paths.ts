import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A copy cannot be made or used without reaching the checkout. Its message is a clause that says why. */
export class CopyError extends Error {}

/** The user's checkout and the copy of a tree, by their real paths. */
export interface Checkouts {
  root: string;
  copy: string;
  rootSpellings: readonly string[];
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The ways in which a tool may print a folder's path. */
export function spellingsOf(folder: string): string[] {
  const paths = [resolve(folder), realpathSync.native(folder)];
  return [...new Set(paths.flatMap((path) => [path, path.replaceAll(sep, '/'), pathToFileURL(path).pathname]))];
}

/** Replaces whole paths only: `/src/app` is no part of `/src/app-base` or of `lib/src/app`. */
export function replacePaths(text: string, paths: readonly string[], replacement: string): string {
  if (paths.length === 0) return text;
  const longestFirst = paths.toSorted((a, b) => b.length - a.length).map(escapeRegExp);
  // A colour code or an option such as `-I` may stand right before a path.
  const start = String.raw`(?:(?<![\w.])|(?<=\dm|\s-\w))`;
  const pattern = new RegExp(String.raw`${start}(?:${longestFirst.join('|')})(?![\w-]|\.\w)`, 'g');
  return text.replace(pattern, () => replacement);
}

export const namesRoot = (text: string, { rootSpellings }: Checkouts) => replacePaths(text, rootSpellings, '') !== text;
export const toCopy = (text: string, { rootSpellings, copy }: Checkouts) => replacePaths(text, rootSpellings, copy);

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export const isInAny = (folders: readonly string[], path: string) => folders.some((folder) => isInside(folder, path));
export const outermost = (paths: string[]) =>
  paths.filter((path) => !paths.some((outer) => path.startsWith(`${outer}/`)));

/** Where a path leads with its links followed. Undefined if it leads nowhere. */
export const realPathOf = (path: string) => (existsSync(path) ? realpathSync.native(path) : undefined);

export function leadsInto(folder: string, path: string): boolean {
  const real = realPathOf(path);
  return real !== undefined && isInside(folder, real);
}

/** Whether nothing is at `path`, and all that exists on the way to it is a real folder. */
export function isFree(root: string, path: string): boolean {
  let at = root;
  for (const part of path.split('/')) {
    at = join(at, part);
    const stats = lstatSync(at, { throwIfNoEntry: false });
    if (!stats) return true;
    if (!stats.isDirectory()) return false;
  }
  return false;
}
