import { isTriageAnswer } from './answers.checks.ts';
import type { Decision, Severity } from './answers.schema.ts';
import { type ContractError, schemaErrors } from './contract-errors.ts';
import { findJson } from './find-json.ts';

export interface FindingToDecide {
  id: string;
  severity: Severity;
  quoteInCode: boolean;
}

type IsInCode = (evidence: { file: string; quote: string }) => boolean;

/** Checks the judge. It gates every run, and is all that `scripts/validate-triage.mjs` does. */
export function validateTriage(
  text: string,
  findings: readonly FindingToDecide[],
  isInCode: IsInCode,
): { decisions: Decision[] } | { errors: ContractError[] } {
  const found = findJson(text, 'decisions');
  if ('error' in found) return { errors: [{ code: 'E_NOT_JSON', place: '/', message: found.error }] };
  const listed: unknown = found.value.decisions;
  const shapeErrors = isTriageAnswer(found.value) ? [] : schemaErrors(isTriageAnswer.errors);
  if (!Array.isArray(listed)) return { errors: shapeErrors };

  // There is only one retry, so it is told of every error, also beside a malformed decision.
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const malformed = new Set(shapeErrors.map(({ place }) => Number(place.split('/')[2])));
  const decisions = listed as Decision[];
  const errors = [
    ...shapeErrors,
    ...idErrors(listed, byId),
    ...decisions.flatMap((decision, index) =>
      malformed.has(index) ? [] : evidenceErrors(decision, `/decisions/${index}`, byId, isInCode),
    ),
  ];
  return errors.length > 0 ? { errors } : { decisions };
}

function idErrors(decisions: ({ ids?: unknown } | undefined)[], byId: Map<string, FindingToDecide>): ContractError[] {
  const errors: ContractError[] = [];
  const decided = new Set<string>();
  decisions.forEach((decision, index) => {
    (Array.isArray(decision?.ids) ? decision.ids : []).forEach((id: unknown, position) => {
      if (typeof id !== 'string') return;
      const place = `/decisions/${index}/ids/${position}`;
      const shown = JSON.stringify(id.slice(0, 40));
      if (!byId.has(id)) errors.push({ code: 'E_UNKNOWN_ID', place, message: `no reviewer raised ${shown}` });
      else if (decided.has(id)) errors.push({ code: 'E_DUPLICATE_ID', place, message: `${id} is decided twice` });
      decided.add(id);
    });
  });
  for (const id of byId.keys()) {
    if (!decided.has(id)) errors.push({ code: 'E_MISSING_ID', place: '/decisions', message: `${id} is not decided` });
  }
  return errors;
}

function evidenceErrors(
  { ids, decision, severity, evidence }: Decision,
  place: string,
  byId: Map<string, FindingToDecide>,
  isInCode: IsInCode,
): ContractError[] {
  const findings = ids.flatMap((id) => byId.get(id) ?? []);
  const quoted = findings.filter(({ quoteInCode }) => quoteInCode);
  const named = findings.map(({ id }) => id).join(', ');
  if (findings.length === 0 || (evidence && isInCode(evidence))) return [];
  if (decision === 'accepted' && severity === 'blocking' && quoted.length === 0) {
    const message = `${named} is accepted as blocking, but neither its quote nor the evidence is in the code`;
    return [{ code: 'E_UNPROVEN', place, message }];
  }
  if (decision === 'rejected' && quoted.some((finding) => finding.severity === 'blocking')) {
    const message = `${named} is blocking and its quote is in the code, so rejecting it needs evidence that is in the code`;
    return [{ code: 'E_UNREFUTED', place, message }];
  }
  return [];
}
