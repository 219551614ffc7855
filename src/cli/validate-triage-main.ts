#!/usr/bin/env node
import { realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { isFindingsFile } from '../answers/answers.checks.ts';
import type { FindingsFile } from '../answers/answers.schema.ts';
import { type ContractError, EXIT_BY_ERROR, formatError, schemaErrors, validateTriage } from '../answers/validate.ts';
import type { Citation } from '../findings/finding.schema.ts';
import { cite, type Source } from '../findings/quotes.ts';
import { oneLine } from '../report/plain.ts';
import { messageOf } from '../system/errors.ts';
import { requireUserFile } from '../system/user-files.ts';
/** `scripts/validate-triage.mjs`: the function that gates every run, on files. */
import { attempt } from '../text/attempt.ts';
import { readingsOf } from '../text/file-names.ts';
import { MAX_ANSWER_BYTES, MAX_FILE_BYTES } from '../text/limits.ts';

const USAGE = 'Usage: validate-triage.mjs TRIAGE --findings FILE [--json]. TRIAGE may be - for stdin.';
const SHAPE = 'It must be {"findings": [...]}';

function readFindings(path: string): FindingsFile['findings'] {
  const text = requireUserFile(path, MAX_FILE_BYTES);
  const value: unknown = attempt(() => JSON.parse(text));
  if (value === undefined) throw new Error(`${path} is not JSON. ${SHAPE}.`);
  if (!isFindingsFile(value)) {
    const [{ place, message } = { place: '/', message: 'is wrong' }] = schemaErrors(isFindingsFile.errors);
    throw new Error(`${path} at ${place} ${message}. ${SHAPE}, each with id, severity, file and quote.`);
  }
  if (new Set(value.findings.map(({ id }) => id)).size < value.findings.length)
    throw new Error(`${path} uses an id twice. Give each finding its own.`);
  return value.findings;
}

const sources = new Map<string, Source>();

/** Only files under the current folder count as code. */
function readSource(name: string): Source | undefined {
  const file = realpathSync(resolve(name));
  const root = realpathSync('.');
  if (!file.startsWith(root + sep) || !statSync(file).isFile()) return undefined;
  return { path: relative(root, file).replaceAll(sep, '/'), text: requireUserFile(file, MAX_FILE_BYTES), patches: [] };
}

function load(name: string): void {
  for (const reading of readingsOf(name)) {
    const source = sources.get(name) ?? attempt(() => readSource(reading));
    if (source) sources.set(name, source);
  }
}

function lookUp({ file, quote }: { file: string; quote: string }): Citation['found'] {
  load(file);
  return cite({ file, quote }, sources).found;
}

function validate(): ContractError[] {
  try {
    const options = { findings: { type: 'string' }, json: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [triage] = positionals;
    if (!triage || positionals.length > 1 || !values.findings) throw new Error(USAGE);
    const raised = readFindings(values.findings);
    // No change is known here, so the files that the findings name stand for the changed ones.
    for (const { file } of raised) load(file);
    const findings = raised.map((finding) => ({ ...finding, found: lookUp(finding) }));
    const result = validateTriage(requireUserFile(triage, MAX_ANSWER_BYTES), findings, lookUp);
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
