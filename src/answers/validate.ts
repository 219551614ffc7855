/** The contract of each seat's answer. `shown` is always the prompt that the seat got. */
import type { ErrorObject } from 'ajv';
import type { Citation, Repro, Severity } from '../findings/finding.schema.ts';
import { isTelling } from '../findings/quotes.ts';
import { MAX_FINDINGS_PER_ANSWER } from '../text/limits.ts';
import { isRaisedFinding, isReviewerAnswer, isTriageAnswer } from './answers.checks.ts';
import type { Decision, RaisedFinding } from './answers.schema.ts';
import { findJson, splitAnswer } from './find-json.ts';
import { asList, type Fields, fieldsOf, fileOf, isFields, normaliseDecision, normaliseFinding } from './normalise.ts';
import type { Segment } from './split-json.ts';
import { hasFindingFields, holdsMore, mayHoldFinding, type Unread, unread, unreadIn, unreadProse } from './unread.ts';

export const EXIT_BY_ERROR = {
  E_USAGE: 2,
  E_NOT_JSON: 10,
  E_SCHEMA: 11,
  E_UNKNOWN_ID: 12,
  E_DUPLICATE_ID: 13,
  E_MISSING_ID: 14,
  E_UNPROVEN: 15,
  E_UNREFUTED: 16,
} as const;

/** `place` is a JSON pointer into the answer. */
export type ContractError = { code: keyof typeof EXIT_BY_ERROR; place: string; message: string };
export type Faulty = { errors: ContractError[] };

export const formatError = ({ code, place, message }: ContractError) => `${code} at ${place}: ${message}`;
const notJson = (message: string): Faulty => ({ errors: [{ code: 'E_NOT_JSON', place: '/', message }] });
const misshapen = (place: string, message: string): ContractError => ({ code: 'E_SCHEMA', place, message });

export function schemaErrors(errors: ErrorObject[] | null | undefined): ContractError[] {
  return (errors ?? []).flatMap(({ keyword, params, instancePath, message = 'is wrong' }) => {
    if (keyword === 'if') return [];
    const plainer: Record<string, string> = {
      enum: `must be one of ${params.allowedValues?.join(', ')}`,
      pattern: 'must not be empty',
    };
    return misshapen(instancePath || '/', plainer[keyword] ?? message);
  });
}

/** A faulty answer still gives every finding in it that is valid. */
type ReviewerResult = { findings: RaisedFinding[] } | (Faulty & { valid: RaisedFinding[]; unread?: Unread });

export function validateFindings(text: string, shown?: string): ReviewerResult {
  const { draft, final } = splitAnswer(text);
  const drafted = takeFindings(draft);
  // Reasoning talks of lines and defects that it then rules out, so of a draft only findings count.
  const isDraftFaulty = hasFindingFields(drafted.rest);
  const faulty = (errors: ContractError[], beside?: Unread): ReviewerResult => {
    const isAllDraft = final.every(({ source }) => source.trim() === '');
    const counted = draft.filter(({ kind }) => kind === 'json' || isDraftFaulty || isAllDraft);
    const { findings: valid, rest, faultyEntries } = takeFindings([...counted, ...final]);
    const excess = valid.splice(MAX_FINDINGS_PER_ANSWER);
    if (excess.length > 0) return { errors, valid, unread: unread(JSON.stringify(excess), excess.length) };
    return { errors, valid, unread: unreadIn(rest, valid, faultyEntries) ?? beside };
  };
  const refused = (place: string, message: string, beside?: Unread) => faulty([misshapen(place, message)], beside);
  const emptyYet = (clause: string, beside?: Unread) => refused('/findings', `is empty, yet ${clause}`, beside);

  const found = findJson(text, 'findings', shown);
  if ('error' in found) return faulty(notJson(found.error).errors);
  const { findings: given, read, ...remarks } = found.value;
  const answer = { findings: asList(given, normaliseFinding) };
  if (!isReviewerAnswer(answer)) return faulty(schemaErrors(isReviewerAnswer.errors));
  const { findings } = answer;

  const outside = takeFindings(final);
  const listed = new Set(findings.map((finding) => JSON.stringify(finding)));
  const hasStray = outside.faultyEntries > 0 || outside.findings.some((stray) => !listed.has(JSON.stringify(stray)));
  if (hasStray || holdsMore(outside.rest, findings))
    return refused('/findings', 'must hold every finding, yet the answer reports something outside it');
  const isRead = /^(?:true|yes)$/i.test(JSON.stringify(read ?? '').replaceAll('"', ''));
  if (read !== undefined && !isRead) return refused('/read', 'must be true: a review needs the whole change read');
  if (findings.length > 0) return { findings };

  if (remarks.error) return emptyYet('the answer reports an error');
  if (Object.entries(remarks).some(mayHoldFinding))
    return emptyYet('another field seems to hold a finding', unread(JSON.stringify(remarks), 0));
  const prose = unreadProse(
    [found.prose, ...Object.values(remarks).filter((one) => typeof one === 'string')].join('\n'),
  );
  if (prose)
    return emptyYet('the text beside it may point at a defect. List each defect, or give the object alone', prose);
  if (!isRead && (found.prose !== '' || Object.values(remarks).some((remark) => JSON.stringify(remark) !== '[]')))
    return refused(
      '/read',
      'is missing: beside other text, an empty list needs "read": true, if you did read the change',
    );
  // Reviewers report and triage filters, so a blocker is not dropped in silence between a draft and an empty list.
  if (isDraftFaulty) return emptyYet('the draft holds a finding');
  return {
    findings: drafted.findings.filter(({ severity }) => severity === 'blocking').slice(0, MAX_FINDINGS_PER_ANSWER),
  };
}

