/** Brings the pull request's comments up to date with a run. No failure here costs the review. */
import { isAncestor } from '../change/git.ts';
import { SEVERITY_RANK } from '../findings/dismissals.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { followStory, isOpen, statementsIn } from '../findings/open-findings.ts';
import type { Patch } from '../text/patch.ts';
import { count } from '../text/words.ts';
import { anchorOf, answerText, reviewText, summaryText, threadText, weighed } from './comment-text.ts';
import { type Exported, exportFacts, type Outcome } from './export-facts.ts';
import { type Forge, orWarn, unless, type Warn } from './forge.ts';
import { importSubjects, type Version, wordsOf } from './import-facts.ts';
import { type Conversation, isMarked, onlyBlockers, readConversation, type Thread } from './memory.ts';
import type { Overrule } from './overrules.ts';

interface Posting extends Outcome {
  /** As they were when the review began. */
  began: Conversation;
  overrules: readonly Overrule[];
  patches: readonly Patch[];
  warn: Warn;
}

/** How many threads of a refused review are tried one by one. */
const MAX_SINGLE_TRIES = 10;

export async function post(version: Version, { began, overrules, patches, warn, ...outcome }: Posting): Promise<void> {
  const { repo, forge, ownHead } = version;
  const { head } = await forge.pull();
  // For a moment after a push, GitHub still names the commit before it.
  if (head !== ownHead && !isAncestor(repo, head, ownHead)) {
    const moved = `from ${ownHead.slice(0, 8)} to ${head.slice(0, 8)}`;
    return warn(`Nothing was posted: the pull request's head moved ${moved}. The new one needs its own review.`);
  }
  const now = await readConversation(forge, began.account);
  const earlier = await withOtherRuns(version, began, now);
  const exported = exportFacts(version, earlier, outcome);
  await orWarn('A dispute got no answer', warn, answerDisputes(version, exported, overrules, now));

  const { closed: before = [], unresolved: left = [], lastId = 0, lastIdAt = {} } = earlier.remembered?.memory ?? {};
  const ended = began.threads.flatMap(({ id, subject }) => {
    const known = exported.knownAs(subject.key);
    return before.includes(id) || (known && isOpen(known)) ? [] : id;
  });
  const closed = [...before, ...ended];
  const due = [...left, ...ended];
  const resolve = async () => (due.length > 0 ? forge.resolveThreads(due).then(() => []) : []);
  const unresolved = (await orWarn('Threads of closed findings were not resolved', warn, resolve())) ?? due;

  const read = overrules.filter(({ is }) => is !== 'dispute').map(({ comment }) => [comment.id, lastId]);
  const memory = { ...exported.memory, closed, unresolved, lastIdAt: { ...Object.fromEntries(read), ...lastIdAt } };
  // Should the summary be refused, the threads still hold the blockers.
  const writing = writeSummary(forge, now, summaryText(exported.report, memory));
  const account = (await orWarn('The summary was not posted', warn, writing)) ?? began.account;

  const live = ({ threads }: Conversation) => threads.filter(({ id }) => !closed.includes(id));
  const fresh = newThreads(exported, live(now), patches);
  if (fresh.length === 0) return;
  const tidy = async () => deleteRepeats(forge, live(await readConversation(forge, account)));
  await orWarn('Not every thread was posted', warn, openThreads(version, fresh, warn).then(tidy));
}

/** A review takes minutes, in which another run may have posted. Its blockers, numbers and costs are kept. */
async function withOtherRuns(version: Version, began: Conversation, now: Conversation): Promise<Conversation> {
  if (!now.remembered || now.summaries[0]?.body === began.summaries[0]?.body) return began;
  const { memory, subjects } = onlyBlockers(now.remembered);
  const open = subjects.filter(({ key }) => memory.findings.some((one) => one.key === key && one.outcome === 'open'));
  await importSubjects(version, open);
  const own = began.remembered?.memory ?? memory;
  const findings = [...new Map([...memory.findings, ...own.findings].map((one) => [one.key, one])).values()];
  const { spent, lastId } = memory;
  return { ...began, remembered: { subjects, memory: { ...own, findings, spent, lastId } } };
}

