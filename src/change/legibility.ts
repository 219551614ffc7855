/** Whether a file's stored bytes are text that its author would know. */
import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { squeeze } from '../findings/quotes.ts';
import { decodeText, hasLostBytes, hasLostWords, LOST, readSmallFile } from '../system/text.ts';
import { MAX_FILE_BYTES } from '../text/limits.ts';
import type { Hunk } from '../text/patch.ts';
import { statsOf } from './disk.ts';
import { isNotebook } from './embedded-data.ts';
import type { Repo } from './git.ts';
import { isBinaryName, isSourceName } from './unreviewable.ts';

/** `lossy` text has some bytes that could not be decoded. `illegible` is meant as text, yet cannot be shown. */
export type Content = { kind: 'text' | 'lossy' | 'illegible' | 'binary' | 'lfs-pointer'; text: string };
export const isText = ({ kind }: { kind: string }): boolean => kind === 'text' || kind === 'lossy';

const SAMPLE_CHARS = 8000;
/** Git calls any file with a NUL byte binary, which would let one byte hide source code from review. So we count. */
const CONTROLS = /[^\P{Cc}\s]/gu;
/** UTF-16 with no byte order mark, or UTF-32. */
const WIDE_WORDS = /(?:[\t\n\r -~]\0{1,3}){4,}/g;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid \w+:[\da-f]+\nsize \d+\n$/;

export function contentOf(path: string, bytes: Buffer): Content {
  const start = decodeText(bytes.subarray(0, SAMPLE_CHARS));
  const isCode = isSourceName(path) || start.startsWith('#!');
  const hasNul = start.includes('\0');
  const isDense = (hasNul || hasLostWords(start)) && shareOf(CONTROLS, start) >= (isCode ? 1 / 4 : 1 / 20);
  const hasBinaryStart = isDense ? !isTextAmidNuls(start) : hasNul && hasLostWords(start);
  if (!isCode && (isBinaryName(path) ? hasNul || !isUtf8(bytes) : hasBinaryStart)) return { kind: 'binary', text: '' };

  const text = decodeText(bytes);
  // Without its NUL bytes, such text still gives its secrets away.
  if (isDense) return { kind: 'illegible', text: text.replaceAll('\0', '') };
  if (LFS_POINTER.test(start)) return { kind: 'lfs-pointer', text };
  return { kind: hasLostBytes(bytes, text) ? 'lossy' : 'text', text };
}

function isTextAmidNuls(start: string): boolean {
  const rest = start.replaceAll('\0', '');
  const isPadded = /\w\w.*\n/.test(rest.slice(0, 500)) && !hasLostWords(rest) && shareOf(CONTROLS, rest) < 1 / 100;
  return isPadded || shareOf(WIDE_WORDS, start) >= 1 / 4;
}

function shareOf(pattern: RegExp, text: string): number {
  return (text.match(pattern)?.join('').length ?? 0) / (text.length || 1);
}

/**
 * Whether the diff of a `lossy` file can be read. What the change adds must be whole. Beside it an old accent may be
 * missing, and what it removes may be anything, or no file could be converted to UTF-8.
 */
export function isLegibleDiff(hunks: readonly Hunk[]): boolean {
  const isLegible = (line: string) => (line[0] === '+' ? !line.includes(LOST) : line[0] === '-' || !hasLostWords(line));
  return hunks.every(({ lines }) => lines.every(isLegible));
}

/**
 * Whether what a git filter stored is still the text on disk. One that strips or formats leaves most lines as they
 * are, and one that encrypts leaves none. We never decrypt: what is kept from a git host is not for a model either.
 */
export function survivesFilter(repo: Repo, path: string, text: string): boolean {
  if (text === '' || (isNotebook(path) && text.includes('"cell_type"'))) return true;
  // In a clone that lacks the key, the file on disk is ciphertext too.
  if (/^-----BEGIN |^[\w+/=\r\n]{40,}$/.test(text.slice(0, SAMPLE_CHARS)) || hasLostWords(text)) return false;
  const file = join(repo.root, path);
  const isLink = statsOf(file)?.isSymbolicLink();
  const linesOf = (whole: string) => whole.split('\n').map(squeeze);
  // There may be no such file, when the change is a commit that is not checked out.
  const onDisk = new Set(linesOf(isLink ? '' : (readSmallFile(file, MAX_FILE_BYTES) ?? '')));
  const stored = linesOf(text).filter((line) => /\p{L}/u.test(line));
  return stored.filter((line) => onDisk.has(line)).length * 2 >= stored.length;
}
