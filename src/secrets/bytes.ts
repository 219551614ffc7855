// Providers' tokens in what cannot be read as source: binary files, very large ones and archives.
import { brotliDecompressSync, constants, gunzipSync, inflateRawSync, inflateSync, type ZlibOptions } from 'node:zlib';
import { codeOf } from '../system/errors.ts';
import { inBytes } from '../text/limits.ts';
import { findPrivateKeys } from './credentials.ts';
import { looksGenerated } from './look-alikes.ts';
import { describeHits, type SecretHit } from './scan.ts';
import { describeSource, type Source } from './source.ts';
import { textOf } from './span.ts';
import { ANY_PREFIX, findTokens } from './tokens.ts';

export const MAX_SCANNED_FILE_BYTES = 100 * 1024 * 1024;
const MAX_NESTED_ARCHIVES = 4;
const MAX_JOINED_CANDIDATES = 300;
const MAX_JOINED_TOKEN_CHARS = 140;
/** In a longer word, such as base64, a prefix turns up by chance. */
const MAX_JOINED_WORD_CHARS = 1000;

const WORD = /[\w.+/=:-]{19,}/g;
const UTF16_WORD = /(?:[\w.+/=:-]\0){19,400}/g;
const JOINED_TOKEN = new RegExp(`(${ANY_PREFIX})(?=([\\w.-]{16,${MAX_JOINED_TOKEN_CHARS}}))`, 'g');
/** The others are too short, or too like a word, to count in the middle of one. */
const TELLING_PREFIX = /^(?=.{4}).*[_.-]|^(?:AKIA|AIza|ATATT3)$/;

/** The first bytes of each format, in hex. */
const GZIP = /^1f8b08/;
const ZIP = /^504b0304/;
const PDF = /^255044462d/;
const OTHER_ARCHIVE = /^(?:fd377a585a00|425a683|28b52ffd|377abcaf271c|526172211a07)/;
const PDF_STREAM = /stream\r?\n(x[\x5e\x9c\xda\p{Cc}].*?)(?:endstream|$)/gsu;
const DAMAGED = 'it is damaged or encrypted';

/** How many more bytes one scan may read or unpack. */
export type Allowance = { bytes: number };
/** `gap` says why a part of it was not scanned, as a clause. */
export type BytesScan = { hits: SecretHit[]; gap?: string };
type Scan = Allowance & { source: Source; gap?: string };
type Packed = [data: Buffer, inflate: (data: Buffer, options: ZlibOptions) => Buffer];

const isA = (format: RegExp, bytes: Buffer) => format.test(bytes.toString('hex', 0, 6));
const isTar = (bytes: Buffer) => bytes.toString('latin1', 257, 262) === 'ustar';
export const isArchive = (bytes: Buffer) =>
  isTar(bytes) || [GZIP, ZIP, PDF, OTHER_ARCHIVE].some((one) => isA(one, bytes));

/** A hit's `line` is 0. A private key only warns, since packages and programs carry sample keys. */
export async function scanBytes(bytes: Buffer, path: string, allowance: Allowance): Promise<BytesScan> {
  const room = Math.min(allowance.bytes, MAX_SCANNED_FILE_BYTES);
  const scan: Scan = { bytes: room, source: describeSource(path) };
  // Brotli has no signature.
  const brotli: Packed = [bytes, (data, { maxOutputLength }) => brotliDecompressSync(data, { maxOutputLength })];
  const hits = new Map<string, SecretHit>();
  for (const piece of path.endsWith('.br') ? [bytes, ...inflateEach([brotli], scan, 0)] : unpack(bytes, scan, 0))
    for (const hit of await scanPiece(piece.toString('latin1'), scan)) hits.set(hit.fingerprint, { ...hit, line: 0 });
  allowance.bytes -= room - scan.bytes;
  return { hits: [...hits.values()], gap: scan.gap };
}

function* unpack(bytes: Buffer, scan: Scan, depth: number): Generator<Buffer> {
  yield bytes;
  if (!isArchive(bytes)) return;
  if (depth === MAX_NESTED_ARCHIVES) scan.gap ??= `its archives are more than ${MAX_NESTED_ARCHIVES} deep`;
  else if (isA(OTHER_ARCHIVE, bytes)) scan.gap ??= 'this kind of archive is not opened';
  else yield* inflateEach(packedIn(bytes, scan), scan, depth);
}

