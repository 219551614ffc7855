/** Reads all that can be known of a review before any gate or model has run. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Contents, readContents } from '../change/contents.ts';
import { hasObject, type Repo, resolveCommit, treeOf } from '../change/git.ts';
import { findHiddenEdits, ignoredByGit, listIgnored } from '../change/ignored.ts';
import { projectMasker } from '../change/project-masker.ts';
import { isReviewable } from '../change/reviewable.ts';
import { matchPaths, matchPatterns, type PathTest } from '../change/selection.ts';
import { isUntouchedSince, snapshotWorkingTree } from '../change/snapshot.ts';
import { branchOf, type Range, resolveTarget, trustedTreeOf } from '../change/target.ts';
import { type ChangedFile, listChangedFiles, pathsOf } from '../change/trees.ts';
import { skipped, unread } from '../change/unreviewable.ts';
import { type Config, loadConfig, loadConfigFromTree } from '../config/load.ts';
import type { CommandGate } from '../gates/gate.ts';
import { isApproved, projectGates, staleBuilds, withSkip } from '../gates/plan.ts';
import { type PrivateFiles, privateFilesOf } from '../gates/private-files.ts';
import type { SkipCode } from '../review/gates.ts';
import type { GateResult } from '../review/report.schema.ts';
import type { Change, Policy, Seat } from '../review/run.ts';
import { isOwnProcess } from '../review/seats.ts';
import { fitToAccount } from '../seats/account.ts';
import { requirePrograms, resolvePanel } from '../seats/panel.ts';
import { denialOf } from '../seats/read-policy.ts';
import { type RuleFile, readRules } from '../seats/rules.ts';
import type { Masker } from '../secrets/masker.ts';
import { digest } from '../system/digest.ts';
import { UsageError, unlessUsageError } from '../system/errors.ts';
import { groupBy, pick } from '../text/collections.ts';
import { isDocumentation } from '../text/file-kinds.ts';
import { inBytes, MAX_SCOPE_BYTES } from '../text/limits.ts';
import { listed } from '../text/words.ts';
import type { ReviewRequest } from './request.ts';

const SCOPE_TOO_LARGE = `The scope is larger than the limit of ${inBytes(MAX_SCOPE_BYTES)}. Give only the task and its plan.`;

export interface Reading {
  request: ReviewRequest;
  policy: Policy;
  config: Config;
  panel: Seat[];
  range: Range;
  branch?: string;
  head?: string;
  lineage: string;
  /** Which files a review of some paths is about. */
  isSelected: PathTest;
  contents: Contents;
  gates: CommandGate[];
  /** Those of an earlier run of all the gates, once this review has taken them over. */
  reusedResults?: GateResult[];
  /** The checkout holds the change's tree, so a gate that runs there speaks for it. */
  isInCheckout: boolean;
  privateFiles: PrivateFiles;
  masker: Masker;
  /** Fits a seat to the account, and masks instructions that the project wrote. */
  prepare(seat: Seat): Promise<Seat>;
  /** Takes a new snapshot of the working tree, and reads the change again if it has moved. */
  refresh(): Promise<void>;
  /** Reads the step from another base in the same way. */
  readSince(baseTree: string): Promise<Contents>;
  /** Those other bases, in which the masker may have learnt a secret. */
  earlierTrees: Set<string>;
}

