/** Undefined if `work` throws. For reading what only adds detail, or what its owner does without too. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
