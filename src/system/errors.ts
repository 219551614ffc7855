/** A failure that the user can mend. Its message names the cause and the next step; the exit code is 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of an operating system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Stored data cannot be read or written. Its message names the file and the next step. */
export class StoreError extends Error {}

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
