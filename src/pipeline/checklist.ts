/** Prepares the check of a change against its scope: what the ledger knows already, and the prompt for the rest. */
import { codeOfRepo } from '../change/code.ts';
import { hasObject, type Repo } from '../change/git.ts';
import { readFiles } from '../change/objects.ts';
import { type Checked, dismissalsIn, entriesOf, firstOf, tag, voidedAt } from '../findings/facts.ts';
import { findMaskedQuote } from '../findings/quotes.ts';
import { copiedFrom, planOf } from '../findings/requirements.ts';
import { openRequirements, withoutFindings } from '../review/checklist.ts';
import type { Checklist, Done, Seat } from '../review/run.ts';
import { readerOf } from '../review/run-facts.ts';
import { requirementsSeat } from '../seats/panel.ts';
import { buildRequirementsPrompt } from '../seats/prompts.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { digest } from '../system/digest.ts';
import type { Reading } from './read-change.ts';
import type { Review } from './review.ts';

const MAX_CANDIDATES = 10;

/**
 * Undefined when the seat does not sit: a review of some paths would find missing what lies in the others.
 * `held` are the keys of the open findings that this very change holds.
 */
export async function planChecklist(repo: Repo, reading: Reading, held: readonly string[] = []) {
  const { request, config, policy, range, contents, branch, masker } = reading;
  const ledger = readLedger(repo);
  const ownText = await masker.mask(request.scope ?? '');
  const plan = planOf(ledger, branch);
  // A scope that is typed with a review speaks for that review alone.
  const inherits =
    policy.seatsRead === 'working-tree' && !request.plan && (request.task !== undefined || !request.scope);
  const inherited = inherits && plan && !ownText.includes(plan.text) ? plan : undefined;
  const text = inherited ? `The plan, from an earlier task:\n${inherited.text}\n\n${ownText}`.trim() : ownText;
  const usual =
    text && request.paths.length === 0 && contents.patches.length > 0 && requirementsSeat(request.host, config);
  if (!usual) return undefined;
  const seat = await reading.prepare(usual);

  const message = request.lastMessage ? await masker.mask(request.lastMessage) : undefined;
  const scope = digest(text);
  const earlier = policy.reuses ? earlierCheck(repo, reading, seat, scope) : undefined;
  const since = earlier && earlier.tree !== range.tree ? await reading.readSince(earlier.tree) : undefined;
  const entries = earlier ? relocated(repo, earlier.entries, range.tree) : [];
  const hasNewWord = message !== undefined && digest(message) !== earlier?.message;
  const touched = new Set(since?.files.map(({ path }) => path));
  const again = entries.filter(({ status, file, isRejected, isConstraint }) => {
    if (!since) return hasNewWord && status === 'missing';
    return isConstraint || (status === 'met' ? touched.has(file ?? '') : !isRejected);
  });

  const brief = earlier
    ? { again, patches: since?.patches ?? [] }
    : { scope: { text, earlier: inherited?.entries ?? [] }, patches: contents.patches };
  const isDue = !earlier || again.length > 0;
  const isLeftOver = ({ key, status }: Checked) =>
    status === 'postponed' || (status === 'missing' && !held.includes(key));
  const checklist: Checklist = {
    scope,
    text,
    ownText,
    entries,
    isDue,
    rest: earlier?.rest,
    message: message ? digest(message) : earlier?.message,
    hasPlan: request.plan !== undefined || (plan !== undefined && text.includes(plan.text)),
    leftOver: inherited?.entries.filter(isLeftOver) ?? [],
    dropped: dismissalsIn(ledger).flatMap(({ findings = [] }) => findings),
    ofOtherScope: [],
    lapsed: [],
  };
  const prompt = isDue ? masker.maskKnown(buildRequirementsPrompt({ ...brief, message })) : undefined;
  return { seat, checklist, prompt, earlier };
}

