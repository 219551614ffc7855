/** The dismissals that a team has committed. They are read with the settings, and from the same place. */
import { isMap, isSeq, parseDocument } from 'yaml';
import type { Dismissal, DismissedCode } from '../findings/dismissals.ts';
import { shorten } from '../text/words.ts';
import { refusalAt, refuseSlips } from './parse.ts';

export const SHARED_DISMISSALS = '.tribunal/dismissed.yaml';

const SEVERITIES = ['blocking', 'important', 'suggestion'];
const ADVICE = 'Fix or delete that entry; `tribunal dismiss ID --reason TEXT --share` writes one.';

/** Every value is read as text, so that an edit by hand cannot turn code into a number. */
export function parseDismissalsDocument(text: string) {
  return parseDocument(text, { prettyErrors: false, schema: 'failsafe' });
}

export function parseSharedDismissals(text: string): Dismissal[] {
  const file = { name: SHARED_DISMISSALS, text };
  const refusal = (offset: number, message: string) => refusalAt(file, offset, `${message}. ${ADVICE}`);
  const document = parseDismissalsDocument(text);
  const [error] = document.errors;
  // In a reason, a pasted character does no harm.
  refuseSlips(file, error && document);
  if (error) throw refusal(error.pos[0], shorten(error.message, 120));
  const { contents } = document;
  if (!contents || contents.toString() === '') return [];
  if (!isSeq(contents)) throw refusal(contents.range[0], 'the file must be a list of dismissals');
  return contents.items.map((item) => {
    const entry: Partial<Dismissal> = isMap(item) ? item.toJSON() : {};
    const fault = faultOf(entry);
    if (fault) throw refusal(item.range[0], fault);
    const places = entry.places?.map(({ file, code, around }) => ({ file, code, around: around ?? [] }));
    return { title: '', dismissedAt: '', ...entry, places } as Dismissal;
  });
}

const isText = (value: unknown) => typeof value === 'string';
const isTexts = (value: unknown) => value === undefined || (Array.isArray(value) && value.every(isText));

function faultOf({ id, reason, places, seats, categories, ...rest }: Partial<Dismissal>): string | undefined {
  const unknown = Object.keys(rest).find((key) => !['title', 'dismissedAt', 'severity'].includes(key));
  if (unknown) return `a dismissal has no \`${shorten(unknown, 40)}\``;
  if (!id || !reason || ![id, reason, ...Object.values(rest)].every(isText))
    return 'a dismissal needs an `id` and a `reason`, as text';
  if (!SEVERITIES.includes(rest.severity ?? 'blocking')) return `\`severity\` is one of ${SEVERITIES.join(', ')}`;
  if (![seats, categories].every(isTexts)) return '`seats` and `categories` must be lists of names';
  const isPlace = (place: DismissedCode | null) => isText(place?.file) && isText(place?.code) && isTexts(place?.around);
  if (Array.isArray(places) && places.every(isPlace)) return undefined;
  return '`places` must be a list, each with a `file` and its `code`';
}
