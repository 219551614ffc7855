/** Finds the files in and around a project that may hold secrets, so that their values are masked wherever they turn up. */
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { createMasker, type Masker, maskPrinted } from '../secrets/masker.ts';
import { isPrivateFile } from '../secrets/private-files.ts';
import { scanSecrets } from '../secrets/scan.ts';
import { decodeText, readSmallFile } from '../system/text.ts';
import { MAX_FILE_BYTES } from '../text/limits.ts';
import type { Masked } from '../text/words.ts';
import { listEntries, namesIn } from './disk.ts';
import { type Repo, records, tryGit } from './git.ts';
import { listIgnored } from './ignored.ts';
import { findBlobs, listTree, readFiles, readStored } from './objects.ts';
import { isFileMode } from './trees.ts';
import { isBinaryName, isLockFile } from './unreviewable.ts';

const ON_DISK = { folders: 200, entries: 20_000, files: 500, fileBytes: 100_000 };
const IN_TREE = { files: 3000, bytes: 10 * 1024 * 1024, words: 100, filesWithWords: 50 };
const LIKELY = /secret|credential|config|settings|\.(env|ya?ml|json|toml|ini|properties|tf|sh)$/i;
const INSTALLED = /(^|\/)(node_modules|\.?venv|site-packages|vendor|Pods|\.git)\/$/;
/** Where tools keep their logins, under the home folder. */
const LOGINS = [
  '.aws/credentials',
  '.cargo/credentials.toml',
  '.config/gh/hosts.yml',
  '.docker/config.json',
  '.m2/settings.xml',
  '.gradle/gradle.properties',
];

type Texts = Iterable<[path: string, text: string]>;

async function teach(masker: Masker, files: Texts): Promise<Masker> {
  for (const [path, text] of files) await masker.scan(text, path);
  return masker;
}

/** A masker that has seen the values in ignored files such as `.env`. */
export function projectMasker(repo: Repo, { dirs, privateFiles } = listIgnored(repo)): Promise<Masker> {
  const pathsIn = (dir: string) => namesIn(join(repo.root, dir)).map((name) => `${dir}/${name}`);
  const inFolders = dirs.slice(0, ON_DISK.folders).flatMap(pathsIn);
  return teach(createMasker(), readFromDisk(repo, [...privateFiles, ...inFolders.filter(isPrivateFile)]));
}

/** Where an earlier process found secrets: in these files, as one of these trees has them. */
export type SecretPlaces = { trees: string[]; paths: string[] };

/** A masker that masks what the one of that earlier process did. The values themselves are never stored. */
export async function resumedMasker(repo: Repo, { trees, paths }: SecretPlaces): Promise<Masker> {
  const masker = await projectMasker(repo);
  for (const tree of trees) await teach(masker, readFiles(repo, tree, paths));
  return masker;
}

/** A gate may print a secret without its name, from its environment or from a file that it can read. */
export async function maskGateOutput(output: string, repo: Repo, tree: string, masker: Masker): Promise<Masked> {
  const onDisk = readFromDisk(repo, [...privateFilesAround(repo), ...likeliestIgnoredFiles(repo)]);
  const files = [...onDisk, ...readLikeliestFiles(repo, tree, masker.files), ...filesWithWordsOf(output, repo, tree)];
  return masker.mask(await maskPrinted(output, process.env, files));
}

/** A script sees none of our environment and no ignored file. */
export async function maskScriptOutputs(outputs: string[], repo: Repo, tree: string, masker: Masker) {
  await teach(masker, filesWithWordsOf(outputs.join('\n'), repo, tree));
  return Promise.all(outputs.map((output) => masker.mask(output)));
}

export async function holdsSecret(text: string, path: string): Promise<boolean> {
  return (await scanSecrets(text, path)).some(({ blocks }) => blocks);
}

/** The text of a tree's files that hold what the secret scan would block, by path. */
export async function findSecretFiles(repo: Repo, tree: string, known: ReadonlySet<string>) {
  const texts = readLikeliestFiles(repo, tree, known);
  for (const [path, text] of texts) if (!(await holdsSecret(text, path))) texts.delete(path);
  return texts;
}

