import type { Repo } from './git.ts';
import { readFiles } from './objects.ts';
import { definitionOn, wordsOn } from './outline.ts';
import { listChangedFiles } from './trees.ts';

const STRING = /(["'`])(?:\\.|(?!\1)[^\\])*\1/g;

/** A name that `code` calls, that a file defined in the earlier tree, and that this file's code no longer holds. */
export function findLostName(repo: Repo, earlierTree: string, tree: string, code: string): string | undefined {
  const definedIn = (text: string) => text.split('\n').flatMap((line) => definitionOn(line)?.name ?? []);
  const own = new Set(definedIn(code));
  const called = new Set(code.match(/[A-Za-z_$][\w$]*(?= ?\()/g)?.filter((name) => !own.has(name)));
  const edited = listChangedFiles(repo, earlierTree, tree).flatMap(({ path, oldId, newId }) =>
    oldId && newId ? path : [],
  );
  const after = readFiles(repo, tree, edited);
  for (const [path, before] of readFiles(repo, earlierTree, edited)) {
    const names = definedIn(before).filter((name) => called.has(name));
    const lines = names.length > 0 ? (after.get(path) ?? '').split('\n') : [];
    const words = new Set(lines.flatMap((line) => wordsOn(line.replace(STRING, ''))));
    const lost = names.find((name) => !words.has(name));
    if (lost) return lost;
  }
  return undefined;
}
