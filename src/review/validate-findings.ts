import { isReviewerAnswer } from './answers.checks.ts';
import type { RaisedFinding } from './answers.schema.ts';
import { type ContractError, schemaErrors } from './contract-errors.ts';
import { findJson } from './find-json.ts';

const ADMITS_NOT_READING =
  /\b(?:could ?n[o']t|can ?n?[o']t|unable to|not able to|failed to) (?:read|access|see|open|load|review) (?:(?:the |this |any )?(?:diff|patch)\b|(?:the|this) changes?\s*(?:[.,;:"]|$|because))/im;

export function validateFindings(text: string): { findings: RaisedFinding[] } | { errors: ContractError[] } {
  const found = findJson(text, 'findings');
  if ('error' in found) return { errors: [{ code: 'E_NOT_JSON', place: '/', message: found.error }] };
  const { value, prose } = found;
  const { findings: _, ...remarks } = value;
  if (!isReviewerAnswer(value)) return { errors: schemaErrors(isReviewerAnswer.errors) };
  if (value.findings.length === 0 && (remarks.error || ADMITS_NOT_READING.test(prose + JSON.stringify(remarks)))) {
    const message = 'is empty, yet the answer says that the change was not read';
    return { errors: [{ code: 'E_SCHEMA', place: '/findings', message }] };
  }
  return { findings: value.findings };
}
