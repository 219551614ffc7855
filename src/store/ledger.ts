/**
 * Reads the clone's ledger. `facts.jsonl` has the entries, each with a checksum. `index` finds them. `head.json` says
 * how many there are, and how both files looked when we last wrote them: if they look otherwise, all is checked.
 */

import { closeSync, openSync, readFileSync, readSync, rmSync, statSync } from 'node:fs';
import type { Entry, Fact, Ledger } from '../findings/facts.ts';
import { idNumber } from '../findings/finding.ts';
import { ledgerOf, ledgerOver } from '../findings/ledger-index.ts';
import { hashOf } from '../findings/marks.ts';
import { StoreError } from '../system/errors.ts';
import { memoized } from '../text/once.ts';
import { count } from '../text/words.ts';
import { cloneStore, type GitDirs } from './layout.ts';
import { DamageError, readRecord, unlessMissing } from './records.ts';

export interface Head {
  last: number;
  /** The highest number that a finding's id has had. */
  lastId: number;
  entries: number;
  bytes: number;
  /** The size after the last pruning. */
  prunedBytes: number;
  stamp: string;
}

export type StoredEntry = Pick<Entry, 'seq' | 'fact'>;

export interface OpenLedger {
  ledger: Ledger;
  head: Head;
  /** Set when the files are not as we left them: every entry that is whole, and the lines that are not. */
  checked?: { entries: StoredEntry[]; damaged: string[] };
}

const LOST_COUNTS = 1_000_000;
const NEW_HEAD: Head = { last: 0, lastId: 0, entries: 0, bytes: 0, prunedBytes: 0, stamp: 'none none' };

export function ledgerFiles(repo: GitDirs) {
  const file = (name: string) => cloneStore(repo, 'ledger', name);
  return { facts: file('facts.jsonl'), index: file('index'), head: file('head.json'), damaged: file('damaged.txt') };
}

export function stampOf(repo: GitDirs): string {
  const { facts, index } = ledgerFiles(repo);
  const stamp = (file: string) => {
    const stats = unlessMissing(file, () => statSync(file, { bigint: true }));
    return stats ? `${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}` : 'none';
  };
  return `${stamp(facts)} ${stamp(index)}`;
}

export function formatEntry({ seq, fact }: StoredEntry): string {
  const body = JSON.stringify({ seq, fact });
  return `{"sum":"${hashOf(body)}","entry":${body}}\n`;
}

function parseEntry(line: string): StoredEntry | undefined {
  const [, sum, body = ''] = /^\{"sum":"(\w+)","entry":(.*)\}\s*$/s.exec(line) ?? [];
  return sum === hashOf(body) ? JSON.parse(body) : undefined;
}

export function readLedger(repo: GitDirs): Ledger {
  return openLedger(repo).ledger;
}

/** All that is whole, oldest first. */
export function readEntries(repo: GitDirs): StoredEntry[] {
  return checkEntries(ledgerFiles(repo).facts, openLedger(repo).head).checked.entries;
}

/** A process asks several times, mostly with nothing written in between. */
let lastOpened: { files: string; opened: OpenLedger } | undefined;

export function openLedger(repo: GitDirs): OpenLedger {
  const files = ledgerFiles(repo);
  const headText = () => unlessMissing(files.head, () => readFileSync(files.head, 'utf8'));
  for (;;) {
    const [before, stamp] = [headText(), stampOf(repo)];
    const state = `${files.head} ${before} ${stamp}`;
    if (lastOpened?.files === state) return lastOpened.opened;
    const head = readHead(files.head);
    const known = head ?? (before === undefined ? NEW_HEAD : undefined);
    const opened = known?.stamp === stamp ? indexed(repo, known) : checkEntries(files.facts, head);
    // Another process may have been writing.
    if (headText() !== before || stampOf(repo) !== stamp) continue;
    lastOpened = { files: state, opened };
    return opened;
  }
}

