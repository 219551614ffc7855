import { createHash } from 'node:crypto';
import { findKeyFields, findLogins, findPrivateKeys, findSecretData, findUrlPasswords } from './credentials.ts';
import { findEncoded } from './encoded.ts';
import { findNamedValues } from './named-values.ts';
import { describeSource } from './source.ts';
import { identityOf, mergeOverlaps, overlapping, type Span, valuesOf } from './span.ts';
import { findTokens } from './tokens.ts';

/** The most specific first, since that one names a value that several find. */
const RULES = [
  findPrivateKeys,
  findTokens,
  findUrlPasswords,
  findNamedValues,
  findLogins,
  findKeyFields,
  findSecretData,
];
/** A Kubernetes pull secret is base64 that holds base64, and a backup of it may be encoded once more. */
const MAX_LAYERS = 3;

export interface SecretHit extends Omit<Span, 'identity' | 'values'> {
  /** Counted from 1. */
  line: number;
  endLine: number;
  /** Names the value, wherever it stands, without holding it. */
  fingerprint: string;
}

/** Gives the hits in order of place; none overlap. The path, relative to the repository, tells code from tests and docs. */
export async function scanSecrets(text: string, path?: string): Promise<SecretHit[]> {
  return describeHits(text, await findSecrets(text, path));
}

/** Gives the secrets in order of place; none overlap. `layers` is how many times over a value is decoded. */
export async function findSecrets(text: string, path?: string, layers = MAX_LAYERS): Promise<Span[]> {
  if (!text) return [];
  const source = describeSource(path);
  const spans: Span[] = [];
  for (const rule of RULES) for (const span of await rule(text, source)) spans.push(span);
  const plain = mergeOverlaps(spans, blockIfEither);
  if (layers === 0) return plain;
  return addEncoded(text, plain, await findEncoded(text, source, (decoded) => findSecrets(decoded, path, layers - 1)));
}

function blockIfEither(first: Span, next: Span): Span {
  return next.blocks && !first.blocks ? { ...first, kind: next.kind, blocks: true } : first;
}

/** A plain hit keeps its place, and so its fingerprint, which a user may have allowed. An encoded one gets the rest. */
function addEncoded(text: string, plain: readonly Span[], encoded: readonly Span[]): Span[] {
  const spans = [...plain];
  for (const span of encoded) {
    let { start, values = [] } = span;
    const addUpTo = (end: number) => {
      if (!/\w/.test(text.slice(start, end))) return;
      spans.push({ ...span, start, end, values });
      values = [];
    };
    for (const other of overlapping(plain, span)) {
      addUpTo(other.start);
      start = other.end;
      if (span.kind === `encoded ${other.kind}`) continue;
      Object.assign(other, blockIfEither(other, span), { values: [...valuesOf(text, other), ...values] });
      values = [];
    }
    addUpTo(span.end);
  }
  return spans.sort((a, b) => a.start - b.start);
}

export function describeHits(text: string, spans: readonly Span[]): SecretHit[] {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  const advanceTo = (offset: number): number => {
    for (; lineEnd !== -1 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
  return spans.map((span) => {
    const { kind, blocks, start, end } = span;
    const hash = createHash('sha256').update(`tribunal secret\0${identityOf(text, span)}`);
    // The prefix keeps YAML from reading it as a number.
    const fingerprint = `s${hash.digest('hex').slice(0, 16)}`;
    return { kind, blocks, start, end, line: advanceTo(start), endLine: advanceTo(end - 1), fingerprint };
  });
}
