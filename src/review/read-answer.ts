/** How a seat's answer becomes an outcome. */
import type { RaisedFinding } from '../answers/answers.schema.ts';
import { namesBlocker, unread } from '../answers/unread.ts';
import * as answers from '../answers/validate.ts';
import { locateFinding } from '../findings/finding.ts';
import { cite } from '../findings/quotes.ts';
import { fittingReplacement } from '../findings/replacement.ts';
import { readScript } from '../findings/repro.ts';
import { MAX_FINDINGS_PER_ANSWER } from '../text/limits.ts';
import { shorten } from '../text/words.ts';
import { checkEntries } from './checklist.ts';
import type { Answer, AnswerText, Outcome, Run, SeatJob } from './run.ts';
import { seatNamed } from './seats.ts';
import { findingsAt } from './triage-looks.ts';

const MAX_EARLIER_CHARS = 20_000;
const READERS = { reviewer: readFindings, requirements: readRequirements, triage: readDecisions };

export function outcomeOf(run: Run, job: SeatJob, answer: Answer): Outcome {
  const { role } = seatNamed(run, job.seat);
  if ('text' in answer) return READERS[role](run, answer, job);
  const outage = { kind: 'unreachable', error: answer.unreachable, code: answer.code } as const;
  if (!answer.partial || role === 'requirements') return outage;
  if (role === 'triage') return { ...outage, unread: attemptToBlock(answer.partial.text) };
  const { findings, unread: rest } = readFindings(run, answer.partial, job);
  // A program that fails prints all kinds of things, so mere mentions of code do not count here.
  return { ...outage, findings, unread: rest?.findings ? rest : undefined };
}

function readFindings(run: Run, { text, sources, shown }: AnswerText, { seat }: SeatJob): Outcome {
  const locate = (raised: RaisedFinding) =>
    locateFinding({ ...raised, origin: 'reviewer', seats: [seat] }, sources, run.dismissals);
  const result = answers.validateFindings(text, shown);
  if ('findings' in result) return { kind: 'findings', findings: result.findings.map(locate) };
  return { ...invalid(result, text), findings: result.valid.map(locate), unread: result.unread };
}

function readRequirements(run: Run, { text, sources, shown }: AnswerText): Outcome {
  const result = answers.validateRequirements(text, shown);
  if ('errors' in result) return invalid(result, text);
  const entries = checkEntries(run, result.requirements.slice(0, MAX_FINDINGS_PER_ANSWER), sources);
  return { kind: 'findings', findings: [], checked: { entries, rest: result.rest } };
}

function readDecisions(run: Run, { text, sources, shown }: AnswerText, { part: look }: SeatJob): Outcome {
  const findings = findingsAt(run, look);
  const result = answers.validateTriage(text, findings, (evidence) => cite(evidence, sources).found, shown);
  if ('errors' in result) return { ...invalid(result, text), unread: attemptToBlock(text) };
  const decisions = result.decisions.map(({ evidence, repro, replacement: proposed, ...decision }) => {
    const decided = findings.filter(({ id }) => decision.ids.includes(id));
    const script = readScript(repro);
    // The base lacks what was asked for anyway, so a script for a requirement is not run there.
    if (script && decided.some(({ asked }) => asked !== undefined)) script.onChangeOnly = true;
    const replacement = fittingReplacement(proposed, decided[0], sources);
    return { ...decision, script, replacement, proof: evidence && cite(evidence, sources) };
  });
  return { kind: 'decisions', decisions };
}

/** Without triage the reviewers' severities stand, so a finding that triage raised to blocking would be let through. */
const attemptToBlock = (text: string) => (namesBlocker(text) ? unread(text, 0) : undefined);

function invalid({ errors }: answers.Faulty, text: string): Outcome {
  const told = errors.slice(0, 100).map(answers.formatError);
  return { kind: 'invalid', errors: told, text: shorten(text, MAX_EARLIER_CHARS) };
}
