/** `work` is done once for each argument. */
export function memoized<Key, T>(work: (key: Key) => T): (key: Key) => T {
  const results = new Map<Key, T>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as T;
  };
}

/** `work` is done when its result is first needed. */
export function once<T>(work: () => T): () => T {
  let result: [T] | undefined;
  return () => {
    result ??= [work()];
    return result[0];
  };
}
