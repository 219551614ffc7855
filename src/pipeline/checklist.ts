/** Prepares the check of a change against its scope: what the ledger knows already, and the prompt for the rest. */
import { codeOfRepo } from '../change/code.ts';

import type { Repo } from '../change/git.ts';
import { hasObject } from '../change/git.ts';
import { readFiles } from '../change/objects.ts';
import { trustedTreeOf } from '../change/target.ts';
import type { Checked, CheckedFact } from '../findings/facts.ts';
import { dismissalsIn, entriesOf, firstOf, tag, voidedAt } from '../findings/facts.ts';
import { findMaskedQuote } from '../findings/quotes.ts';
import { copiedFrom, planOf, REQUIREMENTS } from '../findings/requirements.ts';
import type { Checklist, Done, Seat } from '../review/run.ts';
import { readerOf } from '../review/run-facts.ts';
import { fitToAccount } from '../seats/account.ts';
import { requirementsSeat } from '../seats/panel.ts';
import { buildRequirementsPrompt } from '../seats/requirements-prompt.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { digest } from '../system/digest.ts';
import type { Reading } from './read-change.ts';
import type { Review } from './review.ts';

export interface PlannedChecklist {
  seat: Seat;
  checklist: Checklist;
  prompt?: string;
  /** The reading that it goes on from. */
  earlier?: CheckedFact;
}

const MAX_CANDIDATES = 10;

/**
 * Undefined when the seat does not sit: a review of some paths would find missing what lies in the others.
 * `held` are the keys of the open findings that this very change holds.
 */
export async function planChecklist(
  repo: Repo,
  reading: Reading,
  held: ReadonlySet<string> = new Set(),
): Promise<PlannedChecklist | undefined> {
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
  const trustedTree = policy.settingsFrom === 'base' ? trustedTreeOf(range) : undefined;
  const seat = fitToAccount(repo, { host: request.host, config, reuses: policy.reuses, trustedTree })(usual);
  if (config.seatFiles[REQUIREMENTS]) seat.instructions = await masker.mask(seat.instructions);

  const message = request.lastMessage ? await masker.mask(request.lastMessage) : undefined;
  const scope = digest(text);
  const voided = voidedAt(ledger);
  const readings = firstOf(entriesOf(ledger, 'checked', tag('checked against', scope)), MAX_CANDIDATES)
    .map(({ fact }) => fact)
    .filter((fact) => policy.reuses && fact.scope === scope && fact.reader === readerOf(seat) && fact.since >= voided)
    .flatMap((fact) => {
      if (fact.baseTree === range.baseTree) return fact;
      const isRebased = fact.branch === branch && codeOfRepo(repo).replay(fact, range.baseTree) === range.tree;
      return isRebased ? { ...fact, baseTree: range.baseTree, tree: range.tree } : [];
    });
  const earlier =
    readings.find(({ tree }) => tree === range.tree) ??
    readings.find((fact) => fact.branch === branch && hasObject(repo, fact.tree));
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
  const checklist: Checklist = {
    ...{ scope, text, ownText, entries, isDue, rest: earlier?.rest },
    message: message ? digest(message) : earlier?.message,
    hasPlan: request.plan !== undefined || (plan !== undefined && text.includes(plan.text)),
    leftOver: (inherited?.entries ?? []).filter(
      ({ key, status }) => status === 'postponed' || (status === 'missing' && !held.has(key)),
    ),
    dropped: dismissalsIn(ledger).flatMap(({ findings = [] }) => findings),
    ofOtherScope: [],
    lapsed: [],
  };
  const prompt = isDue ? masker.maskKnown(buildRequirementsPrompt({ ...brief, message })) : undefined;
  return { seat, checklist, prompt, earlier };
}

/** What was met by code or a test that is gone is so no longer. */
function relocated(repo: Repo, entries: readonly Checked[], tree: string): Checked[] {
  const texts = readFiles(
    repo,
    tree,
    entries.flatMap(({ file, testQuote }) => [file ?? [], testQuote?.file ?? []].flat()),
  );
  const lineOf = (path: string, quote: string) =>
    findMaskedQuote({ path, text: texts.get(path) ?? '', patches: [] }, quote)[0]?.first;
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

  const open = [...done.carried, ...done.settled].flatMap(({ key, asked }) =>
    asked !== undefined && key ? { key, asked } : [],
  );
  const planned = await planChecklist(repo, reading, new Set(open.map(({ key }) => key)));
  const { scope, text = review.inputs.scope } = planned?.checklist ?? {};
  const [last] = entriesOf(readLedger(repo), 'checked', tag('checked on', branch));
  const isNewScope = last?.fact.scope !== scope;
  const isInScope = copiedFrom(text ?? '');
  const ofEarlierTask = (planned && isNewScope ? (last?.fact.entries ?? []) : []).filter(
    ({ key, status }) => status === 'missing' && !open.some((one) => one.key === key),
  );
  const replaced = [...open.filter(({ asked }) => text && !isInScope(asked)), ...ofEarlierTask].map(({ key }) => key);
  const at = new Date().toISOString();
  if (replaced.length > 0)
    append(
      repo,
      replaced.map((key) => ({ kind: 'lapsed', key, at })),
    );
  const stays = ({ key = '' }: { key?: string }) => !replaced.includes(key);
  const rest = { ...done, carried: done.carried.filter(stays), settled: done.settled.filter(stays) };
  if (!planned) return rest;

  const { seat, checklist, prompt, earlier } = planned;
  const ofOtherScope = isNewScope ? open.map(({ key }) => key) : [];
  review.inputs = { ...review.inputs, scope: masker.maskKnown(checklist.text), requirements: prompt };
  return {
    ...rest,
    panel: run.panel.toSpliced(-1, 0, seat),
    checklist: { ...checklist, ofOtherScope },
    answeredBefore: [
      ...done.answeredBefore,
      ...(prompt ? [] : [{ seat: seat.name, model: earlier?.model, servedModel: earlier?.servedModel }]),
    ],
  };
}
