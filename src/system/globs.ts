/** The hosts part a list of globs by commas or spaces, except inside braces. */
export function splitGlobs(list: string): string[] {
  return list.match(/(\{[^}]*\}|[^,\s])+/g) ?? [];
}
