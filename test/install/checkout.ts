import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/project.ts';

/** What a user clones: the tracked files and the bundle, with no node_modules, under a path with a space. */
export function copyCheckout(project) {
  const copy = join(project.base, 'my plugins', 'tribunal');
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0').slice(0, -1);
  for (const path of [...tracked.filter((file) => existsSync(join(ROOT, file))), 'scripts', 'schemas'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  return copy;
}
