/** Stored files: versioned JSON with a checksum, so that damage can never be read as a result. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../system/digest.ts';
import { codeOf, messageOf, StoreError } from '../system/errors.ts';
import { attempt } from '../text/attempt.ts';

export class DamageError extends StoreError {}

export function formatRecord(data: unknown, version = 1): string {
  return JSON.stringify({ version, checksum: digest(data), data });
}

/** One of an earlier version is as good as absent, until the migration has converted it. */
export function readRecord<T>(file: string, version = 1): T | undefined {
  const stored = readVersioned<T>(file, version);
  return stored?.version === version ? stored.data : undefined;
}

/** Undefined where there is no such file. */
export function unlessMissing<T>(file: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw new StoreError(`Could not read ${file} (${messageOf(error)}). Fix that and try again.`);
  }
}

export function readVersioned<T>(file: string, latest: number): { version: number; data: T } | undefined {
  const text = unlessMissing(file, () => readFileSync(file, 'utf8'));
  if (text === undefined) return undefined;
  const stored = attempt<{ version?: unknown; checksum?: unknown; data?: T } | null>(() => JSON.parse(text));
  const version = typeof stored?.version === 'number' ? stored.version : 0;
  if (version > latest) throw new StoreError(`${file} was written by a later Tribunal. Upgrade to read it.`);
  if (version < 1 || stored?.checksum !== digest(stored?.data)) {
    throw new DamageError(`${file} is damaged and was skipped. Delete it to clear this message.`);
  }
  return { version, data: stored.data as T };
}

/** For a file that can be done without. Its damage goes to `onDamage`, if anyone needs to know. */
export function readRecordIfWhole<T>(
  file: string,
  onDamage?: (message: string) => void,
  version?: number,
): T | undefined {
  try {
    return readRecord<T>(file, version);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    onDamage?.(error.message);
    return undefined;
  }
}

export function listNames(dir: string): string[] {
  return unlessMissing(dir, () => readdirSync(dir).sort()) ?? [];
}

/** A folder of records, one file for each, so that damage to one costs no other. */
export function readRecords<T>(dir: string, onDamage: (message: string) => void, version?: number): T[] {
  return listNames(dir)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => readRecordIfWhole<T>(join(dir, name), onDamage, version) ?? []);
}
