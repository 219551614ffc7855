import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { attempt } from '../text/attempt.ts';
import type { Repo } from './git.ts';
import { readFiles } from './objects.ts';
import { listChangedFiles } from './trees.ts';

/** Of packages that are installed in one version at a time. Cargo, Go and Maven keep each version side by side. */
const NAMES_PACKAGES =
  /(^|\/)((package|composer|package-lock|npm-shrinkwrap)\.json|pnpm-(lock|workspace)\.yaml|bun\.lockb|(yarn|bun|poetry|uv|pdm|pixi|Pipfile|Gemfile|composer|Podfile)\.lock|(requirements|constraints)[^/]*(\/[^/]+)?\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile|Gemfile|environment\.ya?ml)$/;
const MANIFEST = /(^|\/)((package|composer)\.json|pyproject\.toml)$/;
const PACKAGE_FIELD = /ependenc|^require(-dev)?$|^(overrides|resolutions|sources)$/;
const FORCES_VERSION = /^(overrides|resolutions)$/;

/**
 * A file in which the change upgrades or removes a dependency, if there is one. To add a package alters nothing.
 * With `installed`, only the files around those folders of packages count.
 */
export function findAlteredDependencies(repo: Repo, baseTree: string, tree: string, installed?: readonly string[]) {
  const isInstalled = (path: string) =>
    installed?.some((dir) => `./${path}`.startsWith(`${posix.dirname(`./${dir}`)}/`));
  const changed = listChangedFiles(repo, baseTree, tree);
  const paths = changed.flatMap(({ path, oldId }) =>
    oldId && NAMES_PACKAGES.test(path) && isInstalled(path) !== false ? path : [],
  );
  const [before, after] = [readFiles(repo, baseTree, paths), readFiles(repo, tree, paths)];
  return paths.find((path) => {
    const [old, now] = [before.get(path), after.get(path)];
    return old === undefined || now === undefined || !isSubsequence(entriesOf(path, old), entriesOf(path, now));
  });
}

/** Of a manifest, what it says of packages. Of a broken one, or anything else, its lines. */
function entriesOf(path: string, text: string): string[] {
  const leaves =
    MANIFEST.test(path) && attempt(() => leavesOf(path.endsWith('.json') ? JSON.parse(text) : parseToml(text)));
  if (!leaves) return text.split(/,?\r?\n/).filter(Boolean);
  const under = (field: RegExp) =>
    leaves.filter((keys) => keys.slice(0, -1).some((key) => field.test(key))).map(String);
  // An override that is added changes a package that was there.
  return [under(FORCES_VERSION).sort().join(), ...under(PACKAGE_FIELD).sort()];
}

/** Each value, behind the keys that lead to it. */
function leavesOf(value: unknown): string[][] {
  if (Array.isArray(value)) return value.flatMap(leavesOf);
  if (typeof value !== 'object' || value === null) return [[String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner).map((rest) => [key, ...rest]));
}

function isSubsequence(some: readonly string[], all: readonly string[]): boolean {
  let at = 0;
  return some.every((line) => {
    at = all.indexOf(line, at) + 1;
    return at > 0;
  });
}
