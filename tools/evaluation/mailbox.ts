/** Seats that are answered from outside, through files. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SeatSettings } from '../../src/config/settings.schema.ts';

export interface Mailbox {
  seat: SeatSettings;
  /** Lists the prompts that this run left open, in a file too. Those of earlier runs may be out of date. */
  close(): { file: string; lines: string[] };
}

const SEAT = fileURLToPath(new URL('mailbox-seat.mjs', import.meta.url));
const GRACE_SECONDS = 60;

export function openMailbox(work: string, waitSeconds: number): Mailbox {
  const log = join(work, `open.${process.pid}.log`);
  rmSync(log, { force: true });
  return {
    seat: {
      command: [process.execPath, SEAT, join(work, 'mailbox'), waitSeconds, log],
      timeout: waitSeconds + GRACE_SECONDS,
    },
    close() {
      // Sorted by hash, so that the order says nothing of the cases.
      const lines = [...new Set(existsSync(log) ? readFileSync(log, 'utf8').trimEnd().split('\n') : [])].sort();
      const file = join(work, 'open.txt');
      writeFileSync(file, lines.map((line) => `${line}\n`).join(''));
      rmSync(log, { force: true });
      return { file, lines };
    },
  };
}