export async function readChange(repo: Repo, request: ReviewRequest): Promise<Reading> {
  const { policy, task } = request;
  if (Buffer.byteLength(request.scope ?? '') > MAX_SCOPE_BYTES) throw new UsageError(SCOPE_TOO_LARGE);
  const isOnDisk = (path: string) => existsSync(join(repo.root, path));
  const isNamed = matchPaths(request.paths, isOnDisk);
  const ownConfig = policy.settingsFrom === 'base' ? undefined : (task?.config ?? loadConfig(repo));
  const isIgnoredByOwn = matchPatterns(ownConfig?.ignore ?? []);
  const counts = (path: string) => isNamed(path) && !isIgnoredByOwn(path);
  // On someone else's branch HEAD is theirs, so it cannot be the base that is trusted.
  const isUntrustedBranch = !ownConfig && request.target.kind === 'default';
  const range = resolveTarget(repo, isUntrustedBranch ? { kind: 'branch' } : request.target, counts);
  if (isUntrustedBranch && range.lacksForkPoint)
    throw new UsageError('--trust base found no default branch to trust. Name the base with --base.');
  if (!ownConfig && range.baseTip) range.trustedTree = treeOf(repo, resolveCommit(repo, range.baseTip));
  const config = ownConfig ?? loadConfigFromTree(repo, trustedTreeOf(range));
  const trustedTree = ownConfig ? undefined : trustedTreeOf(range);

  const ignored = listIgnored(repo);
  const masker = await projectMasker(repo, ignored);
  const fit = fitToAccount(repo, { host: request.host, config, reuses: policy.reuses, trustedTree });
  const prepare = async (seat: Seat) =>
    fit(config.seatFiles[seat.name] ? { ...seat, instructions: await masker.mask(seat.instructions) } : seat);
  const seats = resolvePanel(request.host, config);
  const unseen =
    range.origin === 'working-tree' ? [...findHiddenEdits(repo), ...ignoredByGit(repo, request.paths)] : [];
  const exists = (path: string) =>
    isOnDisk(path) || [range.tree, range.baseTree].some((side) => hasObject(repo, `${side}:${path}`));
  const selection = {
    isSelected: matchPaths(request.paths, exists),
    isIgnored: matchPatterns(config.ignore),
    denial: denialOf(repo, policy, range),
    masker,
  };
  const read = (step: Range) => {
    const named = step.unsnapshotted.map((file) =>
      isUntouchedSince(repo, task?.opening, file)
        ? skipped(file.path, `as it was before the task: ${file.reason}`)
        : file,
    );
    return readContents(repo, { ...step, unsnapshotted: [...named, ...unseen] }, selection);
  };
  const contents = await read(range);
  requirePaths(request.paths, exists, contents);
  if (!request.withoutSeats) requirePrograms(seats.filter(isOwnProcess), config, contents.patches);
  const panel: Seat[] = [];
  for (const seat of seats) panel.push(await prepare(seat));

  const paths = pathsOf(contents.files);
  // What no reviewer reads, such as a lock file or an image, is checked by the gates alone.
  const needsGates = contents.files.some((file) => isReviewable(file) || !isDocumentation(file.path));
  const isGated = needsGates && range.tree !== range.baseTree && !contents.isPastLimit;
  const planned = isGated ? projectGates(repo, config, paths, { isBuildStale: staleBuilds(repo, range.tree) }) : [];
  const isInCheckout = range.origin === 'working-tree' || (isGated && differencesFrom(repo, range.tree)?.length === 0);
  const reading: Reading = {
    request,
    policy,
    config,
    panel,
    range,
    branch: branchOf(repo, request.target),
    head: range.tipCommit,
    lineage: lineageOf(repo, range, request),
    isSelected: selection.isSelected,
    contents,
    gates: planned.map((gate) => withSkip(gate, whyNotRun(repo, policy, isInCheckout, gate))),
    isInCheckout,
    privateFiles: privateFilesOf(repo, paths, ignored),
    masker,
    prepare,
    async refresh() {
      if (range.origin !== 'working-tree') {
        // What a gate leaves lying about takes nothing from the tree.
        reading.isInCheckout = differencesFrom(repo, range.tree)?.every(({ oldMode }) => !oldMode) ?? false;
        return;
      }
      const snapshot = snapshotWorkingTree(repo, counts, reading.range);
      if (snapshot.tree === reading.range.tree) return;
      reading.range = { ...range, ...snapshot, tipCommit: resolveCommit(repo, 'HEAD') };
      reading.contents = await read(reading.range);
    },
    async readSince(baseTree) {
      reading.earlierTrees.add(baseTree);
      return withoutNewSkips(await read({ ...reading.range, baseTree }), reading.contents);
    },
    earlierTrees: new Set(),
  };
  return reading;
}