const BLOCK_BYTES = 8 * 1024;

function indexed(repo: GitDirs, head: Head): OpenLedger {
  const { facts, index } = ledgerFiles(repo);
  const bytes = unlessMissing(index, () => readFileSync(index)) ?? Buffer.of();
  // The facts of one run lie together, so they are read a block at a time.
  const blockAt = memoized((start: number) => readBlock(facts, start));
  const lineAt = (place: number): Buffer => {
    const at = place % BLOCK_BYTES;
    const block = blockAt(place - at);
    const end = block.indexOf(10, at);
    if (end >= 0 || block.length < BLOCK_BYTES) return block.subarray(at, Math.max(end, at));
    return Buffer.concat([block.subarray(at), lineAt(place - at + BLOCK_BYTES)]);
  };
  const read = (place: number, seq: number): Fact => {
    const entry = parseEntry(lineAt(place).toString());
    if (entry?.seq === seq) return entry.fact;
    rmSync(index, { force: true });
    throw new StoreError(`${facts} changed while it was being read. Try again.`);
  };
  const numbers = new Float64Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / 8));
  return { head, ledger: ledgerOver(numbers, head.last, read) };
}

function readBlock(path: string, start: number): Buffer {
  const bytes = Buffer.allocUnsafe(BLOCK_BYTES);
  const file = unlessMissing(path, () => openSync(path, 'r'));
  if (file === undefined) return Buffer.of();
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, BLOCK_BYTES, start));
  } finally {
    closeSync(file);
  }
}

function readHead(file: string): Head | undefined {
  try {
    return readRecord<Head>(file);
  } catch (error) {
    if (error instanceof DamageError) return undefined;
    throw error;
  }
}

/** What is lost becomes a `void` entry, which the next write stores. */
function checkEntries(file: string, head: Head | undefined): Required<OpenLedger> {
  const bytes = unlessMissing(file, () => readFileSync(file)) ?? Buffer.of();
  // A process that was killed may have left the start of a line, which nobody has counted on.
  const end = Math.max(bytes.lastIndexOf('\n') + 1, head?.bytes ?? 0);
  const lines = bytes.toString('utf8', 0, end).split('\n');
  const entries: StoredEntry[] = [];
  const damaged = new Map<number, string>();
  for (const [at, line] of lines.entries()) {
    const entry = parseEntry(line);
    if (entry && entry.seq > (entries.at(-1)?.seq ?? 0)) entries.push(entry);
    else if (line.trim() !== '') damaged.set(at + 1, line);
  }
  const { last, lastId, prunedBytes } = head ?? NEW_HEAD;
  const missing = head ? head.entries - entries.filter(({ seq }) => seq <= last).length : 0;
  const [firstLine] = damaged.keys();
  const loss = [
    firstLine && `line ${firstLine} cannot be read`,
    missing > 0 && `it has lost ${count(missing, 'line')}`,
    !head && 'a write failed, or head.json beside it is lost',
    unlessMissing(file, () => statSync(file).mtimeMs) === 0 && 'a write failed',
  ].find(Boolean);
  // A run that is under way may know of entries that are gone, and must still count as older.
  const highest = Math.max(last, entries.at(-1)?.seq ?? 0) + (loss && !head ? LOST_COUNTS : 0);
  const reason = `${file} is damaged: ${loss}. No earlier pass counts until a whole new review.`;
  if (loss) entries.push({ seq: highest + 1, fact: { kind: 'void', reason } });
  const now = { ...NEW_HEAD, last: highest + (loss ? 1 : 0), lastId: highestId(entries, lastId), prunedBytes };
  return { head: now, ledger: ledgerOf(entries, now.last), checked: { entries, damaged: [...damaged.values()] } };
}

export function highestId(entries: readonly StoredEntry[], least: number): number {
  return entries.reduce((most, { fact }) => Math.max(most, fact.kind === 'named' ? idNumber(fact) : 0), least);
}
