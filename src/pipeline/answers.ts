/** What happens around a seat's call, however it is made: build its prompt, look for an earlier answer, and take in a new one. */
import { loadSources } from '../change/sources.ts';
import { answerTo, type Fact } from '../findings/facts.ts';
import { TRIAGE } from '../findings/finding.ts';
import { isTelling, type Source, type Sources, squeeze } from '../findings/quotes.ts';
import { missingFindings } from '../review/checklist.ts';
import { raisedFindings, stillUnread } from '../review/findings.ts';
import { dueCalls, isDue } from '../review/machine.ts';
import type { Answer, AnswerText, SeatJob } from '../review/run.ts';
import { checklistFacts, raisedFacts, readerOf, readingFacts } from '../review/run-facts.ts';
import { attemptsOf, reviewers, seatNamed, seatState } from '../review/seats.ts';
import { findingsAt, SECOND_LOOK } from '../review/triage-looks.ts';
import { failureCode, type Reply } from '../seats/backends/replies.ts';
import { section } from '../seats/blocks.ts';
import { buildTriagePrompt } from '../seats/prompts.ts';
import { forgetLacked, rememberLacked } from '../store/lacked-models.ts';
import { readLedger } from '../store/ledger.ts';
import { digest } from '../system/digest.ts';
import { pathsMeant } from '../text/file-names.ts';
import { asParagraphs } from '../text/join.ts';
import { inBytes, MAX_ANSWER_BYTES } from '../text/limits.ts';
import { asClause, type Masked } from '../text/words.ts';
import { admit, charge, release } from './budget.ts';
import { maskAnswer, textsOf } from './mask-answer.ts';
import { remember } from './remember.ts';
import { type Review, recordDone } from './review.ts';

const TOO_LARGE = `its answer is larger than the limit of ${inBytes(MAX_ANSWER_BYTES)}`;

const loadedSources = new WeakMap<Review, Map<string, Source>>();

/** Reviewers and triage mostly cite the same files, so each is read once. */
async function sourcesFor(review: Review, names: readonly string[]): Promise<Sources> {
  const { repo, run, inputs, masker } = review;
  const loaded = loadedSources.get(review) ?? new Map<string, Source>();
  loadedSources.set(review, loaded);
  const snapshot = { repo, tree: run.change.tree, patches: [...inputs.patches, ...inputs.rework], masker };
  const lacking = names.filter((name) => !loaded.has(name));
  for (const [name, source] of await loadSources(snapshot, lacking)) loaded.set(name, source);
  const changed = snapshot.patches.map(({ path }) => path);
  const wanted = new Set([...new Set(names)].flatMap((name) => [name, ...pathsMeant(name, changed)]));
  return new Map([...loaded].filter(([name]) => wanted.has(name)));
}

async function basePrompt(review: Review, job: SeatJob): Promise<string> {
  const { run, inputs } = review;
  const { role } = seatNamed(run, job.seat);
  if (role === 'reviewer') return inputs.parts[job.part]?.prompt ?? '';
  if (role === 'requirements') return inputs.requirements ?? '';
  const findings = findingsAt(run, job.part);
  const files = findings.map(({ file }) => file);
  return buildTriagePrompt({
    ...inputs,
    sources: await sourcesFor(review, files),
    findings,
    reviewers: reviewers(run).map(({ name }) => name),
    isSecondLook: job.part === SECOND_LOOK,
    wantsScripts: run.reproduce !== 'off',
  });
}

export function retryNote(errors: readonly string[]): string {
  return `Your last answer broke its contract:\n${errors.map((error) => `- ${error}`).join('\n')}\nRepair it: answer again with the whole JSON object and nothing else, and keep all that you reported.`;
}

/** `codeDir` is given when the seat's current folder is not the root of the code under review. */
export async function promptFor(review: Review, job: SeatJob, codeDir?: string): Promise<Masked> {
  const { language } = seatNamed(review.run, job.seat);
  const prompt = asParagraphs(
    await basePrompt(review, job),
    codeDir && `The code under review is in ${JSON.stringify(codeDir)}. Read it there; paths are relative to it.`,
    language &&
      `Write titles, scenarios, fixes and reasons in this language: ${JSON.stringify(language)}. Keep the JSON's keys and fixed values in English, and quotes, paths and words copied from the scope exactly as they are.`,
    section('Your last answer', 'answer', job.earlier),
    job.errors && retryNote(job.errors),
  );
  // A value that one file gave away as a secret may stand bare in another.
  return review.masker.maskKnown(prompt);
}

/** A reviewer's answer on one part holds wherever that part is the same. Triage's holds for one tree. */
async function questionOf(review: Review, job: SeatJob): Promise<string> {
  const seat = seatNamed(review.run, job.seat);
  const { baseTree, tree } = review.run.change;
  return digest(readerOf(seat), baseTree, seat.role === 'triage' && tree, await basePrompt(review, job));
}

