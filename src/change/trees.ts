/** Compares trees, makes new ones, and writes them out. The user's index is never touched. */
import { copyFileSync, mkdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchDir } from '../system/scratch.ts';
import { git, gitAbout, linesOf, type Repo, records, runGit, tryGit } from './git.ts';
import type { PathTest } from './selection.ts';

export const SUBMODULE_MODE = '160000';
export const LINK_MODE = '120000';
export const EXECUTABLE_MODE = '100755';
export const isFileMode = (mode = ''): boolean => mode.startsWith('100');

/** Without these, git overlooks what lies outside a sparse checkout's folders. */
export const WHOLE_TREE = ['core.sparseCheckout=false', 'index.sparse=false'];
/** A patch that no setting or attribute rewrites. */
export const PLAIN_PATCH = ['diff-tree', '-p', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-color'];
const RAW_RECORD = /:(\d+ \d+ \w+ \w+) (?:R\d+\0([^\0]+)|\w+)\0([^\0]+)\0/g;

/** The fields of a side that does not exist are absent. */
export interface ChangedFile {
  path: string;
  /** Set when the file was renamed. */
  oldPath?: string;
  oldMode?: string;
  newMode?: string;
  oldId?: string;
  newId?: string;
}

/** Reads the output of `--raw -z`. */
export function parseChanges(output: string): ChangedFile[] {
  return [...output.matchAll(RAW_RECORD)].map(([, sides = '', oldPath, path = '']) => {
    const [oldMode, newMode, oldId, newId] = sides.split(' ').map((value) => (/^0+$/.test(value) ? undefined : value));
    return { path, oldPath, oldMode, newMode, oldId, newId };
  });
}

/** Without `renames`, a renamed file counts under both its names. */
export function listChangedFiles(repo: Repo, from: string, to: string, { renames = false } = {}): ChangedFile[] {
  const raw = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev', '--ignore-submodules=none'];
  const list = (...flags: string[]) => parseChanges(gitAbout(repo, [from, to], [...raw, ...flags, from, to]));
  const files = from === to ? [] : list();
  const mayHoldRename = files.some(({ oldId }) => !oldId) && files.some(({ newId }) => !newId);
  return renames && mayHoldRename ? list('-M', '-l1000') : files;
}

export const pathsOf = (files: readonly { path: string }[]): string[] => files.map(({ path }) => path);
export const changedPaths = (repo: Repo, from: string, to: string) => pathsOf(listChangedFiles(repo, from, to));

export function changesByPath(repo: Repo, from: string, to: string): Map<string, ChangedFile> {
  return new Map(listChangedFiles(repo, from, to).map((file) => [file.path, file]));
}

/** Added and removed lines by file: NaN for a file that is binary, or that an attribute hides. */
export function countChangedLines(repo: Repo, from: string, to: string): Map<string, number> {
  const output = git(repo, ['diff-tree', '-r', '-z', '--numstat', '--no-renames', from, to]);
  const rows = [...output.matchAll(/(\S+)\t(\S+)\t([^\0]+)\0/g)];
  return new Map(rows.map(([, added, removed, path = '']) => [path, Number(added) + Number(removed)]));
}

/** A patch, less its ids and its lines' numbers. Unlike with `git patch-id`, white space counts. */
export function editsOf(repo: Repo, args: string[]): string {
  const { stdout } = runGit(repo, [...PLAIN_PATCH, '--binary', '--no-commit-id', '--ignore-submodules=none', ...args]);
  return stdout.toString('latin1').replace(/\n(?:index [\da-f]+\.\.[\da-f]+|(@@) -[\d,]+ \+[\d,]+ @@)/g, '\n$1');
}

/** Gives `use` a scratch index that holds `tree`, or nothing. */
export function withIndexOf<T>(repo: Repo, tree: string | undefined, use: (index: string) => T): T {
  return withScratchDir((dir) => {
    const index = join(dir, 'index');
    if (tree) git(repo, ['read-tree', tree], { index, settings: WHOLE_TREE });
    return use(index);
  });
}

/** Gives `use` a copy of the user's index. */
export function withIndexCopy<T>(repo: Repo, use: (index: string) => T): T {
  return withIndexOf(repo, undefined, (index) => {
    const original = statSync(repo.index, { throwIfNoEntry: false });
    if (!original) return use(index);
    copyFileSync(repo.index, index);
    // Git distrusts entries as young as the index. With a later mtime it would miss a same-size edit.
    utimesSync(index, original.atime, Math.floor(original.mtimeMs / 1000));
    return use(index);
  });
}

function withEntries(repo: Repo, tree: string, input: string | Buffer, ...flags: string[]): string {
  return withIndexOf(repo, tree, (index) => {
    git(repo, ['update-index', '--replace', '-z', '--index-info'], { index, input });
    return git(repo, ['write-tree', ...flags], { index });
  });
}

/** `tree`, with the new side of each of `files`. */
export function overlay(repo: Repo, tree: string, files: readonly ChangedFile[]): string {
  const none = '0'.repeat(tree.length);
  const entries = files.map(({ path, newMode = '0', newId = none }) => `${newMode} ${newId}\t${path}\0`);
  return withEntries(repo, tree, entries.join(''));
}

/** A tree without some files, and with new text in others. */
export function editTree(repo: Repo, tree: string, isRemoved: PathTest, texts: ReadonlyMap<string, string>): string {
  // As bytes, since a name need not be UTF-8.
  const edits = records(runGit(repo, ['ls-tree', '-r', '-z', tree]).stdout.toString('latin1')).flatMap((entry) => {
    const name = entry.slice(entry.indexOf('\t') + 1);
    const path = Buffer.from(name, 'latin1').toString();
    if (isRemoved(path)) return `0${entry.slice(6)}\0`;
    const input = texts.get(path);
    if (input === undefined || !isFileMode(entry)) return [];
    return `${entry.slice(0, 6)} ${git(repo, ['hash-object', '-w', '--stdin'], { input })}\t${name}\0`;
  });
  return edits.length > 0 ? withEntries(repo, tree, Buffer.from(edits.join(''), 'latin1'), '--missing-ok') : tree;
}

interface ExportOptions {
  /** Without it a symbolic link becomes a plain file, and cannot lead out. */
  links: boolean;
  /** Whether git's filters run. One may decrypt a file, and its command may be a script in this very tree. */
  filters?: boolean;
  /** The tree that `dir` already holds. Only the files that differ are then written. */
  from?: string;
}

export function exportTree(repo: Repo, tree: string, dir: string, { links, filters = links, from }: ExportOptions) {
  mkdirSync(dir, { recursive: true });
  const filterKeys = ['config', '--name-only', '--get-regexp', '^filter\\..+\\.(smudge|clean|process|required)$'];
  const filtersOff = filters ? [] : linesOf(tryGit(repo, filterKeys)).map((key) => `${key}=`);
  const settings = [...WHOLE_TREE, 'checkout.workers=4', ...(links ? [] : ['core.symlinks=false']), ...filtersOff];
  // Unlike `checkout-index`, this fetches all that a partial clone lacks in one request.
  const args = ['read-tree', '--reset', '-u', '--no-recurse-submodules', ...(from ? [from] : []), tree];
  withIndexOf(repo, from, (index) => git({ ...repo, root: dir }, args, { index, settings }));
}
