import { isAncestor, type Repo } from '../change/git.ts';
import { type Endpoints, resolveTarget, type Target } from '../change/target.ts';
import { listed } from '../review/words.ts';
import { proofsOf } from '../store/proofs.ts';

export interface Verification {
  verified: boolean;
  message: string;
  tree: string;
  base: string;
  /** The runs that cover the change, oldest first. */
  runs: string[];
  warnings: string[];
}

/** Whether stored passes cover the whole change, up to the present tree. It calls no model. */
export async function verify(repo: Repo, target: Target): Promise<Verification> {
  const endpoints = resolveTarget(repo, target, () => false);
  const { tree, base, baseTree, baseReason } = endpoints;
  const warnings: string[] = [];
  const result = (runs: string[] | undefined, message: string) => ({
    verified: runs !== undefined,
    message,
    tree,
    base,
    runs: runs ?? [],
    warnings,
  });

  const unread = await unreadPaths(repo, endpoints);
  if (unread.length > 0)
    return result(
      undefined,
      `Not verified: no review can have read ${listed(unread)}. Run \`tribunal review\` to see why.`,
    );
  if (tree === baseTree) return result([], `Nothing to verify: there is no change in ${baseReason}.`);
  const runs = findPasses(repo, endpoints, (message) => warnings.push(message));
  if (runs) return result(runs, `Verified: ${baseReason} passed review (run ${runs.join(', then ')}).`);
  const flags = target.kind === 'base' ? ` --base ${target.ref}` : target.kind === 'staged' ? ' --staged' : '';
  return result(
    undefined,
    `Not verified: no pass covers ${baseReason}, as it is now. Run \`tribunal review${flags}\`.`,
  );
}

/** What lies on disk beside the tree, such as an edit inside a submodule. */
async function unreadPaths(repo: Repo, { oddities }: Endpoints): Promise<string[]> {
  const paths = oddities.filter(({ status }) => status === 'unread').map(({ path }) => path);
  if (paths.length === 0) return paths;
  const [{ loadConfig }, { matchPatterns }] = await Promise.all([
    import('../config/load.ts'),
    import('../change/selection.ts'),
  ]);
  const isIgnored = matchPatterns(loadConfig(repo).ignore);
  return paths.filter((path) => !isIgnored(path));
}

/** Walks back from the present tree, pass by pass, to the base or to a commit before it. */
function findPasses(
  repo: Repo,
  { tree, base, baseTree }: Endpoints,
  onDamage: (message: string) => void,
): string[] | undefined {
  const routes = new Map<string, string[]>([[tree, []]]);
  for (const [reached, later] of routes) {
    const proofs = proofsOf(repo, reached, onDamage);
    const refusedAt = proofs
      .filter(({ verdict }) => verdict === 'rework' || verdict === 'gates-failed')
      .map(({ run }) => run)
      .sort()
      .at(-1);
    for (const proof of proofs) {
      // A later refusal of the present tree outweighs an earlier pass, whatever their bases.
      const isOutweighed = reached === tree && refusedAt !== undefined && proof.run < refusedAt;
      if ((proof.verdict !== 'pass' && proof.verdict !== 'empty') || isOutweighed) continue;
      const runs = [proof.run, ...later];
      if (proof.baseTree === baseTree || isAncestor(repo, proof.base, base)) return runs;
      if (!routes.has(proof.baseTree)) routes.set(proof.baseTree, runs);
    }
  }
  return undefined;
}
