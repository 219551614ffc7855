/**
 * Reads JSON as models write it, in one pass: trailing commas, comments, other quotation marks, bare words, and raw
 * tabs, line ends and quotes in strings. Unlike a repair library it never closes, drops or guesses anything:
 * what has no single reading stays text.
 */

/** A stretch of an answer. Joined, the sources give the answer again. */
export type Segment =
  | { kind: 'json'; source: string; value: object; comments: string[] }
  | { kind: 'prose' | 'malformed' | 'cut-off'; source: string };

/** JSON.stringify and our own walks recurse, and no answer nests this deep. */
const MAX_DEPTH = 100;

const sticky = (source: string) => new RegExp(source, 'y');
const KEY = String.raw`(?:"(?:[^"\\\n]|\\.){0,200}"|['‘“][^'‘’“”\n]{0,200}['’”]|\w{1,200})\s*:`;
const NEXT_KEY = sticky(KEY);
const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
const BARE_WORD = /-?\w[\w.+/-]*/y;
/** What may follow the quotation mark that ends a string. Any other mark is part of the string. */
const AFTER_FIELD = sticky(String.raw`\s*(?:,\s*)?(?:\}|$)|\s*,\s*(?:${KEY}|/[/*]|["'][^"'\n]*$)|\s+(?:${KEY}|/[/*] )`);
const AFTER_ITEM = /\s*(?:[,\]]|$|\/[/*] )/y;
const CLOSING_MARKS: Record<string, string> = { '"': '"', "'": "'", '`': '`', '“': '”', '‘': '’' };
const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const LITERALS = new Map(
  Object.entries({ true: true, True: true, false: false, False: false, null: null, None: null }),
);

export function splitJson(text: string): Segment[] {
  const opening = /\{\s*(?:["'“‘}]|\w+\s*:|\/[/*])|\[\s*\{/g;
  const segments: Segment[] = [];
  let done = 0;
  const addText = (kind: Exclude<Segment['kind'], 'json'>, end: number) => {
    if (end > done) segments.push({ kind, source: text.slice(done, end) });
    done = end;
  };
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    addText('prose', match.index);
    const { whole, stop } = readJson(text, match.index);
    const fault = stop >= text.length ? 'cut-off' : 'malformed';
    for (const { start, end, value, comments } of whole) {
      addText(fault, start);
      segments.push({ kind: 'json', source: text.slice(start, end), value, comments });
      done = end;
    }
    addText(fault, stop);
    opening.lastIndex = stop;
  }
  addText('prose', text.length);
  return segments;
}

/** `whole` is the value at `from` or, if that is broken, the objects in it that are not. What is broken reads as undefined. */
function readJson(text: string, from: number) {
  const whole: { start: number; end: number; value: object; comments: string[] }[] = [];
  const comments: string[] = [];
  let at = from;

  const ahead = (pattern: RegExp) => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0];
  };
  const take = (pattern: RegExp) => {
    const taken = ahead(pattern);
    at += taken?.length ?? 0;
    return taken;
  };
  /** The next character that is neither white space nor comment. */
  const peek = () => {
    for (;;) {
      take(/\s*/y);
      const comment = take(COMMENT);
      if (comment === undefined) return text.charAt(at);
      comments.push(comment);
    }
  };

  function readValue(depth: number, ending = AFTER_ITEM): unknown {
    const char = peek();
    if (depth > MAX_DEPTH) return undefined;
    if (CLOSING_MARKS[char]) return readString(ending);
    if (char !== '{' && char !== '[') return literalOf(take(BARE_WORD));
    const start = at++;
    const wholeBefore = whole.length;
    const commentsBefore = comments.length;
    const value = char === '{' ? readFields(depth + 1) : readItems(depth + 1);
    if (!value) return undefined;
    at++;
    if (char === '{' || depth === 0)
      whole.splice(wholeBefore, Infinity, { start, end: at, value, comments: comments.slice(commentsBefore) });
    return value;
  }

  function readItems(depth: number): object | undefined {
    const items: unknown[] = [];
    while (peek() !== ']') {
      const item = readValue(depth);
      if (item === undefined || ![',', ']', '{'].includes(peek())) return undefined;
      items.push(item);
      take(/,/y);
    }
    return items;
  }

  function readFields(depth: number): object | undefined {
    const fields = new Map<string, unknown>();
    while (peek() !== '}') {
      const label = take(NEXT_KEY)?.slice(0, -1).trimEnd();
      if (label === undefined) {
        take(/["'“‘]?\w*["'”’]?\s*$/y);
        return undefined;
      }
      const key = /^\w/.test(label) ? label : decodeEscapes(label.slice(1, -1));
      const value = readValue(depth, AFTER_FIELD);
      // With a key twice, the later value would silently replace the earlier.
      if (value === undefined || (fields.has(key) && fields.get(key) !== value)) return undefined;
      fields.set(key, value);
      if (peek() === ',') at++;
    }
    return Object.fromEntries(fields);
  }

  function readString(ending: RegExp): string | undefined {
    const mark = CLOSING_MARKS[text.charAt(at++)];
    for (const start = at; at < text.length; ) {
      const char = text.charAt(at++);
      if (char === '\\' && at < text.length) at++;
      if (char !== mark) continue;
      if (ahead(ending) !== undefined) return decodeEscapes(text.slice(start, at - 1));
      // It has run into a key, so its own end is missing.
      if (ahead(/\s*:/y)) break;
    }
    return undefined;
  }

  readValue(0);
  return { whole, stop: at };
}

function literalOf(word: string | undefined): unknown {
  if (word !== undefined && LITERALS.has(word)) return LITERALS.get(word);
  return Number.isFinite(Number(word)) ? Number(word) : word;
}

/** An unknown escape, such as the `\d` of a quoted pattern, stays as it is. */
function decodeEscapes(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(["'`\\/bfnrt]))/g, (_, code: string | undefined, char: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[char] ?? char),
  );
}
