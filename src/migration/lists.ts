/** The backlog, dismissals, spending and approvals. */
import { existsSync } from 'node:fs';
import { costOfBranch, type Fact, type Ledger } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { cloneStore, type GitDirs } from '../store/layout.ts';
import { readRecords } from '../store/records.ts';
import { digest } from '../system/digest.ts';
import { type History, judgedNow, type Tracked } from './findings.ts';
import type { BacklogEntry, OldData, Rewrite } from './old-data.ts';

export function backlogFacts({ backlog, proofs }: OldData, history: History): Fact[] {
  const listed = new Set<string>();
  const putOff = backlog.map((entry): Fact => {
    const isEntry = ({ key, said }: Tracked) =>
      !listed.has(key) && said.some(({ finding }) => finding.file === entry.file && finding.quote === entry.quote);
    const candidates = history.titled(entry.title).filter(isEntry);
    const tracked = candidates.find(({ said }) => said.some(({ run }) => run === entry.run)) ?? candidates.at(-1);
    const wasRefused = proofs.some(({ run, verdict }) => run === entry.run && verdict === 'rework');
    const key = tracked?.key ?? takeEntry(entry, wasRefused, history);
    listed.add(key);
    return { kind: 'put-off', key, at: entry.deferredAt, entry: entry.id };
  });
  // Every deferred finding was once an entry, so the user has cleared the others.
  const cleared = [...history.touched].flatMap((tracked): Fact[] => {
    const { key, said } = tracked;
    const isNew = history.facts.includes(said.at(-1) as Fact);
    const isCleared = judgedNow(tracked).decision === 'deferred' && !listed.has(key) && isNew;
    return isCleared ? [{ kind: 'cleared', key, at: said.at(-1)?.at ?? '' }] : [];
  });
  return [...putOff, ...cleared];
}

/** An entry outlives its report. It does not say whether it was deferred, or a blocker that its task left unfixed. */
function takeEntry({ id, run, deferredAt, ...words }: BacklogEntry, wasRefused: boolean, history: History): string {
  const finding: JudgedFinding = {
    ...words,
    id: '',
    raisedAs: words.severity,
    seats: [],
    origin: 'reviewer',
    merged: [],
    decision: wasRefused && words.severity === 'blocking' ? 'accepted' : 'deferred',
    found: words.line === null ? 'nowhere' : 'in-code',
    code: words.quote,
    inChange: true,
  };
  history.take({
    report: { run, startedAt: deferredAt, triage: 'done', findings: [finding] },
    span: { base: '', baseTree: '', tree: '', branch: '' },
    hasTrees: false,
    isLatest: false,
  });
  return history.keys.get(finding) ?? id;
}

/** Each now names the findings that it was made on or has covered, so that an edit to their code does not open them. */
export function dismissalFacts({ dismissals }: OldData, { touched, titled }: History): Fact[] {
  return dismissals.map((dismissal) => {
    const { title, reason, places } = dismissal;
    const isOnItsCode = ({ said }: Tracked) =>
      said.some(({ finding: { file, code, quote } }) => file === places[0]?.file && (code ?? quote) === places[0].code);
    const wasCovered = (tracked: Tracked) =>
      tracked.dismissedFor === reason && places.some(({ file }) => file === judgedNow(tracked).file);
    const named = [...titled(title).filter(isOnItsCode), ...[...touched].filter(wasCovered)];
    return { kind: 'dismissed', dismissal: { ...dismissal, findings: [...new Set(named.map(({ key }) => key))] } };
  });
}

/** The calls of the last day count against a budget. What each branch has cost is in the reports. */
export function costFacts(ledger: Ledger, { charges, reviews }: OldData): Fact[] {
  const totals = new Map<string, ReturnType<typeof costOfBranch>>();
  for (const { report, span } of reviews) {
    if (!span.branch) continue;
    const total = totals.get(span.branch) ?? { ...costOfBranch(ledger, span.branch) };
    totals.set(span.branch, total);
    for (const { calls, cost } of report.seats.filter((seat) => seat.calls > 0)) {
      total.calls += calls;
      total.usd = Number((total.usd + (cost?.usd ?? 0)).toFixed(8));
      if (typeof cost?.usd !== 'number') total.unpriced += calls;
    }
  }
  return [
    ...charges.map(({ run, call, at, held, usd, tokens }): Fact => {
      return { kind: 'cost', run, call, at, held, amount: { usd, tokens } };
    }),
    ...[...totals.values()].map((total): Fact => ({ kind: 'cost', run: '', call: '', at: 0, total })),
  ];
}

/** The options that the second release added to detected commands, and left out of an approval's name. */
const KEEP_GOING: [RegExp, string][] = [
  [/^make(?= [\w-]+$)/, '$& -k'],
  [/^pytest$/, '$& --maxfail=0 --continue-on-collection-errors'],
  [/^cargo test(?! --no-fail-fast)/, '$& --no-fail-fast'],
  [/^golangci-lint run --fix=false$/, '$& --max-issues-per-linter=0 --max-same-issues=0'],
  [/ -B(?= test$)/, '$& --fail-at-end'],
  [/ --no-daemon(?= test$)/, '$& --continue'],
];

export function commandToday(run: string): string {
  return KEEP_GOING.reduce((text, [old, added]) => text.replace(old, added), run);
}

/** A damaged one approves nothing, and `doctor` names it. */
export function approvals(repo: GitDirs): Rewrite[] {
  return readRecords<{ dir: string; run: string }>(cloneStore(repo, 'approved'), () => {}).flatMap(({ dir, run }) => {
    const data = { dir, run: commandToday(run) };
    const file = cloneStore(repo, 'approved', `${digest(data.dir, data.run)}.json`);
    return existsSync(file) ? [] : { file, data };
  });
}
