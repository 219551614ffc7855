/** Tells the clone's ledger what a pull request knows. From there on, the ledger alone decides. */
import { codeOfRepo } from '../change/code.ts';
import { dismissalOf } from '../change/dismissal.ts';
import { hasObject, type Repo, treeOf } from '../change/git.ts';
import { mergeBase } from '../change/target.ts';
import { loadConfigFromTree } from '../config/load.ts';
import { type Dismissal, SEVERITY_RANK } from '../findings/dismissals.ts';
import { dismissalsIn, type Fact, isBlocker, type Ledger, tag, tagsOf } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { asJudged, followStory, isOpen, statementsIn } from '../findings/open-findings.ts';
import { squeeze } from '../findings/quotes.ts';
import { sidesOf } from '../findings/sides.ts';
import { siteOf } from '../findings/sites.ts';
import { standingOf } from '../findings/standing.ts';
import type { Masker } from '../secrets/masker.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { unlessUsageError } from '../system/errors.ts';
import { once } from '../text/once.ts';
import { shorten } from '../text/words.ts';
import type { Forge, Pull } from './forge.ts';
import { fetchCommits, fetchEarlier } from './github/commits.ts';
import { actionJob } from './github/job.ts';
import type { Memory, Subject } from './memory.schema.ts';
import type { Overrule } from './overrules.ts';

export type Version = Awaited<ReturnType<typeof fetchVersion>>;

const MAX_REASON_CHARS = { dismissal: 500, dispute: 4000 };

/** One commit of a pull request, in a clone. A job is bound to its event's commit, whatever the head is by now. */
export async function fetchVersion(repo: Repo, forge: Forge, pull: Pull, signal?: AbortSignal) {
  const { head = pull.head, queueBase } = actionJob();
  const inQueue = queueBase ? { base: queueBase, isOpen: false } : {};
  const baseTip = await fetchCommits(repo, { ...pull, head, ...inQueue }, signal);
  const base = mergeBase(repo, baseTip, head);
  const change = { base, baseTree: treeOf(repo, base), tree: treeOf(repo, head), branch: forge.name };
  const settings = once(() => unlessUsageError(() => loadConfigFromTree(repo, treeOf(repo, baseTip))));
  const question = { change, isWanted: () => true, dismissals: () => settings()?.dismissed ?? [] };
  const code = codeOfRepo(repo);
  return {
    ...change,
    repo,
    code,
    forge,
    head,
    baseTip,
    /** A merge queue's commit is made from the pull request's own head, and a waiver is for that. */
    ownHead: queueBase ? pull.head : head,
    ledger: () => readLedger(repo),
    has: (object: string) => hasObject(repo, object),
    findings: () => standingOf(readLedger(repo), code, question).findings(),
    fetch: (commits: readonly string[]) => fetchEarlier(repo, commits, signal),
  };
}

/** Of another commit of the pull request. Undefined if that is gone. */
export function forkPointOf({ repo, baseTip }: Version, commit: string): string | undefined {
  return hasObject(repo, commit) ? unlessUsageError(() => mergeBase(repo, baseTip, commit)) : undefined;
}

/** The same for a fact in every clone, and for its shortened form. */
function identityOf(fact: Fact): string {
  const { kind, key, reader, run, at, tree, reason } = fact as Partial<Record<string, string>>;
  return tag(kind, key, reader, run, at, tree, reason);
}

/**
 * Another ledger's count says nothing of this one's, so its runs count as begun before all of ours. They lift no
 * failure that we know of, and after a `void` their readings do not count.
 */
export function newTo(ledger: Ledger, facts: readonly Fact[]): Fact[] {
  const subjects = new Set(facts.flatMap((fact) => tagsOf(fact).slice(0, 1)));
  const known = new Set([...ledger.taggedAny(subjects)].map(({ fact }) => identityOf(fact)));
  return facts
    .filter((fact) => !known.has(identityOf(fact)))
    .map((fact) => ('since' in fact ? { ...fact, since: 0 } : fact));
}

