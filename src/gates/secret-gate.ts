import type { AddedSecret, Scan } from '../change/secret-scan.ts';
import { matchPatterns } from '../change/selection.ts';
import type { Config } from '../config/load.ts';
import { SECRET_SCAN } from '../review/gates.ts';
import type { GateResult } from '../review/report.schema.ts';
import type { Policy } from '../review/run.ts';
import { count, listed } from '../text/words.ts';

const MAX_PLACES_IN_WARNING = 3;
/** More would not fit a command line on Windows. */
const MAX_FINGERPRINTS_IN_COMMAND = 400;

export type GateOutcome = { result: GateResult; warnings?: string[] };

export function judgeSecrets(
  { secrets, unscanned }: Scan,
  { allowSecrets, allowSecretsIn }: Pick<Config, 'allowSecrets' | 'allowSecretsIn'>,
  { settingsFrom }: Pick<Policy, 'settingsFrom'>,
): GateOutcome {
  const allowed = new Set(allowSecrets);
  const isAllowedIn = matchPatterns(allowSecretsIn);
  const isAllowed = ({ fingerprint, path }: AddedSecret) => allowed.has(fingerprint) || (path && isAllowedIn(path));
  const found = joinSightings(secrets).filter((secret) => !isAllowed(secret));
  const samples = found.filter(({ blocks }) => !blocks).map((sample) => `${placeOf(sample)} (${sample.kind})`);
  const masked = `${count(samples.length, 'likely sample or public value')}, at ${listed(samples, MAX_PLACES_IN_WARNING)}`;
  const warnings = samples.length > 0 ? [`The secret scan masked ${masked}. Revoke any that is a real secret.`] : [];
  const gaps = unscanned.length > 0 ? `it did not scan ${asOneLine(listed([...new Set(unscanned)]))}` : undefined;
  if (gaps) warnings.push(`The secret scan is partial: ${gaps}.`);

  const blocking = found.filter(({ blocks }) => blocks);
  if (blocking.length === 0) return { result: { name: SECRET_SCAN, status: 'passed', reason: gaps }, warnings };
  const reason = `the change adds ${count(blocking.length, 'secret')}`;
  return { result: { name: SECRET_SCAN, status: 'failed', reason, output: refusal(blocking, settingsFrom) }, warnings };
}

/** The scans overlap. A secret is listed where it stands now, with the commit that brought it. */
function joinSightings(secrets: readonly AddedSecret[]): AddedSecret[] {
  const keyOf = ({ fingerprint, blocks, path }: AddedSecret) => `${fingerprint} ${blocks} ${path}`;
  const inTree = secrets.filter(({ commit }) => !commit);
  const present = new Set(inTree.map(keyOf));
  const commits = new Map(secrets.map((secret) => [keyOf(secret), secret.commit]));
  const places = new Map(inTree.map((secret) => [`${secret.line} ${keyOf(secret)}`, secret]));
  const standing = [...places.values()].map((secret) => ({ ...secret, commit: commits.get(keyOf(secret)) }));
  return [...standing, ...secrets.filter((secret) => !present.has(keyOf(secret)))];
}

function refusal(secrets: readonly AddedSecret[], settingsFrom: Policy['settingsFrom']): string {
  const lines = secrets.map((secret) => {
    const commit = secret.commit ? `, in commit ${secret.commit.slice(0, 8)}` : '';
    return `${placeOf(secret)}: ${secret.kind}${commit} (fingerprint ${secret.fingerprint})`;
  });
  lines.push('Take each out of the change, or add its file to .gitignore. Revoke any that has been shared.');
  const [first, other] = new Set(secrets.flatMap(({ commit }) => commit?.slice(0, 8) ?? []));
  const reset = other ? '`git reset --soft COMMIT^` with the oldest commit above' : `\`git reset --soft ${first}^\``;
  if (first)
    lines.push(
      'A new commit that removes a secret leaves it in the history, which a push sends whole. Rewrite the history instead:',
      `  take the secret out (a whole file with \`git rm --cached FILE\`), run ${reset},`,
      '  and commit the work again with `git commit --all`.',
    );
  const fingerprints = [...new Set(secrets.map(({ fingerprint }) => fingerprint))];
  // Only the slash command reaches the settings that a task has pinned.
  const command = settingsFrom === 'task' ? '/tribunal:allow' : 'tribunal allow';
  lines.push(
    'If it is a false alarm, a person adds it to `allowSecrets` with this command, or allows whole files with --path PATTERN:',
    `  ${command} ${fingerprints.length > MAX_FINGERPRINTS_IN_COMMAND ? '--all' : fingerprints.join(' ')}`,
  );
  if (settingsFrom === 'base')
    lines.push('With --trust base the settings come from the base, so an allowance must reach the base first.');
  return lines.join('\n');
}

/** Each hit's line ends in its fingerprint. */
export function blockedFingerprints(gates: readonly GateResult[]): string[] {
  return gates.find(({ name }) => name === SECRET_SCAN)?.output?.match(/\bs[\da-f]{16}(?=\)$)/gm) ?? [];
}

function placeOf({ path, line }: AddedSecret): string {
  if (path === '') return 'the message';
  return line > 0 ? `${asOneLine(path)}:${line}` : asOneLine(path);
}

/** A file's name must not start a line of its own, which could then pass for a hit. */
const asOneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]/gu, '\ufffd');
