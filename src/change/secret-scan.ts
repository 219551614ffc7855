/** Scans what a change's diff does not show: the commits on the way to it, and the files that are no text. */
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Allowance, type BytesScan, isArchive, MAX_SCANNED_FILE_BYTES, scanBytes } from '../secrets/bytes.ts';
import { type SecretHit, scanSecrets } from '../secrets/scan.ts';
import { inBytes, MAX_FILE_BYTES } from '../text/limits.ts';
import { statsOf } from './disk.ts';
import { git, type Repo, records } from './git.ts';
import { contentOf } from './legibility.ts';
import { findBlobs, inBatches } from './objects.ts';
import type { PathTest } from './selection.ts';
import type { Range } from './target.ts';
import { listChangedFiles, pathsOf, SUBMODULE_MODE } from './trees.ts';

const MAX_COMMITS = 5000;
const MAX_VERSIONS = 50_000;
const MAX_SCAN_BYTES = 500 * 1024 * 1024;

/** A file's content: the blob `id`, or else what is on disk. */
type Version = { path: string; id?: string; commit?: string };
/** `commit` is the first that holds it. The `path` of one in a commit's message is empty. */
export type AddedSecret = Omit<Version, 'id'> & Pick<SecretHit, 'kind' | 'blocks' | 'line' | 'fingerprint'>;
/** Each of the `unscanned` comes with its reason. */
export type Scan = { secrets: AddedSecret[]; unscanned: string[] };
type Read = { files: { path: string }[]; scanned: Set<string> };

/** The files of a change whose text was not scanned as it was read. One too large for git counts if written since `sinceMs`. */
export async function scanUnreadFiles(repo: Repo, range: Range, { files, scanned }: Read, sinceMs = 0): Promise<Scan> {
  const left = new Set(pathsOf(files).filter((path) => !scanned.has(path)));
  const changed = listChangedFiles(repo, range.baseTree, range.tree);
  const stored = changed.filter(({ path, newId, newMode }) => newId && newMode !== SUBMODULE_MODE && left.has(path));
  const isLargeAndNew = (file: string) => sizeOfFile(file) > MAX_FILE_BYTES && lstatSync(file).ctimeMs >= sinceMs;
  const onDisk = range.unsnapshotted.filter(({ path }) => left.has(path) && isLargeAndNew(join(repo.root, path)));
  const earlier = [
    ...changed.flatMap(({ path, oldId: id }) => (id ? { path, id } : [])),
    ...onDisk.map(({ path }) => ({ path, id: `${range.baseTree}:${path}` })),
  ];
  return scanVersions(repo, [...stored.map(({ path, newId: id }) => ({ path, id })), ...onDisk], earlier);
}

/** The blocking secrets that commits add, to a file or in a message, even if a later one removes them. `revisions` are as for `git log`. */
export async function scanCommits(
  repo: Repo,
  revisions: readonly string[],
  isSelected: PathTest = () => true,
): Promise<Scan> {
  const commits = readCommits(repo, revisions);
  const newest = commits.slice(-MAX_COMMITS);
  const versions = new Map<string, Version>();
  const earlier = new Map<string, Version>();
  const added = new Set<string | undefined>();
  for (const { commit, files } of newest) {
    for (const { path, oldIds } of files) for (const id of oldIds) if (!added.has(id)) earlier.set(id, { path, id });
    for (const { path, id } of files) {
      added.add(id);
      if (id && isSelected(path) && !versions.has(id + path)) versions.set(id + path, { path, id, commit });
    }
  }
  const { secrets, unscanned } = await scanVersions(repo, [...versions.values()], [...earlier.values()]);
  // A message is prose, so as in docs only a provider's token blocks. Few hold one, so all are first scanned together.
  const scan = (message: string) => scanSecrets(message, 'message.md');
  const inMessages = await scan(newest.map(({ message }) => message).join('\n'));
  for (const { commit, message } of inMessages.some(({ blocks }) => blocks) ? newest : [])
    for (const hit of await scan(message)) secrets.push({ ...hit, path: '', commit });
  if (commits.length > MAX_COMMITS) unscanned.unshift(`all but the latest ${MAX_COMMITS} commits, which is the limit`);
  return { secrets: secrets.filter(({ blocks }) => blocks), unscanned };
}

