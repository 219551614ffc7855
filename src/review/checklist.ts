/** Checks the requirements seat's answer, and makes findings of what is missing. */
import type { GivenRequirement } from '../answers/validate.ts';
import type { Checked, CheckedFact } from '../findings/facts.ts';
import { type Finding, placeOf } from '../findings/finding.ts';
import { cite, isTelling, type Sources } from '../findings/quotes.ts';
import { copiedFrom, isLeft, isSameRequirement, REQUIREMENTS, requirementKey } from '../findings/requirements.ts';
import { sentences } from '../text/collections.ts';
import { MAX_REQUIREMENTS } from '../text/limits.ts';
import { shorten } from '../text/words.ts';
import type { Recalled, Run } from './run.ts';
import { checklistState } from './seats.ts';

const MAX_ASKED_CHARS = 1000;

const blocks = ({ status, isLeftOver }: Checked) => status === 'missing' && !isLeftOver;

/** A `met` needs its quote in the tree, and only words of the scope can block. */
export function checkEntries(run: Run, given: readonly GivenRequirement[], sources: Sources): Checked[] {
  const { text = '', ownText = '', entries: earlier = [], leftOver = [] } = run.checklist ?? {};
  const isInScope = copiedFrom(text);
  const isOwn = copiedFrom(ownText);
  const inCode = ({ file, quote }: GivenRequirement['test']) => {
    const citation = file && quote && isTelling(quote) && cite({ file, quote }, sources, true);
    return citation && citation.found !== 'nowhere' ? citation : undefined;
  };
  const free = new Set([...earlier, ...leftOver]);
  const keys = new Set(given.map((entry) => requirementKey(run.change.branch, entry)));
  return given.map((entry) => {
    const own = requirementKey(run.change.branch, entry);
    const isSame = (old: Checked) => isSameRequirement(old, entry);
    const known =
      [...free].find(({ key }) => key === own) ?? [...free].find((old) => !keys.has(old.key) && isSame(old));
    if (known) free.delete(known);
    const code = inCode(entry);
    const test = inCode(entry.test);
    const unproven = entry.status === 'met' && !code && 'The code that was quoted for it is not there.';
    const doubt = isInScope(entry.asked) ? unproven : 'These words are not in the scope.';
    const status = doubt ? 'unclear' : entry.status;
    const tested = status === 'met' && test?.found === 'in-code';
    return {
      key: known?.key ?? own,
      asked: shorten(entry.asked, MAX_ASKED_CHARS),
      item: entry.item ?? null,
      status,
      file: code?.file ?? sources.get(entry.file ?? '')?.path ?? null,
      line: code?.line ?? null,
      quote: code?.found === 'in-code' ? code.code : undefined,
      tested,
      testQuote: tested ? { file: test.file, quote: test.code ?? '' } : undefined,
      note: (status !== 'met' && sentences(doubt, entry.scenario).join(' ')) || undefined,
      isConstraint: entry.constraint || known?.isConstraint,
      isLeftOver: (status === 'missing' && !isOwn(entry.asked) && leftOver.some(isSame)) || undefined,
    };
  });
}

/** Takes the seat's entries in. One that it was asked about and is silent on stays as it was. */
export function withChecked(run: Run, { entries: given, rest }: Pick<CheckedFact, 'entries' | 'rest'>): Run {
  const { checklist } = run;
  if (!checklist) return run;
  const byKey = new Map(checklist.entries.map((entry) => [entry.key, entry]));
  for (const entry of given) {
    const earlier = byKey.get(entry.key);
    const staysRejected = earlier?.isRejected && entry.status === 'missing' && !entry.isConstraint;
    // Of two entries in the same words, the one that is missing counts.
    const staysMissing = earlier?.status === 'missing' && given.includes(earlier);
    if (!staysRejected && !staysMissing) byKey.set(entry.key, entry);
  }
  const all = [...byKey.values()].filter(({ key }) => !checklist.dropped.includes(key));
  const fitting = all.filter(({ status }, at) => at < MAX_REQUIREMENTS || status === 'missing');
  const entries = fitting.slice(0, 2 * MAX_REQUIREMENTS);
  const leftOut = all.find((entry) => !entries.includes(entry))?.asked ?? rest ?? checklist.rest;

  const entryOf = (key?: string) => entries.find((entry) => entry.key === key);
  const lapsing = openRequirements(run).flatMap(({ key }) => {
    const entry = entryOf(key);
    if (entry && (blocks(entry) || entry.status === 'met')) return [];
    return (entry && isLeft(entry)) || checklist.ofOtherScope.includes(key) ? key : [];
  });
  const carried = run.carried.map((finding) => {
    const { status, file, line = null } = entryOf(finding.key) ?? {};
    return status === 'met' && file ? { ...finding, nowMet: placeOf({ file, line }), isReworked: true } : finding;
  });
  const lapsed = [...checklist.lapsed, ...lapsing];
  return withoutFindings({ ...run, carried, checklist: { ...checklist, entries, rest: leftOut, lapsed } }, lapsing);
}

export function openRequirements({ carried, settled }: Recalled): { key: string; asked: string }[] {
  return [...carried, ...settled].flatMap(({ key, asked }) => (asked !== undefined && key ? { key, asked } : []));
}

export function withoutFindings<T extends Recalled>(recalled: T, keys: readonly string[]): T {
  const stays = ({ key = '' }: { key?: string }) => !keys.includes(key);
  return { ...recalled, carried: recalled.carried.filter(stays), settled: recalled.settled.filter(stays) };
}

/** The entries, if they speak of this very tree. */
export function currentEntries(run: Run): Checked[] | undefined {
  const { status = 'answered' } = checklistState(run) ?? {};
  return status === 'answered' ? run.checklist?.entries : undefined;
}

/** Less those on which triage's decision stands. */
export function missingFindings(run: Run): (Finding & { key: string })[] {
  const isSettled = ({ key }: Checked) => run.policy.reuses && run.settled.some((finding) => finding.key === key);
  const missing = currentEntries(run)?.filter((entry) => blocks(entry) && !isSettled(entry)) ?? [];
  const firstFile = run.change.seating[0]?.paths[0] ?? '';
  return missing.map(({ key, asked, item, file, line, quote, note }) => ({
    key,
    asked,
    severity: 'blocking',
    category: 'requirement',
    origin: 'reviewer',
    seats: [REQUIREMENTS],
    title: `Not as asked: "${asked}"${item ? ` (${item})` : ''}`,
    scenario: note ?? 'The change does not do this.',
    file: file ?? firstFile,
    line,
    quote: quote ?? '',
    code: quote,
    found: quote ? 'in-code' : 'nowhere',
    inChange: true,
  }));
}
