import { type Fields, fieldsOf, isFields } from './normalise.ts';
import { type Segment, splitJson } from './split-json.ts';

/** Only at the very start is the tag the model's own. Anywhere else it may be quoted from the code. */
const DRAFT = /^\s*<(think|thinking|thought|reasoning)>[\s\S]*?(?:<\/\1>|$)/i;

/** Prose often restates the format as `{"findings": [...]}`. */
const RESTATED_FORMAT = /\{\s*"\w+"\s*:\s*\[\s*(?:\.\.\.|…)\s*\]\s*\}/g;
/** The start of inline code, a quotation or a comment. */
const SETS_OFF = /(?:(?<!`)`|["'“‘]|(?:\/\/|\/\*|<!--|#|\n>) ?)$/;

const withoutFences = (text: string) =>
  text.replace(/(?:`+|~{3,})(?: ?json[5c]?\b|js\b|javascript\b|text\b)?/gi, '').trim();
const letters = (text: string) => text.replace(/\\[nrt]|[^\p{L}]/gu, '').toLowerCase();

/** An answer in segments. `draft` is the reasoning that some models print first. */
export function splitAnswer(text: string): { draft: Segment[]; final: Segment[] } {
  const draft = DRAFT.exec(text)?.[0] ?? '';
  const source = text.slice(draft.length);
  // Elsewhere `[]` is just code.
  const isEmptyList = /^\[\s*\]$/.test(withoutFences(source));
  const final: Segment[] = isEmptyList ? [{ kind: 'json', source, value: [], comments: [] }] : splitJson(source);
  return { draft: splitJson(draft), final };
}

/**
 * Finds the one object with `key` in an answer, or the bare list that stands for it: alone, fenced or amid prose.
 * A broken object with that key spoils the answer, or a cut-off list could hide behind an empty one.
 * `shown` is the prompt: an object that stands in it, and that the answer only talks about, was planted there.
 */
export function findJson(text: string, key: string, shown = ''): { value: Fields; prose: string } | { error: string } {
  const { final } = splitAnswer(text);
  if (final.some(({ kind }) => kind === 'cut-off')) return { error: 'the JSON object is cut off' };
  const broken = final.map(({ kind, source }) => (kind === 'json' ? '{}' : source)).join('');
  const label = new RegExp(String.raw`["'”’]${key}["'”’]\s*:|\b${key}["'”’]?\s*:\s*\[\s*\{`, 'i');
  if (label.test(broken.replace(RESTATED_FORMAT, '')))
    return { error: `the JSON object with "${key}" is cut off or malformed` };

  const found = final.filter((segment) => segment.kind === 'json');
  const keyed = found.filter(({ value }) => isFields(value) && key in fieldsOf(value));
  const answers = keyed.length > 0 ? keyed : found.filter(({ value }) => Array.isArray(value));
  const chosen = answers[0] ?? found[0];
  if (!chosen) return { error: 'there is no JSON object' };
  if (new Set(answers.map(({ value }) => canonical(value))).size > 1)
    return { error: 'there are two JSON objects that disagree' };

  const comments = new Map<Segment, string>(answers.map((copy) => [copy, copy.comments.join('\n')]));
  const prose = withoutFences(final.map((segment) => comments.get(segment) ?? segment.source).join(' '));
  const isSetOff = final.every((one, at) => !comments.has(one) || SETS_OFF.test(final[at - 1]?.source.slice(-5) ?? ''));
  if (answers.length > 0 && prose && (isSetOff || (shown && letters(shown).includes(letters(chosen.source)))))
    return { error: 'the JSON object is only quoted. Give your own, with no text around it' };
  return { value: isFields(chosen.value) ? fieldsOf(chosen.value) : { [key]: chosen.value }, prose };
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    isFields(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}
