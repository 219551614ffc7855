export type FoundJson = { value: Record<string, unknown>; prose: string } | { error: string };

/** Outside its strings, JSON holds nothing else. */
const JSON_SYNTAX = /[\s\d[\]{}:,.+\-Eaeflnrstu]/;

/**
 * Finds the one object with `key` in an answer: bare, fenced or amid prose, in one pass.
 * A broken object with that key spoils the answer, or a cut-off list could hide behind an empty one.
 */
export function findJson(text: string, key: string): FoundJson {
  const mentionsKey = new RegExp(`"${key}"\\s*:`);
  const opening = /\{\s*["}]/g;
  const lastEnd = text.trimEnd().length;
  const found: { value: Record<string, unknown>; source: string }[] = [];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { end, closed, keyCount } = scanObject(text, match.index, key);
    opening.lastIndex = end;
    const source = text.slice(match.index, end);
    const value = closed ? parse(source) : undefined;
    if (keyCount > 1) return { error: `the JSON object has "${key}" twice` };
    if (!closed && end >= lastEnd) return { error: 'the JSON object is cut off' };
    if (value) found.push({ value, source });
    else if (mentionsKey.test(source) && !(closed && isPlaceholder(source))) {
      return { error: `the JSON object with "${key}" is cut off or malformed` };
    }
  }
  const keyed = found.filter(({ value }) => key in value);
  const chosen = keyed[0] ?? found[0];
  if (!chosen) return { error: 'there is no JSON object' };
  const expected = canonical(chosen.value);
  if (keyed.slice(1).some(({ value }) => canonical(value) !== expected)) {
    return { error: 'there are two JSON objects that disagree' };
  }
  const prose = text.replaceAll(chosen.source, ' ');
  if (keyed.length === 1 && new RegExp(`['"{\\s]${key}['"]?\\s*:\\s*\\[\\s*\\{`).test(prose)) {
    return { error: `there is a second list of ${key} that is not valid JSON` };
  }
  return { value: chosen.value, prose };
}

function scanObject(text: string, start: number, key: string): { end: number; closed: boolean; keyCount: number } {
  let depth = 0;
  let keyCount = 0;
  let lastString = '';
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"') {
      const opened = at;
      for (at++; at < text.length && text[at] !== '"' && text[at] !== '\n'; at++) if (text[at] === '\\') at++;
      if (text[at] !== '"') return { end: Math.min(at, text.length), closed: false, keyCount };
      lastString = text.slice(opened + 1, at);
    } else if (char === '{' || char === '[') {
      // JSON.stringify and our own walks recurse, and no answer nests this deep.
      if (++depth > 50) return { end: at, closed: false, keyCount };
    } else if (char === '}' || char === ']') {
      if (--depth === 0) return { end: at + 1, closed: true, keyCount };
    } else if (char === ':' && depth === 1 && lastString === key) keyCount++;
    else if (!JSON_SYNTAX.test(char)) return { end: at, closed: false, keyCount };
  }
  return { end: text.length, closed: false, keyCount };
}

/** Prose often restates the format as `{"findings": [...]}`. */
function isPlaceholder(source: string): boolean {
  return /^\{\s*"\w+"\s*:\s*\[\s*\.\.\.\s*\]\s*\}$/.test(source);
}

/** Models write `null` for an optional field that they mean to leave out. */
function parse(source: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(source, function (_, value) {
      return Array.isArray(this) ? value : (value ?? undefined);
    });
  } catch {
    return undefined;
  }
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}
