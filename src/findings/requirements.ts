/** What a scope asks for, as the ledger knows it. */

import { asClause } from '../text/words.ts';
import { type Checked, entriesOf, firstOf, type Ledger, type Span, tag } from './facts.ts';
import type { Requirement } from './finding.schema.ts';
import type { KnownFinding } from './open-findings.ts';

/** The name of the seat that checks a change against its scope. */
export const REQUIREMENTS = 'requirements';

/** Models copy words without their Markdown, with other quotation marks, or with another capital. */
function plainWords(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, '');
}

/** A test of whether words are copied from `scope`, perhaps with gaps that `...` marks. */
export function copiedFrom(scope: string): (asked: string) => boolean {
  const whole = plainWords(scope);
  return (asked) => {
    const pieces = asked
      .split(/\.{3,}|…/)
      .map(plainWords)
      .filter(Boolean);
    let at = 0;
    for (const piece of pieces) {
      const found = whole.indexOf(piece, at);
      if (found < 0) return false;
      at = found + piece.length;
    }
    return pieces.join('').length >= 2;
  };
}

type Words = { asked: string; item?: string | null };

export function requirementKey(branch: string | undefined, { asked, item }: Words): string {
  return tag(REQUIREMENTS, branch, plainWords(asked), plainWords(item ?? ''));
}

/** Two answers may copy more or less of one sentence. */
export function isSameRequirement(a: Words, b: Words): boolean {
  const overlaps = (x: string, y: string) => x.includes(y) || y.includes(x);
  return (
    overlaps(plainWords(a.asked), plainWords(b.asked)) && overlaps(plainWords(a.item ?? ''), plainWords(b.item ?? ''))
  );
}

export function isLeft({ status }: Pick<Requirement, 'status'>): boolean {
  return status === 'missing' || status === 'postponed';
}

/** The plan that is still a branch's scope, and its latest checklist. It ends when nothing of it is left. */
export function planOf(ledger: Ledger, branch: string | undefined): { text: string; entries: Checked[] } | undefined {
  const [planned] = entriesOf(ledger, 'planned', tag('plan of', branch));
  if (!planned?.fact.text) return undefined;
  const [checked] = firstOf(entriesOf(ledger, 'checked', tag('checked on', branch)), 1, ({ fact }) => fact.hasPlan);
  const entries = checked && checked.seq > planned.seq ? checked.fact.entries : undefined;
  return entries?.some(isLeft) === false ? undefined : { text: planned.fact.text, entries: entries ?? [] };
}

/** Leaves out the findings that lapsed with their scope. One of an earlier task is that task's, whatever is edited. */
export function withoutLapsed(ledger: Ledger, known: KnownFinding[], { baseTree }: Span): KnownFinding[] {
  if (known.every(({ finding }) => finding.asked === undefined)) return known;
  const lapsedAt = new Map([...ledger.tagged('lapsed')].reverse().map(({ subject, seq }) => [subject, seq]));
  return known.flatMap((one) => {
    if (one.finding.asked === undefined) return one;
    if ((lapsedAt.get(one.key) ?? 0) > one.seq) return [];
    const where = one.where === 'edited' && one.from.site.baseTree !== baseTree ? 'base' : one.where;
    return { ...one, where, hasCode: true };
  });
}

/** `"words" (item)` */
export function describeRequirement({ asked, item }: Words, maxChars: number): string {
  return `"${asClause(asked, maxChars)}"${item ? ` (${asClause(item, 200)})` : ''}`;
}
