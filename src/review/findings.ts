/** What a run has before triage. A retry adds to what a seat has reported, and takes nothing away. */
import { isRestated } from '../answers/unread.ts';
import { SEVERITY_RANK } from '../findings/dismissals.ts';
import { tag } from '../findings/facts.ts';
import type { Finding, NumberedFinding } from '../findings/finding.ts';
import { squeeze } from '../findings/quotes.ts';
import { groupBy, unique } from '../text/collections.ts';
import { missingFindings } from './checklist.ts';
import type { Attempt, Outcome, Run } from './run.ts';

export const findingsForTriage = (run: Run) => numberFindings(run).filter(({ dismissed }) => dismissed === undefined);

/** All findings, sorted by place, so that neither id nor order tells who raised one. An id is empty until it is given. */
export function numberFindings(run: Run): NumberedFinding[] {
  const byKey = new Map<string, Finding>();
  for (const finding of [...run.carried, ...raisedFindings(run), ...missingFindings(run)]) {
    const first = byKey.get(finding.key ?? '') ?? finding;
    const { origin } = first.isReworked || first.dispute !== undefined ? first : finding;
    byKey.set(finding.key ?? '', { ...first, seats: unique([...first.seats, ...finding.seats]), origin });
  }
  const compare = (a: string, b: string) => Number(a > b) - Number(a < b);
  const words = (finding: Finding) => JSON.stringify({ ...finding, key: undefined });
  const byPlace = (a: Finding, b: Finding) => compare(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0);
  return [...byKey]
    .sort(([, a], [, b]) => byPlace(a, b) || compare(a.title, b.title) || compare(words(a), words(b)))
    .map(([key, finding]) => ({ ...finding, key, id: finding.id || (run.ids[key] ?? '') }));
}

/** What the reviewers have raised. One that is word for word a known finding, and no graver, gets that one's key. */
export function raisedFindings(run: Run, attempts = run.attempts): (Finding & { key: string })[] {
  const carried = run.carried.map((finding) => ({ ...finding, raisedAs: finding.severity }));
  const settled = run.settled
    .filter(({ decision }) => decision !== 'rejected')
    .map((finding) => ({ ...finding, dismissed: finding.decision === 'dismissed' ? finding.reason : undefined }));
  const wordsOf = ({ file, line, title, dismissed }: Finding) => tag(file, line ?? '', title, dismissed && 'dismissed');
  const known = groupBy([...carried, ...settled], wordsOf);
  return byQuestion(attempts).flatMap(({ seat, part, outcomes }) => {
    const seen = new Map<string, number>();
    return raisedIn(outcomes).map((finding) => {
      const words = wordsOf(finding);
      const copy = seen.get(words) ?? 0;
      seen.set(words, copy + 1);
      const twins = known.get(words)?.filter((old) => SEVERITY_RANK[finding.severity] >= SEVERITY_RANK[old.raisedAs]);
      const twin = twins?.filter(({ seats }) => seats.includes(seat))[copy] ?? twins?.[copy];
      if (twin?.key) return { ...finding, key: twin.key, id: twin.id, repro: twin.repro };
      return { ...finding, key: tag(run.id, seat, part, words, copy) };
    });
  });
}

/** The outcomes of each seat on each part, in order. */
function byQuestion(attempts: readonly Attempt[]) {
  const groups = [...groupBy(attempts, ({ seat, part }) => `${part} ${seat}`).values()];
  return groups.map((group) => ({ ...group[0], outcomes: group.map(({ outcome }) => outcome) }));
}

/** Every valid finding, also of a faulty answer. One that a later answer repeats is listed once. */
export function raisedIn(outcomes: readonly Outcome[]): Finding[] {
  const raised: Finding[] = [];
  for (const { findings = [] } of outcomes) {
    const later = findings.map((finding) => {
      const index = raised.findIndex((first) => isRepeat(first, finding));
      const [first] = index < 0 ? [] : raised.splice(index, 1);
      return first ? repeated(first, finding) : finding;
    });
    raised.push(...later);
  }
  return raised;
}

/** Findings on one line are often different defects, so the words must agree too. */
function isRepeat(first: Finding, later: Finding): boolean {
  const isSame = (field: 'title' | 'scenario') => squeeze(first[field]) === squeeze(later[field]);
  if (first.found === 'nowhere' || later.found === 'nowhere') return isSame('title');
  return first.file === later.file && first.line === later.line && (isSame('title') || isSame('scenario'));
}

/** The later wording, unless only the earlier quote is in the code, at the graver severity. */
function repeated(first: Finding, later: Finding): Finding {
  const worded = later.found === 'nowhere' && first.found !== 'nowhere' ? first : later;
  const { severity, dismissed } = first.severity === 'blocking' || later.severity === 'suggestion' ? first : later;
  return { ...worded, severity, dismissed: worded.dismissed === undefined ? undefined : dismissed };
}

/** What could not be read, and what no later answer has made up for. */
export function stillUnread(attempts: readonly Attempt[]): { seat: string; text: string }[] {
  return byQuestion(attempts).flatMap(({ seat, outcomes }) => {
    const isAnswered = outcomes.some(({ kind }) => kind === 'findings' || kind === 'decisions');
    return outcomes.flatMap(({ unread }, index) => {
      if (!unread) return [];
      const known = raisedIn(outcomes.slice(0, index + 1));
      const added = raisedIn(outcomes).filter((finding) => !known.some((first) => isRepeat(first, finding)));
      const isMadeUp = unread.findings === 0 ? isAnswered : isRestated(unread, added);
      return isMadeUp ? [] : { seat, text: unread.text };
    });
  });
}
