// Runs `pnpm evaluate` on a tiny local repository, with the scripted seat.
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createProject, ROOT, writeFiles } from '../support/project.ts';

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
    evaluate(...args) {
      const words = ['--import', 'tsx', 'tools/evaluate.ts', '--repos', repos, '--work', work, ...args];
      const { status, stdout, stderr } = spawnSync('node', words, { cwd: ROOT, env: project.env, encoding: 'utf8' });
      return { exit: status, stdout, stderr, ...(args.includes('--json') && stdout && JSON.parse(stdout)) };
    },
  };
}

export const ratios = ({ figures }) => figures.map(({ count, of }) => `${count}/${of}`);
export const statuses = ({ cases }) => Object.fromEntries(cases.map(({ id, status }) => [id, status]));
