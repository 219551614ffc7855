import { rmSync } from 'node:fs';
import type { Repo } from '../change/git.ts';
import { NEW_SESSION, type Session } from '../loop/session-state.ts';
import { SESSION_VERSION, sessionFile } from './layout.ts';
import { readRecord, readRecordIfWhole } from './records.ts';
import { withLease, writeRecord } from './writing.ts';

export interface SessionPlace {
  repo: Repo;
  sessionId: string;
}

export function readSession({ repo, sessionId }: SessionPlace): Session {
  return readRecord<Session>(sessionFile(repo, sessionId), SESSION_VERSION) ?? NEW_SESSION;
}

/** A damaged file is removed, so that the session starts anew. */
export function readSessionIfWhole({ repo, sessionId }: SessionPlace): Session {
  const file = sessionFile(repo, sessionId);
  return readRecordIfWhole<Session>(file, () => rmSync(file, { force: true }), SESSION_VERSION) ?? NEW_SESSION;
}

/** Hooks of one session run at the same time, so each step reads and writes under a lock. */
export function updateSession<T extends { session: Session }>(
  place: SessionPlace,
  step: (session: Session) => T,
): Promise<T> {
  const file = sessionFile(place.repo, place.sessionId);
  return withLease(file, undefined, () => {
    const before = readSession(place);
    const after = step(before);
    if (JSON.stringify(after.session) !== JSON.stringify(before))
      writeRecord(file, after.session, { version: SESSION_VERSION });
    return after;
  });
}
