import { unescape as decodePercents } from 'node:querystring';
import { stripVTControlCharacters } from 'node:util';
import type { Masked } from '../text/words.ts';
import { isStandIn, looksGenerated } from './look-alikes.ts';
import { isPrivateFile } from './private-files.ts';
import { describeHits, findSecrets } from './scan.ts';
import { decodeBase64, MASK, mergeOverlaps, type Range, valuesOf } from './span.ts';

/** A mask can bring a neighbour into a rule's reach. That hardly happens twice, and hostile text must not loop. */
const MAX_PASSES = 4;
/** Shorter values turn up in any text by chance. */
const MIN_CHARS = 6;
/** From this length a value is told apart even inside a longer word. */
const UNMISTAKABLE_CHARS = 16;

const SECRET_NAME =
  /secret|passw|passphrase|token|credential|(?:^|[\W_])(?:pass|pw|(?<=_)pwd|(?:api)?key|auth|pat|salt)(?:$|[\W_])/i;
const LOOSELY_NAMED =
  /(?:key|token|auth|pass|secret|salt|pw)\w{0,30}["']?[ \t]{0,9}[:=][\s[]{0,40}["']?([^\s"',]{12,500})/gi;
const SETTINGS = /secret|credential|(?:^|[/.])(?:config|settings|local)[/.]/i;
const WORD = /[\w+%-]{12,500}/g;
const PRINTED_WORD = /[\w+/%-]{12,}={0,2}/g;
/** A test runner shortens a long value, and pytest leaves this much of each end. */
const PIECE_CHARS = 12;

export type Masker = ReturnType<typeof createMasker>;

export function createMasker() {
  const known = new KnownValues();
  const files = new Set<string>();
  async function findAndRemember(text: string, path?: string) {
    const spans = await findSecrets(text, path);
    for (const value of spans.flatMap((span) => valuesOf(text, span)))
      known.add(spellings(value).filter(isDistinctive));
    if (path !== undefined && spans.length > 0) files.add(path);
    return spans;
  }
  return {
    /** The files in which it has found values. Another process learns the same values by scanning them. */
    files,
    /** Like `scanSecrets`, and remembers the values. */
    scan: async (text: string, path?: string) => describeHits(text, await findAndRemember(text, path)),
    /** Masks only the values remembered so far. */
    maskKnown: (text: string) => maskRanges(text, known.find(text)),
    /** Masks the secrets in the text, and repeats of any seen before. The number of lines stays. */
    async mask(text: string, path?: string): Promise<Masked> {
      let masked = text as Masked;
      for (let pass = 0; pass < MAX_PASSES; pass++) {
        const ranges = [...(await findAndRemember(masked, path)), ...known.find(masked)];
        if (ranges.length === 0) break;
        masked = maskRanges(masked, ranges);
      }
      return masked;
    },
  };
}

/** Whether the value would not turn up in ordinary code by chance. */
function isDistinctive(value: string): boolean {
  const isWord = /^\p{Lu}?[\p{Ll}_.-]+$|^[A-Z_]+$/u.test(value);
  return value.length >= UNMISTAKABLE_CHARS || (value.length >= 8 && !isWord);
}

/** A program may print a value inside JSON, decoded from its URL, or in or out of base64. */
function spellings(value: string): string[] {
  const fromUrl = [decodePercents(value)].filter((decoded) => !/[\r\n]/.test(decoded));
  const fromBase64 = [decodeBase64(value).trimEnd()].filter((decoded) => /^[!-~]+$/.test(decoded));
  return [value, JSON.stringify(value).slice(1, -1), Buffer.from(value).toString('base64'), ...fromUrl, ...fromBase64];
}

/** Each character shifts the hash by three bits, so 18 bits hold exactly the last `MIN_CHARS` characters. */
const roll = (hash: number, code: number): number => ((hash << 3) ^ code) & 0x3ffff;

/** A set of strings that is searched in one pass over a text, however many it holds. */
class KnownValues {
  private readonly values = new Set<string>();
  /** A value's head is its first `MIN_CHARS` characters. */
  private readonly lengthsByHead = new Map<string, Set<number>>();
  /** Rules out nearly every place in a text without cutting a string from it. */
  private readonly headHashes = new Uint8Array(0x40000);

  add(values: readonly string[]): void {
    for (const value of values) {
      if (value.length < MIN_CHARS || this.values.has(value)) continue;
      // A slice would keep the whole text that it came from in memory.
      const copy = Buffer.from(value).toString();
      const head = copy.slice(0, MIN_CHARS);
      this.values.add(copy);
      this.lengthsByHead.set(head, (this.lengthsByHead.get(head) ?? new Set<number>()).add(copy.length));
      // By code unit, as `find` reads a text: an emoji is two.
      this.headHashes[head.split('').reduce((hash, unit) => roll(hash, unit.charCodeAt(0)), 0)] = 1;
    }
  }

