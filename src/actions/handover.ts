import { currentBranch, type Repo } from '../change/git.ts';
import { projectMasker } from '../change/project-masker.ts';
import { scopeOf } from '../pipeline/request.ts';
import type { ReviewOptions } from '../pipeline/review-options.ts';
import { append } from '../store/ledger-writing.ts';
import { leaveHandover } from '../store/notes.ts';
import { UsageError } from '../system/errors.ts';

export async function handover(repo: Repo, options: ReviewOptions & { clear?: boolean }): Promise<string> {
  if (options.clear) {
    if (options.scope ?? options.scopeFile)
      throw new UsageError('--clear takes no scope. A new handover replaces the plan by itself.');
    append(repo, [{ kind: 'planned', branch: currentBranch(repo), text: '' }]);
    return 'This branch has no plan now.';
  }
  const scope = scopeOf(process.cwd(), options);
  if (!scope) throw new UsageError('A handover needs the task and its plan. Give them with --scope or --scope-file.');
  leaveHandover(repo, await (await projectMasker(repo)).mask(scope));
  return 'Handed over. The review starts when the agent in this worktree next stops.';
}
