import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUGGY, createProject } from '../support/project.ts';
import { like, look, statusesOf, untouched } from './looking.ts';

function withSubmodule(options = undefined) {
  const project = createProject(options);
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', createProject().dir, 'lib');
  project.git('config', '-f', '.gitmodules', 'submodule.lib.ignore', 'all');
  project.commit();
  return project;
}

test('an untracked file is reviewed, and the oddities beside it are named', () => {
  const project = createProject();
  project.git('init', 'nested');
  project.write({ 'new.js': '1\n', 'nested/inner.js': '2\n' });
  symlinkSync('nowhere', join(project.dir, 'link'));
  const report = untouched(project, () => project.review());
  expect(report.verdict).toBe('pass');
  expect(statusesOf(report)).toEqual({
    link: 'skipped: a broken symbolic link',
    nested: 'skipped: a nested git repository',
    'new.js': 'reviewed',
  });
});

test("a repository that takes a file's place is reviewed as its deletion", () => {
  const project = createProject({ files: { tool: 'old\n' } });
  project.write({ tool: null });
  project.git('clone', createProject().dir, 'tool');
  expect(look(project).statuses).toEqual({ tool: 'reviewed' });
});

test('work inside a submodule is never a pass, whatever hides it and however it is named', () => {
  const project = withSubmodule();
  project.git('config', '--global', 'status.showUntrackedFiles', 'no');
  project.write({ 'lib/new.js': '1\n' });
  const report = untouched(project, () => project.review());
  expect(report).toMatchObject({ exit: 4, files: [{ path: 'lib', status: 'unread' }] });
  expect(look(project, ['lib/new.js']).statuses).toEqual({ lib: like('unread: a submodule with edits') });

  project.git('-C', 'lib', 'add', '.');
  project.git('-C', 'lib', 'commit', '-m', 'Inner');
  expect(look(project).statuses).toEqual({ lib: like('unread: a submodule at another commit') });
  project.git('rm', '-f', 'lib');
  expect(look(project).statuses).toEqual({ '.gitmodules': 'reviewed', lib: 'skipped: a removed submodule' });
});

test("an ignored submodule's edits do not hide the branch", () => {
  const project = withSubmodule({ settings: { ignore: ['lib'] } });
  project.git('config', 'submodule.recurse', 'true');
  project.git('checkout', '-b', 'topic');
  project.commit({ 'src/pay.js': BUGGY });
  project.write({ 'lib/src/pay.js': BUGGY });
  expect(look(project).statuses).toEqual({ lib: 'skipped: ignored by the settings', 'src/pay.js': 'reviewed' });
  expect(untouched(project, () => project.review(['--commit', 'HEAD'])).verdict).toBe('pass');
});
