/** Runs commands on a git tree other than the checkout. */
import { existsSync, mkdirSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, relative } from 'node:path';
import type { Repo } from '../../change/git.ts';
import { listTree } from '../../change/objects.ts';
import { exportTree, LINK_MODE } from '../../change/trees.ts';
import { childEnvironment } from '../../system/environment.ts';
import { type ProcessRequest, type ProcessResult, runProcess } from '../../system/process.ts';
import { makeScratchDir, removeDir } from '../../system/scratch.ts';
import { copyDependencies, dependencyDirs } from './dependencies.ts';
import { type Checkouts, CopyError, isInside, leadsInto, realPathOf, spellingsOf, toCopy } from './paths.ts';

/** The name of a variable that tells some tool where to keep what it builds or remembers. */
const OUTPUT_PLACE =
  /CACHE|(?:^|_)(?:TARGET|BUILD|OUT|OUTPUT|OBJ|DEST|DIST|ARTIFACTS?|DERIVED_DATA)_?(?:DIR|PATH|ROOT|BASE|FOLDER)?$/i;
/** These hold downloads by name and version, never a project's own code, and cannot be filled again offline. */
const DOWNLOADS = /^(?:GOMODCACHE|npm_config_cache|(?:YARN|PIP|UV|POETRY|BUN|CYPRESS|PUPPETEER|RUNNER_TOOL)_\w+)$/i;
const DOWNLOADS_IN_CACHE = ['node', 'ms-playwright', 'Cypress', 'pypoetry'];

/** `ignored` is what git ignores in the checkout. */
type CopyRequest = { repo: Repo; tree: string; ignored: readonly string[]; signal?: AbortSignal };

export interface Copy extends Checkouts {
  /** Holds the copy and its private caches, and is removed with them. */
  scratch: string;
  /** The checkout's ignored folders of installed packages, relative to its root. */
  dependencyDirs: string[];
  /** `dir` is relative to the copy's root. */
  run(command: Omit<ProcessRequest, 'cwd'> & { dir?: string }): Promise<ProcessResult>;
}

/**
 * Gives `use` a copy of a tree, with caches of its own, and always removes it. Rejects with a `CopyError` if the
 * installed dependencies do not fit the tree, and with a `UsageError` if git cannot write the tree out.
 */
export async function withCopy<T>({ repo, tree, ignored, signal }: CopyRequest, use: (copy: Copy) => Promise<T>) {
  const scratch = makeScratchDir();
  try {
    const root = realpathSync.native(repo.root);
    // Under the checkout's own name, which some tools take for the project's.
    const copy = join(scratch, 'tree', basename(root));
    const places = { root, copy, rootSpellings: spellingsOf(repo.root) };
    const dirs = dependencyDirs(root, ignored);
    exportTree(repo, tree, copy, { links: true });
    for (const { mode, path } of listTree(repo, tree)) if (mode === LINK_MODE) redirectLink(path, places);
    await copyDependencies(dirs, places, signal);

    const run: Copy['run'] = async ({ dir = '.', ...command }) => {
      const cwd = join(copy, dir);
      if (!leadsInto(copy, cwd)) throw new CopyError(`the tree has no folder ${dir}`);
      return runProcess({ signal, ...command, cwd, env: privateEnvironment(places, scratch, cwd, command.env) });
    };
    return await use({ ...places, scratch, dependencyDirs: dirs, run });
  } finally {
    removeDir(scratch);
  }
}

/** A committed link may lead back to the checkout, or to a folder that both would write to. */
function redirectLink(path: string, { root, copy }: Checkouts): void {
  const link = join(copy, path);
  const target = realPathOf(link);
  if (!target || isInside(copy, target)) return;
  if (isInside(root, target)) {
    rmSync(link);
    symlinkSync(join(copy, relative(root, target)), link, 'junction');
  } else if (statSync(target).isDirectory())
    throw new CopyError(`the link ${path} leads to a folder outside the repository`);
}

/**
 * The variables for a command that runs in `cwd`, inside the copy. Those that name the checkout name the copy, and
 * each place for build output, caches or temporary files is a new one under `scratch`. Cargo, make and others judge
 * freshness by time, so in a shared place the checkout would take the copy's build for its own.
 */
function privateEnvironment(places: Checkouts, scratch: string, cwd: string, given?: Record<string, string>) {
  const folder = (name: string) => {
    mkdirSync(join(scratch, name), { recursive: true });
    return join(scratch, name);
  };
  const variables = Object.entries({ ...childEnvironment(), ...given }).map(([name, text = '']) => {
    const value = toCopy(text, places);
    const isShared = isAbsolute(value) && !isInside(places.copy, value);
    return [name, isShared && OUTPUT_PLACE.test(name) && !DOWNLOADS.test(name) ? folder(name) : value];
  });
  const cache = folder('cache');
  for (const name of DOWNLOADS_IN_CACHE) {
    const downloads = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), name);
    if (existsSync(downloads) && !existsSync(join(cache, name))) symlinkSync(downloads, join(cache, name), 'junction');
  }
  const temporary = folder('tmp');
  return {
    ...Object.fromEntries(variables),
    // Set even where the user has none, since a variable outranks cargo's settings files.
    CARGO_TARGET_DIR: join(cwd, 'target'),
    CARGO_BUILD_BUILD_DIR: join(cwd, 'target'),
    XDG_CACHE_HOME: cache,
    TMPDIR: temporary,
    TMP: temporary,
    TEMP: temporary,
  };
}
