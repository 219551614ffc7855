import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { privateFilesOf } from '../../src/gates/private-files.ts';
import { makeScratchDir, removeDir } from '../../src/system/scratch.ts';

test('a file that cannot be put back keeps its backup, and the others are put back', async () => {
  const root = makeScratchDir();
  onTestFinished(() => removeDir(root));
  const gitDir = join(root, '.git');
  const paths = ['api/.env', '.env'];
  mkdirSync(join(root, 'api'));
  for (const path of paths) writeFileSync(join(root, path), 'mine');
  const repo = { root, gitDir, commonDir: gitDir, index: join(gitDir, 'index') };
  const { guard } = privateFilesOf(repo, [], { entries: paths, paths, dirs: [], privateFiles: paths });

  const gate = async () => {
    rmSync(join(root, 'api'), { recursive: true });
    writeFileSync(join(root, 'api'), 'a program of the same name');
    writeFileSync(join(root, '.env'), 'sample');
  };
  await expect(guard(Date.now() + 60_000, gate)).rejects.toThrow();
  expect(readFileSync(join(root, '.env'), 'utf8')).toBe('mine');
  expect(readdirSync(join(gitDir, 'tribunal-private'))).toContainEqual(expect.stringMatching(/^backup-/));
});
