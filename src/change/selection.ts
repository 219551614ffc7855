/** Which files of a change are in play: the paths that the user named, less what is passed over on purpose. */
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { UsageError } from '../system/errors.ts';
import type { Repo } from './git.ts';
import { readFiles } from './objects.ts';

export type PathTest = (path: string) => boolean;

/** Paths as the user typed them, made relative to the root. Naming the root limits nothing. */
export function resolvePaths(repo: Repo, cwd: string, paths: readonly string[]): string[] {
  const resolved = paths.map((path) => {
    const absolute = resolve(realpathSync(cwd), path);
    const real =
      isAbsolute(path) && existsSync(absolute) && !absolute.startsWith(repo.root) ? realpathSync(absolute) : absolute;
    const inside = relative(repo.root, real).replaceAll(sep, '/');
    if (inside === '..' || inside.startsWith('../') || isAbsolute(inside)) {
      throw new UsageError(`${path} is outside the repository. Name a path under ${repo.root}.`);
    }
    return inside;
  });
  return resolved.includes('') ? [] : [...new Set(resolved)].sort();
}

/** A path selects itself, what lies below it, and what it matches as a glob. */
export function matchPaths(paths: readonly string[]): PathTest {
  if (paths.length === 0) return () => true;
  const isGlobMatch = picomatch([...paths], { dot: true, nonegate: true });
  return (file) => paths.some((path) => file === path || file.startsWith(`${path}/`)) || isGlobMatch(file);
}

/** Patterns as in .gitignore: one with no slash matches at any depth, a folder covers its files, `!` takes back. */
export function matchPatterns(patterns: readonly string[]): PathTest {
  const rules = patterns.map((pattern) => {
    const bare = pattern.replace(/^!/, '').replace(/\/$/, '');
    const glob = bare.includes('/') ? bare.replace(/^\.?\//, '') : `**/${bare}`;
    return { isMatch: picomatch([glob || '**', `${glob}/**`], { dot: true }), includes: !pattern.startsWith('!') };
  });
  return (path) => rules.findLast(({ isMatch }) => isMatch(path))?.includes ?? false;
}

/** Files that the base marks `linguist-generated`. The change's own marks do not count. */
export function matchMarkedGenerated(repo: Repo, baseTree: string): PathTest {
  const lines = (readFiles(repo, baseTree, ['.gitattributes']).get('.gitattributes') ?? '').split('\n');
  return matchPatterns(
    lines.flatMap((line) => {
      const [pattern = '', ...attributes] = line.trim().split(/\s+/);
      const mark = attributes.find((attribute) => attribute.includes('linguist-generated'));
      if (!mark || pattern.startsWith('#')) return [];
      return /^linguist-generated(=true)?$/.test(mark) ? pattern : `!${pattern}`;
    }),
  );
}