/** Each thread's last reply is answered, once triage has decided after it. */
async function answerDisputes(version: Version, exported: Exported, overrules: readonly Overrule[], now: Conversation) {
  const disputes = overrules.flatMap((one) => (one.is === 'dispute' ? one : []));
  for (const { comment, key } of new Map(disputes.map((one) => [one.comment.thread, one])).values()) {
    const { story } = followStory(version.ledger(), key);
    const disputed = story.findLast(({ fact }) => fact.kind === 'disputed');
    const finding = exported.knownAs(key)?.finding;
    const isWeighed = disputed && (statementsIn(story).at(-1)?.seq ?? 0) > disputed.seq;
    if (finding && isWeighed && !now.answered.has(comment.id))
      await version.forge.addComment(answerText(comment, weighed(finding)), comment.thread);
  }
}

/** Gives the account that wrote it. */
async function writeSummary(forge: Forge, now: Conversation, { summary, more }: ReturnType<typeof summaryText>) {
  for (const body of more) if (!now.more.some((other) => other.body === body)) await forge.addComment(body);
  const added = now.summaries.length === 0 ? await forge.addComment(summary) : undefined;
  // There is no lock. Of two summaries that were added at once, the older stays.
  const all = added && (await forge.comments('conversation')).filter(({ author }) => author === added.author);
  const [oldest = added, ...repeats] = all?.filter(({ body }) => isMarked(body, 'summary')) ?? now.summaries;
  if (oldest && oldest.id !== added?.id) await forge.editComment(oldest, summary);
  for (const comment of [...repeats, ...now.more.filter(({ body }) => !more.includes(body))])
    await forge.deleteComment(comment);
  return oldest?.author;
}

const placedWords = (finding: JudgedFinding) => `${wordsOf(finding)} ${finding.line}`;

/** A finding that has become graver gets a new one. */
function newThreads({ memory, report, listed, knownAs }: Exported, threads: Thread[], patches: readonly Patch[]) {
  const keys = new Map([...listed].map(([key, { finding }]) => [finding.id, key]));
  const subjects = threads.map(({ subject }) => subject);
  const hasThread = ({ id, severity }: JudgedFinding) =>
    keys.has(id) &&
    subjects
      .filter(({ finding }) => SEVERITY_RANK[finding.severity] <= SEVERITY_RANK[severity])
      .some(({ key }) => knownAs(key)?.key === keys.get(id));
  const due = report.findings.filter(({ decision, severity }) => decision === 'accepted' && severity !== 'suggestion');
  const posted = new Set([...subjects.map(({ finding }) => finding), ...due.filter(hasThread)].map(placedWords));
  return due.flatMap((finding) => {
    const key = keys.get(finding.id);
    const anchor = anchorOf(finding, patches);
    if (!key || !anchor || posted.has(placedWords(finding))) return [];
    posted.add(placedWords(finding));
    return { finding, lines: anchor.lines, body: threadText({ key, finding, head: memory.head }, anchor.isExact) };
  });
}

async function openThreads({ forge, head }: Version, fresh: ReturnType<typeof newThreads>, warn: Warn): Promise<void> {
  const refusalOf = (some: typeof fresh) =>
    forge.addThreads(head, reviewText(some, head), some).catch(unless('invalid', ({ message }) => message));
  const refusal = await refusalOf(fresh);
  if (!refusal) return;
  // One line that the forge's diff lacks fails them all.
  let left = fresh.length;
  for (const one of fresh.length > 1 ? fresh.slice(0, MAX_SINGLE_TRIES) : []) if (!(await refusalOf([one]))) left--;
  if (left > 0) warn(`${count(left, 'finding')} got no thread, but the summary has all. ${refusal}`);
}

/** Two runs at once may each have opened the same thread. Both keep the older. */
async function deleteRepeats(forge: Forge, threads: readonly Thread[]): Promise<void> {
  const seen = new Set<string>();
  for (const thread of threads) {
    const words = `${thread.subject.head} ${placedWords(thread.subject.finding)}`;
    if (seen.has(words)) await forge.deleteComment(thread);
    seen.add(words);
  }
}
