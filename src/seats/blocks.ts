/** The pieces that prompts are made of. */
import type { LineRange } from '../findings/quotes.ts';
import { digest } from '../system/digest.ts';
import { shorten } from '../text/words.ts';

/** Untrusted text under a title, if there is any. The tag holds its hash, so it cannot close it, and equal text caches. */
export function section(title: string, name: string, text: string | undefined): string[] {
  if (!text) return [];
  const tag = `${name}-${digest(text).slice(0, 12)}`;
  return [`# ${title}\n<${tag}>\n${text.trimEnd()}\n</${tag}>`];
}

export const fileHeading = (path: string, note = '') => `==> ${JSON.stringify(path)}${note && ` (${note})`} <==`;

/** The numbered lines within `radius` of any range. */
export function excerpt(text: string, ranges: readonly LineRange[], radius = 0): string {
  const lines = text.replace(/\n$/, '').split('\n');
  const shown: string[] = [];
  let next = 1;
  for (const { first, last } of ranges.toSorted((a, b) => a.first - b.first)) {
    if (first - radius > next && shown.length > 0) shown.push('…');
    for (next = Math.max(next, first - radius); next <= Math.min(last + radius, lines.length); next++)
      shown.push(`${next}: ${shorten(lines[next - 1] ?? '', 500)}`);
  }
  return shown.join('\n');
}

/**
 * Fits items into a budget, smallest first, each in the fullest of its forms that its share allows.
 * `forms` are lazy and go from fullest to briefest; an item with none that fits is left out.
 */
export function fitBudget(items: readonly { size: number; forms: (() => string)[] }[], budgetChars: number): string {
  const fitted = new Map<unknown, string>();
  let room = budgetChars;
  for (const [index, item] of items.toSorted((a, b) => a.size - b.size).entries()) {
    // In a large change a fair share is too small for anything, and some context is better than none.
    const share = Math.min(room, Math.max(room / (items.length - index), budgetChars / 20));
    for (const form of room < 100 ? [] : item.forms) {
      const text = `${form().trimEnd()}\n`;
      if (text.length > share) continue;
      fitted.set(item, text);
      room -= text.length;
      break;
    }
  }
  return items.map((item) => fitted.get(item) ?? '').join('');
}
