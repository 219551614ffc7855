// Runs the evaluation on a tiny local repository. It runs in this process: loading it anew costs more than a case.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { main } from '../../tools/evaluation/main.ts';
import { createProject, writeFiles } from '../support/project.ts';

/** A project that the evaluation finds as the repository `slug`. */
export function createSource(slug, files = {}) {
  const project = createProject({ files });
  const [repos, work] = ['repos', 'work'].map((name) => join(project.base, name));
  mkdirSync(repos);
  symlinkSync(project.dir, join(repos, slug.replace('/', '+')));
  return {
    ...project,
    work,
    start: project.git('rev-parse', 'HEAD'),
    scripted: ['--command', project.seatCommand.map((word) => `'${word}'`).join(' ')],
    writeJson(path, value) {
      writeFiles(project.base, { [path]: JSON.stringify(value) });
      return join(project.base, path);
    },
    async evaluate(...args) {
      const log = vi.spyOn(console, 'log').mockImplementation(() => {});
      const exit = await main(['--repos', repos, '--work', work, ...args], new AbortController().signal);
      const stdout = log.mock.calls.join('\n');
      log.mockRestore();
      return { exit, stdout, ...(args.includes('--json') && JSON.parse(stdout)) };
    },
  };
}

export const ratios = ({ figures }) => figures.map(({ count, of }) => `${count}/${of}`);
export const statuses = ({ cases }) => Object.fromEntries(cases.map(({ id, status }) => [id, status]));
