/** The open findings in this tree that were put off: triage deferred them, or their task ended with them unfixed. */
import type { Repo } from '../change/git.ts';
import type { Fact } from '../findings/facts.ts';
import { placeOf } from '../findings/finding.ts';
import { openInTree } from '../findings/standing.ts';
import { askAbout } from '../pipeline/standing.ts';
import { asJson, type Warn } from '../report/output.ts';
import { oneLine } from '../report/plain.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { UsageError } from '../system/errors.ts';
import { once } from '../text/once.ts';
import { count } from '../text/words.ts';
import type { BacklogEntry } from './backlog.schema.ts';
import { backlogIds, isSameId } from './story.ts';

/** One that was raised again in other words is listed once, and has all their keys. */
type Listed = BacklogEntry & { keys: string[] };

export const withoutKeys = ({ keys: _, ...entry }: Listed): BacklogEntry => entry;

/** Gravest first. */
export function listBacklog(repo: Repo, warn: Warn): Listed[] {
  const { standing } = askAbout(repo, { kind: 'branch' }, { inWholeTree: true });
  const damage = standing.damage();
  if (damage) warn(damage);
  const ids = once(() => backlogIds(readLedger(repo)));
  const entries = new Map<string, Listed>();
  for (const { key, finding, from, putOffAt: deferredAt } of openInTree(standing)) {
    if (!deferredAt) continue;
    const { severity, decision, file, line, quote, title, scenario, fix, reason } = finding;
    const id = ids().get(key) ?? finding.id;
    const origin = { id, finding: finding.id, decision, run: from.run, deferredAt };
    const entry = entries.get(id) ?? { ...origin, severity, file, line, quote, title, scenario, fix, reason, keys: [] };
    entries.set(id, { ...entry, keys: [...entry.keys, key] });
  }
  return [...entries.values()];
}

export function backlog(repo: Repo, ids: string[], { clear, json }: { clear?: boolean; json?: boolean }, warn: Warn) {
  if (!clear && ids.length > 0) throw new UsageError('To take entries off the backlog, say `backlog --clear ID...`.');
  const entries = listBacklog(repo, warn);
  if (!clear) return json ? asJson({ version: 1, entries: entries.map(withoutKeys) }) : formatBacklog(entries);
  const named = (id: string) => {
    const entry = entries.find((one) => isSameId(id, one.id) || isSameId(id, one.finding));
    if (!entry) throw new UsageError(`The backlog has no entry ${id}. See the ids with \`tribunal backlog\`.`);
    return entry;
  };
  const cleared = ids.length > 0 ? ids.map(named) : entries;
  const at = new Date().toISOString();
  const facts = cleared.flatMap(({ keys }) => keys.map((key): Fact => ({ kind: 'cleared', key, at })));
  append(repo, facts);
  if (json) return asJson({ version: 1, cleared: cleared.map(withoutKeys) });
  return `Cleared ${count(cleared.length, 'finding')} from the backlog.`;
}

export function formatBacklog(entries: readonly BacklogEntry[]): string {
  const describe = (entry: BacklogEntry) => {
    const { id, title, scenario, finding, decision, severity, deferredAt, reason } = entry;
    const left = `${severity === 'blocking' ? 'still blocks' : severity}, left unfixed`;
    const why = `${finding}, ${decision === 'deferred' ? decision : left} on ${deferredAt.slice(0, 10)}: ${oneLine(reason)}`;
    return [`${id}  ${oneLine(`${placeOf(entry)} ${title}`)}`, oneLine(scenario), why].join('\n           ');
  };
  return entries.map(describe).join('\n') || 'The backlog is empty.';
}
