/** Small things that are kept between runs, and that no verdict rests on. */
import { rmSync } from 'node:fs';
import type { HostName } from '../config/hosts.ts';
import type { Masked } from '../text/words.ts';
import { cloneStore, type GitDirs, worktreeStore } from './layout.ts';
import { readRecord, readRecordIfWhole } from './records.ts';
import { writeRecord } from './writing.ts';

/** On a plan that bills it apart, the user agrees to Fable once for a clone. */
export function hasAgreedToFable(repo: GitDirs): boolean {
  return readRecordIfWhole<{ isAgreed: boolean }>(cloneStore(repo, 'fable.json'))?.isAgreed === true;
}

export function setFableConsent(repo: GitDirs, isAgreed: boolean): void {
  writeRecord(cloneStore(repo, 'fable.json'), { isAgreed });
}

/** A pipeline's word that Phase 3 has ended. The next agent to stop in this worktree takes it. */
export function leaveHandover(repo: GitDirs, scope: Masked): void {
  writeRecord(worktreeStore(repo, 'handover.json'), { scope }, { durable: true });
}

export function takeHandover(repo: GitDirs): { scope: Masked } | undefined {
  const file = worktreeStore(repo, 'handover.json');
  try {
    return readRecord(file);
  } finally {
    rmSync(file, { force: true });
  }
}

/** Who called the seats in a host's latest session, for `doctor`: our module or extension, or the main agent. */
export type SeatCaller = 'host' | 'agent';

export function readSeatCaller(repo: GitDirs, host: HostName): SeatCaller | undefined {
  return readRecordIfWhole<{ caller: SeatCaller }>(worktreeStore(repo, 'hosts', `${host}.json`))?.caller;
}

export function noteSeatCaller(repo: GitDirs, host: HostName, caller: SeatCaller): void {
  if (readSeatCaller(repo, host) !== caller) writeRecord(worktreeStore(repo, 'hosts', `${host}.json`), { caller });
}