/** Takes every valid finding out of the segments, wherever it stands. `rest` is all else that they say. */
function takeFindings(segments: Segment[]): { findings: RaisedFinding[]; rest: string; faultyEntries: number } {
  const findings = new Map<string, RaisedFinding>();
  const faulty = new Set<string>();
  const without = (value: unknown, isEntry = false): unknown => {
    if (Array.isArray(value)) return value.map((item) => without(item, isEntry)).filter((item) => item !== undefined);
    if (!isFields(value)) return value;
    const faultyBefore = faulty.size;
    const inner = Object.entries(value).map(([key, field]) => [key, without(field, /^findings$/i.test(key))] as const);
    const finding = normaliseFinding(value);
    if (isRaisedFinding(finding)) {
      findings.set(JSON.stringify(finding), finding);
      const holdsFaulty = faulty.size > faultyBefore;
      return holdsFaulty ? Object.fromEntries(inner.filter(([, field]) => typeof field === 'object')) : undefined;
    }
    if (isEntry ? inner.length > 0 : isShapedLikeFinding(fieldsOf(value))) faulty.add(JSON.stringify(finding));
    return Object.fromEntries(inner);
  };
  const rest = segments.map((one) =>
    one.kind === 'json' ? [JSON.stringify(without(one.value)) ?? 'null', ...one.comments].join(' ') : one.source,
  );
  return { findings: [...findings.values()], rest: rest.join(''), faultyEntries: faulty.size };
}

function isShapedLikeFinding(fields: Fields): boolean {
  const hasText = ['title', 'scenario', 'description', 'message'].some((key) => typeof fields[key] === 'string');
  return hasText && fileOf(fields) !== undefined && ['severity', 'line', 'quote'].some((key) => key in fields);
}

const STATUSES = ['met', 'missing', 'postponed', 'unclear'] as const;
const textOf = (value: unknown) => (typeof value === 'string' && value.trim() !== '' ? value : undefined);

type Cited = { file?: string; quote?: string };
type Asked = { asked: string; item?: string; constraint: boolean };
export type GivenRequirement = Asked & Cited & { status: (typeof STATUSES)[number]; test: Cited; scenario?: string };
type RequirementsResult = Faulty | { requirements: GivenRequirement[]; rest?: string };

export function validateRequirements(text: string, shown?: string): RequirementsResult {
  const found = findJson(text, 'requirements', shown);
  if ('error' in found) return notJson(found.error);
  const { requirements: given, read = true, rest } = found.value;
  const list = asList(given);
  const errors = Array.isArray(list) ? [] : [misshapen('/requirements', 'must be a list')];
  if (String(read) !== 'true') errors.push(misshapen('/read', 'must be true: the check needs the task and the change'));
  const cited = ({ file, quote }: Fields) => ({ file: textOf(file), quote: textOf(quote) });
  const requirements = (Array.isArray(list) ? list : []).map(fieldsOf).flatMap((fields, at) => {
    const [asked, item, word, scenario] = [fields.asked, fields.item, fields.status, fields.scenario].map(textOf);
    const status = STATUSES.find((one) => one === word?.trim().toLowerCase());
    if (!asked) errors.push(misshapen(`/requirements/${at}/asked`, 'must be words copied from the task'));
    if (!status) errors.push(misshapen(`/requirements/${at}/status`, `must be one of ${STATUSES.join(', ')}`));
    const evidence = { ...cited(fields), test: cited(fieldsOf(fields.test)), scenario };
    return asked && status ? { asked, item, status, constraint: fields.constraint === true, ...evidence } : [];
  });
  return errors.length > 0 ? { errors } : { requirements, rest: textOf(rest) };
}

