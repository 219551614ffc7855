import { posix } from 'node:path';
import { isTest } from '../review/file-kinds.ts';
import { MAX_PART_BYTES } from '../review/limits.ts';
import { formatPatch, type Hunk, numberLines, type Patch } from '../review/patch.ts';

/** Splits a change into parts that fit a prompt. A folder's files stay together, and a test stays with its source. */
export function splitIntoParts(patches: readonly Patch[]): Patch[][] {
  const parts: Patch[][] = [];
  let room = 0;
  const add = (items: Patch[], bytes: number) => {
    if (parts.length === 0 || bytes > room) {
      parts.push([]);
      room = MAX_PART_BYTES;
    }
    parts.at(-1)?.push(...items);
    room -= bytes;
  };
  for (const group of relatedGroups(patches)) {
    const bytes = group.reduce((sum, patch) => sum + bytesOf(patch), 0);
    if (bytes <= MAX_PART_BYTES) add(group, bytes);
    else for (const piece of group.flatMap(splitPatch)) add([piece], bytesOf(piece));
  }
  return parts;
}

export function bytesOf(patch: Patch): number {
  return Buffer.byteLength(formatPatch(patch));
}

function stemOf(path: string): string {
  const [name = ''] = posix.basename(path).split('.');
  return name.replace(/^test[_-]|[_-](test|spec)s?$|Tests?$/, '').toLowerCase();
}

function relatedGroups(patches: readonly Patch[]): Patch[][] {
  const homeOf = (path: string) => `${posix.dirname(path)}\0${stemOf(path)}`;
  const sources = patches.filter(({ path }) => !isTest(path));
  const homes = new Set(sources.map(({ path }) => homeOf(path)));
  const homeByStem = new Map(sources.map(({ path }) => [stemOf(path), homeOf(path)]));
  const groups = new Map<string, Patch[]>();
  for (const patch of patches) {
    const own = homeOf(patch.path);
    const home = homes.has(own) ? own : (homeByStem.get(stemOf(patch.path)) ?? own);
    groups
      .set(home, groups.get(home) ?? [])
      .get(home)
      ?.push(patch);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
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
  return pieces.map((hunks, index) => ({
    ...patch,
    hunks,
    note: `piece ${index + 1} of ${pieces.length} of this file's diff`,
  }));
}
