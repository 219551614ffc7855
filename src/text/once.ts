type Results<Key, T> = Pick<Map<Key, T>, 'has' | 'get'> & { set(key: Key, result: T): unknown };

/** `work` is done once for each argument. With a `WeakMap` for `results`, each lasts only as long as its argument. */
export function memoized<Key, T>(work: (key: Key) => T, results: Results<Key, T> = new Map()): (key: Key) => T {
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
