import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { listEntries } from '../../change/disk.ts';
import { messageOf } from '../../system/errors.ts';
import { findProgram } from '../../system/programs.ts';
import { memoized } from '../../text/once.ts';

const MAX_MANIFEST_BYTES = 2 * 1024 * 1024;
/** Folders whose manifests describe samples or other people's code. */
const NOT_PROJECTS =
  /^(.*[-_.])?(fixtures?|test[-_]?data)_*$|^(_?vendor(ed)?|third[-_]?party|node_modules|site-packages|\.?venv|__mocks__)$/i;

/** A manifest that cannot be read or parsed. Its message is a gate's reason to be skipped. */
export class ManifestError extends Error {}

/** Stands in for some of a folder's files, by their paths in it. Undefined for one that is not to be there. */
export type Overlay = Map<string, (() => Buffer) | undefined>;

/** A folder of the checkout, listed once however many changed files it holds. It need not exist. */
export class Folder {
  /** Relative to the root with forward slashes; `.` is the root. */
  readonly dir: string;
  readonly root: Folder;
  /** This folder, then each one above it up to the root. */
  readonly lineage: Folder[];
  readonly files: string[];
  readonly subfolders: string[];
  /** False inside fixtures and vendored code. */
  readonly mayHoldProject: boolean;
  readonly toml = memoized((name: string) => this.parse(name, parseToml) ?? {});
  private readonly isOnPath = memoized((program: string) => findProgram(program) !== undefined);
  private readonly overlayIn = memoized((_subfolder: string): Overlay => new Map());
  readonly child = memoized((name: string): Folder => new Folder(join(this.path, name), this.overlayIn(name), this));

  constructor(
    readonly path: string,
    private readonly overlay: Overlay = new Map(),
    readonly parent?: Folder,
  ) {
    this.dir = parent ? posix.join(parent.dir, basename(path)) : '.';
    this.root = parent?.root ?? this;
    this.lineage = [this, ...(parent?.lineage ?? [])];
    this.mayHoldProject = !parent || (parent.mayHoldProject && !NOT_PROJECTS.test(basename(path)));
    const onDisk = listEntries(path).filter(({ name }) => !overlay.has(name));
    const isFolder = new Map(onDisk.map((entry) => [entry.name, entry.isDirectory()]));
    for (const [file, content] of overlay) {
      const [name = '', ...rest] = file.split('/');
      if (content) isFolder.set(name, rest.length > 0);
      if (rest.length > 0) this.overlayIn(name).set(rest.join('/'), content);
    }
    this.files = [...isFolder.keys()].filter((name) => !isFolder.get(name));
    this.subfolders = [...isFolder.keys()].filter((name) => isFolder.get(name));
  }

  /** Undefined when the path leaves the checkout. */
  open(relative: string): Folder | undefined {
    if (posix.isAbsolute(relative)) return undefined;
    const names = relative.split('/').filter((name) => name !== '' && name !== '.');
    return names.reduce<Folder | undefined>((at, name) => (name === '..' ? at?.parent : at?.child(name)), this);
  }

  folderOf = (file: string) => this.open(posix.dirname(file));
  named = (pattern: RegExp) => this.files.filter((name) => pattern.test(name));
  has = (...names: string[]) => names.some((name) => this.files.includes(name) || this.subfolders.includes(name));
  nearestWith = (...names: string[]) => this.lineage.find((above) => above.has(...names));
  /** Looks in `bin`, then on PATH. */
  hasProgram = (name: string, bin?: string): boolean => holdsProgram(bin, name) || this.root.isOnPath(name);
  /** With no byte order mark and plain line ends; empty when there is no such file. */
  text = (file: string): string => this.folderOf(file)?.parse(posix.basename(file), String) ?? '';

  /** Undefined when there is no such file. Throws a `ManifestError` that names the file and the cause. */
  parse<T>(name: string, parse: (text: string) => T): T | undefined {
    if (!this.files.includes(name)) return undefined;
    try {
      const bytes = this.overlay.get(name)?.() ?? readSmallFile(join(this.path, name));
      return parse(new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'));
    } catch (error) {
      // Parsers go on to quote the file, which may hold a secret.
      const cause = messageOf(error).replace(/(\n|, (\.{3})?").*/s, '');
      throw new ManifestError(`${posix.join(this.dir, name)} cannot be read (${cause}): fix that file`);
    }
  }
}

function readSmallFile(path: string): Buffer {
  const stats = statSync(path);
  // A link to a pipe or a device would never end.
  if (!stats.isFile() || stats.size > MAX_MANIFEST_BYTES) throw new Error('not a regular file of at most 2 MB');
  return readFileSync(path);
}

export const holdsProgram = (bin: string | undefined, name: string) =>
  bin !== undefined && ['', '.exe', '.cmd'].some((extension) => existsSync(join(bin, name + extension)));

/** One broken file must not hide what the others say. */
export function unlessBroken<T>(read: () => T, instead?: (why: string) => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ManifestError) return instead?.(error.message);
    throw error;
  }
}

/** Computes once for each folder, and keeps nothing alive after the detection that opened it. */
export const perFolder = <Value>(compute: (folder: Folder) => Value) => memoized(compute, new WeakMap<Folder, Value>());

/** `start`, and all that `next` leads to from there. A set's iteration also visits what is added on the way. */
export function reachable<T>(start: readonly T[], next: (item: T) => readonly T[]): T[] {
  const reached = new Set(start);
  for (const item of reached) for (const each of next(item)) reached.add(each);
  return [...reached];
}