/** What we cannot read, our children cannot print. A terminal drops NUL bytes, so we do too. */
function readFromDisk(repo: Repo, paths: readonly string[]): Texts {
  return paths.slice(0, ON_DISK.files).flatMap((path): [string, string][] => {
    const text = readSmallFile(resolve(repo.root, path), ON_DISK.fileBytes);
    return text === undefined ? [] : [[path, text.replaceAll('\0', '')]];
  });
}

/** Beside the checkout, in the home folder, or named by a variable such as `TOKEN_FILE`. */
function privateFilesAround({ root }: Repo): string[] {
  const home = process.env.HOME ?? process.env.USERPROFILE;
  const near = [dirname(root), ...(home ? [home] : [])].flatMap((dir) => namesIn(dir).map((name) => join(dir, name)));
  const named = Object.entries(process.env).flatMap(([name, value = '']) =>
    isAbsolute(value) && /secret|passw|token|credential|key/i.test(name) ? value : [],
  );
  return [...near.filter(isPrivateFile), ...(home ? LOGINS.map((path) => join(home, path)) : []), ...named];
}

/** Those with a likely name, in ignored folders too, and then each file that is ignored by itself. */
function likeliestIgnoredFiles(repo: Repo): Set<string> {
  const { entries } = listIgnored(repo);
  const isFile = (entry: string) => !entry.endsWith('/');
  const loose = entries.filter(isFile);
  for (const entry of entries) {
    if (isFile(entry) || INSTALLED.test(entry) || entries.length >= ON_DISK.entries) continue;
    for (const inner of listEntries(join(repo.root, entry)))
      entries.push(`${entry}${inner.name}${inner.isDirectory() ? '/' : ''}`);
  }
  const isLikely = (path: string) => LIKELY.test(path) || isPrivateFile(path) || /local|token|key|passw/i.test(path);
  return new Set([...entries.filter(isFile).filter(isLikely), ...loose]);
}

/** Of a large tree only so much is read: all `known` and private files, then the likeliest names. */
function readLikeliestFiles(repo: Repo, tree: string, known: ReadonlySet<string>): Map<string, string> {
  const rankByName = (path: string) => (LIKELY.test(path) ? 1 : 2);
  const files = listTree(repo, tree)
    .filter(({ mode, path }) => isFileMode(mode) && !isBinaryName(path) && (known.has(path) || !isLockFile(path)))
    .map((file) => ({ ...file, rank: known.has(file.path) || isPrivateFile(file.path) ? 0 : rankByName(file.path) }))
    .sort((a, b) => a.rank - b.rank)
    .filter(({ rank }, index) => rank === 0 || index < IN_TREE.files);
  const ids = files.map(({ id }) => id);
  const blobs = findBlobs(repo, ids);
  let room = IN_TREE.bytes;
  const chosen = files
    .map((file) => ({ ...file, bytes: Infinity, ...blobs.get(file.id) }))
    .filter(({ bytes }) => bytes <= MAX_FILE_BYTES)
    .sort((a, b) => a.rank - b.rank || a.bytes - b.bytes)
    .filter(({ bytes, rank }) => {
      room -= bytes;
      return rank === 0 || room >= 0;
    });
  return readStored(repo, chosen, decodeText);
}

/** However large the tree, this finds the files that hold the output's long or mixed words. */
function filesWithWordsOf(output: string, repo: Repo, tree: string): Texts {
  const words = output.match(/[\w+/=-]{8,200}/g)?.filter((word) => word.length >= 16 || /\d\D|\D\d/.test(word));
  const patterns = [...new Set(words)].slice(0, IN_TREE.words).flatMap((word) => ['-e', word]);
  const found = patterns.length > 0 && tryGit(repo, ['grep', '-lzIF', '--no-color', ...patterns, tree]);
  const paths = records(found || '').map((name) => name.slice(tree.length + 1));
  return readFiles(repo, tree, paths.slice(0, IN_TREE.filesWithWords));
}
