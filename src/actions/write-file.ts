import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UsageError } from '../system/errors.ts';

const usualAdvice = (error: unknown) => `(${messageOf(error)}). Fix that and try again.`;

/** Writes a file of the user's. With `wx`, one that is there is left alone. */
export function writeUserFile(file: string, text: string, flag: 'w' | 'wx', explain = usualAdvice): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag });
  } catch (error) {
    throw new UsageError(`Could not write ${file} ${explain(error)}`);
  }
}