/** A script that passes is evidence against it too, and `asked`, the words of the scope, are evidence for it. */
type ToDecide = Pick<Citation, 'found'> & {
  id: string;
  severity: Severity;
  repro?: Pick<Repro, 'status'>;
  asked?: string;
};
type LookUp = (evidence: { file: string; quote: string }) => Citation['found'];
type TriageResult = Faulty | { decisions: Decision[] };

const DECISION_LABEL = /["'“‘]decision["'”’]\s*:\s*["'“‘]?(?:accept|defer|reject)/i;

/** Checks the judge. It gates every run, and is all that `scripts/validate-triage.mjs` does. */
export function validateTriage(text: string, findings: ToDecide[], lookUp: LookUp, shown?: string): TriageResult {
  const found = findJson(text, 'decisions', shown);
  if ('error' in found) return notJson(found.error);
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const known = new Set(byId.keys());
  const { decisions: given, ...remarks } = found.value;
  const list = asList(given, (decision) => normaliseDecision(decision, known));
  const errors = isTriageAnswer({ decisions: list }) ? [] : schemaErrors(isTriageAnswer.errors);
  if (!Array.isArray(list)) return { errors };
  if (DECISION_LABEL.test(found.prose + JSON.stringify(remarks)))
    return notJson('there is a decision outside the list');

  // There is only one retry, so it is told of every error, also beside a malformed decision.
  const malformed = new Set(errors.map(({ place }) => Number(place.split('/')[2])));
  const undecided = new Set(known);
  const decisions: Decision[] = list;
  for (const [index, decision] of decisions.entries())
    for (const [position, id] of (Array.isArray(decision?.ids) ? decision.ids : []).entries()) {
      if (typeof id !== 'string' || undecided.delete(id)) continue;
      const place = `/decisions/${index}/ids/${position}`;
      if (known.has(id)) errors.push({ code: 'E_DUPLICATE_ID', place, message: `${id} is decided twice` });
      else
        errors.push({ code: 'E_UNKNOWN_ID', place, message: `no reviewer raised ${JSON.stringify(id.slice(0, 40))}` });
    }
  for (const id of undecided)
    errors.push({ code: 'E_MISSING_ID', place: '/decisions', message: `${id} is not decided` });
  for (const [index, decision] of decisions.entries()) {
    const decided = malformed.has(index) ? [] : decision.ids.flatMap((id) => byId.get(id) ?? []);
    if (decided.length > 0) errors.push(...evidenceErrors(decision, decided, `/decisions/${index}`, lookUp));
  }
  return errors.length > 0 ? { errors } : { decisions };
}

function evidenceErrors(decided: Decision, findings: ToDecide[], place: string, lookUp: LookUp): ContractError[] {
  const { decision, severity, evidence } = decided;
  const quoted = findings.filter(({ found }) => found !== 'nowhere');
  const named = findings.map(({ id }) => id).join(', ');
  const isTooShort = evidence !== undefined && !isTelling(evidence.quote);
  const proof = evidence && !isTooShort ? lookUp(evidence) : 'nowhere';
  const advice = isTooShort ? ' (this evidence is too short to show anything: quote whole lines)' : '';
  const isProven = quoted.length > 0 || proof !== 'nowhere' || findings.some(({ asked }) => asked !== undefined);
  if (decision === 'accepted' && severity === 'blocking' && !isProven) {
    const message = `${named} is accepted as blocking, but neither its quote nor the evidence is in the code${advice}`;
    return [{ code: 'E_UNPROVEN', place, message }];
  }
  // A guard that the change removed cannot clear code that stands.
  const isRefuted = ({ found, repro }: ToDecide) =>
    repro?.status === 'refuted' || proof === 'in-code' || proof === found;
  if (decision !== 'rejected' || quoted.every((one) => one.severity !== 'blocking' || isRefuted(one))) return [];
  const why = proof === 'removed' ? ' (the change removed this evidence)' : advice;
  const message = `${named} is blocking and its quote is in the code, so rejecting it needs evidence that is in the code${why}`;
  return [{ code: 'E_UNREFUTED', place, message }];
}
