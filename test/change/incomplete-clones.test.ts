import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUGGY, createProject, GOOD } from '../support/project.ts';
import { diffSent, look, refusal } from './looking.ts';

function cloned(...flags) {
  const project = createProject();
  project.git('config', 'uploadpack.allowFilter', 'true');
  project.git('checkout', '-b', 'topic');
  project.commit({ 'src/pay.js': BUGGY });
  project.commit({ 'src/pay.js': `${GOOD}// again\n` });
  project.git('checkout', 'main');
  const cwd = join(project.base, 'clone');
  project.git('clone', ...flags, '--branch', 'topic', `file://${project.dir}`, cwd);
  return { project, cwd };
}

test('a shallow clone says what to fetch, and never takes its edge for a first commit', () => {
  const { project, cwd } = cloned('--depth=2');
  expect(look(project, ['--commit', 'HEAD'], { cwd }).paths).toEqual(['src/pay.js']);
  expect(refusal(project, ['--commit', 'HEAD~'], { cwd })).toContain('git fetch --deepen=1');
  expect(refusal(project, [], { cwd })).toContain('git fetch --unshallow');
  expect(refusal(project, ['--base', 'origin/main'], { cwd })).toContain('origin main:refs/remotes/origin/main');
});

test('a partial clone fetches what it lacks, and is refused when it cannot', () => {
  const { project, cwd } = cloned('--filter=blob:none');
  renameSync(project.dir, `${project.dir}-away`);
  expect(refusal(project, ['--commit', 'HEAD~'], { cwd })).toMatch(/partial clone|promisor/);
  renameSync(`${project.dir}-away`, project.dir);
  expect(project.review(['--commit', 'HEAD~'], { cwd }).verdict).toBe('pass');
  expect(diffSent(project)).toContain('+  return items.reduce((sum, item) => sum - item.price, 0);');
});
