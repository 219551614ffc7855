/** The verdict of a run that has no job left. No model's text sets it. */
import { describeOverrun } from '../cost/budget.ts';
import { isBlocker } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { placeOf, TRIAGE } from '../findings/finding.ts';
import { groupBy, sentences, unique } from '../text/collections.ts';
import { MAX_FINDINGS } from '../text/limits.ts';
import { count, listed } from '../text/words.ts';
import { applyDecisions, byId, type Decisions } from './decisions.ts';
import { findingsForTriage, stillUnread } from './findings.ts';
import { gateResults, gateShortfalls, mayPanelSit } from './gates.ts';
import type { FileResult, Report, Verdict } from './report.schema.ts';
import type { Run, Seat } from './run.ts';
import { checklistState, hasReadAll, missedQuorum, reviewerStates, reviewers, seatNamed } from './seats.ts';
import { isStillBroken } from './triage-looks.ts';
import { hasFailedGate } from './verdict-kinds.ts';

export type Judgement = Decisions & Pick<Report, 'verdict' | 'degraded' | 'files' | 'shortfalls'>;

const TOO_MANY = `There are more than ${MAX_FINDINGS} findings, the most that triage takes. Review fewer paths at a time.`;
const UNDECIDED =
  'A blocking finding could be neither confirmed nor closed without triage. Review again: only triage is repeated.';
const HOW_TO_RAISE_BUDGET = {
  tree: 'in .tribunal.yaml and review again',
  task: 'in .tribunal.yaml and run /tribunal:review, since a task keeps the settings that it began with',
  base: "in the base's .tribunal.yaml, which is the one that counts here, and review again",
};

export function judge(run: Run): Judgement {
  const own: Decisions = mayPanelSit(run) ? applyDecisions(run) : { triage: 'skipped', findings: [] };
  const findings = withSettled(own.findings, run);
  const beforePanel = (verdict: Verdict, why: string, shortfalls: string[] = []): Judgement => {
    const files = markUnread(run, `${why}, so no reviewer read it`);
    return { ...own, findings, verdict, degraded: false, files, shortfalls };
  };
  if (hasFailedGate(gateResults(run))) return beforePanel('gates-failed', 'a gate failed');
  if (!mayPanelSit(run)) return beforePanel('incomplete', 'the gates did not pass', gateShortfalls(run));
  if (isStillBroken(run)) return beforePanel('rework', "a blocker's script still fails");

  const files = markUnread(run, 'no reviewer answered', unansweredPaths(run));
  const degraded = [...reviewerStates(run).flat(), checklistState(run)].some((state) => state?.status === 'failed');
  const wasDone = own.triage === 'skipped' && run.answeredBefore.some(({ seat }) => seat === TRIAGE);
  const judged = { ...own, triage: wasDone ? ('done' as const) : own.triage, findings, degraded, files };
  const cutShort = whyCutShort(run);
  if (cutShort) return { ...judged, verdict: 'incomplete', shortfalls: cutShort };

  const blocks = (finding: JudgedFinding) => isBlocker(finding) && !own.unchecked?.includes(finding);
  const isInDoubt = (one: JudgedFinding) => one.decision === 'accepted' && one.raisedAs === 'blocking' && !blocks(one);
  const isUndecided = own.triage === 'fallback' && own.findings.some(isInDoubt);
  const shortfalls = sentences(gateShortfalls(run), readingShortfalls(run), isUndecided && UNDECIDED);
  if (own.findings.some(blocks) && run.reproduce === 'require' && run.sandbox?.missing) {
    const noScripts = `\`reproduce: require\` needs the blockers' scripts to run, but ${run.sandbox.missing}.`;
    return { ...judged, verdict: 'incomplete', shortfalls: [noScripts, ...shortfalls] };
  }
  if (findings.some(blocks)) return { ...judged, verdict: 'rework', shortfalls };
  shortfalls.push(...unreadAnswers(run, 'triage'), ...run.doubts);
  if (shortfalls.length > 0) return { ...judged, verdict: 'incomplete', shortfalls };
  return { ...judged, verdict: files.some(({ status }) => status === 'reviewed') ? 'pass' : 'empty', shortfalls };
}

/** Whether enough of the panel has read all of the change for a pass. */
export function isFullyRead(run: Run): boolean {
  const shortfalls = sentences(whyCutShort(run), readingShortfalls(run), unreadAnswers(run, 'triage'));
  return mayPanelSit(run) && !isStillBroken(run) && shortfalls.length === 0;
}

