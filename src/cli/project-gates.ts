import { git, type Repo, records } from '../change/git.ts';
import { matchPatterns } from '../change/selection.ts';
import type { Config } from '../config/load.ts';
import type { CommandGate } from '../gates/gate.ts';
import { planGates } from '../gates/plan.ts';

/** Every gate that a change to this project could meet. A review runs only those nearest to its files. */
export function projectGates(repo: Repo, { gates, ignore }: Pick<Config, 'gates' | 'ignore'>): Promise<CommandGate[]> {
  const isIgnored = matchPatterns(ignore);
  const paths = records(git(repo, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
  return planGates(
    repo.root,
    paths.filter((path) => !isIgnored(path)),
    gates,
  );
}
