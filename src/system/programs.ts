import which from 'which';

/** Where a program is on PATH, `.cmd` shims included. */
export function findProgram(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}