/** Records what a run that broke off was told, if it got as far as this call. */
export async function reuseAnswer(review: Review, job: SeatJob): Promise<boolean> {
  const { repo, run } = review;
  if (!run.policy.reuses || job.attempt > 0 || (job.seat !== TRIAGE && run.change.paths.length > 0)) return false;
  const stored = answerTo(readLedger(repo), await questionOf(review, job));
  if (!stored) return false;
  const { text, model = job.model, servedModel } = stored;
  await recordAnswer(review, { ...job, model }, { ...(await readAnswer(review, job, text)), servedModel });
  return true;
}

/** Records a reply. Without `durationMs`, no call was made. */
export async function deliver(review: Review, job: SeatJob, reply: Reply, durationMs?: number): Promise<void> {
  if (!isDue(review.run, job)) return;
  // Counted first: the answer may make another call due, whose check must see what this one cost.
  if (durationMs === undefined) release(review, job);
  else await charge(review, job, () => promptFor(review, job), reply);
  const { tokens, usd, premiumRequests } = reply;
  const cost = durationMs === undefined ? undefined : { tokens, usd, premiumRequests, durationMs };
  await recordAnswer(review, job, { ...(await answerOf(review, job, reply)), cost });
  // A host asks a seat again at once, without coming back to `drive`.
  const again =
    !review.reading && dueCalls(review.run).find(({ seat, part }) => seat === job.seat && part === job.part);
  if (again) await admit(review, again, () => promptFor(review, again));
}

async function answerOf(review: Review, job: SeatJob, reply: Reply): Promise<Answer> {
  const { repo, home = repo, run, masker } = review;
  if ('unreachable' in reply) {
    const { unreachable: cause, partial: written, code = failureCode(cause) } = reply;
    const unreachable = masker.maskKnown(asClause(await masker.mask(cause), 400));
    const partial = written ? await readAnswer(review, job, written.slice(0, MAX_ANSWER_BYTES)) : undefined;
    if (code === 'no-model') rememberLacked(home, seatNamed(run, job.seat), job.model);
    return { unreachable, code, partial };
  }
  if (reply.text.length > MAX_ANSWER_BYTES)
    return answerOf(review, job, { unreachable: TOO_LARGE, code: 'other', partial: reply.text });
  forgetLacked(home, seatNamed(run, job.seat), job.model);
  return { ...(await readAnswer(review, job, reply.text)), servedModel: reply.servedModel };
}

/** A reviewer's findings enter the ledger together with its reading, so that no later run has one without the other. */
async function recordAnswer(review: Review, job: SeatJob, answer: Answer): Promise<void> {
  const question = await questionOf(review, job);
  await recordDone(review, { ...job, answer });
  const { run, inputs } = review;
  const seat = seatNamed(run, job.seat);
  const attempts = attemptsOf(run, job.seat, job.part);
  const { status } = seatState(run, seat, job.part);
  if (status === 'due') return;
  const isWhole = status === 'answered' && stillUnread(attempts).length === 0;
  const { model, servedModel } = { ...job, ...answer };
  const origin = { run: run.id, since: run.since, question, model, servedModel };
  const told = (text: string): Fact[] => (isWhole && answer.cost ? [{ kind: 'answer', ...origin, text }] : []);
  remember(review, (context) => {
    if (seat.role === 'triage') return 'text' in answer ? told(answer.text) : [];
    if (seat.role === 'requirements')
      return [...raisedFacts(run, missingFindings(run), context), ...checklistFacts(run, context.at)];
    const reading = readingFacts(run, inputs.ruleKeys, seat);
    const hasMoreParts = reading.length === 0 && run.change.paths.length === 0;
    const raised = raisedFacts(run, raisedFindings(run, attempts), context);
    return [...raised, ...(hasMoreParts ? told('{"findings": []}') : reading)];
  });
}

async function readAnswer(review: Review, job: SeatJob, raw: string): Promise<AnswerText> {
  // The files come first: they teach the masker the secrets that the answer may repeat.
  await sourcesFor(review, [...textsOf(raw, 'file'), ...filesQuoted(review, raw)]);
  const text = await maskAnswer(raw, review.masker);
  const judged = job.seat === TRIAGE ? findingsAt(review.run, job.part).map(({ file }) => file) : [];
  return {
    text,
    sources: await sourcesFor(review, [...textsOf(text, 'file'), ...filesQuoted(review, text), ...judged]),
    shown: await basePrompt(review, job),
  };
}

/** The changed files whose diff holds a line that the answer quotes, whichever file it names for that. */
function filesQuoted({ inputs }: Review, text: string): string[] {
  const lines = textsOf(text, 'quote').flatMap((quote) => quote.split('\n').filter(isTelling).slice(0, 1).map(squeeze));
  if (lines.length === 0) return [];
  return inputs.patches.flatMap(({ path, hunks }) => {
    const diff = squeeze(hunks.flatMap((hunk) => hunk.lines).join(''));
    return lines.some((line) => diff.includes(line)) ? path : [];
  });
}
