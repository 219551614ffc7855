/** Turns bytes into text, and tells whether the text can be read. No encoding is guessed. */
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { decode, getBOMEncoding } from 'whatwg-encoding';
import { attempt } from '../text/attempt.ts';

/** Stands for bytes that could not be decoded. */
export const LOST = '\uFFFD';
/** A word with one accent missing can still be read. One with this much missing cannot. */
const LOST_WORD = /\uFFFD{3}|(?:\uFFFD.?){4}/;

/** UTF-8, or UTF-16 where a byte order mark says so. */
export const decodeText = (bytes: Buffer): string => decode(bytes, 'UTF-8');
export const isUtf16 = (bytes: Buffer): boolean => getBOMEncoding(bytes)?.startsWith('UTF-16') ?? false;
/** Valid UTF-8 may hold the replacement character on purpose. */
export const hasLostBytes = (bytes: Buffer, text: string): boolean => text.includes(LOST) && !isUtf8(bytes);
export const hasLostWords = (text: string): boolean => LOST_WORD.test(text);

export function isLegibleProse(bytes: Buffer, text: string): boolean {
  return !text.includes('\0') && !(hasLostBytes(bytes, text) && hasLostWords(text));
}

/** Undefined for what is larger, no regular file, or closed to us. */
export function readSmallFile(file: string, maxBytes: number): string | undefined {
  const stats = attempt(() => statSync(file));
  return stats?.isFile() && stats.size <= maxBytes ? attempt(() => decodeText(readFileSync(file))) : undefined;
}
