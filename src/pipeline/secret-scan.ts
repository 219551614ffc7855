/** The secret scan, as a review's first gate and as the check of commits before they are pushed. */
import { type Repo, resolveCommit } from '../change/git.ts';
import { scanCommits, scanUnreadFiles } from '../change/secret-scan.ts';
import type { Range, Target } from '../change/target.ts';
import { type Config, DEFAULTS, loadConfig } from '../config/load.ts';
import { type GateOutcome, judgeSecrets } from '../gates/secret-gate.ts';
import type { Policy } from '../review/run.ts';
import { unlessUsageError } from '../system/errors.ts';
import type { Reading } from './read-change.ts';

type Settings = Pick<Config, 'allowSecrets' | 'allowSecretsIn' | 'gates'>;

/** The commits between a change's two sides, as revisions for `git log`. A task's are those made since `taskStart`. */
export function commitsOf(
  repo: Repo,
  target: Target,
  { base, tipCommit }: Range,
  taskStart?: string,
): string[] | undefined {
  if (target.kind === 'staged') return undefined;
  if (target.kind === 'commit') return [`${resolveCommit(repo, target.revision)}^!`];
  const tip = tipCommit ?? resolveCommit(repo, ('tip' in target && target.tip) || 'HEAD');
  const from = target.kind === 'task' ? taskStart : base;
  if (!tip || !from || from === tip || !resolveCommit(repo, from)) return undefined;
  // What a task has pulled is other people's.
  return target.kind === 'task' ? [tip, '--not', from, '--remotes'] : [tip, `^${from}`];
}

export function commitsOfReview(repo: Repo, reading: Reading): string[] | undefined {
  return commitsOf(repo, reading.request.target, reading.range, reading.request.task?.head?.commit);
}

export async function runSecretScan(repo: Repo, reading: Reading): Promise<GateOutcome> {
  const { range, contents, config, policy, request, isSelected } = reading;
  const commits = commitsOfReview(repo, reading);
  const scans = [
    { secrets: contents.secrets, unscanned: [] },
    await scanUnreadFiles(repo, range, contents, (request.task?.head?.second ?? 0) * 1000),
    ...(commits ? [await scanCommits(repo, commits, isSelected)] : []),
  ];
  const secrets = scans.flatMap((scan) => scan.secrets);
  return judgeSecrets({ secrets, unscanned: scans.flatMap((scan) => scan.unscanned) }, config, policy);
}

/**
 * Whether commits may be pushed. `revisions` are as for `git log`, such as `['HEAD', '--not', '--remotes']`.
 * The refusal names each secret, and says how to take it out of history or allow it.
 */
export async function checkCommits(
  repo: Repo,
  revisions: readonly string[],
  config: Settings = unlessUsageError(() => loadConfig(repo)) ?? DEFAULTS,
  settingsFrom: Policy['settingsFrom'] = 'tree',
): Promise<{ refusal?: string; warnings: string[] }> {
  if (config.gates.secrets === false) return { warnings: [] };
  const { result, warnings = [] } = judgeSecrets(await scanCommits(repo, revisions), config, { settingsFrom });
  const refusal =
    result.status === 'failed' ? `The secret scan failed: ${result.reason}.\n${result.output}` : undefined;
  return { refusal, warnings };
}