/** A clone that has given no id yet takes the pull request's. */
export async function importMemory({ repo, fetch }: Version, { facts, findings, commits }: Memory): Promise<void> {
  await fetch(Object.values(commits));
  const names = findings.map(({ key, id }): Fact => ({ kind: 'named', key, id }));
  append(repo, (ledger) => [...newTo(ledger, facts), ...(ledger.last === 0 ? names : [])]);
}

export const wordsOf = (one: JudgedFinding) => tag(one.file, one.title, one.severity, squeeze(one.code ?? one.quote));

/** Makes facts of the findings that the ledger lacks. Two runs at once may have given one finding two keys. */
export async function importSubjects(version: Version, subjects: readonly Subject[]): Promise<void> {
  const { repo, code, branch } = version;
  const ledger = readLedger(repo);
  const isKnown = ({ key, finding }: Subject) =>
    statementsIn(followStory(ledger, key).story).some(
      ({ fact }) => SEVERITY_RANK[fact.finding.severity] <= SEVERITY_RANK[finding.severity],
    );
  const unknown = subjects.filter((subject) => !isKnown(subject));
  if (unknown.length === 0) return;
  await version.fetch(unknown.map(({ head }) => head));
  const open = version.findings().filter(isOpen);
  const twins = new Map(open.map(({ key, finding }) => [wordsOf(finding), key]));
  const sidesAt = (head: string) => {
    const base = forkPointOf(version, head);
    // Where its commit is gone, it is looked for in today's code, and filed under a tree that is not today's.
    if (!base) return { ...sidesOf(code, version), tree: head };
    return sidesOf(code, { base, baseTree: treeOf(repo, base), tree: treeOf(repo, head), branch });
  };
  const sides = new Map([...new Set(unknown.map(({ head }) => head))].map((head) => [head, sidesAt(head)]));
  const origin = { run: branch, since: 0, at: new Date().toISOString() };
  const facts = unknown.map(({ key, finding, head }): Fact => {
    const into = twins.get(wordsOf(finding));
    if (into && into !== key) return { kind: 'merged', key, into };
    const site = siteOf(finding, sides.get(head) ?? sidesAt(head), isBlocker(finding));
    return { kind: 'decided', key, ...origin, finding, site };
  });
  append(repo, facts);
}

/** A dismissal stands as long as its comment does. `disputes` are those that have no answer yet. */
export async function importOverrules({ repo, branch }: Version, overrules: readonly Overrule[], { mask }: Masker) {
  const ledger = readLedger(repo);
  const dismissals: Dismissal[] = [];
  const disputes = new Map<string, Fact & { kind: 'disputed' }>();
  for (const overrule of overrules) {
    if (overrule.is !== 'dismissal' && overrule.is !== 'dispute') continue;
    const { is, comment, subject } = overrule;
    const { key, story } = followStory(ledger, overrule.key);
    const said = `${comment.author}: ${shorten(await mask(overrule.reason), MAX_REASON_CHARS[is])}`;
    if (is === 'dispute') {
      const reason = [disputes.get(key)?.reason ?? [], said].flat().join('\n\n');
      disputes.set(key, { kind: 'disputed', key, at: comment.at, by: comment.author, reason });
      continue;
    }
    const stated = statementsIn(story).at(-1)?.fact;
    const [finding, tree] = stated ? [asJudged(stated, ''), stated.site.tree] : [subject?.finding, subject?.head];
    if (!finding || !tree) continue;
    const made = await dismissalOf(repo, tree, finding, `Dismissed by ${said}`, mask);
    // Without the lines around it, it would cover an equal line anywhere in the file.
    const places = hasObject(repo, tree) ? made.places : [];
    dismissals.push({ ...made, id: `${branch}/${comment.id}/${key}`, places, findings: [key] });
  }
  append(repo, (now) => {
    const stored = dismissalsIn(now).filter(({ id }) => id.startsWith(`${branch}/`));
    const notIn = (others: Dismissal[]) => (one: Dismissal) =>
      !others.some(({ id, reason }) => id === one.id && reason === one.reason);
    return [
      ...stored.filter(notIn(dismissals)).map(({ id }): Fact => ({ kind: 'undismissed', id })),
      ...dismissals.filter(notIn(stored)).map((dismissal): Fact => ({ kind: 'dismissed', dismissal })),
      ...newTo(now, [...disputes.values()]),
    ];
  });
}
