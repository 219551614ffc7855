export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];
export const union = (some: string[] = [], more: string[] = []) => unique([...some, ...more]);

/** Those that apply, once each, so that a list of messages can be written with its conditions. */
export function sentences(...given: (string | readonly string[] | false | undefined)[]): string[] {
  return unique(given.flatMap((one) => one || []));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

export function pick<T, Key extends keyof T>(from: T, ...keys: Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<T, Key>;
}
