/** What a changed file's name, mode, attributes and size say of it, before any of it is read. */
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { FileResult } from '../review/report.schema.ts';
import { UsageError } from '../system/errors.ts';
import { isProse, isTest } from '../text/file-kinds.ts';
import { MAX_FILE_BYTES, MAX_PART_BYTES } from '../text/limits.ts';
import { git, type Repo, records } from './git.ts';
import { type Blob, findBlobs } from './objects.ts';
import { foldersOf, type PathTest } from './selection.ts';
import type { Range } from './target.ts';
import {
  type ChangedFile,
  EXECUTABLE_MODE,
  LINK_MODE,
  listChangedFiles,
  SUBMODULE_MODE,
  WHOLE_TREE,
  withIndexOf,
} from './trees.ts';
import {
  isBinaryName,
  isLockFile,
  isSourceName,
  oversized,
  requireFewFiles,
  SUBMODULE_ADVICE,
  skipped,
  skippedByName,
  unread,
} from './unreviewable.ts';

export type ComparedTrees = Pick<Range, 'baseTree' | 'tree' | 'unsnapshotted' | 'origin' | 'trustedTree'>;

export interface Selection {
  isSelected: PathTest;
  isIgnored: PathTest;
  /** What becomes of a file that the project lets no model read. */
  denial?: (path: string) => FileResult | undefined;
}

export interface ScreenedFile extends ChangedFile {
  /** A submodule's side has none. */
  oldBlob?: Blob;
  newBlob?: Blob;
  /** Set once it is known that no reviewer gets the file. */
  result?: FileResult;
  /** A file that no reviewer gets is still scanned for secrets, if it can be read. */
  isReadable: boolean;
  isShownWhole: boolean;
  /** It is skipped only for being a lock file, which its content may yet overturn. */
  isPlainLockFile: boolean;
  /** The git filter that stores it. */
  filter?: string;
}

/** What lies here is run or obeyed just for being here. */
const ACTIVE_FOLDER = /(^|\/)(\.github\/workflows|\.husky|\.githooks|\.claude|\.tribunal)\//;
const INERT_FOLDER = /(^|\/)(docs?|examples?|samples?|fixtures?|testdata)\//i;

/** The selected files that differ between the trees, and the unsnapshotted beside them. */
export function screenChange(repo: Repo, step: ComparedTrees, { isSelected, isIgnored, denial }: Selection) {
  const { baseTree, trustedTree = baseTree, tree, unsnapshotted, origin } = step;
  const namesOf = ({ path, oldPath = path }: ChangedFile) => [path, oldPath];
  const listed = listChangedFiles(repo, baseTree, tree, { renames: true }).filter((file) =>
    namesOf(file).some(isSelected),
  );
  const counted = listed.filter(({ path }) => !isIgnored(path));
  requireFewFiles(counted);
  const attributes = attributesOf(repo, [trustedTree, tree], [...new Set(counted.flatMap(namesOf))]);
  // The change's own marks do not count.
  const isGenerated = attributes.generatedIn(trustedTree);
  const filters = attributes.valuesIn(tree, 'filter');
  const ignored = (path: string) => (isIgnored(path) ? skipped(path, 'ignored by the settings') : undefined);
  const skippedOnPurpose = (path: string) => {
    const reason = skippedByName(path) ?? (isGenerated(path) && 'generated');
    return ignored(path) ?? (reason ? skipped(path, reason) : denial?.(path));
  };
  const files = listed.flatMap((file): ChangedFile[] => {
    const { path, oldPath, oldMode, oldId, newMode, newId } = file;
    if (oldPath === undefined || !skippedOnPurpose(oldPath) === !skippedOnPurpose(path)) return [file];
    // Code that moves to or from a name that is skipped would leave, or enter, unseen.
    const removed = { path: oldPath, oldMode, oldId };
    return [removed, { path, newMode, newId }];
  });

  // An unsnapshotted file that is only skipped must not stand in for a change that the trees do hold.
  const shortfalls = new Map(unsnapshotted.filter(({ status }) => status === 'unread').map((odd) => [odd.path, odd]));
  const changed = withBlobs(repo, files).map((file): ScreenedFile => {
    const { path, oldMode, newMode, oldBlob, newBlob } = file;
    const obstacle = obstacleTo(file, Math.max(oldBlob?.bytes ?? 0, newBlob?.bytes ?? 0));
    const isNewLink = newMode === LINK_MODE && !oldMode && origin === 'working-tree';
    const link = isNewLink && !existsSync(join(repo.root, path)) ? skipped(path, 'a broken symbolic link') : undefined;
    return {
      ...file,
      result: ignored(path) ?? shortfalls.get(path) ?? skippedOnPurpose(path) ?? link ?? obstacle,
      isReadable: !obstacle,
      isPlainLockFile: isLockFile(path) && !obstacle && !isIgnored(path) && !shortfalls.has(path) && !denial?.(path),
      isShownWhole: isRepurposed(file),
      filter: newMode === LINK_MODE ? undefined : filters.get(path),
    };
  });
  const paths = new Set(files.map(({ path }) => path));
  const beside = unsnapshotted.filter(({ path }) => isSelected(path) && !paths.has(path));
  return { changed, beside: beside.map((gap) => ignored(gap.path) ?? gap) };
}