/** The seat's reading against this scope that a new one goes on from: of this very tree, or else of this branch. */
function earlierCheck(repo: Repo, { range, branch }: Reading, seat: Seat, scope: string) {
  const ledger = readLedger(repo);
  const voided = voidedAt(ledger);
  const candidates = firstOf(entriesOf(ledger, 'checked', tag('checked against', scope)), MAX_CANDIDATES);
  const checks = candidates.flatMap(({ fact }) => {
    if (fact.scope !== scope || fact.reader !== readerOf(seat) || fact.since < voided) return [];
    if (fact.baseTree === range.baseTree) return fact;
    const isRebased = fact.branch === branch && codeOfRepo(repo).replay(fact, range.baseTree) === range.tree;
    return isRebased ? { ...fact, baseTree: range.baseTree, tree: range.tree } : [];
  });
  const ofThisTree = checks.find(({ tree }) => tree === range.tree);
  return ofThisTree ?? checks.find((fact) => fact.branch === branch && hasObject(repo, fact.tree));
}

/** What was met by code or a test that is gone is so no longer. */
function relocated(repo: Repo, entries: readonly Checked[], tree: string): Checked[] {
  const files = entries.flatMap(({ file, testQuote }) => [file ?? [], testQuote?.file ?? []].flat());
  const texts = readFiles(repo, tree, files);
  const lineOf = (path: string, quote: string) => findMaskedQuote({ text: texts.get(path) ?? '' }, quote)[0]?.first;
  return entries.map((entry) => {
    const { file, quote, testQuote, status } = entry;
    const line = file && quote ? (lineOf(file, quote) ?? null) : entry.line;
    const tested = testQuote !== undefined && lineOf(testQuote.file, testQuote.quote) !== undefined;
    if (line !== null || !quote) return { ...entry, line, tested };
    const gone = status === 'met' ? ({ status: 'unclear', note: 'The code that met it has changed.' } as const) : {};
    return { ...entry, ...gone, line, quote: undefined, tested: false };
  });
}

/** Adds the check against the scope to what a run's prompts job has found. */
export async function withChecklist(review: Review, reading: Reading, done: Done & { kind: 'prompts' }): Promise<Done> {
  const { repo, run, masker } = review;
  const { request, branch } = reading;
  const plan = request.plan && (await masker.mask(request.plan));
  if (plan)
    append(repo, (ledger) => (planOf(ledger, branch)?.text === plan ? [] : [{ kind: 'planned', branch, text: plan }]));
  if (done.change.seating.length === 0 || request.paths.length > 0) return done;

  const open = openRequirements(done);
  const held = open.map(({ key }) => key);
  const planned = await planChecklist(repo, reading, held);
  const { scope, text = review.inputs.scope } = planned?.checklist ?? {};
  const [last] = entriesOf(readLedger(repo), 'checked', tag('checked on', branch));
  const isNewScope = last?.fact.scope !== scope;
  const isInScope = copiedFrom(text ?? '');
  const ofLastScope = (planned && isNewScope && last?.fact.entries) || [];
  const ofEarlierTask = ofLastScope.filter(({ key, status }) => status === 'missing' && !held.includes(key));
  const replaced = [...open.filter(({ asked }) => text && !isInScope(asked)), ...ofEarlierTask].map(({ key }) => key);
  const lapses = replaced.map((key) => ({ kind: 'lapsed' as const, key, at: new Date().toISOString() }));
  if (lapses.length > 0) append(repo, lapses);
  if (!planned) return withoutFindings(done, replaced);

  const { seat, checklist, prompt, earlier } = planned;
  const reused = prompt ? [] : [{ seat: seat.name, model: earlier?.model, servedModel: earlier?.servedModel }];
  review.inputs = { ...review.inputs, scope: masker.maskKnown(checklist.text), requirements: prompt };
  return {
    ...withoutFindings(done, replaced),
    panel: run.panel.toSpliced(-1, 0, seat),
    checklist: { ...checklist, ofOtherScope: isNewScope ? held : [] },
    answeredBefore: [...done.answeredBefore, ...reused],
  };
}
