// Secrets with no shape of their own, known by the name they are given: in code, settings, headers, logs and prose.
import { isPassword, isPlaceholder, looksGenerated, UUID } from './look-alikes.ts';
import type { Source } from './source.ts';
import type { Span } from './span.ts';

const NAME_END =
  /(pass(?:word|wd|phrase)?|pwd|secret|token|key|auth(?:orization)?|credentials?|bearer)(?:[_.-]?(?:base|value|prod|production|live|\d{1,2}))?/;
const SEPARATOR = [
  // `name = `, `"name": `, `['name'] => `, `name: string = `
  /(?:\\?["'`]\]?)?(?:(?:: ?&?| )(?:str|string)\??)?[ \t]{0,40}(?::=|=>|\??=|:)[ \t]{0,40}/,
  // `getenv("NAME", "default")`, `<name>`, Kubernetes' `name:` and `value:`, `--name value`, "the name is"
  /["'], ?(?=["'])|>|["']?\r?\n[ \t+-]{1,40}value: | (?:is:? )?/,
];
const NAME = new RegExp(`${NAME_END.source}(${SEPARATOR.map((part) => part.source).join('|')})`, 'gi');
const QUOTED = /(?:[bru@]?(\\?["'`]))(?:(?:Bearer|Basic|Token) )?(\S{1,512}?)\1/iy;
const BARE = /(?:(?:Bearer|Basic|Token) )?((?:[^\s"'`\\<]){6,512})/iy;

const PASSWORD_NAME = /(?:pass(?:word|wd|phrase)|(?:^|[_.-]|db|smtp)pass|[_.-]pwd|^pwd)$/i;
const SECRET_NAME = /secret(?:[_.-]?key)?$/i;
const KEY_NAME =
  /(?:(?:api|access|private|secret|signing|encryption|master|account|app|auth|client|license|subscription)[_.-]?key|(?:api|access|auth|refresh|bot|secret)[_.-]?token|_auth|authorization|bearer|credentials?)$/i;
const PUBLIC_NAME =
  /(?:public|publishable|site|page|next|continuation|sync|cancel|csrf|xsrf|idempotency|cursor|hashed|encrypted)[_.-]?(?:api|key)?[_.-]?(?:key|token|password)$/i;
const PUBLIC_VALUE = /^(?:pk_(?:live|test)_|phc_|pk\.eyJ|eyJ[\w-]+\.eyJ|0x[\da-fA-F]{40}$)/;
const EXPRESSION =
  /^[!&*(]{0,2}[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*(?:[([]|(?<=[.:>][\w$]+)[!?]?$)|^[[{(/]/;

export function findNamedValues(text: string, source: Source): Span[] {
  const spans: Span[] = [];
  const names = new RegExp(NAME);
  for (let match = names.exec(text); match; match = names.exec(text)) {
    const [, keyword = '', separator = ''] = match;
    const name = readName(text, match.index, match.index + keyword.length);
    const kind = kindOfName(name);
    if (!kind) continue;
    const found = readValue(text, names.lastIndex);
    if (!found || !isSecret({ name, kind, separator, ...found }, source)) continue;
    spans.push({ kind, start: found.start, end: found.start + found.value.length });
    names.lastIndex = found.start + found.value.length;
  }
  return spans;
}

interface Value {
  value: string;
  start: number;
  isQuoted: boolean;
}

interface NamedValue extends Value {
  name: string;
  kind: string;
  separator: string;
}

function readName(text: string, keywordStart: number, end: number): string {
  let start = keywordStart;
  while (start > 0 && end - start < 48 && /[\w.-]/.test(text.charAt(start - 1))) start--;
  return text.slice(start, end);
}

function kindOfName(name: string): string | undefined {
  if (PUBLIC_NAME.test(name)) return undefined;
  if (PASSWORD_NAME.test(name)) return 'password';
  if (SECRET_NAME.test(name)) return 'secret';
  if (/token$/i.test(name)) return 'token';
  return KEY_NAME.test(name) ? 'access key' : undefined;
}

function readValue(text: string, at: number): Value | undefined {
  QUOTED.lastIndex = at;
  const [, quote = '', quoted] = QUOTED.exec(text) ?? [];
  if (quoted) return { value: quoted, start: QUOTED.lastIndex - quote.length - quoted.length, isQuoted: true };
  BARE.lastIndex = at;
  const bare = BARE.exec(text)?.[1];
  if (!bare) return undefined;
  // The next pair of a query or a connection string, and a sentence's punctuation, are not part of the value.
  const value = bare.replace(/[&;,][A-Za-z_]{2,}=.*|;[A-Z][a-z]+$|[.,;:)}\]]{1,8}$/, '');
  return { value, start: BARE.lastIndex - bare.length, isQuoted: false };
}

function isSecret({ name, kind, separator, value, isQuoted }: NamedValue, source: Source): boolean {
  if (value.length < 6 || PUBLIC_VALUE.test(value)) return false;
  const isVariable = /^[A-Z\d_-]+$/.test(name);
  if (!isQuoted && !isBareValue(value, separator, source)) return false;
  if (separator.includes(',') && !isVariable) return false;
  if (separator === ' ' && !/^--|bearer$/i.test(name) && !isVariable) return false;
  if (/^[ >]$|,/.test(separator)) return looksGenerated(value) && !isPlaceholder(value);
  if (kind === 'password' || (isVariable && value.length >= 10 && kind === 'secret')) return isPassword(value, source);
  // A plain `token` is as often an id or a digest.
  if (kind === 'token' && !isVariable && !KEY_NAME.test(name) && (UUID.test(value) || /^[\da-f]+$/.test(value)))
    return false;
  return value.length >= 16 && looksGenerated(value) && !isPlaceholder(value);
}

function isBareValue(value: string, separator: string, source: Source): boolean {
  if (EXPRESSION.test(value) && !/^\/[\w+/=]{24,}$/.test(value)) return false;
  // Code may still hold a query, a header or a command, in a string or a comment.
  if (source.isCode) return looksGenerated(value) && /^[\w+/=.~-]+$/.test(value);
  // A name with a number in it, such as `password2`, assigned the way code does it.
  return separator === '=' || !/^[a-z_]*(?:pass|pwd|secret|hash)[a-z_]*\d?$/i.test(value);
}
