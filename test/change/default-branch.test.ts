import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUGGY, createProject } from '../support/project.ts';
import { like, look } from './looking.ts';

test('the later merge base wins, whether local main is behind or ahead', () => {
  const project = createProject();
  const early = project.git('rev-parse', 'HEAD');
  const late = project.commit({ 'theirs.js': '1\n' });
  project.git('checkout', '-b', 'topic');
  project.commit({ 'mine.js': '2\n' });

  project.git('update-ref', 'refs/remotes/origin/main', early);
  expect(look(project)).toMatchObject({ base: late, paths: ['mine.js'], baseReason: like('left main, a later') });
  project.git('update-ref', 'refs/remotes/origin/main', late);
  project.git('update-ref', 'refs/heads/main', early);
  expect(look(project)).toMatchObject({ base: late, baseReason: like('left origin/main, a later') });

  project.git('update-ref', 'refs/remotes/staging/main', 'HEAD');
  expect(look(project).paths, 'a deployment that holds the branch').toEqual(['mine.js']);
});

test('a fresh linked worktree is empty, and its runs are its own', () => {
  const project = createProject();
  project.write({ 'src/pay.js': BUGGY });
  const { run } = project.review();
  const cwd = join(project.base, 'linked');
  project.git('worktree', 'add', cwd);
  expect(project.review([], { cwd })).toMatchObject({ exit: 0, verdict: 'empty', files: [] });
  expect(JSON.parse(project.run(['show', '--json']).stdout).run).toBe(run);
});
