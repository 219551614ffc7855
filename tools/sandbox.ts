/** A scratch repository for the demo and the benchmark. It needs nothing but Node and git. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pluginPath } from '../src/system/plugin-root.ts';
import { makeScratchDir, removeDir } from '../src/system/scratch.ts';

export const CLI = pluginPath('scripts', 'tribunal.mjs');

export interface Sandbox {
  dir: string;
  /** Paths are relative to the repository; `../` is a scratch folder beside it. */
  write(files: Record<string, string>): void;
  git(...args: string[]): string;
}

const made: string[] = [];
process.on('exit', () => made.forEach(removeDir));

export function createSandbox(files: Record<string, string>): Sandbox {
  const base = makeScratchDir();
  made.push(base);
  const dir = join(base, 'repo');
  const settings = ['user.name=Tribunal', 'user.email=tribunal@example.invalid', 'commit.gpgSign=false', 'gc.auto=0'];
  const sandbox: Sandbox = {
    dir,
    write(texts) {
      for (const [path, text] of Object.entries(texts)) {
        mkdirSync(dirname(join(dir, path)), { recursive: true });
        writeFileSync(join(dir, path), text);
      }
    },
    git: (...args) =>
      execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
        cwd: dir,
        encoding: 'utf8',
        maxBuffer: 1e8,
      }),
  };
  sandbox.write(files);
  sandbox.git('init', '-q', '-b', 'main');
  sandbox.git('add', '-A');
  sandbox.git('commit', '-q', '--no-verify', '-m', 'Start');
  return sandbox;
}
