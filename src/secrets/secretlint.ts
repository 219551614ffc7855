import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules as presetRules } from '@secretlint/secretlint-rule-preset-recommend';

export const RULES_LEFT_OUT = [
  // A comment in the change under review could silence the gate.
  'filter-comments',
  // Our rules find what these do and more. These report a whole URL or file, not the value, and gcp reads the disk.
  'basicauth',
  'database-connection-string',
  'gcp',
  'privatekey',
  'sendgrid',
];

const options = { enableIDScanRule: true };
const rules = presetRules
  .map((rule) => ({ id: rule.meta.id.replace('@secretlint/secretlint-rule-', ''), rule, options }))
  .filter(({ id }) => !RULES_LEFT_OUT.includes(id));

// It is on by default, and makes a scan five times slower.
secretLintProfiler.setEnabled(false);

/** Hands on places only, since secretlint's messages hold the secret: an index into the lines, and offsets into that line. */
export async function lintLines(lines: readonly string[]) {
  const { messages } = await lintSource({
    source: { content: lines.join('\n'), filePath: 'candidates.txt', ext: '.txt', contentType: 'text' },
    options: { config: { rules }, noPhysicFilePath: true },
  });
  // An account id is no secret, and a secret key is reported at the place of its name: our rule for names finds it.
  return messages
    .filter(({ messageId }) => messageId !== 'AWSAccountID' && messageId !== 'AWSSecretAccessKey')
    .map(({ ruleId, loc }) => ({ rule: ruleId, line: loc.start.line - 1, from: loc.start.column, to: loc.end.column }));
}
