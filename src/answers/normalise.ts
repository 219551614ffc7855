/** Rewrites what has one meaning into the contract's spelling. Everything else is left for the schema to refuse. */

export type Fields = Record<string, unknown>;

export const SEVERITY_WORDS = {
  blocking: ['blocking', 'blocker', 'critical', 'high', 'severe'],
  important: ['important', 'major', 'medium', 'moderate', 'warning'],
  suggestion: ['suggestion', 'nit', 'nitpick', 'minor', 'low', 'info', 'trivial', 'style'],
};
const DECISION_WORDS = {
  accepted: ['accepted', 'accept'],
  deferred: ['deferred', 'defer'],
  rejected: ['rejected', 'reject'],
};

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const fileOf = (fields: Fields) => fields.file ?? fields.path ?? fields.filename ?? fields.file_path;
const quoteOf = (fields: Fields) => asText(fields.quote ?? fields.snippet ?? fields.code);
const defined = (fields: Fields) => Object.fromEntries(Object.entries(fields).filter(([, one]) => one !== undefined));

/** Text may come as a list of its lines. */
const asText = (value: unknown) =>
  Array.isArray(value) && value.every((line) => typeof line === 'string') ? value.join('\n') : value;

/** Keys in lower case. Models write `null` for an optional field that they mean to leave out. */
export function fieldsOf(value: unknown): Fields {
  const entries = isFields(value) ? Object.entries(value) : [];
  const lowered = entries.map(([key, inner]) => [key.toLowerCase(), inner] as const);
  const isAmbiguous = new Map(lowered).size < entries.length;
  return Object.fromEntries((isAmbiguous ? entries : lowered).filter(([, inner]) => inner !== null));
}

/** A list of one may be written as its item. */
export function asList(value: unknown, normalise = (item: Fields): unknown => item): unknown {
  const list = isFields(value) && Object.keys(value).length > 0 ? [value] : value;
  return Array.isArray(list) ? list.map((item) => (isFields(item) ? normalise(item) : item)) : list;
}

export function normaliseFinding(given: Fields): Fields {
  const fields = fieldsOf(given);
  // The line is only a hint, so its first number will do, and with none it is left out.
  const digits = /\d{1,9}/.exec(JSON.stringify(fields.line ?? fields.lines ?? ''));
  const anyText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return defined({
    severity: wordFor(fields.severity, SEVERITY_WORDS),
    category: anyText(asText(fields.category)),
    file: fileOf(fields),
    line: digits ? Number(digits[0]) : undefined,
    quote: quoteOf(fields),
    title: asText(fields.title ?? fields.summary),
    scenario: asText(fields.scenario ?? fields.description),
    fix: anyText(asText(fields.fix)),
  });
}

/** `known` holds the ids that were raised. A script and a replacement are passed on as they were given. */
export function normaliseDecision(given: Fields, known: Set<string>): Fields {
  const fields = fieldsOf(given);
  const { repro, replacement } = given;
  const decision = wordFor(fields.decision, DECISION_WORDS);
  const word = wordFor(fields.severity, SEVERITY_WORDS);
  const isNone = decision !== 'accepted' && typeof word === 'string' && /^(?:|-|none|n\/a)$/i.test(word);
  const [first, more = []] = [fields.ids, fields.id].flatMap((ids) => (ids === undefined ? [] : [idsOf(ids, known)]));
  const listed = new Set(first);
  const ids = first?.concat(more.filter((id) => !listed.has(id)));
  const grounds = { reason: asText(fields.reason), evidence: evidenceOf(fields.evidence) };
  return defined({ ids, decision, severity: isNone ? undefined : word, ...grounds, repro, replacement });
}

function wordFor(given: unknown, words: Record<string, string[]>): unknown {
  const text = asText(given);
  const word = typeof text === 'string' ? text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') : '';
  return Object.keys(words).find((meaning) => words[meaning]?.includes(word)) ?? given;
}

function idsOf(given: unknown, known: Set<string>): unknown[] {
  const readingsOf = (name: string) => [name, name.trim(), name.trim().toUpperCase(), `F${name.trim()}`];
  return [given].flat().flatMap((id): unknown[] => {
    if (typeof id !== 'string' && typeof id !== 'number') return [id];
    const names = known.has(String(id)) ? [String(id)] : String(id).split(',');
    return names.map((name) => readingsOf(name).find((reading) => known.has(reading)) ?? name);
  });
}

function evidenceOf(value: unknown): unknown {
  const only: unknown = Array.isArray(value) && value.length <= 1 ? value[0] : value;
  const quote = isFields(only) ? quoteOf(fieldsOf(only)) : only;
  if (quote === undefined || (typeof quote === 'string' && quote.trim() === '')) return undefined;
  return isFields(only) ? defined({ file: fileOf(fieldsOf(only)), quote }) : only;
}
