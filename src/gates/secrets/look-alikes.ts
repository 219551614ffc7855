// Tells a secret from what only stands where one would. Callers bound the length of every value.
import type { Source } from './source.ts';

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** One of these anywhere in a value says that it is made up. */
const PLACEHOLDER_WORDS = wordSet(`your yours example sample dummy fake mock mocked test testing placeholder redacted
  masked changeme changeit change replace insert todo fixme invalid wrong expired demo here foo foobar xxx`);

/** A value made of nothing but these and numbers is a default or a stand-in. */
const STOCK_WORDS =
  wordSet(`password passwd pass pwd pw secret token key api access auth admin root user username my the
  a new old some dev local default guest none null abc xyz bar baz qwerty postgres mysql redis mongo db value string`);

const REFERENCE =
  /\$[{(]|\{\{|#\{|<%|%\(|%[sdvq]\b|\{[\w.]*\}|^\$[\w.:]+$|^\$\w+[$/]|^%\w+%$|^<.*>$|^\[.*\]$|^__\w+__$|^@[\w./:-]+@?$|^ENC[[(]/;
const LOCATION =
  /^(?:[a-z][\w+]*:\/\/|arn:|vault:|(?:\.{1,2}|~)\/|\/[a-z_.-]+\/|[A-Z]:\\)|\.(?:json|ya?ml|txt|pem|key|env)$/;
const ELISION = /\.\.\.|\*\*\*|x{5}|X{5}|\[masked\]/;
const DIGEST = /^(?:sha\d{1,3}|md5|h1|pbkdf2\w*|scrypt)[-:$]/i;
const TOKEN_PLACEHOLDER = /example|placeholder|redacted|changeme|x{6}|[_-](?:your|fake|dummy|mock)|[_-]here$/i;

export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

function splitWords(value: string): string[] {
  return value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
}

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
  if (/[^!-~]/.test(value)) return true;
  if ([REFERENCE, LOCATION, ELISION, DIGEST].some((pattern) => pattern.test(value)) || isCounting(value)) return true;
  const words = splitWords(value).map((word) => word.toLowerCase());
  // A long random value spells a short word now and then.
  const isTelling = (word: string) => PLACEHOLDER_WORDS.has(word) && (word.length > 3 || words.length < 6);
  return (
    words.some(isTelling) || words.every((word) => STOCK_WORDS.has(word)) || /^p[a@4][s$5]{2}w[o0]rd\d*!?$/i.test(value)
  );
}

/** Whether a machine drew the value: words that people type are longer than the runs of letters in random text. */
export function looksGenerated(value: string): boolean {
  if (value.length < 12 || new Set(value).size < 6) return false;
  if (/^[\da-f-]+$/i.test(value)) return /\d/.test(value);
  const words = splitWords(value);
  const spoken = words.filter((word) => word.length > 3 && /[aeiouy]/i.test(word) && !/[^aeiouy]{4}/i.test(word));
  const pieces = words.length + (value.match(/\d+/g)?.length ?? 0);
  const isMixed = /\d/.test(value) || (value.length >= 20 && /[a-z][A-Z]/.test(value));
  return isMixed && pieces >= 5 && spoken.join('').length < value.length * 0.55;
}

/** Whether a value under a password's name is one, rather than a name, a label or a stand-in. */
export function isPassword(value: string, source: Source): boolean {
  if (value.length < 6 || isPlaceholder(value)) return false;
  if (source.isIllustration) return looksGenerated(value);
  return looksGenerated(value) || /\d|[A-Za-z][!@#$%^&*+=?~]+[A-Za-z]/.test(value) || isPassphrase(value);
}

function isPassphrase(value: string): boolean {
  return /^(?:[a-z]{3,}-){3,}[a-z]{3,}$|^[a-z]{20,}$/.test(value) && !/pass|secret|token|key/.test(value);
}

/** A vendor's prefix is strong evidence, so only a plain sign clears such a token. */
export function isDummyToken(token: string, source: Source): boolean {
  if (TOKEN_PLACEHOLDER.test(token) || /(.)\1{11}/.test(token)) return true;
  return source.isIllustration && (isCounting(token) || /1234567|abcdefg|[_-]test/i.test(token));
}
