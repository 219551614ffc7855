import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { findAlteredDependencies } from '../../change/dependency-changes.ts';
import { git, type Repo, resolveCommit } from '../../change/git.ts';
import { listIgnored } from '../../change/ignored.ts';
import { listTree } from '../../change/objects.ts';
import { changedPaths, SUBMODULE_MODE } from '../../change/trees.ts';
import { type Copy, withCopy } from '../../sandbox/copy/copy.ts';
import { dependencyDirs } from '../../sandbox/copy/dependencies.ts';
import { CopyError, isFree, spellingsOf, toCopy } from '../../sandbox/copy/paths.ts';
import { codeOf, UsageError } from '../../system/errors.ts';
import type { ProcessResult } from '../../system/process.ts';
import { Folder, ManifestError } from '../detect/folder.ts';
import type { CommandGate, GateLimits } from '../gate.ts';
import { privateFilesAmong } from '../private-files.ts';
import { runGateOnCopy } from './base-gate.ts';
import { compareFailures } from './compare.ts';
import { whyNotWhole } from './linters.ts';

/** From these, tools write into node_modules. */
const ALTERS_PACKAGES = /(?:^|\/)patches\/.*\.patch$|\.prisma$/;

/** `new-failure`: the base passes, or the change adds one. `base-fails-too`: none is seen, but one could be hidden. */
export type BaseOutcome =
  { kind: 'new-failure' | 'inherited' } | { kind: 'base-fails-too' | 'base-not-run'; why: string };

export interface FailedGate {
  repo: Repo;
  gate: CommandGate;
  failure: ProcessResult;
  /** `base` is the base's commit, where it has one. */
  change: { base: string; baseTree: string; tree: string };
  /** The build gates that ran before this one, whose output it may need. */
  builds: readonly CommandGate[];
}

/** Runs a failed gate on the base. `limits` cover copying and running together. Rejects when aborted. */
export async function compareWithBase(failed: FailedGate, limits: GateLimits): Promise<BaseOutcome> {
  const { repo, change } = failed;
  const deadline = Date.now() + limits.timeoutMs;
  const remaining = () => ({ ...limits, timeoutMs: Math.max(0, deadline - Date.now()) });
  const timeUp = AbortSignal.timeout(Math.ceil(limits.timeoutMs));
  try {
    const ignored = listIgnored(repo).paths;
    const installed = dependencyDirs(repo.root, ignored);
    // An upgrade that breaks old code would break the base too.
    const altered = findAlteredDependencies(repo, change.baseTree, change.tree, installed);
    if (altered) return { kind: 'base-not-run', why: `the change alters the dependencies in ${altered}` };
    const signal = AbortSignal.any([timeUp, ...(limits.signal ? [limits.signal] : [])]);
    const request = { repo, tree: change.baseTree, ignored, signal };
    return await withCopy(request, (copy) => compareIn(copy, failed, ignored, remaining));
  } catch (error) {
    limits.signal?.throwIfAborted();
    if (timeUp.aborted) return { kind: 'base-not-run', why: 'the base timed out' };
    if (error instanceof CopyError) return { kind: 'base-not-run', why: error.message };
    // As in a partial clone that is offline, or with a file that we may not read.
    const isExpected = error instanceof UsageError || error instanceof ManifestError || codeOf(error) !== undefined;
    if (isExpected) return { kind: 'base-not-run', why: 'the base could not be copied' };
    throw error;
  }
}

async function compareIn(
  copy: Copy,
  failed: FailedGate,
  ignored: string[],
  limits: () => GateLimits,
): Promise<BaseOutcome> {
  const { repo, gate, change, builds } = failed;
  const changed = changedPaths(repo, change.baseTree, change.tree);
  const settings = privateFilesAmong(copy.root, ignored);
  furnish(copy, failed, settings, changed);
  // The checkout's build output may hold the change, so the base makes its own.
  const mayBeBuilt = (path: string) =>
    ![...settings, ...copy.dependencyDirs].includes(path) && !fs.existsSync(join(copy.root, path, 'CACHEDIR.TAG'));
  if (ignored.some(mayBeBuilt)) for (const build of builds) await runGateOnCopy(build, copy, limits());

  const ran = await runGateOnCopy(gate, copy, limits());
  const base = { ...ran, stdout: ran.stdout.replaceAll(join(copy.scratch, 'tmp'), tmpdir()) };
  const outcome = judgeRuns(failed, base, new Folder(copy.root), [...copy.rootSpellings, ...spellingsOf(copy.copy)]);
  const source = copy.dependencyDirs.length > 0 && changed.find((path) => ALTERS_PACKAGES.test(path));
  if (outcome.kind !== 'inherited' || !source) return outcome;
  return { kind: 'base-fails-too', why: `the installed packages may hold the change to ${source}` };
}

/** `checkouts` are the paths of the folders that the two ran in. */
export function judgeRuns(
  { gate, failure }: Pick<FailedGate, 'gate' | 'failure'>,
  base: ProcessResult,
  root: Folder,
  checkouts: readonly string[],
): BaseOutcome {
  if (base.ending !== 'exited') return { kind: 'base-not-run', why: 'the base timed out' };
  const comparison = base.exitCode === 0 ? 'adds-failure' : compareFailures(base, failure, checkouts);
  if (comparison === 'adds-failure') return { kind: 'new-failure' };
  const unclear = comparison === 'unclear' && 'its output does not show that the failures are the same';
  const why = whyNotWhole(gate, failure, root) || unclear;
  return why ? { kind: 'base-fails-too', why } : { kind: 'inherited' };
}

/** So that the base does not fail merely as a copy, it gets a repository, the ignored settings and unchanged submodules. */
function furnish(
  places: Copy,
  { repo, change: { base, baseTree } }: FailedGate,
  settings: string[],
  changed: string[],
) {
  const { root, copy } = places;
  const gitDir = join(copy, '.git');
  const own = { root: copy, gitDir, commonDir: gitDir, index: join(gitDir, 'index') };
  git(own, ['init', '-q', '--template=', `--object-format=${baseTree.length > 40 ? 'sha256' : 'sha1'}`]);
  fs.writeFileSync(join(gitDir, 'objects/info/alternates'), `${join(repo.commonDir, 'objects')}\n`);
  git(own, ['read-tree', baseTree]);
  const commit = resolveCommit(repo, base);
  if (commit) git(own, ['update-ref', 'HEAD', commit]);

  for (const { mode, path } of listTree(repo, baseTree)) {
    if (mode !== SUBMODULE_MODE || changed.includes(path) || !fs.existsSync(join(root, path))) continue;
    const filter = (from: string) => basename(from) !== '.git';
    fs.cpSync(join(root, path), join(copy, path), { recursive: true, verbatimSymlinks: true, filter });
  }
  for (const path of settings.filter((each) => isFree(copy, each))) {
    fs.mkdirSync(dirname(join(copy, path)), { recursive: true });
    // In latin1 every byte survives.
    const text = fs.readFileSync(join(root, path), 'latin1');
    fs.writeFileSync(join(copy, path), text.includes('\0') ? text : toCopy(text, places), 'latin1');
  }
}
