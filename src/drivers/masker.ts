import type { Repo } from '../change/git.ts';
import { readPrivateFiles } from '../change/ignored.ts';
import { createMasker, type Masker } from '../gates/secrets/masker.ts';

/** A masker that has seen the values in ignored files such as `.env`, and so masks them wherever they turn up. */
export async function maskerKnowing(repo: Repo, privateFiles: readonly string[]): Promise<Masker> {
  const masker = createMasker();
  for (const { path, text } of readPrivateFiles(repo, privateFiles)) await masker.scan(text, path);
  return masker;
}