/** Oldest first. Of a merge, the files that differ from every parent's. */
function readCommits(repo: Repo, revisions: readonly string[]) {
  const form = ['-z', '--raw', '-c', '--root', '--no-renames', '--no-abbrev', '--no-color', '--encoding=UTF-8'];
  const order = ['--topo-order', '--reverse', `--max-count=${MAX_COMMITS + 1}`];
  const fields = records(git(repo, ['log', ...form, '--format=%H %B', ...order, ...revisions, '--']));
  const commits: { commit: string; message: string; files: (Version & { oldIds: string[] })[] }[] = [];
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]?.trimStart() ?? '';
    const [, commit, message = ''] = /^([\da-f]+) (.*)/s.exec(field) ?? [];
    if (commit) commits.push({ commit, message, files: [] });
    if (!field.startsWith(':')) continue;
    // Each side's mode, each side's id, and a status.
    const words = field.replace(/^:+/, '').split(' ');
    const sides = (words.length - 1) / 2;
    const ids = words.slice(sides, -1).map((id, side) => (/^1[02]/.test(words[side] ?? '') ? id : undefined));
    commits.at(-1)?.files.push({ path: fields[++at] ?? '', id: ids.pop(), oldIds: ids.flatMap((id) => id ?? []) });
  }
  // At a shallow clone's edge, git takes every file for new.
  const shallow = join(repo.commonDir, 'shallow');
  const edge = existsSync(shallow) ? readFileSync(shallow, 'utf8') : '';
  return commits.filter(({ commit }) => !edge.includes(commit));
}

/** Each secret once for each path, in the first version that holds it. One that an `earlier` version holds is not new. */
async function scanVersions(repo: Repo, versions: readonly Version[], earlier: readonly Version[]): Promise<Scan> {
  const secrets = new Map<string, AddedSecret>();
  const unscanned = new Set<string>();
  for await (const { path, commit, hits, gap } of scanEach(repo, versions)) {
    if (gap) unscanned.add(`${path} (${gap})`);
    for (const { kind, blocks, line, fingerprint } of hits) {
      const key = `${fingerprint} ${blocks} ${path}`;
      if (!secrets.has(key)) secrets.set(key, { path, commit, kind, blocks, line, fingerprint });
    }
  }
  for (const { path } of versions.slice(MAX_VERSIONS))
    unscanned.add(`${path} (past the limit of ${MAX_VERSIONS} files)`);
  const known = new Set<string>();
  for await (const { hits } of scanEach(repo, secrets.size > 0 ? earlier : []))
    for (const { fingerprint } of hits) known.add(fingerprint);
  return { secrets: [...secrets.values()].filter((hit) => !known.has(hit.fingerprint)), unscanned: [...unscanned] };
}

async function* scanEach(repo: Repo, versions: readonly Version[]): AsyncGenerator<Version & BytesScan> {
  const allowance = { bytes: MAX_SCAN_BYTES };
  const within = versions.slice(0, MAX_VERSIONS);
  const ids = within.flatMap(({ id }) => id ?? []);
  const blobs = findBlobs(repo, ids);
  const sized = within.map(({ path, id, commit }) => {
    const blob = blobs.get(id ?? '');
    return { path, commit, blob, bytes: id ? (blob?.bytes ?? -1) : sizeOfFile(join(repo.root, path)) };
  });
  const toRead = ({ blob, bytes }: (typeof sized)[number]) => (blob && !gapFor(bytes, allowance) ? [blob] : []);
  for (const { batch, read } of inBatches(repo, sized, toRead)) {
    for (const { path, commit, blob, bytes } of batch) {
      const load = () => (blob ? read(blob) : readFileSync(join(repo.root, path)));
      yield { path, commit, ...(await scanWithin(allowance, bytes, () => scanFile(repo, path, load(), allowance))) };
    }
  }
}

/** Why a file of this size is not read. */
function gapFor(bytes: number, allowance: Allowance): string | undefined {
  if (bytes < 0) return 'this clone lacks its content';
  if (bytes > MAX_SCANNED_FILE_BYTES) return `larger than the limit of ${inBytes(MAX_SCANNED_FILE_BYTES)}`;
  return bytes > allowance.bytes ? `past the limit of ${inBytes(MAX_SCAN_BYTES)} for one scan` : undefined;
}

async function scanWithin(allowance: Allowance, bytes: number, scan: () => Promise<BytesScan>): Promise<BytesScan> {
  const gap = gapFor(bytes, allowance);
  if (gap) return { hits: [], gap };
  allowance.bytes -= bytes;
  return scan();
}

async function scanFile(repo: Repo, path: string, bytes: Buffer, allowance: Allowance): Promise<BytesScan> {
  const content = bytes.length > MAX_FILE_BYTES || isArchive(bytes) ? undefined : contentOf(path, bytes);
  if (!content || content.kind === 'binary') return scanBytes(bytes, path, allowance);
  if (content.kind !== 'lfs-pointer') return { hits: await scanSecrets(content.text, path) };
  const file = join(repo.commonDir, content.text.replace(/.*oid \w+:((\w\w)(\w\w)\w*).*/s, 'lfs/objects/$2/$3/$1'));
  return scanWithin(allowance, sizeOfFile(file), () => scanBytes(readFileSync(file), path, allowance));
}

/** Negative for what is no regular file. */
function sizeOfFile(file: string): number {
  const stats = statsOf(file);
  return stats?.isFile() ? stats.size : -1;
}
