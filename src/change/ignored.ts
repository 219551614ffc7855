import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPrivateFile } from '../gates/secrets/private-files.ts';
import { git, type Repo, records } from './git.ts';

/** What git ignores in the working tree. A wholly ignored folder is listed once, and its files are not. */
export function listIgnored(repo: Repo): { dirs: string[]; privateFiles: string[] } {
  const entries = records(git(repo, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));
  return {
    dirs: entries.filter((entry) => entry.endsWith('/')).map((entry) => entry.slice(0, -1)),
    privateFiles: entries.filter((entry) => !entry.endsWith('/') && isPrivateFile(entry)),
  };
}

/** The text of the small private files, whose values a gate or a seat might print. */
export function readPrivateFiles(repo: Repo, paths: readonly string[]): { path: string; text: string }[] {
  return paths.slice(0, 50).flatMap((path) => {
    try {
      const stats = lstatSync(join(repo.root, path));
      return stats.isFile() && stats.size < 100_000
        ? [{ path, text: readFileSync(join(repo.root, path), 'utf8') }]
        : [];
    } catch {
      // What we cannot read, our children cannot print.
      return [];
    }
  });
}
