/** Finds the files of the reviewed tree that use what a change edits. */
import { posix } from 'node:path';
import type { Masker } from '../secrets/masker.ts';
import { isPrivateFile } from '../secrets/private-files.ts';
import { isTest } from '../text/file-kinds.ts';
import { withoutEmbeddedData } from './embedded-data.ts';
import { type Repo, records, tryGit } from './git.ts';
import { languageOf } from './languages.ts';
import { contentOf } from './legibility.ts';
import { findFiles, readStored } from './objects.ts';
import { namesUsedOn } from './outline.ts';
import { attributesOf } from './screening.ts';
import { foldersOf, type PathTest } from './selection.ts';
import { hasGeneratedHeader, skippedByName } from './unreviewable.ts';

/** Each of the `names` comes with the path of the file that defines it. */
type CallerSearch = { tree: string; names: ReadonlyMap<string, string>; isExcluded: PathTest };
/** `lines` are the whole file, masked, and the one `at` that index uses the name. */
export type Caller = { name: string; path: string; lines: string[]; at: number };

const MAX_FILES_READ = 30;
const MAX_FILE_BYTES = 500_000;
const MAX_CALLERS = 12;
const MAX_CALLERS_OF_A_NAME = 4;
/** Other people's code, build output, and declarations, which call nothing. */
const NO_CALLERS = /(^|\/)(node_modules|vendor|third_party|dist)\/|\.d\.[cm]?ts$|\.pyi$/;

/** The likeliest callers first, and one of each name before a second of any. */
export async function findCallers(repo: Repo, search: CallerSearch, masker: Masker): Promise<Caller[]> {
  const { uses, hasMore } = searchTree(repo, search);
  // A common name fills the files that are read, and may hide the callers of a rare one.
  const unseen = new Map([...search.names].filter(([name]) => !uses.some((use) => use.name === name)));
  if (hasMore && uses.length > 0) uses.push(...searchTree(repo, { ...search, names: unseen }).uses);

  const paths = [...new Set(uses.map(({ path }) => path))];
  const isGenerated = attributesOf(repo, [search.tree], paths).generatedIn(search.tree);
  const chosen = uses
    .filter(({ path }) => !isGenerated(path))
    .sort((a, b) => b.score - a.score)
    .map((use, at, all) => ({ ...use, turn: all.slice(0, at).filter(({ name }) => name === use.name).length }))
    .filter(({ turn }) => turn < MAX_CALLERS_OF_A_NAME)
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MAX_CALLERS);

  const masked = new Map<string, string>();
  for (const { path, text } of chosen) if (!masked.has(path)) masked.set(path, await masker.mask(text, path));
  // A value that one caller gave away as a secret may stand bare in another.
  const linesOf = (path: string) => withoutEmbeddedData(path, masker.maskKnown(masked.get(path) ?? '')).split('\n');
  return chosen.map(({ name, path, at }) => ({ name, path, at, lines: linesOf(path) }));
}

/** Reads source before tests, then by the folders shared with an edited file. */
function searchTree(repo: Repo, search: CallerSearch) {
  const homes = new Set([...search.names.values()].flatMap(foldersOf));
  const nearness = (path: string) =>
    foldersOf(path).filter((folder) => homes.has(folder)).length - (isTest(path) ? 100 : 0);
  const ranked = filesWithNames(repo, search).map((path) => ({ path, nearness: nearness(path) }));
  const paths = ranked.sort((a, b) => b.nearness - a.nearness).map(({ path }) => path);
  const files = findFiles(repo, search.tree, paths.slice(0, MAX_FILES_READ)).filter(
    ({ bytes }) => bytes <= MAX_FILE_BYTES,
  );
  const uses = [...readStored(repo, files, (bytes) => bytes)].flatMap(([path, bytes]) => {
    const { kind, text } = contentOf(path, bytes);
    return kind === 'text' && !hasGeneratedHeader(text) ? usesIn(path, text, search.names) : [];
  });
  return { uses, hasMore: paths.length > MAX_FILES_READ };
}

/** Only paths are asked for, so that the output stays small however common a name is. */
function filesWithNames(repo: Repo, { tree, names, isExcluded }: CallerSearch): string[] {
  if (names.size === 0) return [];
  const extensions = new Set([...names.values()].flatMap((path) => languageOf(path)?.extensions ?? []));
  const output = tryGit(repo, [
    // A partial clone would fetch each file that it lacks, one at a time.
    ...['-c', 'protocol.allow=never', '--no-literal-pathspecs'],
    ...['grep', '-l', '-z', '-w', '-F', '--text', '--no-color', '--no-recurse-submodules'],
    ...[...names.keys()].flatMap((name) => ['-e', name]),
    ...[tree, '--', ...[...extensions].map((extension) => `*.${extension}`)],
  ]);
  return records(output ?? '')
    .map((name) => name.slice(tree.length + 1))
    .filter((path) => !(isExcluded(path) || NO_CALLERS.test(path) || isPrivateFile(path) || skippedByName(path)));
}

/** A file's best use of each name. A search by name also finds namesakes, so a file that names the module scores more. */
function usesIn(path: string, text: string, names: CallerSearch['names']) {
  const best = new Map<string, { at: number; isCall: boolean }>();
  const present = [...names.keys()].filter((name) => text.includes(name));
  for (const [at, line] of text.split('\n').entries()) {
    if (!present.some((name) => line.includes(name))) continue;
    for (const name of namesUsedOn(line, names)) {
      const isCall = line.includes(`${name}(`);
      if (!best.has(name) || (isCall && !best.get(name)?.isCall)) best.set(name, { at, isCall });
    }
  }
  return [...best].flatMap(([name, { at, isCall }]) => {
    const home = names.get(name) ?? '';
    const namesModule = text.includes(posix.parse(home).name);
    if (languageOf(home) !== languageOf(path) || !(isCall || namesModule || text.includes(`.${name}`))) return [];
    return { name, path, text, at, score: (isTest(path) ? 0 : 4) + (isCall ? 2 : 0) + (namesModule ? 1 : 0) };
  });
}
