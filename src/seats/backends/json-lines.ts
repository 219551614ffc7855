import { readFileSync } from 'node:fs';
import { attempt } from '../../text/attempt.ts';

/** A host's events, one JSON object a line. Other lines, such as one that is half written, are skipped. */
export function parseJsonLines<T>(text: string, mentioning = ''): T[] {
  const lines = text.split('\n').filter((line) => line.startsWith('{') && line.includes(mentioning));
  return lines.flatMap((line) => attempt(() => JSON.parse(line)) ?? []);
}

/** A transcript only adds detail, so one that cannot be read counts as empty. */
export function readTranscript<T>(path: string | undefined, mentioning = ''): T[] {
  return parseJsonLines((path && attempt(() => readFileSync(path, 'utf8'))) ?? '', mentioning);
}
