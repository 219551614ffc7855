// Secrets known by the form around them: private keys, URLs, logins and Kubernetes Secrets.
import { unescape as decodePercents } from 'node:querystring';
import { readRun } from './encoded.ts';
import { isKey, isPassword, isPlaceholder, looksGenerated } from './look-alikes.ts';
import type { Source } from './source.ts';
import { decodeBase64, MASK, matchAt, type Range, type Span, textOf } from './span.ts';

const MARKER = /-{4,5} ?(BEGIN|END) ?(?:[A-Z\d]{1,12} ){0,3}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
const LONG_LINE = /[A-Za-z\d+/]{24,2048}={0,2}/g;
const ANY_LINE = /[A-Za-z\d+/]{8,2048}={0,2}/g;
const SHORT_LAST_LINE = /^[^\w\n]{0,8}\n[^\w\n]{0,40}[A-Za-z\d+/]{2,24}={0,2}(?=["'\r\n]|$)/;
const ARMOUR_HEADER = /(?:Proc-Type|DEK-Info|Version|Comment): [\w ,.:/-]{1,80}/g;
/** What shows the format, and what stands before each private part: a JSON web key, .NET's XML, PuTTY's file. */
const KEY_FIELDS: readonly (readonly [sign: string, field: RegExp])[] = [
  ['kty', /: ?\\?["'](?=[\w-]{32})(?<=[\s{,"'](?:[dpqk]|d[pq]|qi)\\?["']?: ?\\?["'])/g],
  ['<RSAKeyValue', /<(?:[DPQ]|D[PQ]|InverseQ)>/g],
  ['PuTTY-User-Key-File', /Private-Lines: \d{1,3}\s{1,40}/g],
];
const MAX_KEY_CHARS = 65_536;
/** An Ed25519 key, the shortest, has 64. */
const MIN_BODY_CHARS = 48;
/** Room for the `Proc-Type:` and `Comment:` lines before the body. */
const MAX_PREAMBLE_CHARS = 240;
/** Room for the indent, quotes or log prefix between two lines. */
const MAX_GAP_CHARS = 80;

// No part may hold a slash, so one attempt never reads past the next `://`.
const URL_LOGIN = /:\/\/([^\s:/"'`]{0,256}):([^\s/"'`<>]{1,256})@([\w.-]{0,256})/g;
const NOT_A_REAL_HOST = /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example|test|invalid|localhost|host|domain)(?:\.\w+)?$/;
const LOGIN =
  /(?: (?:-u|--user) ["']?[\w.@-]{1,64}:|login \S{1,64}\s{1,20}password )([^\s"'`]{12,256})|(?:Basic |"auth\\?": ?\\?")([A-Za-z\d+/]{12,4096}={0,2})/g;

const SECRET_KIND = /\bkind["']?: ?["']?Secret\b/;
const SECRET_DATA = /(?<![\w-])data["']?:[ \t]*(?:(\{)|\r?\n)/g;
export const SEALED_DATA = /(?<![\w-])encryptedData["']?:[ \t]*(?:(\{)|\r?\n)/g;
const ENTRY = /(?<!id["']?|user(?:name)?["']?): ?["']?([A-Za-z\d+/]{16,4096}={0,2})(?=["'\s]|$)/gi;

/** Finds PEM and PGP keys of any type. Each header reads only up to the next marker, so no text is read twice. */
export function findPrivateKeys(text: string, source: Source): Span[] {
  const markers = text.includes('PRIVATE KEY') ? [...text.matchAll(MARKER)] : [];
  return markers.flatMap((marker, at) => (marker[1] === 'BEGIN' ? readKey(text, source, marker, markers[at + 1]) : []));
}

function readKey(text: string, source: Source, header: RegExpExecArray, next?: RegExpExecArray): Span[] {
  const from = header.index + header[0].length;
  const raw = text.slice(from, Math.min(next?.index ?? text.length, from + MAX_KEY_CHARS));
  // This keeps every offset, and stops the `n` of an escaped line end from joining the next line.
  const region = raw.replaceAll('\\n', '\r\n').replaceAll('\\r', '  ');
  const bodyEnd = findBodyEnd(region);
  const body = region.slice(0, bodyEnd).match(LONG_LINE)?.join('') ?? '';
  if (body.length < MIN_BODY_CHARS || !/[A-Z]/.test(body) || /^(.)\1+$|xxxxxx|XXXXXX/.test(body)) return [];

  const isClosed = next?.[1] === 'END' && next.index - from - bodyEnd <= 2 * MAX_GAP_CHARS;
  const key = isClosed ? region : region.slice(0, bodyEnd) + (SHORT_LAST_LINE.exec(region.slice(bodyEnd))?.[0] ?? '');
  // A diff's `+` is a base64 character too.
  const values = (key.match(ANY_LINE) ?? []).map((line) => line.replace(/^\++/, ''));
  const blocks = !source.isSample || holdsWords(key);
  const end = from + key.length + (isClosed ? next[0].length : 0);
  return [{ kind: 'private key', blocks, start: header.index, end, identity: values.join(''), values }];
}

/** No reviewer sees what is masked, so code between the lines of a sample key must not pass. Its last two may be short. */
function holdsWords(key: string): boolean {
  const rest = key.replace(ARMOUR_HEADER, '').replace(LONG_LINE, '');
  return (rest.match(/[A-Za-z\d][A-Za-z\d+/]+/g) ?? []).length > 2;
}

function findBodyEnd(region: string): number {
  let end = 0;
  for (const line of region.matchAll(LONG_LINE)) {
    const gap = region.slice(end, line.index);
    if (gap.length > (end === 0 ? MAX_PREAMBLE_CHARS : MAX_GAP_CHARS) || gap.includes(MASK)) break;
    // Code that only names the header has words after it, where a key has line ends and `Name: value` lines.
    if (end === 0 && /[a-z]{3}[(.=;]|[a-z]{2} [a-z]{2}/.test(gap.replace(/: .*/g, '')) && !/^\W*MI/.test(line[0]))
      break;
    end = line.index + line[0].length;
  }
  return end;
}

/** Finds the private parts of keys that are written as named fields. */
export function* findKeyFields(text: string, source: Source): Generator<Span> {
  for (const [sign, field] of KEY_FIELDS) {
    for (const match of text.includes(sign) ? text.matchAll(field) : []) {
      const { lines, ...range } = readRun(text, match.index + match[0].length);
      if (looksGenerated(lines[0]?.slice(0, 200) ?? ''))
        yield { kind: 'private key', blocks: !source.isSample, ...range, values: lines };
    }
  }
}

export function* findUrlPasswords(text: string, source: Source): Generator<Span> {
  for (const { 1: user = '', 2: password = '', 3: host = '', index } of text.matchAll(URL_LOGIN)) {
    const start = index + '://'.length;
    const colon = start + user.length;
    if (password === 'x-oauth-basic') {
      if (looksGenerated(user) && !isPlaceholder(user)) yield { kind: 'GitHub token', blocks: true, start, end: colon };
    } else if (password !== user && isUrlPassword(decodePercents(password), host, source))
      yield { kind: 'password in a URL', blocks: !source.isSample, start: colon + 1, end: colon + 1 + password.length };
  }
}

function isUrlPassword(password: string, host: string, source: Source): boolean {
  // A port, then a query that holds an address; or a regular expression for URLs.
  if (/^\d+[?#,]|[\\[]/.test(password)) return false;
  if (isPassword(password, source)) return true;
  // Before a real host, even a plain word is a password.
  return !source.isIllustration && !NOT_A_REAL_HOST.test(host) && password.length >= 6 && !isPlaceholder(password);
}

/** Finds the password after a user's name in a command or in .netrc, and `user:password` in base64. */
export function* findLogins(text: string, source: Source): Generator<Span> {
  for (const { 0: whole, 1: plain, 2: encoded = '', index } of text.matchAll(LOGIN)) {
    const password = plain ?? /^[\w.@$+-]*:([!-~]+)\n?$/.exec(decodeBase64(encoded))?.[1];
    const value = plain ?? encoded;
    const end = index + whole.length;
    if (password && (plain ? isKey : isPassword)(password, source))
      yield { kind: 'password', blocks: !source.isSample, start: end - value.length, end, values: [value, password] };
  }
}

/** In a Secret any name may hold a secret, so this finds the values under `data` that decode to something generated. */
export function* findSecretData(text: string, source: Source): Generator<Span> {
  let offset = 0;
  for (const document of SECRET_KIND.test(text) ? text.split(/^(?=---)/m) : []) {
    for (const block of SECRET_KIND.test(document) ? findBlocks(document, SECRET_DATA) : []) {
      for (const { 0: entry, 1: value = '', index } of textOf(document, block).matchAll(ENTRY)) {
        const decoded = decodeBase64(value);
        const end = offset + block.start + index + entry.length;
        if (/^[\w+/=-]+\n?$/.test(decoded) && isKey(decoded.trimEnd(), source))
          yield { kind: 'value of a Kubernetes Secret', blocks: !source.isSample, start: end - value.length, end };
      }
    }
    offset += document.length;
  }
}

/** A block ends at its closing brace, or at the first line that is indented no deeper than its name. */
export function* findBlocks(text: string, opening: RegExp): Generator<Range> {
  for (let match = matchAt(opening, text, 0), end = 0; match; match = matchAt(opening, text, end)) {
    const start = match.index + match[0].length;
    const indent = match[1] ? 0 : match.index - text.lastIndexOf('\n', match.index) - 1;
    const closing = match[1] ? /\}/g : new RegExp(String.raw`^ {0,${Math.min(indent, 80)}}[^\s#]`, 'gm');
    end = matchAt(closing, text, start)?.index ?? text.length;
    yield { start, end };
  }
}
