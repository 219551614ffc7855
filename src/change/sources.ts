import type { Source, Sources } from '../findings/quotes.ts';
import type { Masker } from '../secrets/masker.ts';
import { pathsMeant, readingsOf } from '../text/file-names.ts';
import type { Patch } from '../text/patch.ts';
import type { Repo } from './git.ts';
import { readFiles } from './objects.ts';

type Snapshotted = { repo: Repo; tree: string; patches: readonly Patch[]; masker: Masker };

/** Loads the files that `names` stand for, and the changed files that they may mean, masked as the seats saw them. */
export async function loadSources(
  { repo, tree, patches, masker }: Snapshotted,
  names: Iterable<string>,
): Promise<Sources> {
  const changed = patches.map(({ path }) => path);
  const meant = [...new Set(names)].flatMap((name) => [name, ...pathsMeant(name, changed)]);
  const readings = new Map(meant.map((name) => [name, readingsOf(name)]));
  const texts = readFiles(repo, tree, [...readings.values()].flat());
  const patchesByPath = new Map<string, Patch[]>();
  for (const patch of patches) {
    for (const path of [patch.path, ...(patch.oldPath && !texts.has(patch.oldPath) ? [patch.oldPath] : [])]) {
      patchesByPath.set(path, [...(patchesByPath.get(path) ?? []), patch]);
    }
  }
  const byPath = new Map<string, Source>();
  const sources = new Map<string, Source>();
  for (const [name, candidates] of readings) {
    const found = candidates.find((path) => texts.has(path) || patchesByPath.has(path));
    if (found === undefined) continue;
    const own = patchesByPath.get(found) ?? [];
    const path = own[0]?.path ?? found;
    const text = texts.get(path) ?? (path === found ? '' : (readFiles(repo, tree, [path]).get(path) ?? ''));
    const source = byPath.get(path) ?? { path, text: await masker.mask(text, path), patches: own };
    byPath.set(path, source);
    sources.set(name, source);
  }
  return sources;
}
