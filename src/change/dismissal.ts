import { type Dismissal, linesAround } from '../findings/dismissals.ts';
import type { Citation, JudgedFinding } from '../findings/finding.schema.ts';
import type { Masker } from '../secrets/masker.ts';
import { digest } from '../system/digest.ts';
import type { Repo } from './git.ts';
import { readFiles } from './objects.ts';

/** Remembers the code that a finding and its duplicates cite. `mask` keeps a secret out of what is stored. */
export async function dismissalOf(
  repo: Repo,
  tree: string | undefined,
  finding: Citation & Pick<JudgedFinding, 'title' | 'severity' | 'category' | 'seats' | 'merged'>,
  reason: string,
  mask: Masker['mask'],
): Promise<Dismissal> {
  const places: Dismissal['places'] = [];
  for (const { file, line, found, code, quote } of [finding, ...finding.merged]) {
    const text = tree && found === 'in-code' ? readFiles(repo, tree, [file]).get(file) : undefined;
    const range = line === null ? undefined : { first: line, last: line + (code ?? '').split('\n').length - 1 };
    const around = text && range ? linesAround((await mask(text, file)).split('\n'), range) : [];
    places.push({ file, code: code ?? quote, around });
  }
  const { title, severity, seats, merged } = finding;
  const categories = [...new Set([finding, ...merged].map(({ category = '' }) => category))];
  const id = `D${digest(places, severity, categories, seats).slice(0, 6)}`;
  const dismissedAt = new Date().toISOString();
  return { id, title, reason: await mask(reason), dismissedAt, places, severity, seats, categories };
}
