/** What is on disk, where a path may be missing, closed to us, or lead through a file. */
import { lstatSync, readdirSync } from 'node:fs';
import { attempt } from '../text/attempt.ts';

/** A link is not followed. */
export const statsOf = (path: string | Buffer) => attempt(() => lstatSync(path, { throwIfNoEntry: false }));

export const listEntries = (dir: string) => attempt(() => readdirSync(dir, { withFileTypes: true })) ?? [];

export const namesIn = (dir: string): string[] => listEntries(dir).map(({ name }) => name);
