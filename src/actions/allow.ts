/** Lets false alarms of the secret scan and red gates through, by adding them to the settings file. */
import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isMap, isScalar, isSeq, parseDocument, stringify } from 'yaml';
import type { Repo } from '../change/git.ts';
import { type Config, isWindowsPath, loadConfig } from '../config/load.ts';
import { parseSettings } from '../config/parse.ts';
import { GATE_NAMES } from '../gates/detect/ecosystem.ts';
import { blockedFingerprints } from '../gates/secret-gate.ts';
import { oneLine } from '../report/plain.ts';
import { SECRET_SCAN } from '../review/gates.ts';
import { findReport } from '../store/reports.ts';
import { UsageError } from '../system/errors.ts';
import { readUserFile } from '../system/user-files.ts';
import { SETTINGS_FILES } from '../text/file-kinds.ts';
import { withCommas, withSpaces } from '../text/join.ts';
import { inBytes, MAX_SETTINGS_BYTES } from '../text/limits.ts';
import { count } from '../text/words.ts';
import { writeUserFile } from './write-file.ts';

type Words = readonly string[];

const LISTS = ['allowSecrets', 'allowSecretsIn', 'allowRedGates'] as const;
const USAGE = 'Say what to allow: `allow FINGERPRINT`, `allow --path PATTERN`, `allow --all` or `allow --red GATE`.';

/** `allowed` is all that was asked for, also what the file already had. */
export function allow(repo: Repo, fingerprints: Words, options: { path?: Words; all?: boolean; red?: Words }) {
  const { path: patterns = [], all, red = [] } = options;
  if (fingerprints.length + patterns.length + red.length === 0 && !all) throw new UsageError(USAGE);
  const config = loadConfig(repo);
  const allowed = {
    allowSecrets: [...new Set([...fingerprints.map(checkFingerprint), ...(all ? latestBlocked(repo) : [])])],
    allowSecretsIn: [...new Set(patterns.map((pattern) => checkPattern(repo, pattern)))],
    allowRedGates: [...new Set(red.map((gate) => checkGate(config, gate)))],
  };
  const added = (key: keyof typeof allowed) => allowed[key].filter((value) => !config[key].includes(value));
  const name = config.file ?? SETTINGS_FILES[0];
  if (LISTS.flatMap(added).length === 0) return { allowed, text: `${name} allows that already.` };

  const file = join(repo.root, name);
  let edited = readUserFile(file, MAX_SETTINGS_BYTES) ?? '';
  for (const key of LISTS) edited = addToList(edited, key, config[key], added(key));
  // Never leave settings that the next review would refuse.
  parseSettings(edited, `${name} was left alone, as the edit would break it. Add the allowance by hand`, () => []);
  if (config.file && readFileSync(file).includes('\r\n')) edited = edited.replaceAll('\n', '\r\n');
  if (Buffer.byteLength(edited) > MAX_SETTINGS_BYTES)
    throw new UsageError(`${name} would pass its limit of ${inBytes(MAX_SETTINGS_BYTES)}. Allow by --path instead.`);
  writeUserFile(file, edited, config.file ? 'w' : 'wx');

  const secrets = withCommas(
    added('allowSecrets').length > 0 && count(added('allowSecrets').length, 'fingerprint'),
    added('allowSecretsIn').map((pattern) => `secrets in ${oneLine(pattern)}`),
  );
  const gates = added('allowRedGates').map(
    (gate) => `${name} now allows the ${gate} gate to fail as it does on the base. A new failure may hide behind that.`,
  );
  const sentences = withSpaces(secrets && `${name} now allows ${secrets}. They stay masked.`, gates);
  return { allowed, text: `${sentences} Review again for a new verdict.` };
}

function checkGate({ gates }: Config, name: string): string {
  const names = [...new Set([...GATE_NAMES, ...Object.keys(gates)])].filter((each) => each !== SECRET_SCAN);
  if (names.includes(name)) return name;
  throw new UsageError(`--red takes the name of a gate that runs a command: ${names.join(', ')}.`);
}

/** What was given may be the secret itself, so the error does not repeat it. */
function checkFingerprint(word: string, index: number): string {
  if (/^s[\da-f]{16}$/.test(word)) return word;
  throw new UsageError(
    `Argument ${index + 1} is not a fingerprint, which is an s and 16 hex digits. Copy one from \`tribunal show\`. For a file, use --path, and quote a pattern that holds a \`*\`.`,
  );
}

function checkPattern({ root }: Repo, pattern: string): string {
  const isOutside = pattern.startsWith('../') || pattern.startsWith(join(root, sep));
  if (pattern.trim() && !isOutside && !isWindowsPath(pattern)) return pattern;
  throw new UsageError("--path takes a pattern from the repository's root, such as `seeds/**`.");
}

function latestBlocked(repo: Repo): string[] {
  // An older report may have blocked on something else, so the latest must be whole.
  const report = findReport(repo, undefined, (message) => {
    throw new UsageError(`${message} Review again before you allow its secrets.`);
  });
  const fingerprints = blockedFingerprints(report.gates);
  if (fingerprints.length > 0) return fingerprints;
  throw new UsageError('The latest review blocked on no secret, so --all has nothing to allow. Review again first.');
}

/**
 * Splices valid settings with `\n` line ends, since printing the document again would change its layout.
 * `present` is the list as it reads now, perhaps through an anchor.
 */
export function addToList(settings: string, key: string, present: Words, added: Words): string {
  if (added.length === 0) return settings;
  const text = settings === '' || settings.endsWith('\n') ? settings : `${settings}\n`;
  const insert = (piece: string, at: number, upTo = at) => text.slice(0, at) + piece + text.slice(upTo);
  const indentAt = (at: number) => /^ */.exec(text.slice(text.lastIndexOf('\n', at) + 1))?.[0] ?? '';
  // Quoted, so that a file written as JSON stays JSON.
  const inline = (values: Words) => values.map((value) => JSON.stringify(value)).join(', ');
  const block = (values: Words, indent: string) => stringify(values, { lineWidth: 0 }).replace(/^(?=.)/gm, indent);
  const all = [...present, ...added];
  const { contents, directives } = parseDocument(text);
  const map = isMap(contents) ? contents : undefined;
  const pair = map?.items.find((item) => isScalar(item.key) && item.key.value === key);
  if (!pair) {
    if (map?.flow) return insert(`"${key}": [${inline(all)}]${map.items.length > 0 ? ',' : ''}`, map.range[0] + 1);
    const indent = map ? indentAt(map.range[0]) : '';
    const end = directives.docEnd ? text.lastIndexOf('\n...') + 1 : text.length;
    return insert(`${indent}${key}:\n${block(all, `${indent}  `)}`, end);
  }
  if (isSeq(pair.value)) {
    const { range, items, flow } = pair.value;
    const end = items.at(-1)?.range[1];
    if (end === undefined) return insert(inline(added), range[0] + 1);
    if (flow) return insert(`, ${inline(added)}`, end);
    return insert(block(added, indentAt(range[0])), text.indexOf('\n', end - 1) + 1);
  }
  // An alias, or nothing yet.
  const [at, upTo] = pair.value?.range ?? [pair.key.range[1], pair.key.range[1]];
  return insert(`${text[at - 1] === ':' ? ' ' : ''}[${inline(all)}]${text[upTo] === '#' ? ' ' : ''}`, at, upTo);
}
