/** The user's private files, such as `.env`. Git cannot bring one back, so we put back what a gate overwrites. */
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namesIn, statsOf } from '../change/disk.ts';
import type { Repo } from '../change/git.ts';
import type { listIgnored } from '../change/ignored.ts';
import { dependencyDirs, isVirtualEnv } from '../sandbox/copy/dependencies.ts';
import { isPrivateFile } from '../secrets/private-files.ts';
import { messageOf, UsageError } from '../system/errors.ts';
import { isRunning } from '../system/scratch.ts';
import { once } from '../text/once.ts';

const MAX_FILE_BYTES = 50 * 1024 * 1024;
const MAX_PATHS_IN_FOLDERS = 2000;
const SECRETS_FOLDER = /(^|\/)\.?(secrets?|private|certs?|keys|credentials)(\/|$)/i;
const SETTINGS_FOLDER = /(^|\/)\.?(config|conf|cfg|settings|local|instance)(\/|$)/i;
const DATA_FOLDER = /(^|\/)\.?(data|db|storage|var)$/i;
const LOCAL_SETTINGS = /\.local(\.\w+)?$|^local[._-]settings\.|^settings[._-]local\./i;
const SETTINGS_AS_CODE = /(^|[._-])(config|settings|secrets?|credentials|local|env)\.([cm]?js|ts|py|php|rb|exs|sh)$/i;
const DATABASE = /^(?!.*test).*\.(db|sqlite3?)$/i;
const SETTINGS_TYPE = /\.(json[c5]?|ya?ml|toml|ini|conf|cfg|config|properties|xml|plist|xcconfig)$|^\.\w+rc$/i;
/** Tools write these anew. */
const REPORT = /(^|[._-])(lock|junit|clover|reports?|results?|coverage|cache|stats|manifest|generated)[._-]/i;
const TEMPLATE_WORDS = ['example', 'sample', 'template', 'dist', 'default'];
/** What an installation rewrites, in its folder. */
const RECEIPTS = [
  '.',
  '.package-lock.json',
  '.modules.yaml',
  '.yarn-state.yml',
  '.yarn-integrity',
  'Lib/site-packages',
];

/** `ignored` lists files and whole folders. What is not taken for the user's own may be a build's output. */
export function privateFilesAmong(root: string, ignored: readonly string[]): string[] {
  const paths = new Set(ignored);
  const found: string[] = [];
  // A set's iteration also visits what is added on the way.
  for (const path of paths) {
    const file = join(root, path);
    if (fs.existsSync(file) && fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      if (isPrivateFile(path) || SECRETS_FOLDER.test(path) || isUsersOwn(file)) found.push(path);
    } else if (statsOf(file)?.isDirectory() && !isVirtualEnv(file)) {
      const names = namesIn(file);
      const hasRoom = paths.size + names.length < ignored.length + MAX_PATHS_IN_FOLDERS;
      const takesAll = hasRoom && (SECRETS_FOLDER.test(path) || SETTINGS_FOLDER.test(path));
      const isData = (name: string) => DATA_FOLDER.test(path) && DATABASE.test(name);
      for (const name of names) if (takesAll || isPrivateFile(name) || isData(name)) paths.add(`${path}/${name}`);
    }
  }
  return found;
}

function isUsersOwn(file: string, name = basename(file)): boolean {
  const hasTwin = (twin: string) => twin !== file && fs.existsSync(twin);
  const isCompiled = () => hasTwin(file.replace(/\.js$/, '.ts'));
  return (
    LOCAL_SETTINGS.test(name) ||
    (SETTINGS_TYPE.test(name) && !REPORT.test(name)) ||
    (SETTINGS_AS_CODE.test(name) && !isCompiled()) ||
    // With a log beside it, a database is open in some program, and must not be written under that.
    (DATABASE.test(name) && !hasTwin(`${file}-wal`)) ||
    TEMPLATE_WORDS.some((word) => hasTwin(`${file}.${word}`) || hasTwin(file.replace(/\.\w+$/, `.${word}$&`)))
  );
}

/** A file as it stands. `link` is set when its name is a symbolic link. */
type FileState = { base64: string; mode: number; mtimeMs: number; link?: string };
/** On disk while a gate runs, in case we are killed. No gate of its process writes after `until`. */
type Backup = { until: number; files: Record<string, FileState> };
export type PrivateFiles = ReturnType<typeof privateFilesOf>;