function withBlobs(repo: Repo, files: readonly ChangedFile[]) {
  const blobIds = ({ oldMode, oldId, newMode, newId }: ChangedFile) => [
    oldMode === SUBMODULE_MODE ? undefined : oldId,
    newMode === SUBMODULE_MODE ? undefined : newId,
  ];
  const ids = files.flatMap(blobIds).filter((id) => id !== undefined);
  const blobs = findBlobs(repo, ids);
  return files.map((file) => {
    if (blobIds(file).some((id) => id && !blobs.has(id))) {
      const advice = 'In a partial clone, check that `git fetch` works; otherwise run `git fsck`.';
      throw new UsageError(`Git does not have the content of ${JSON.stringify(file.path)}. ${advice}`);
    }
    return { ...file, oldBlob: blobs.get(file.oldId ?? ''), newBlob: blobs.get(file.newId ?? '') };
  });
}

function obstacleTo(file: ChangedFile, largest: number): FileResult | undefined {
  const { path, oldMode, newMode, oldId, newId } = file;
  if (newMode === SUBMODULE_MODE) return unread(path, `a submodule at another commit; ${SUBMODULE_ADVICE}`);
  if (oldMode === SUBMODULE_MODE && !newMode) return skipped(path, 'a removed submodule');
  if (largest > MAX_FILE_BYTES) {
    if (oldId === newId && !isRepurposed(file)) return skipped(path, 'a large file whose content is unchanged');
    return newMode ? oversized(path) : skipped(path, 'a large file, deleted');
  }
  // One that can be run may be a script, whatever its name.
  const isBinary = isBinaryName(path) && largest > MAX_PART_BYTES && newMode !== EXECUTABLE_MODE;
  return isBinary ? skipped(path, 'binary') : undefined;
}

/** A new name or mode can turn text that nobody ran into code that runs, with no line changed. */
function isRepurposed({ path, oldPath = path, oldMode, newMode }: ChangedFile): boolean {
  if (!oldMode || !newMode) return false;
  if ((oldMode === LINK_MODE) !== (newMode === LINK_MODE)) return true;
  if (newMode === EXECUTABLE_MODE && oldMode !== newMode && !isSourceName(oldPath)) return true;
  if (ACTIVE_FOLDER.test(path) && !ACTIVE_FOLDER.test(oldPath)) return true;
  const isInert = (file: string) => isProse(file) || isTest(file) || INERT_FOLDER.test(file);
  const endingOf = (file: string) => (posix.extname(file) || posix.basename(file)).toLowerCase();
  const languageOf = (file: string) =>
    endingOf(file)
      .replace(/^\.[cm]?[jt]sx?$/, '.js')
      .replace(/^\.yml$/, '.yaml');
  return !isProse(path) && (languageOf(path) !== languageOf(oldPath) || (isInert(oldPath) && !isInert(path)));
}

/** The git attributes of `paths`, by the `.gitattributes` files of one of `trees`. */
export function attributesOf(repo: Repo, trees: readonly string[], paths: readonly string[]) {
  const files = [...new Set(paths.flatMap((path) => ['', ...foldersOf(path).map((folder) => `${folder}/`)]))].map(
    (folder) => `${folder}.gitattributes`,
  );
  const names = trees.flatMap((tree) => files.map((file) => `${tree}:${file}`));
  const blobs = findBlobs(repo, names);
  const hasOwn = paths.length > 0 && existsSync(join(repo.commonDir, 'info/attributes'));

  function valuesIn(tree: string, name: string): Map<string, string> {
    const entries = files.flatMap((file) => {
      const blob = blobs.get(`${tree}:${file}`);
      return blob ? `100644 ${blob.id}\t${file}\0` : [];
    });
    if (entries.length === 0 && !hasOwn) return new Map();
    // Before git 2.40, only an index can stand in for a tree here. One that holds just these files is quick to make.
    const fields = withIndexOf(repo, undefined, (index) => {
      const ask = (args: string[], input: string) => git(repo, args, { index, input, settings: WHOLE_TREE });
      if (entries.length > 0) ask(['update-index', '-z', '--index-info'], entries.join(''));
      return records(ask(['check-attr', '--cached', '-z', '--stdin', name], `${paths.join('\0')}\0`));
    });
    const values = paths.map((path, at) => [path, fields[at * 3 + 2] ?? ''] as const);
    return new Map(values.filter(([, value]) => !['', 'unspecified', 'unset'].includes(value)));
  }
  function generatedIn(tree: string): PathTest {
    const marks = valuesIn(tree, 'linguist-generated');
    return (path) => ['set', 'true'].includes(marks.get(path) ?? '');
  }
  return { valuesIn, generatedIn };
}
