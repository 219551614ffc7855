/** Appends to the clone's ledger. */

import { existsSync, rmSync, utimesSync } from 'node:fs';
import type { Fact, Ledger } from '../findings/facts.ts';
import { indexRow } from '../findings/ledger-index.ts';
import { pruned } from '../findings/pruning.ts';
import { attempt } from '../text/attempt.ts';
import { MAX_LEDGER_BYTES } from '../text/limits.ts';
import type { GitDirs } from './layout.ts';
import {
  formatEntry,
  type Head,
  highestId,
  ledgerFiles,
  type OpenLedger,
  openLedger,
  readEntries,
  type StoredEntry,
  stampOf,
} from './ledger.ts';
import { appendText, withLockSync, writeRecord, writeText } from './writing.ts';

/** `nextId` gives an id that the clone has never used. */
type MakeFacts = (ledger: Ledger, nextId: () => string) => readonly Fact[];

/**
 * Appends what `make` gives, with nothing in between what it saw and that. Gives the counter.
 * If that fails, no earlier pass stands for what was lost.
 */
export function append(repo: GitDirs, make: MakeFacts | readonly Fact[]): number {
  const files = ledgerFiles(repo);
  let isLosing = typeof make === 'function' || make.length > 0;
  try {
    return withLockSync(files.facts, () => {
      for (;;) {
        const { ledger, head } = mended(repo);
        let { lastId } = head;
        isLosing = false;
        const facts = typeof make === 'function' ? make(ledger, () => `F${++lastId}`) : make;
        isLosing = facts.length > 0;
        // A process that stood still for long has lost its lock, and another may have written since.
        if (stampOf(repo) === head.stamp) return facts.length > 0 ? write(repo, head, facts, lastId) : head.last;
      }
    });
  } catch (error) {
    if (isLosing) markLoss(files);
    throw error;
  }
}

function write(repo: GitDirs, head: Head, facts: readonly Fact[], givenId: number): number {
  const files = ledgerFiles(repo);
  if (!existsSync(files.head)) writeRecord(files.head, head);
  const entries = facts.map((fact, at) => ({ seq: head.last + at + 1, fact }));
  const { text, index, bytes } = layOut(entries, head.bytes);
  appendText(files.facts, text, { durable: facts.some(({ kind }) => kind === 'dismissed') });
  appendText(files.index, index);
  const counts = { last: head.last + facts.length, entries: head.entries + facts.length, bytes };
  writeRecord(files.head, { ...head, ...counts, lastId: highestId(entries, givenId), stamp: stampOf(repo) });
  return counts.last;
}

/** Neither way takes any space. A file's owner may set its time even where nothing may be written. */
function markLoss({ head, facts }: ReturnType<typeof ledgerFiles>): void {
  try {
    rmSync(head, { force: true });
  } catch {
    attempt(() => utimesSync(facts, 0, 0));
  }
}

function layOut(entries: readonly StoredEntry[], from: number): { text: string; index: Uint8Array; bytes: number } {
  let text = '';
  let bytes = from;
  const rows = entries.flatMap((entry) => {
    const line = formatEntry(entry);
    const place = bytes;
    text += line;
    bytes += Buffer.byteLength(line);
    return indexRow(entry.seq, place, entry.fact);
  });
  return { text, index: Buffer.from(Float64Array.from(rows).buffer), bytes };
}

/** Writes the files anew if they are not as we left them, or have grown past their bound. */
function mended(repo: GitDirs): OpenLedger {
  const opened = openLedger(repo);
  const { head, checked } = opened;
  const files = ledgerFiles(repo);
  if (checked) {
    if (checked.damaged.length > 0) appendText(files.damaged, `${checked.damaged.join('\n')}\n`);
    return rewritten(repo, head, checked.entries, false);
  }
  if (head.bytes <= Math.max(MAX_LEDGER_BYTES, head.prunedBytes + MAX_LEDGER_BYTES / 2)) return opened;
  const entries = readEntries(repo);
  let at = entries.length - 1;
  for (let room = MAX_LEDGER_BYTES / 2; at > 0 && room > 0; at--)
    room -= Buffer.byteLength(JSON.stringify(entries[at]));
  const cut = entries[at]?.seq ?? 0;
  return rewritten(repo, head, pruned(entries, cut), true);
}

function rewritten(repo: GitDirs, head: Head, entries: readonly StoredEntry[], isPruned: boolean): OpenLedger {
  const files = ledgerFiles(repo);
  const { text, index, bytes } = layOut(entries, 0);
  // Should this process be killed halfway, what it has dropped on purpose must not read as lost.
  if (isPruned) writeRecord(files.head, { ...head, entries: 0, bytes: 0, stamp: '' });
  writeText(files.facts, text, { durable: true });
  writeText(files.index, index);
  const prunedBytes = isPruned ? bytes : head.prunedBytes;
  writeRecord(files.head, { ...head, entries: entries.length, bytes, prunedBytes, stamp: stampOf(repo) });
  return openLedger(repo);
}
