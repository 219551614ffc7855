#!/usr/bin/env node
/** `scripts/validate-triage.mjs`: the function that gates every run, on files. */
import { realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { oneLine } from '../report/plain.ts';
import { isFindingsFile } from '../review/answers.checks.ts';
import type { FindingsFile } from '../review/answers.schema.ts';
import { type ContractError, EXIT_BY_ERROR, formatError, schemaErrors } from '../review/contract-errors.ts';
import { MAX_ANSWER_BYTES, MAX_FILE_BYTES } from '../review/limits.ts';
import { cite, type Source } from '../review/quotes.ts';
import { validateTriage } from '../review/validate-triage.ts';
import { messageOf } from '../system/errors.ts';
import { requireUserFile } from '../system/user-files.ts';

const USAGE = 'Usage: validate-triage.mjs TRIAGE --findings FILE [--json]. TRIAGE may be - for stdin.';

function readFindings(path: string): FindingsFile['findings'] {
  const text = requireUserFile(path, MAX_FILE_BYTES);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error(`${path} is not JSON. It must be {"findings": [...]}.`);
  }
  if (!isFindingsFile(value)) {
    const [{ place, message } = { place: '/', message: 'is wrong' }] = schemaErrors(isFindingsFile.errors);
    throw new Error(
      `${path} at ${place} ${message}. It must be {"findings": [...]}, each with id, severity, file and quote.`,
    );
  }
  if (new Set(value.findings.map(({ id }) => id)).size < value.findings.length)
    throw new Error(`${path} uses an id twice. Give each finding its own.`);
  return value.findings;
}

const sources = new Map<string, Source>();

/** Only files under the current folder count as code. */
function isInCode(claim: { file: string; quote: string }): boolean {
  try {
    const path = realpathSync(resolve(claim.file));
    if (!path.startsWith(realpathSync('.') + sep) || !statSync(path).isFile()) return false;
    if (!sources.has(claim.file))
      sources.set(claim.file, { path, text: requireUserFile(path, MAX_FILE_BYTES), patches: [] });
    return cite({ file: claim.file, quote: claim.quote }, sources).found !== 'nowhere';
  } catch {
    return false;
  }
}

function validate(): ContractError[] {
  try {
    const options = { findings: { type: 'string' }, json: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [triage] = positionals;
    if (!triage || positionals.length > 1 || !values.findings) throw new Error(USAGE);
    const findings = readFindings(values.findings).map((finding) => ({ ...finding, quoteInCode: isInCode(finding) }));
    const result = validateTriage(requireUserFile(triage, MAX_ANSWER_BYTES), findings, isInCode);
    return 'errors' in result ? result.errors : [];
  } catch (error) {
    return [{ code: 'E_USAGE', place: 'arguments', message: messageOf(error) }];
  }
}

if (process.argv.includes('--help')) console.log(USAGE);
else {
  const errors = validate();
  const text = errors.map((error) => oneLine(formatError(error))).join('\n') || 'The triage is valid.';
  console.log(process.argv.includes('--json') ? JSON.stringify({ valid: errors.length === 0, errors }) : text);
  process.exitCode = errors.reduce((lowest, { code }) => Math.min(lowest || Infinity, EXIT_BY_ERROR[code]), 0);
}