/** This run's findings, and the settled ones that it has not judged or dismissed again. */
function withSettled(judged: readonly JudgedFinding[], { settled }: Run): JudgedFinding[] {
  const ids = new Set(judged.flatMap((finding) => [finding, ...finding.merged]).map(({ id }) => id));
  const dismissed = new Set(judged.filter(({ decision }) => decision === 'dismissed').map(placeOf));
  const others = settled.filter(
    (old) => !ids.has(old.id) && !(old.decision === 'dismissed' && dismissed.has(placeOf(old))),
  );
  return [...judged, ...others.map(({ key: _, ...finding }) => finding)].sort(byId);
}

function whyCutShort(run: Run): string[] | undefined {
  const { budgetStops = [], policy } = run;
  const overrun = budgetStops[0]?.overrun;
  if (!overrun) return findingsForTriage(run).length > MAX_FINDINGS ? [TOO_MANY] : undefined;
  const seats = listed(unique(budgetStops.map(({ seat }) => seat)).sort());
  const orWait = overrun.setting === 'usdPerDay' ? ' Or review again tomorrow.' : '';
  const stopped = `The budget stopped the review before a call to ${seats}: ${describeOverrun(overrun)}. Raise it ${HOW_TO_RAISE_BUDGET[policy.settingsFrom]}.${orWait} Answers already paid for are kept.`;
  return [stopped, ...unreadFiles(run)];
}

/** Why the reviewers' reading of the change is not whole. */
function readingShortfalls(run: Run): string[] {
  const unseated = run.change.seating.flatMap(({ seats, paths }) => (seats.length === 0 ? paths : []));
  const answered = missedQuorum(run);
  const who = answered === 0 ? 'No reviewer answered' : 'Only one reviewer answered, and a pass needs two';
  const states = reviewerStates(run).flat();
  const errors = unique(states.flatMap((state) => (state.status === 'failed' ? state.error : [])));
  const absent = ({ name, isSpecialist }: Seat) =>
    isSpecialist &&
    !hasReadAll(run, name) &&
    `The ${name} reviewer did not answer, and no other covers its subject. Review again: only it is asked.`;
  return sentences(
    unreadFiles(run),
    unseated.length > 0 &&
      `No reviewer's \`paths\` match ${listed(unseated)}. Leave one reviewer without \`paths\`, or list these under \`ignore\`.`,
    answered !== undefined && `${who}: ${errors.join('; ')}. Review again when that is fixed.`,
    ...reviewers(run).map(absent),
    unreadAnswers(run, 'reviewer'),
  );
}

function unreadFiles({ change }: Run): string[] {
  const unread = change.files.filter(({ status }) => status === 'unread');
  return [...groupBy(unread, ({ reason }) => reason)].map(
    ([reason, files]) =>
      `${count(files.length, 'file')} not read (${listed(files.map(({ path }) => path))}): ${reason}.`,
  );
}

/** A seat that tried to report something is no outage, however many others answered. */
function unreadAnswers(run: Run, role: Seat['role']): string[] {
  const unread = stillUnread(run.attempts.filter(({ seat }) => seatNamed(run, seat).role === role));
  const advice = 'Check it yourself, or review again to ask that seat anew.';
  const told = unread.map(
    ({ seat, text }) => `The ${seat} seat reported something that could not be read. ${advice} It wrote: ${text}`,
  );
  return unique(told);
}

/** Those that no reviewer has read as they are now. */
function unansweredPaths(run: Run): Set<string> {
  const { parts, seating } = run.change;
  const isAnswered = reviewerStates(run).map((states) => states.some(({ status }) => status === 'answered'));
  const answered = new Set(parts.flatMap(({ paths }, part) => (isAnswered[part] ? paths : [])));
  const missed = new Set(parts.flatMap(({ paths }) => paths).filter((path) => !answered.has(path)));
  const unread = seating.filter(({ seats }) => !seats.some((name) => hasReadAll(run, name)));
  return new Set(unread.flatMap(({ paths, seats }) => paths.filter((path) => seats.length === 0 || missed.has(path))));
}

function markUnread({ change }: Run, reason: string, only?: Set<string>): FileResult[] {
  const isUnread = ({ path, status }: FileResult) => status === 'reviewed' && (only?.has(path) ?? true);
  return change.files.map((file) => (isUnread(file) ? { path: file.path, status: 'unread', reason } : file));
}