  find(text: string): Range[] {
    const found: Range[] = [];
    if (this.values.size === 0) return found;
    for (let index = 0, hash = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index));
      if (this.headHashes[hash] === 0) continue;
      const start = index + 1 - MIN_CHARS;
      // Text that repeats itself would match again at every step of a long value.
      if (start < (found.at(-1)?.end ?? 0)) continue;
      const end = this.longestEnd(text, start);
      if (end > start) found.push({ start, end });
    }
    return found;
  }

  private longestEnd(text: string, start: number): number {
    let longest = start;
    for (const length of this.lengthsByHead.get(text.slice(start, start + MIN_CHARS)) ?? []) {
      const end = start + length;
      if (end <= longest || end > text.length || !this.values.has(text.slice(start, end))) continue;
      if (length >= UNMISTAKABLE_CHARS || standsAlone(text, start, end)) longest = end;
    }
    return longest;
  }
}

/** An escaped line end, a colour code and a flag such as `-p` end in a letter, yet start no word. */
function standsAlone(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 3), start);
  return /(?:^|[^A-Za-z\d]|\\[nrt]|\dm| -[a-z])$/.test(before) && !/[A-Za-z\d]/.test(text.charAt(end));
}

function maskRanges(text: string, ranges: readonly Range[]): Masked {
  const merged = mergeOverlaps(ranges);
  const parts = merged.map((range, at) => text.slice(merged[at - 1]?.end ?? 0, range.start) + maskLines(text, range));
  return (parts.join('') + text.slice(merged.at(-1)?.end ?? 0)) as Masked;
}

/** One mask for each line. Where the first line has an indent or a diff's prefix, the others keep theirs. */
function maskLines(text: string, { start, end }: Range): string {
  const value = text.slice(start, end);
  if (!value.includes('\n')) return MASK;
  const lineStart = text.lastIndexOf('\n', start) + 1;
  const hasPrefix = lineStart < start && /[ \t+-]/.test(text.charAt(lineStart));
  const laterLines = hasPrefix ? /\n([+-]?[ \t]*)[^\r\n]*/g : /\n()[^\r\n]*/g;
  return value.replace(/^[^\r\n]*/, MASK).replace(laterLines, `\n$1${MASK}`);
}

/**
 * Masks what a program may print bare: the values in its environment and its files. Output is not code that a reviewer
 * must understand, so here even a plain word is masked, and a looser name is enough.
 */
export async function maskPrinted(
  output: string,
  env: NodeJS.ProcessEnv,
  files: Iterable<[path: string, text: string]>,
) {
  const variables = Object.entries(env).map(([name, value = '']) => ({ name, value }));
  const values = [
    variables.flatMap(({ name, value }) => (SECRET_NAME.test(name) ? value.trim().split(/\r?\n/) : [])),
    // A temporary folder's name is generated too.
    variables.flatMap(({ value }) => (/^(?:[a-z]:)?[/\\]/i.test(value) ? [] : generatedIn(value))),
    await valuesIn(variables.flatMap(({ value }) => (value.includes('://') ? value : [])).join('\n')),
  ];
  for (const [path, text] of files) {
    const isOneSecret = /^\S{6,500}\s*$/.test(text) && (isPrivateFile(path) || SECRET_NAME.test(path));
    const unnamed = isPrivateFile(path) || SETTINGS.test(path) ? generatedIn(text) : [];
    values.push(isOneSecret ? [text.trim()] : [], unnamed, await valuesIn(text, path));
  }
  const find = finderOf([...new Set(values.flat())].filter((value) => !isStandIn(value)));
  // A colour code can part the halves of a value.
  const plain = stripVTControlCharacters(output);
  const found = find(plain);
  return found.length > 0 ? maskRanges(plain, found) : maskRanges(output, find(output));
}

/** Finds the values, also where one is encoded together with other text, or cut short. */
function finderOf(values: readonly string[]): (text: string) => Range[] {
  const known = new KnownValues();
  known.add(values.flatMap(spellings));
  const endsOf = (value: string) => [value.slice(0, PIECE_CHARS), value.slice(-PIECE_CHARS)];
  const ends = new Set(values.filter(looksGenerated).flatMap(endsOf));
  const holdsOne = (word: string) => {
    const decoded = [
      word.includes('%') ? decodePercents(word) : '',
      decodeBase64(word),
      Buffer.from(word, 'hex').toString('latin1'),
    ];
    return endsOf(word).some((end) => ends.has(end)) || decoded.some((text) => known.find(text).length > 0);
  };
  return (text) => {
    const words = [...text.matchAll(PRINTED_WORD)].filter(([word]) => holdsOne(word));
    return [...known.find(text), ...words.map(({ 0: word, index: start }) => ({ start, end: start + word.length }))];
  };
}

const generatedIn = (text: string): string[] => text.match(WORD)?.filter(looksGenerated) ?? [];

async function valuesIn(text: string, path?: string): Promise<string[]> {
  const named = Array.from(text.matchAll(LOOSELY_NAMED), ([, value = '']) => value);
  const found = (await findSecrets(text, path)).flatMap((span) => valuesOf(text, span));
  return [...found, ...named.filter((value) => looksGenerated(value) && !value.includes('('))];
}