function* inflateEach(packed: Iterable<Packed>, scan: Scan, depth: number) {
  for (const [data, inflate] of packed) {
    try {
      // With this flush, a file that was cut short gives what it has.
      const unpacked = inflate(data, { maxOutputLength: Math.max(scan.bytes, 1), finishFlush: constants.Z_SYNC_FLUSH });
      scan.bytes -= Math.max(unpacked.length, data.length);
      yield* unpack(unpacked, scan, depth + 1);
    } catch (error) {
      if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') scan.bytes = -1;
      else scan.gap ??= DAMAGED;
    }
    if (scan.bytes >= 0) continue;
    scan.gap ??= `it unpacks past the limit of ${inBytes(MAX_SCANNED_FILE_BYTES)}`;
    return;
  }
}

function* packedIn(bytes: Buffer, scan: Scan): Generator<Packed> {
  if (isA(GZIP, bytes)) yield [bytes, gunzipSync];
  else if (isA(ZIP, bytes)) yield* zipEntries(bytes, scan);
  else if (isA(PDF, bytes)) {
    for (const [, data = ''] of bytes.toString('latin1').matchAll(PDF_STREAM))
      yield [Buffer.from(data, 'latin1'), inflateSync];
  } else {
    // A tar file's plain members have been scanned with it.
    for (let at = 0; isTar(bytes.subarray(at)); ) {
      const size = Math.abs(Number.parseInt(bytes.toString('latin1', at + 124, at + 136), 8)) || 0;
      const data = bytes.subarray(at + 512, at + 512 + size);
      if (isArchive(data)) yield [data, () => data];
      at += 512 + Math.ceil(size / 512) * 512;
    }
  }
}

/** By the central directory, since an entry's own header may lack its size. */
function* zipEntries(zip: Buffer, scan: Scan): Generator<Packed> {
  const end = zip.lastIndexOf('504b0506', undefined, 'hex');
  try {
    for (let left = zip.readUInt16LE(end + 10), at = zip.readUInt32LE(end + 16); left > 0; left--) {
      const header = zip.readUInt32LE(at + 42);
      const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
      const isPlain = zip.readUInt16LE(at + 10) === 0 && (zip.readUInt16LE(at + 8) & 1) === 0;
      const data = zip.subarray(start, start + zip.readUInt32LE(at + 20));
      yield [data, isPlain ? () => data : inflateRawSync];
      at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    }
  } catch {
    scan.gap ??= DAMAGED;
  }
}

async function scanPiece(text: string, scan: Scan): Promise<SecretHit[]> {
  const keys = findPrivateKeys(text, scan.source).map((span) => ({ ...span, blocks: false }));
  if (!text.includes('\0')) return describeHits(text, [...keys, ...(await findTokens(text, scan.source))]);
  const wide = text.match(UTF16_WORD)?.map((word) => word.replaceAll('\0', ''));
  const words = [...new Set([text.match(WORD) ?? [], wide ?? []].flat())];
  const lines = words.join('\n');
  const whole = await findTokens(lines, scan.source);
  const joined = await findJoinedTokens(words, new Set(whole.map((span) => textOf(lines, span))), scan);
  return [...describeHits(text, keys), ...describeHits(lines, whole), ...joined];
}

/** A database or a compiler stores one string right after another, so each length after a prefix is tried. */
async function findJoinedTokens(words: string[], known: Set<string>, scan: Scan) {
  const text = words.filter((word) => word.length <= MAX_JOINED_WORD_CHARS).join('\n');
  const candidates = [...text.matchAll(JOINED_TOKEN)].flatMap(([, prefix = '', rest = '']) =>
    TELLING_PREFIX.test(prefix) && looksGenerated(rest.slice(0, 32)) && !known.has(prefix + rest) ? prefix + rest : [],
  );
  if (candidates.length > MAX_JOINED_CANDIDATES) scan.gap ??= 'too many of its words look like tokens';
  const hits: SecretHit[] = [];
  for (const candidate of candidates.slice(0, MAX_JOINED_CANDIDATES)) {
    const lengths = Array.from({ length: candidate.length - 18 }, (_, cut) => candidate.slice(0, -cut || undefined));
    const lines = lengths.join('\n');
    hits.push(...describeHits(lines, (await findTokens(lines, scan.source)).slice(0, 1)));
  }
  return hits;
}
