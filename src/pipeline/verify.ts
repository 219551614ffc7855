import type { Repo } from '../change/git.ts';
import type { Target } from '../change/target.ts';
import { blockersInBase, whyNotReady } from '../findings/standing.ts';
import { asClause, listed } from '../text/words.ts';
import { type Asked, askAbout } from './standing.ts';

export interface Verification {
  verified: boolean;
  message: string;
  tree: string;
  base: string;
  /** The runs that cover the change, oldest first. */
  runs: string[];
  /** The gates that did not run in those reviews, each with its reason. */
  skippedGates: string[];
  warnings: string[];
}

/** Whether the change stands, up to the present tree. It calls no model. */
export async function verify(repo: Repo, target: Target, { samePatch = false } = {}): Promise<Verification> {
  const asked = askAbout(repo, target, { samePatch });
  const { range, standing } = asked;
  const { tree, base, baseTree, baseReason } = range;
  const checked = await checkBeyondLedger(repo, target, asked);
  const warnings = [...checked.warnings, ...blockersInBase(standing.blockers())];
  const refusal = (why: string) => ({
    verified: false,
    message: `Not verified: ${why}`,
    tree,
    base,
    runs: [],
    skippedGates: [],
    warnings,
  });

  if (checked.refusal) return refusal(checked.refusal);
  const readiness = standing.readiness();
  if (readiness.is !== 'ready')
    return refusal(
      [`no pass covers ${baseReason}, as it is now.`, whyNotReady(readiness) ?? [], adviceFor(target)].flat().join(' '),
    );
  const { runs, isSamePatch, skippedGates } = readiness;
  // Prose that no review saw may still hold a secret.
  if (isSamePatch && range.origin !== 'commit' && (await addsSecret(repo, target)))
    return refusal(`${baseReason} does not pass the secret scan. ${adviceFor(target)}`);
  const how = `run ${runs.join(', then ')}${isSamePatch ? ', of the same patch' : ''}`;
  const message =
    tree === baseTree
      ? `Nothing to verify: there is no change in ${baseReason}.`
      : `Verified: ${baseReason} passed review (${how})${skippedGates.map((skipped) => `, but ${skipped}`).join('')}.`;
  return { verified: true, message, tree, base, runs, skippedGates, warnings };
}

/** What stands in a change's way whatever the ledger says. */
export async function checkBeyondLedger(
  repo: Repo,
  target: Target,
  { range, standing, unreadable }: Asked,
): Promise<{ refusal?: string; warnings: string[] }> {
  const warnings = [standing.damage() ?? []].flat();
  if (range.lacksForkPoint)
    return {
      warnings,
      refusal:
        "No default branch shares this branch's history. Name its base with --base, or the default branch with `git config init.defaultBranch NAME`.",
    };
  const names = asClause(listed(unreadable), Infinity);
  if (unreadable.length > 0)
    return { warnings, refusal: `No review can read ${names}. Run \`tribunal review\` to see why.` };
  const { checkCommits, commitsOf } = await import('./secret-scan.ts');
  const commits = commitsOf(repo, target, range);
  const history = commits && (await checkCommits(repo, commits));
  return { refusal: history?.refusal, warnings: [...warnings, ...(history?.warnings ?? [])] };
}

async function addsSecret(repo: Repo, target: Target): Promise<boolean> {
  const { defaultHost, policyOf } = await import('./request.ts');
  const request = { target, paths: [], host: defaultHost(), policy: policyOf(target, {}, 'tool') };
  const reading = await (await import('./read-change.ts')).readChange(repo, request);
  const { result } = await (await import('./secret-scan.ts')).runSecretScan(repo, reading);
  return reading.contents.isPastLimit || result.status === 'failed';
}

function adviceFor(target: Target): string {
  const base = target.kind === 'base' ? ` --base ${target.ref}` : '';
  const staged = target.kind === 'staged' ? ' --staged' : '';
  const review = `\`tribunal review${base}${staged}\``;
  const tip = 'tip' in target ? target.tip?.replace(/^([\da-f]{8})[\da-f]{32,}$/, '$1') : undefined;
  return tip ? `With ${tip} checked out and nothing uncommitted, run ${review}.` : `Run ${review}.`;
}