/** `changed` are the change's own paths, since git may not hold an uncommitted private file either. */
export function privateFilesOf(repo: Repo, changed: readonly string[], ignored: ReturnType<typeof listIgnored>) {
  const at = (path: string) => join(repo.root, path);
  const store = join(repo.gitDir, 'tribunal-private');
  const backupFile = join(store, `backup-${process.pid}-${Math.random().toString(36).slice(2)}.json`);
  const ignoredOwn = once(() => privateFilesAmong(repo.root, ignored.paths));
  const changedOwn = changed.filter((path) => isPrivateFile(path) || LOCAL_SETTINGS.test(basename(path)));
  const writtenByGates = new Map<string, FileState | undefined>();

  /** Runs a gate that ends by `until`. It sees what the gates before it wrote, and the user never does. */
  async function guard<T>(until: number, run: () => Promise<T>) {
    const files: Backup['files'] = {};
    for (const path of [...ignoredOwn(), ...changedOwn]) {
      const state = stateOf(at(path));
      if (state) files[path] = state;
    }
    // What another review's gate has overwritten, whether it is still running or was killed, is not the user's.
    // The oldest backup comes last, and so stands.
    const others = backupsIn(store).sort((a, b) => b.until - a.until);
    for (const other of others) {
      for (const [path, state] of Object.entries(other.files))
        if (!fs.existsSync(at(path)) || fs.statSync(at(path)).ctimeMs <= other.until) files[path] = state;
    }
    if (Object.keys(files).length > 0) writeBackup(backupFile, { until, files });
    const warnings: string[] = [];
    try {
      for (const [path, state] of writtenByGates) setState(at(path), state);
      return { value: await run(), warnings };
    } finally {
      warnings.push(...putAllBack(files));
      fs.rmSync(backupFile, { force: true });
      for (const { file, isAbandoned } of others) if (isAbandoned) fs.rmSync(file, { force: true });
    }
  }

  /** One file that cannot be put back must not cost the others. The error keeps the backup for the next review. */
  function putAllBack(files: Backup['files']): string[] {
    const warnings: string[] = [];
    const errors: unknown[] = [];
    for (const [path, before] of Object.entries(files)) {
      try {
        warnings.push(...putBack(path, before));
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
    return warnings;
  }

  function putBack(path: string, before: FileState): string[] {
    const now = stateOf(at(path));
    const isNews = !writtenByGates.has(path) || !isSame(writtenByGates.get(path), now);
    writtenByGates.delete(path);
    if (isSame(before, now)) return [];
    writtenByGates.set(path, now);
    setState(at(path), before);
    if (!isNews) return [];
    if (!now) return [`deleted ${path}, so it was put back.`];
    // It may have been the user who saved it meanwhile.
    const copy = join(store, 'overwritten', path);
    setState(copy, { ...now, mode: 0o600, link: undefined });
    return [`overwrote ${path}, so it was put back. What stood there afterwards is in ${copy}.`];
  }

  /** What a gate's result rests on beside the tree. Differs once packages are installed, or a private file edited. */
  function stamp() {
    const installed = dependencyDirs(repo.root, ignored.dirs).flatMap((dir) => {
      const pythons = isVirtualEnv(at(dir)) ? namesIn(at(`${dir}/lib`)) : [];
      return [...RECEIPTS, ...pythons.map((name) => `lib/${name}/site-packages`)].map((name) => `${dir}/${name}`);
    });
    const paths = [...installed, ...ignoredOwn()].filter((path) => fs.existsSync(at(path)));
    return paths.map((path) => [path, Math.round(fs.statSync(at(path)).mtimeMs)]);
  }
  return { guard, stamp };
}

function writeBackup(file: string, backup: Backup): void {
  try {
    fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    fs.writeFileSync(file, JSON.stringify(backup), { mode: 0o600 });
  } catch (error) {
    fs.rmSync(file, { force: true });
    const cause = messageOf(error);
    throw new UsageError(`Could not back up your private files before a gate (${cause}). Fix that and review again.`);
  }
}

function backupsIn(store: string) {
  return namesIn(store).flatMap((name) => {
    const file = join(store, name);
    const pid = /^backup-(\d+)-/.exec(name)?.[1];
    try {
      const backup: Backup = JSON.parse(fs.readFileSync(file, 'utf8'));
      return { ...backup, file, isAbandoned: !isRunning(Number(pid)) || backup.until < Date.now() };
    } catch {
      // It is no backup, or its gate had not begun.
      return [];
    }
  });
}

function stateOf(file: string): FileState | undefined {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    const link = fs.lstatSync(file).isSymbolicLink() ? fs.readlinkSync(file) : undefined;
    return { base64: fs.readFileSync(file, 'base64'), mode: stats.mode & 0o777, mtimeMs: stats.mtimeMs, link };
  } catch {
    return undefined;
  }
}

const isSame = (a?: FileState, b?: FileState) => a?.base64 === b?.base64 && a?.mode === b?.mode && a?.link === b?.link;

function setState(file: string, state: FileState | undefined): void {
  const now = stateOf(file);
  if (!state || !now || now.link !== state.link) fs.rmSync(file, { force: true, recursive: true });
  if (!state) return;
  fs.mkdirSync(dirname(file), { recursive: true });
  if (state.link && now?.link !== state.link) fs.symlinkSync(state.link, file);
  if (isSame(stateOf(file), state)) return;
  if (fs.existsSync(file)) fs.chmodSync(file, 0o600);
  fs.writeFileSync(file, state.base64, { encoding: 'base64', mode: 0o600 });
  fs.chmodSync(file, state.mode);
  fs.utimesSync(file, new Date(), state.mtimeMs / 1000);
}