/** An earlier round's tree is the agent's own work, so a mark in it cannot get a file skipped. */
function withoutNewSkips(step: Contents, whole: Contents): Contents {
  const reviewable = new Set(whole.files.filter(isReviewable).map(({ path }) => path));
  const files = step.files.map((file) =>
    !isReviewable(file) && reviewable.has(file.path) ? unread(file.path, 'only the whole change shows it') : file,
  );
  return { ...step, files };
}

const rulesRead = new WeakMap<Contents, { files: RuleFile[]; warnings: string[] }>();

/** The project's rules for the files under review. They are read once. */
export function rulesOf(repo: Repo, { range, contents }: Pick<Reading, 'range' | 'contents'>) {
  const warnings: string[] = [];
  const read = () => readRules(repo, trustedTreeOf(range), pathsOf(contents.patches), (text) => warnings.push(text));
  const rules = rulesRead.get(contents) ?? { files: read(), warnings };
  rulesRead.set(contents, rules);
  return rules;
}

/** What the reviewers do not get of the files that they review, and of the project's rules. */
export function readingWarnings(repo: Repo, reading: Pick<Reading, 'range' | 'contents'>): string[] {
  const partly = reading.contents.files.filter(({ status, reason }) => status === 'reviewed' && reason);
  const warnings = [...groupBy(partly, ({ reason }) => reason)].map(
    ([why, files]) => `In ${listed(pathsOf(files))}, ${why}.`,
  );
  return [...warnings, ...rulesOf(repo, reading).warnings];
}

function lineageOf({ gitDir }: Repo, { baseTree, origin }: Range, { paths, target }: ReviewRequest): string {
  const branch = /^ref: .*/.exec(readFileSync(join(gitDir, 'HEAD'), 'utf8'))?.[0];
  return digest(baseTree, paths, origin, origin === 'commit' ? target : branch);
}

export function changeOf({ range, branch, head, lineage, contents: { files }, request: { paths } }: Reading): Change {
  const step = pick(range, 'base', 'baseTree', 'baseReason', 'trustedTree', 'tree', 'stamp', 'origin');
  return { ...step, branch, head, lineage, paths, files, parts: [], seating: [] };
}

/** How the checkout differs from a tree. Undefined if no snapshot can tell. */
function differencesFrom(repo: Repo, tree: string): ChangedFile[] | undefined {
  const snapshot = unlessUsageError(() => snapshotWorkingTree(repo));
  if (!snapshot || snapshot.unsnapshotted.some(isReviewable)) return undefined;
  return snapshot.tree === tree ? [] : listChangedFiles(repo, tree, snapshot.tree, { renames: false });
}

function whyNotRun(repo: Repo, { mayRun }: Policy, isInCheckout: boolean, gate: CommandGate): SkipCode | undefined {
  if (!isInCheckout) return 'not-working-tree';
  if (mayRun === 'nothing') return 'untrusted';
  return mayRun === 'all' || gate.origin === 'settings' || isApproved(repo, gate) ? undefined : 'not-approved';
}

/** A mistyped path must not read as "nothing to review". */
function requirePaths(paths: readonly string[], exists: PathTest, { files }: Contents): void {
  for (const path of paths) {
    const isMatch = matchPaths([path], exists);
    if (exists(path) || files.some((file) => isMatch(file.path))) continue;
    const advice = /[^./]\.\.\.?[^./]/.test(path)
      ? `To review those commits, use --range ${path}.`
      : 'Check the path; to give the task in words, use --scope.';
    throw new UsageError(`The change has no file at ${path}. ${advice}`);
  }
}
