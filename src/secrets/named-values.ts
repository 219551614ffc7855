// Secrets with no shape of their own, known by the name they are given: in code, settings, headers, logs and prose.
import { findBlocks, SEALED_DATA } from './credentials.ts';
import { readRun } from './encoded.ts';
import {
  isKey,
  isPassword,
  isPlaceholder,
  isPublicName,
  isPublishedName,
  isStandIn,
  looksGenerated,
} from './look-alikes.ts';
import type { Source } from './source.ts';
import { matchAt, overlapping, type Range, type Span } from './span.ts';

const NAME_END =
  /(pass(?:word|wd|phrase)?|pwd|secret|token|key|auth(?:orization)?|credentials?|bearer)(?:[_.-]?(?:base|value|prod|production|live|\d{1,2}))?/;
const SEPARATOR = [
  // The value on the next line, as a formatter or a YAML block puts it
  /["']? ?[:=] ?(?:[|>][+-]?\r?\n[ \t]{1,40}|\r?\n[ \t]{1,40}(?=["'`]\S{16,4096}?["'`][^:]))/,
  // `name = `, `"name": `, `['name'] => `, `name: string = `
  /(?:\\?["'`]\]?)?(?:(?:: ?&?| )(?:str|string)\??)?[ \t]{0,40}(?::=|=>|\??=|:)[ \t]{0,40}/,
  // `getenv("NAME", "default")`, `<name>`, Kubernetes' `name:` and `value:`, `--name value`, "the name is"
  /["'], ?(?=["'])|>|["']?\r?\n[ \t+-]{1,40}value: | (?:is:? )?/,
];
const NAME = new RegExp(`${NAME_END.source}(${SEPARATOR.map((part) => part.source).join('|')})`, 'gi');
const QUOTED = /[bru@]?(\\?["'`])(?:(?:Bearer|Basic|Token) )?(\S{0,4096}?)(?<!\\)\1/diy;
/** After `"Password:"` the quote closes a string, and what follows up to the next one is code. */
const BETWEEN_STRINGS = /^[),;}\]]|^([+.]).*\1$/;
/** Ends before the next pair of a query or a connection string. */
const BARE = /(?:(?:Bearer|Basic|Token) )?((?:(?![&;,][A-Za-z_]{2,40}=)[^\s"'`\\<]){6,4096})/diy;
/** A rejected value may hold another name, but judging a long one again for each name in it is slow. */
const MAX_REREAD_CHARS = 96;

const KEY_NAME =
  /(?:(?:api|access|private|secret|signing|encryption|master|account|app|auth|client|license|subscription)[_.-]?key|(?:api|access|auth|refresh|bot|secret)[_.-]?token|_auth|authorization|bearer|credentials?)$/i;
const KINDS = Object.entries({
  password: /(?:pass(?:word|wd|phrase)|(?:^|[_.]|db|smtp)pass|[_.-]pwd|^pwd)$/i,
  secret: /secret(?:[_.-]?key)?$/i,
  token: /token$/i,
  'access key': KEY_NAME,
});
const AWS_SECRET_NAME = /aws_?secret_?(?:access_?)?key$|secret_?access_?key$/i;
const PUBLIC_NAME =
  /(?:public|publishable|site|page|next|continuation|sync|cancel|csrf|xsrf|idempotency|cursor)[_.-]?(?:api|key)?[_.-]?(?:key|token)$|(?:hashed|encrypted)_?password$/i;
/** Keys made to be published, wallet addresses, and JSON web tokens, which have a rule of their own. */
const PUBLIC_VALUE = /^(?:pk_(?:live|test)_|phc_|pk\.eyJ|0x[\da-fA-F]{40}$)|eyJhbGci|\.eyJ/;
const EXPRESSIONS = [
  // A call or an index, then a property
  /^[!&*(]{0,2}[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*[([]/,
  /^[!&*(]{0,2}[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)+[!?]?$/,
  // A literal, minified code, a type
  /^[[{(/]|[,{]\w+:|[)}]\}|\dArray$/,
];
const ID_OR_DIGEST = /^[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}$|^[\da-f]+$/;

const ENCRYPTED_NAME = /(?<!un|not?_?)(?:encrypted|sealed|hashed)/i;
/** A password's hash as LDAP writes it, and the ciphertext of AWS KMS, ejson and dotenvx. */
const ENCRYPTED_VALUE = /^(?:\{S?SHA\d*\}|AQICAH|EJ\[1:|encrypted:)/;
const CIPHERTEXT = /^[A-Za-z\d+/]{24,}={0,2}$/;
/** Settings that take the name of a Kubernetes or cloud secret. */
const REFERRING_NAME =
  /existing[\w-]*secret(?:[_-]?key)?$|(?:pull|tls|cert|certificate|credentials?|password|k8s|kubernetes)[_-]?secret$/i;
const SECRET_WORD = /secret|credential|creds|passw|token|key|(?:^|[^a-z])(?:tls|certs?|auth)(?:$|[^a-z])/i;
/** People put these in passwords, and not in names. */
const PASSWORD_WORD = /super|very|(?:^|[^a-z])(?:my|top)|secure|strong/i;

const QUOTED_LITERAL = /[bru@]?(["'`])((?:\\.|(?!\1)[^\\\r\n]){4,200})\1/dy;
/** As `BETWEEN_STRINGS`, for a value that may hold spaces. */
const BETWEEN_LITERALS = /^[\s"'`),;}\]+]|\s$|^\..*\.$/;
const WORD = /[^\s"'`]{4,200}/dy;
/** In a file of settings a value needs no quotes, whatever it holds. */
const REST_OF_LINE = /(?:[\p{L}\d]+(?: [\p{L}\d]+){1,9}|\S{4,200})(?=[ \t]*(?:[ \t]#.*)?$)/dmuy;
const IN_TAG = /[^<\s][^<\r\n]{3,199}(?=<\/)/dy;
/** A tag, an alias, a list or a map. */
const YAML_SYNTAX = /^(?:![a-z!]|[*&][a-z_-]+$|[[{].*[\]}]$|(?:true|false)$)/i;
/** As often as a secret, these name an option of a request or a piece of a grammar. */
const LOOSE_NAME = /(?:credentials?|authorization|bearer|^[Tt]oken|^PWD)$/;

type Value = Range & { value: string };
type Candidate = { start: number; value: string; isQuoted: boolean };
/** `at` is where its value starts, with its quote. */
type Name = { name: string; kind: string; separator: string; at: number };

export function* findNamedValues(text: string, source: Source): Generator<Span> {
  let sealed: Range[] | undefined;
  for (let match = matchAt(NAME, text, 0), next = 0; match; match = matchAt(NAME, text, next)) {
    next = match.index + match[0].length;
    const named = readName(text, match);
    if (!named) continue;
    const { kind } = named;
    const found = readValue(text, named.at);
    const literal = readLiteral(text, named, source);
    if (found && isSecret(named, found, source)) {
      const { start, value } = found;
      // A value in a YAML block may be wrapped.
      const run = /[|>][+-]?\r?\n/.test(named.separator) ? readRun(text, start) : undefined;
      next = Math.max(start + value.length, run?.end ?? 0);
      // In a SealedSecret's `encryptedData` no name holds a secret.
      sealed ??= [...findBlocks(text, SEALED_DATA)];
      const isSealed = overlapping(sealed, { start, end: start + 1 }).length > 0;
      const span = { kind, blocks: blocks(named, value, source, isSealed), start };
      // The literal may go on past a sign at which other text would end.
      if (literal && literal.end > next && !/^[&;,.)]/.test(text.charAt(next)))
        yield { ...span, end: literal.end, identity: value, values: [value, literal.value] };
      else yield { ...span, end: next, values: run && [value, ...run.lines] };
    } else if (literal && !PUBLIC_VALUE.test(literal.value)) yield { kind, blocks: false, ...literal };
    else if (found && found.value.length > MAX_REREAD_CHARS) next = found.start + found.value.length;
  }
}

/** Undefined unless the match of `NAME` ends a secret's name. */
function readName(text: string, match: RegExpExecArray): Name | undefined {
  const [whole, keyword = '', separator = ''] = match;
  const end = match.index + keyword.length;
  let start = match.index;
  while (end - start < 80 && /[\w.-]/.test(text.charAt(start - 1))) start--;
  const name = text.slice(start, end);
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  if (!kind || (PUBLIC_NAME.test(name) && !isPublishedName(name))) return undefined;
  return { name, kind, separator, at: match.index + whole.length };
}

/** The pattern's last group, or all that it matches. */
function valueAt(pattern: RegExp, text: string, at: number): Value | undefined {
  const [start = 0, end = 0] = matchAt(pattern, text, at)?.indices?.at(-1) ?? [];
  return start < end ? { start, end, value: text.slice(start, end) } : undefined;
}

function readValue(text: string, at: number): Candidate | undefined {
  const quoted = valueAt(QUOTED, text, at);
  if (quoted) return BETWEEN_STRINGS.test(quoted.value) ? undefined : { ...quoted, isQuoted: true };
  const bare = valueAt(BARE, text, at);
  if (!bare) return undefined;
  // A sentence's punctuation, and the `User` of a following `User Id=`, are not part of the value.
  const value = bare.value.replace(/;[A-Z][a-z]+$|[.,;:)}\]]{1,8}$/, '');
  return { start: bare.start, value, isQuoted: false };
}

function isSecret({ name, kind, separator }: Name, { value, isQuoted }: Candidate, source: Source): boolean {
  if (value.length < 6 || PUBLIC_VALUE.test(value)) return false;
  if (!isQuoted && !isBareValue(value, separator, source)) return false;
  const isVariable = /^[A-Z\d_-]+$/.test(name);
  // A comma, a space or a tag ties a value to its name only loosely.
  if (separator.includes(',') && !isVariable) return false;
  if (separator === ' ' && !/^--|bearer$/i.test(name) && !isVariable) return false;
  if (/^[ >]$|,/.test(separator)) return isKey(value, source);
  // An environment file holds no labels or names, so there even plain words are a password.
  const isSetting = isVariable && separator === '=' && !source.isCode && !source.isIllustration;
  if (kind === 'password' && isSetting && /^[A-Za-z]{8,}$/.test(value)) return !isPlaceholder(value);
  if (kind === 'password' || (isVariable && value.length >= 10 && kind === 'secret')) return isPassword(value, source);
  // A plain `token` is as often an id or a digest.
  if (kind === 'token' && !isVariable && !KEY_NAME.test(name) && ID_OR_DIGEST.test(value)) return false;
  return value.length >= 16 && isKey(value, source);
}

function isBareValue(value: string, separator: string, source: Source): boolean {
  // Long tokens hold dots and slashes too.
  if (!source.isCode && /^[\w+/=.-]{32,}$/.test(value) && looksGenerated(value)) return true;
  if (EXPRESSIONS.some((pattern) => pattern.test(value))) return false;
  // Code may still hold a query, a header or a command, in a string or a comment.
  if (source.isCode) return looksGenerated(value) && /^[\w+/=.~-]+$/.test(value);
  // A name with a number in it, such as `password2`, assigned the way code does it.
  return separator === '=' || !/^[a-z_]*(?:pass|pwd|secret|hash)[a-z_]*\d?$/i.test(value);
}

/** A name makes only a guess, which the file, the name or the value can speak against. */
function blocks({ name }: Name, value: string, source: Source, isSealed: boolean): boolean {
  // This provider's token has no prefix.
  if (AWS_SECRET_NAME.test(name) && /^[A-Za-z\d+/]{40}$/.test(value)) return true;
  const isEncrypted =
    ENCRYPTED_VALUE.test(value) || ((isSealed || ENCRYPTED_NAME.test(name)) && CIPHERTEXT.test(value));
  return !(source.isSample || source.isCatalogue || isPublicName(name) || isEncrypted || namesSecret(name, value));
}

/** Whether the value says where a secret is kept, as `prod/db/password-v2` and `STRIPE_KEY_2` do. */
function namesSecret(name: string, value: string): boolean {
  const pieces = value.split(/[_./:-]+|(?<=[a-z\d])(?=[A-Z][a-z]{2})/).filter(Boolean);
  if (pieces.length < 2 || pieces.some(looksGenerated) || !/^[\w./:-]+$/.test(value)) return false;
  if (REFERRING_NAME.test(name) && /^[a-z][a-z\d.-]+$/.test(value) && /[g-z]/.test(value)) return true;
  const isWord = (piece: string) => /^(?:[A-Z]?[a-z]+|[A-Z]+)\d{0,4}$|^\d+$|^[a-z]\d{1,2}[a-z]$/.test(piece);
  const isTypedAsPassword = /^[A-Z][a-z]/.test(value) || PASSWORD_WORD.test(value);
  return pieces.every(isWord) && SECRET_WORD.test(value) && !isTypedAsPassword;
}

/** A literal under a secret's name is always masked. The guesses above about its looks only decide whether it blocks. */
function readLiteral(text: string, { name, kind, separator, at }: Name, source: Source): Value | undefined {
  const isVariable = /^[A-Z\d_]+$/.test(name);
  const isExported = isVariable && separator === '=';
  // In a model's script, two made-up passwords must stay different.
  if (source.isCatalogue || LOOSE_NAME.test(name) || !(source.isFile || isExported)) return undefined;
  const isAssigned = /[:=>]/.test(separator) && !/^["'`] :|is:/.test(separator);
  if (!isAssigned && !(isVariable && separator.includes(','))) return undefined;

  const read = (pattern: RegExp, { unless }: { unless: RegExp }) => {
    const found = valueAt(pattern, text, at);
    return found && !unless.test(found.value) ? found : undefined;
  };
  let literal = read(QUOTED_LITERAL, { unless: BETWEEN_LITERALS });
  if (!source.isCode && !/["'`]/.test(text.charAt(at))) {
    if (separator === '>') literal ??= read(IN_TAG, { unless: YAML_SYNTAX });
    if (source.assignment?.test(separator)) literal ??= read(REST_OF_LINE, { unless: YAML_SYNTAX });
    if (isExported) literal ??= read(WORD, { unless: YAML_SYNTAX });
  }
  const value = literal?.value ?? '';
  const isWeakForKey = kind !== 'password' && kind !== 'secret' && value.length < 16 && !/\d/.test(value);
  const isNextInList = !isAssigned && /^[A-Z_]+$/.test(value);
  return isWeakForKey || isNextInList || isStandIn(value) || isLabel(value, isVariable) ? undefined : literal;
}

/** Words that speak of a secret, such as `auth.form.password`, or a sentence for a form's field. */
function isLabel(value: string, isVariable: boolean): boolean {
  const isWords = /^[\p{L} _./:-]+$/u.test(value) && !/\p{Lu}\p{Ll}?\p{Lu}\p{Ll}/u.test(value);
  if (isWords && /pass|pwd|secret|token|key/i.test(value)) return true;
  return !isVariable && /^\p{Lu}[\p{Ll}']+ \S+ |^\P{ASCII}+$/u.test(value);
}
