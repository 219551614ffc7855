import { posix } from 'node:path';
import { groupBy } from '../text/collections.ts';
import { isTest } from '../text/file-kinds.ts';
import { MAX_PART_BYTES } from '../text/limits.ts';
import { formatPatch, type Hunk, numberLines, type Patch } from '../text/patch.ts';

export const bytesOf = (patch: Patch) => Buffer.byteLength(formatPatch(patch));
export const totalBytes = (patches: readonly Patch[]) => patches.reduce((sum, patch) => sum + bytesOf(patch), 0);

/** Splits a change into parts that fit a prompt. A folder's files stay together, and a test stays with its source. */
export function splitIntoParts(patches: readonly Patch[]): Patch[][] {
  const nonTests = patches.filter(({ path }) => !isTest(path));
  const sources = groupBy(nonTests, stemOf);
  const folderOf = (patch: Patch) => posix.dirname(isTest(patch.path) ? sourceOf(patch, sources) : patch.path);
  const fits = (group: Patch[]) => totalBytes(group) <= MAX_PART_BYTES;
  const units = inOrderOf(patches, folderOf).flatMap((folder) => {
    const groups = inOrderOf(folder, stemOf);
    if (fits(folder)) return [groups.flat()];
    return groups.flatMap((group) => (fits(group) ? [group] : group.flatMap(splitPatch).map((piece) => [piece])));
  });
  const parts: Patch[][] = [];
  let room = 0;
  for (const unit of units) {
    const bytes = totalBytes(unit);
    if (bytes > room) {
      parts.push([]);
      room = MAX_PART_BYTES;
    }
    parts.at(-1)?.push(...unit);
    room -= bytes;
  }
  return parts;
}

function stemOf({ path }: Patch): string {
  const [name = ''] = posix.basename(path).split('.');
  return name.replace(/^test[_-]|[_-](test|spec)s?$|Tests?$/, '').toLowerCase();
}

/** Many packages have an `index`. A test's own is the one whose folders it shares most. */
function sourceOf(test: Patch, sourcesByStem: ReadonlyMap<string, Patch[]>): string {
  const folders = new Set(test.path.split('/'));
  let best = { path: test.path, shared: -1 };
  for (const { path } of sourcesByStem.get(stemOf(test)) ?? []) {
    const shared = path.split('/').filter((folder) => folders.has(folder)).length;
    if (shared > best.shared) best = { path, shared };
  }
  return best.path;
}

function inOrderOf(patches: readonly Patch[], keyOf: (patch: Patch) => string): Patch[][] {
  return [...groupBy(patches, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
}

function splitPatch(patch: Patch): Patch[] {
  if (bytesOf(patch) <= MAX_PART_BYTES) return [patch];
  const pieces: Hunk[][] = [];
  let room = 0;
  for (const hunk of patch.hunks) {
    let open: Hunk | undefined;
    for (const { sign, text, oldLine, newLine } of numberLines(hunk)) {
      const bytes = Buffer.byteLength(text) + 2;
      if (bytes > room) {
        pieces.push([]);
        room = MAX_PART_BYTES - 2000;
        open = undefined;
      }
      if (!open) {
        open = { oldStart: oldLine, newStart: newLine, lines: [] };
        pieces.at(-1)?.push(open);
        room -= 40;
      }
      open.lines.push(sign + text);
      room -= bytes;
    }
  }
  return pieces.map((hunks, at) => ({
    ...patch,
    hunks,
    note: `piece ${at + 1} of ${pieces.length} of this file's diff`,
  }));
}
