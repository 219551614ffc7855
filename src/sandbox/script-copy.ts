/** One copy of a tree for many scripts: what a script added to it is removed before the next. */
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, posix } from 'node:path';
import type { Repo } from '../change/git.ts';
import { listIgnored } from '../change/ignored.ts';
import type { PathTest } from '../change/selection.ts';
import { changedPaths, exportTree } from '../change/trees.ts';
import type { Script } from '../findings/repro.ts';
import { codeOf } from '../system/errors.ts';
import { makeScratchDir } from '../system/scratch.ts';
import { copyDependencies, dependencyDirs } from './copy/dependencies.ts';
import { isFree, isInside, outermost, spellingsOf } from './copy/paths.ts';
import { type Limits, limitsFor } from './limits.ts';
import { notStarted, runIsolated } from './run.ts';
import { layOutScratch, listCopy, removeTree, removeTreeLater, type Scratch } from './scratch.ts';
import { makeView, type Sandbox } from './view.ts';

/** A filter may decrypt what no model is to read. */
const AS_STORED = { links: true, filters: false };

export interface CopyRequest {
  repo: Repo;
  tree: string;
  scripts: readonly Script[];
  /** The files of the dependencies and toolchains that a script may not read, by their path from the root. */
  isWithheld: PathTest;
  limits?: Partial<Limits>;
  signal?: AbortSignal;
}

export type ScriptCopy = Awaited<ReturnType<typeof makeScriptCopy>>;

export async function makeScriptCopy(sandbox: Sandbox, request: CopyRequest) {
  const { repo, scripts, isWithheld, limits, signal } = request;
  const root = fs.realpathSync(repo.root);
  const dir = makeScratchDir();
  try {
    // Under the checkout's own name, which some tools take for the project's.
    const scratch = layOutScratch(dir, basename(root));
    const installed = await fill(sandbox, scratch, root, request);
    const programs = scripts.flatMap(({ command }) => command.slice(0, 1));
    const view = makeView(sandbox, scratch, { root, commonDir: repo.commonDir, installed, programs, isWithheld });
    let { tree } = request;
    let listing = listCopy(scratch);
    const { writtenBytes, isLarge } = listing;
    const isOurs = (path: string) => [...installed, 'target'].some((own) => isInside(own, path) || isInside(path, own));
    return {
      async run(script: Script) {
        const refusal = addScript(scratch.copy, installed, script);
        const watch = { limits: { ...limitsFor(script.command[0]), ...limits }, signal, writtenBytes };
        return refusal ? notStarted(refusal) : runIsolated(sandbox, view, script.command, watch);
      },
      /** Turns a pristine copy into one of another tree. False if that takes a new copy. */
      moveTo(wanted: string): boolean {
        if (wanted === tree) return true;
        // Attributes decide how other files are written.
        if (changedPaths(repo, tree, wanted).some((path) => isOurs(path) || basename(path) === '.gitattributes'))
          return false;
        exportTree(repo, wanted, scratch.copy, { ...AS_STORED, from: tree });
        tree = wanted;
        listing = listCopy(scratch);
        return true;
      },
      removeAdditions: () => listing.removeAdditions(),
      isUnedited: () => listing.isUnedited(),
      remove: () => (isLarge ? removeTreeLater(dir) : removeTree(dir)),
    };
  } catch (error) {
    await removeTree(dir);
    throw error;
  }
}

/** Writes the tree, and what it needs of the ignored files. Gives the dependency folders, relative to the root. */
async function fill({ kind }: Sandbox, { copy, caches }: Scratch, root: string, request: CopyRequest) {
  const { repo, tree, isWithheld, signal } = request;
  exportTree(repo, tree, copy, AS_STORED);
  const ignored = listIgnored(repo).paths;
  // With links to folders: a worktree's node_modules is often one. Not with a link that leads back up.
  const isFolder = (path: string) =>
    fs.existsSync(path) &&
    fs.statSync(path).isDirectory() &&
    ![repo.root, homedir()].some((own) => isInside(fs.realpathSync(path), own));
  let installed = dependencyDirs(root, ignored).filter((dir) => isFolder(join(root, dir)));
  if (kind === 'bubblewrap') {
    // It mounts them.
    installed = outermost(installed).filter((dir) => isFree(copy, dir));
    for (const dir of installed) fs.mkdirSync(join(copy, dir), { recursive: true });
  } else await copyDependencies(installed, { root, copy, rootSpellings: spellingsOf(root) }, signal);

  // An editable Python install writes its version into the source, and the package cannot be imported without it.
  for (const path of ignored.filter((entry) => /\/_?version\.py$/.test(entry) && !isWithheld(entry))) {
    if (fs.lstatSync(join(root, path)).isFile() && fs.existsSync(join(copy, dirname(path))) && isFree(copy, path))
      fs.copyFileSync(join(root, path), join(copy, path));
  }
  // The checkout's own `target` would give cargo a stale binary.
  if (fs.existsSync(join(copy, 'Cargo.toml')) && isFree(copy, 'target'))
    fs.symlinkSync(join(caches, 'cargo'), join(copy, 'target'));
  return installed;
}

/** Writes the script's file, or says why it may not be written. */
function addScript(copy: string, installed: readonly string[], { path, content }: Script): string | undefined {
  const file = posix.normalize(path);
  if (/^\.{0,2}(?:\/|$)|\/$/.test(file)) return 'its path is not a file inside the tree';
  // macOS opens `.GIT` as `.git`.
  if (file.toLowerCase().split('/').includes('.git')) return 'its path lies in .git';
  const dependencies = installed.find((dir) => isInside(dir.toLowerCase(), file.toLowerCase()));
  if (dependencies) return `its path lies in ${dependencies}, among the installed dependencies`;
  try {
    if (!isFree(copy, file)) return 'its path is taken, or leads through a link or a file';
    fs.mkdirSync(dirname(join(copy, file)), { recursive: true });
    fs.writeFileSync(join(copy, file), content, { flag: 'wx', mode: 0o755 });
    return undefined;
  } catch (error) {
    return `its file could not be written (${codeOf(error)})`;
  }
}
