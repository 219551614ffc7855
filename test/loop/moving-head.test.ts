import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { followHead, markHead } from '../../src/change/baseline.ts';
import { openRepo } from '../../src/change/git.ts';
import { snapshotWorkingTree } from '../../src/change/snapshot.ts';
import { latestReport } from '../support/hosts.ts';
import { claudeSession, loopProject } from '../support/session.ts';

const mine = { 'mine.js': 'mine();\n' };

test.each([
  ['a commit', (p) => p.commit(mine)],
  [
    'an amended commit',
    (p) => [p.commit({ 'mine.js': 'draft();\n' }), p.write(mine), p.git('commit', '-a', '--amend', '-m', 'Again')],
  ],
  ['a checkout', (p) => [p.git('checkout', 'theirs'), p.write(mine)]],
  ['a fast-forward pull', (p) => [p.write(mine), p.git('pull', '--ff-only', '.', 'theirs')]],
  ['a commit and a merge', (p) => [p.commit(mine), p.git('merge', '--no-edit', 'theirs')]],
  ['a commit and a rebase', (p) => [p.commit(mine), p.git('rebase', 'theirs')]],
  [
    'a commit on a branch that is merged back',
    (p) => [p.git('checkout', '-b', 'side'), p.commit(mine), p.git('checkout', 'main'), p.git('merge', 'side')],
  ],
  ['a merge that is not committed yet', (p) => [p.commit(mine), p.git('merge', '--no-commit', 'theirs')]],
  [
    'a commit that comes back under other work',
    (p) => [
      p.commit(mine),
      p.git('clone', '.', '../remote'),
      p.git('-C', '../remote', 'cherry-pick', 'origin/theirs'),
      p.git('pull', '--ff-only', '../remote', 'main'),
    ],
  ],
  [
    'a commit in another worktree that is merged',
    (p) => [
      execSync('sleep 1.1'),
      p.git('worktree', 'add', '../side'),
      p.write({ '../side/mine.js': 'mine();\n' }),
      p.git('-C', '../side', 'add', '.'),
      p.git('-C', '../side', 'commit', '-m', 'Mine'),
      p.git('merge', 'side'),
    ],
  ],
  ['a commit and a soft reset', (p) => [p.commit(mine), p.git('reset', '--soft', 'HEAD~1')]],
])("after %s, the change is the agent's work alone", (_, act) => {
  const project = loopProject();
  project.git('checkout', '-b', 'theirs');
  project.commit({ 'theirs.js': 'theirs();\n' }, 'Their work');
  project.git('checkout', 'main');
  const repo = openRepo(project.dir);
  const [mark, opening] = [markHead(repo), snapshotWorkingTree(repo).tree];
  act(project);
  const { tree } = snapshotWorkingTree(repo);
  expect(project.git('diff', '--name-only', followHead(repo, mark, opening, tree), tree)).toBe('mine.js');
});

test("stashing the user's work and checking out another branch is no change, and a commit that is carried over is", () => {
  const project = loopProject();
  project.git('checkout', '-b', 'theirs');
  project.commit({ 'theirs.js': 'theirs();\n' });
  project.git('checkout', 'main');
  project.write({ 'src/pay.js': 'unfinished();\n' });
  const session = claudeSession(project);
  session.shell();
  project.git('stash');
  project.git('checkout', 'theirs');
  expect([session.stop(), project.calls()]).toEqual([{}, []]);

  session.shell();
  project.commit(mine);
  project.git('checkout', 'main');
  project.git('cherry-pick', 'theirs');
  session.stop();
  expect(latestReport(project).files).toEqual([{ path: 'mine.js', status: 'reviewed' }]);
});
