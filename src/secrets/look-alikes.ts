// Tells a secret from what only stands where one would. Callers bound the length of every value.
import type { Source } from './source.ts';
import { decodeBase64, MASK } from './span.ts';

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** One of these anywhere in a value says that it is made up. */
const PLACEHOLDER_WORDS = wordSet(`your yours example sample dummy fake mock mocked test testing placeholder redacted
  masked changeme changeit change replace insert todo fixme invalid wrong expired demo here foo foobar xxx`);

/** A value made of nothing but these and numbers is a default or a stand-in. */
const STOCK_WORDS =
  wordSet(`password passwd pass pwd pw secret token key api access auth admin root user username my the
  a new old some dev local default guest none null abc xyz bar baz qwerty postgres mysql redis mongo db value string
  required optional disabled enabled undefined hashed varchar text`);

const REFERENCE =
  /\$[{(]|\{\{|#\{|<%|%\(|%[sdvq]\b|\{[\w.]*\}|^\$[\w.:]+$|^\$\w+[$/]|^%\w+%$|^<.*>$|^\[.*\]$|^__\w+__$|^@\w+[./:][\w./:-]+$|^@\w+@$|^ENC[[(]/;
const INTERPOLATION = /\$\{[^}]+\}|\$\([a-zA-Z]|\{\{.*\}\}|#\{.*\}|<%.*%>|^\$[A-Z_\d]+$|^ENC[[(]/;
const LEET_PASSWORD = /^p[a@4][s$5]{2}w[o0]rd\d*!?$/i;
const LOCATION =
  /^(?:[a-z][\w+]*:\/\/|[au]rn:|vault:|(?:\.{1,2}|~)\/|\/[a-z_.-]+\/|[A-Z]:\\)|\.(?:json|ya?ml|txt|pem|key|env)$/;
const ELISION = /\.\.\.|\*\*\*|x{5}|X{5}|\[masked\]/;
const DIGEST = /^(?:sha\d{1,3}|md5|h1|pbkdf2\w*|scrypt)[-:$]/i;
const QUANTITY = /^[~^<>=v]{0,2}\d+\.\d+[.-]|^[\d.]+[a-z%]{1,3}$|^workspace:/;
const TOKEN_PLACEHOLDER = /example|placeholder|redacted|changeme|x{6}|[_-](?:your|fake|dummy|mock)|[_-]here$/i;
const TYPED_BY_HAND = /12345|abcdef|abc123|[_-]test[_-](?![a-z\d]{24})/i;
/** Bundlers copy variables with these prefixes into the page that every visitor gets. */
const PUBLISHED_NAME = /(?:^|\W)(?:(?:[A-Z]+_)?PUBLIC|VITE|REACT_APP|VUE_APP|NG_APP|GATSBY|STORYBOOK)_[A-Z\d_]+$/;
const PUBLIC_KEY_NAME = /(?:anon|publishable|browser|search[_.-]?only|docsearch)[_.-]?(?:api)?[_.-]?(?:key|token)$/i;

export const isPublishedName = (name: string) => PUBLISHED_NAME.test(name) && !/(?:NON|NOT?)_PUBLIC/.test(name);
export const isPublicName = (name: string) => isPublishedName(name) || PUBLIC_KEY_NAME.test(name);

const wordsOf = (value: string) =>
  (value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
const isOtherThing = (value: string) => [LOCATION, DIGEST, QUANTITY].some((form) => form.test(value));
const isFiller = (value: string) =>
  [REFERENCE, ELISION, LEET_PASSWORD].some((form) => form.test(value)) || isCounting(value);

/** Whether most of the value repeats a character or counts up, as `aaaa` and `abcd1234` do. */
function isCounting(value: string): boolean {
  let steps = 0;
  for (let index = 1; index < value.length; index++) {
    const step = value.charCodeAt(index) - value.charCodeAt(index - 1);
    if (step === 0 || step === 1) steps++;
  }
  return steps >= value.length * 0.55;
}

export function isPlaceholder(value: string): boolean {
  // Spaces and other alphabets mark a label or a message.
  if (/\s/.test(value) || (/[^!-~]/.test(value) && !looksGenerated(value))) return true;
  const words = wordsOf(value);
  // A long random value spells a short word now and then.
  const isTelling = (word: string) => PLACEHOLDER_WORDS.has(word) && (word.length > 3 || words.length < 6);
  return (
    isOtherThing(value) || isFiller(value) || words.some(isTelling) || words.every((word) => STOCK_WORDS.has(word))
  );
}

/** Whether the value is surely no secret. It asks more than `isPlaceholder`, since such a value is not even masked. */
export function isStandIn(value: string): boolean {
  if (isOtherThing(value) || INTERPOLATION.test(value) || value.includes(MASK)) return true;
  if (looksGenerated(value) && !isCounting(value)) return false;
  const words = wordsOf(value);
  const isMadeUp = (word: string) => PLACEHOLDER_WORDS.has(word) || STOCK_WORDS.has(word);
  return isFiller(value) || (words.length > 0 && words.every(isMadeUp) && /^[ -~]+$/.test(value));
}

/** Whether a machine drew the value: words that people type are longer than the runs of letters in random text. */
export function looksGenerated(value: string): boolean {
  if (value.length < 12 || new Set(value).size < 6) return false;
  if (/^[\da-f-]+$/i.test(value)) return /\d/.test(value);
  const numbers = value.match(/\d+/g)?.length ?? 0;
  if (numbers >= 4 && /^[A-Za-z\d]+$/.test(value)) return true;
  const words = wordsOf(value);
  const spoken = words.filter((word) => word.length > 3 && /[aeiouy]/i.test(word) && !/[^aeiouy]{4}/i.test(word));
  const pieces = words.length + numbers;
  // Without a digit it may be a name in camel case, which has more vowels than chance gives.
  const vowels = value.match(/[aeiou]/gi)?.length ?? 0;
  const isMixed = /\d/.test(value) || (/[a-z][A-Z]/.test(value) && vowels < value.length * 0.3);
  return isMixed && pieces >= 5 && spoken.join('').length < value.length * 0.6;
}

/** Whether a value under the name of a key or token is one. */
export function isKey(value: string, source: Source): boolean {
  if (!looksGenerated(value) || isPlaceholder(value)) return false;
  if (source.isIllustration && TYPED_BY_HAND.test(value)) return false;
  // Basic authentication and Kubernetes hold base64, of stand-ins as much as of secrets.
  const decoded = decodeBase64(value);
  return !/^[!-~]{6,}$/.test(decoded) || !isPlaceholder(decoded);
}

/** Whether a value under a password's name is one, rather than a name, a label or a stand-in. */
export function isPassword(value: string, source: Source): boolean {
  if (source.isIllustration) return isKey(value, source);
  if (value.length < 6 || isPlaceholder(value) || /^[a-z_-]+[_-]123\d*$/.test(value)) return false;
  const isPassphrase = /^(?:[a-z]{3,}-){3,}[a-z]{3,}$|^[a-z]{16,}$/.test(value) && !/pass|token|key/.test(value);
  return isPassphrase || looksGenerated(value) || /\d|[A-Za-z][!@#$%^&*+=?~]+[A-Za-z]/.test(value);
}

/** A vendor's prefix is strong evidence, so only a plain sign clears such a token. */
export function isDummyToken(token: string, source: Source): boolean {
  if (TOKEN_PLACEHOLDER.test(token) || /(.)\1{11}/.test(token)) return true;
  return source.isIllustration && (isCounting(token) || TYPED_BY_HAND.test(token));
}
