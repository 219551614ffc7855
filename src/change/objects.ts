/** Reads what git has stored, with only a few megabytes of it in memory at once. */
import type { FileInTree } from '../findings/sides.ts';
import { decodeText } from '../system/text.ts';
import { MAX_FILE_BYTES } from '../text/limits.ts';
import { attemptGit, gitAbout, type Repo, runGit, tryGit } from './git.ts';

export interface Blob {
  id: string;
  bytes: number;
  /** Present if it came with the size. */
  content?: Buffer;
}

const BATCH_BYTES = 8 * 1024 * 1024;
/** An object, or a link that cannot be followed, whose name then takes the content's place. */
const BATCH_HEADER = /^(?:([\da-f]+) (\w+)|symlink|dangling|loop|notdir) (\d+)\n/;

/** Every file, link and submodule of a tree, or of some of its folders. */
export function listTree(repo: Repo, tree: string, folders: readonly string[] = []) {
  const output = gitAbout(repo, [tree], ['ls-tree', '-r', '-z', tree, '--', ...folders]);
  const entries = [...output.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)];
  return entries.map(([, mode = '', id = '', path = '']) => ({ mode, id, path }));
}

/** Looks up blob ids, or names of the form `tree:path`. What is no blob is left out. */
export function findBlobs(repo: Repo, names: readonly string[]): Map<string, Blob> {
  const asked = [...new Set(names)].filter((name) => !name.includes('\0'));
  if (asked.length === 0) return new Map();
  // The batch is read by lines, so a name with a line end goes in as its id.
  const lineFor = (name: string) => (/[\r\n]/.test(name) ? tryGit(repo, ['rev-parse', '-q', '--verify', name]) : name);
  const input = asked.map((name) => `${lineFor(name) ?? ''}\n`).join('');
  // Nearly always the contents fit one batch, and so need no second process.
  const whole = attemptGit(repo, ['cat-file', '--batch', '--follow-symlinks'], { input, maxBuffer: BATCH_BYTES });
  const { stdout } = whole.isDone ? whole : runGit(repo, ['cat-file', '--batch-check', '--follow-symlinks'], { input });
  return parseBatch(asked, stdout, whole.isDone);
}

function parseBatch(names: readonly string[], output: Buffer, hasContents: boolean): Map<string, Blob> {
  const blobs = new Map<string, Blob>();
  let at = 0;
  for (const name of names) {
    const start = output.indexOf('\n', at) + 1;
    const [, id, type, size] = BATCH_HEADER.exec(output.toString('latin1', at, start)) ?? [];
    const content = size && (hasContents || !id) ? output.subarray(start, start + Number(size)) : undefined;
    if (id && type === 'blob') blobs.set(name, { id, bytes: Number(size), content });
    at = content ? start + content.length + 1 : start;
  }
  return blobs;
}

export function readBlobs(repo: Repo, ids: readonly string[]): Map<string, Buffer> {
  if (ids.length === 0) return new Map();
  const asked = [...new Set(ids)];
  const { stdout } = runGit(repo, ['cat-file', '--batch'], { input: `${asked.join('\n')}\n` });
  return new Map([...parseBatch(asked, stdout, true)].map(([id, { content = Buffer.of() }]) => [id, content]));
}

/** Gives the items in batches, each with a way to read the blobs of its items. */
export function* inBatches<T>(repo: Repo, items: readonly T[], blobsOf: (item: T) => Blob[]) {
  const batches: T[][] = [];
  let room = 0;
  for (const item of items) {
    const bytes = blobsOf(item).reduce((sum, blob) => sum + blob.bytes, 0);
    if (batches.length === 0 || bytes > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(item);
    room -= bytes;
  }
  for (const batch of batches) {
    const lacking = batch.flatMap(blobsOf).flatMap(({ id, content }) => (content ? [] : id));
    const contents = readBlobs(repo, lacking);
    yield { batch, read: ({ id, content }: Blob) => content ?? contents.get(id) ?? Buffer.of() };
  }
}

type StoredFile = Blob & { path: string };

/** Those that are files, and not too large to read. Each has `tree:path` for its path. */
function findInTrees(repo: Repo, files: readonly FileInTree[]): StoredFile[] {
  // Git would take `./` and `../` as relative to the current folder, and stop at a path that leaves it.
  const names = files.filter(([, path]) => !/^\.\.?\//.test(path)).map((file) => file.join(':'));
  return [...findBlobs(repo, names)].flatMap(([path, blob]) => (blob.bytes <= MAX_FILE_BYTES ? { ...blob, path } : []));
}

export function findFiles(repo: Repo, tree: string, paths: readonly string[]): StoredFile[] {
  const files = paths.map((path): FileInTree => [tree, path]);
  return findInTrees(repo, files).map((file) => ({ ...file, path: file.path.slice(tree.length + 1) }));
}

/** Files of several trees in one go. One that is not there is empty. */
export function readTexts(repo: Repo, files: readonly FileInTree[]): string[] {
  const texts = readStored(repo, findInTrees(repo, files), decodeText);
  return files.map((file) => texts.get(file.join(':')) ?? '');
}

export function readStored<T>(repo: Repo, files: readonly StoredFile[], convert: (bytes: Buffer) => T): Map<string, T> {
  const converted = new Map<string, T>();
  for (const { batch, read } of inBatches(repo, files, (file) => [file]))
    for (const file of batch) converted.set(file.path, convert(read(file)));
  return converted;
}

export function readFilesAs<T>(repo: Repo, tree: string, paths: readonly string[], convert: (bytes: Buffer) => T) {
  return readStored(repo, findFiles(repo, tree, paths), convert);
}

/** The text of those `paths` that are files of the tree. */
export function readFiles(repo: Repo, tree: string, paths: readonly string[]): Map<string, string> {
  return readFilesAs(repo, tree, paths, decodeText);
}
