/** The settings with their defaults and the files that go with them, from the working tree or from a commit. */

import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { listEntries } from '../change/disk.ts';
import { git, type Repo, records } from '../change/git.ts';
import { readFilesAs } from '../change/objects.ts';
import type { Dismissal } from '../findings/dismissals.ts';
import { TRIAGE } from '../findings/finding.ts';
import { REQUIREMENTS } from '../findings/requirements.ts';
import { UsageError } from '../system/errors.ts';
import { decodeText, hasLostBytes, LOST } from '../system/text.ts';
import { notUtf8, plainLineEnds, readUserBytes, tooLarge, userText } from '../system/user-files.ts';
import { SETTINGS_FILES } from '../text/file-kinds.ts';
import { MAX_SETTINGS_BYTES } from '../text/limits.ts';
import { nearest } from './nearest.ts';
import { lineOf, type Problem, parseSettings } from './parse.ts';
import type { SeatSettings, Settings } from './settings.schema.ts';
import { parseSharedDismissals, SHARED_DISMISSALS } from './shared-dismissals.ts';

const BUILT_IN_SEATS = ['security', 'edge-cases', 'quality', REQUIREMENTS, TRIAGE];
const BUILT_IN_GATES = ['secrets', 'build', 'lint', 'test'];
const LIKELY_FOLDERS = ['.', '.tribunal', '.github', '.config', '.claude'];
/** `tribunal.json` is not among them, since that is what a saved report is called. */
const NEAR_NAME =
  /^(\.(github|config|claude|tribunal)\/)?([._]?tribunal(rc|[._-](config|settings))?(\.ya?ml|\.toml)+(\.txt)?|(\.tribunal(rc)?|\.?tribunal[._-](config|settings))\.json[c5]?|\.tribunal(rc)?)$|^\.tribunal\/(config|settings)\.(ya?ml|json|toml)$/i;

type Read = (path: string) => Buffer | undefined;

export interface Config extends Required<Omit<Settings, 'budget' | 'language'>>, Pick<Settings, 'budget' | 'language'> {
  file?: string;
  /** The text of each `prompt` file, by seat. */
  seatFiles: Record<string, string>;
  /** The line of each `via`, by seat. */
  viaLines?: Record<string, number>;
  /** Those that the team has shared. */
  dismissed: Dismissal[];
  /** Why their file could not be read. */
  dismissedFault?: string;
}

export const DEFAULTS: Config = {
  gates: {},
  panel: {},
  auto: 'changes',
  minLines: 10,
  rounds: 3,
  holdPush: true,
  fix: 'auto',
  ignore: [],
  allowSecrets: [],
  allowSecretsIn: [],
  allowRedGates: [],
  reproduce: 'auto',
  seatFiles: {},
  dismissed: [],
};

export function loadConfig({ root }: Repo): Config {
  const filesIn = (folder: string) =>
    listEntries(posix.join(root, folder)).flatMap((one) => (one.isDirectory() ? [] : posix.join(folder, one.name)));
  const read: Read = (path) => readUserBytes(posix.join(root, path), MAX_SETTINGS_BYTES);
  return readConfig(read, () => LIKELY_FOLDERS.flatMap(filesIn));
}

export function loadConfigFromTree(repo: Repo, tree: string): Config {
  const read: Read = (path) => {
    const bytes = readFilesAs(repo, tree, [path], (content) => content).get(path);
    if (bytes && bytes.length > MAX_SETTINGS_BYTES) throw tooLarge(path, MAX_SETTINGS_BYTES);
    return bytes;
  };
  const entries = () => records(git(repo, ['ls-tree', '-z', tree, '--', ...LIKELY_FOLDERS.map((name) => `${name}/`)]));
  return readConfig(read, () => entries().flatMap((entry) => /^\d+ blob \w+\t(.+)/s.exec(entry)?.[1] ?? []));
}

function readConfig(read: Read, listFiles: () => string[]): Config {
  const [source, twin] = SETTINGS_FILES.map((file) => ({ file, bytes: read(file) })).filter(({ bytes }) => bytes);
  if (twin) throw new UsageError(`There are both ${SETTINGS_FILES.join(' and ')}. Keep one of them.`);
  const shared = readSharedDismissals(read);
  if (!source?.bytes) {
    refuseNearNames(listFiles());
    return { ...DEFAULTS, ...shared };
  }
  const { file, bytes } = source;
  const text = plainLineEnds(decodeText(bytes));
  if (text.includes('\0')) throw notUtf8(file);

  const seatFiles: Config['seatFiles'] = {};
  const readSeatFile = (name: string, seat: SeatSettings | false): Problem[] => {
    if (seat === false || !seat.prompt) return [];
    seat.prompt = posix.normalize(seat.prompt.replaceAll('\\', '/'));
    const content = /^(\.\.)?\//.test(seat.prompt) ? undefined : read(seat.prompt);
    if (content) seatFiles[name] = userText(seat.prompt, content);
    const message = `the repository has no file ${seat.prompt}. Give a path from its root.`;
    return content ? [] : [{ path: ['panel', name, 'prompt'], message }];
  };
  const settings = parseSettings(text, file, (parsed) => [
    // In a comment such a byte does no harm.
    ...(hasLostBytes(bytes, text) ? undecodedValues(parsed, []) : []),
    ...check(['gates'], parsed.gates, gateFault),
    ...check(['panel'], parsed.panel, seatFault),
    ...patternProblems(parsed),
    ...Object.entries(parsed.panel ?? {}).flatMap(([name, seat]) => readSeatFile(name, seat)),
  ]);
  const withVia = Object.entries(settings.panel ?? {}).filter(([, seat]) => seat !== false && seat.via);
  const viaLines = Object.fromEntries(withVia.map(([name]) => [name, lineOf(text, ['panel', name, 'via'])]));
  return { ...DEFAULTS, ...settings, file, seatFiles, ...shared, ...(withVia.length > 0 && { viaLines }) };
}

/** A damaged file only dismisses nothing. As an error it would also stop the pull request that fixes it. */
function readSharedDismissals(read: Read): Pick<Config, 'dismissed' | 'dismissedFault'> {
  try {
    const bytes = read(SHARED_DISMISSALS);
    return { dismissed: bytes ? parseSharedDismissals(userText(SHARED_DISMISSALS, bytes)) : [] };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { dismissed: [], dismissedFault: `No shared dismissal counts. ${error.message}` };
  }
}

/** Settings under a wrong name would be ignored without a word. */
function refuseNearNames(files: readonly string[]): void {
  const [right] = SETTINGS_FILES;
  const isTypo = (file: string) => SETTINGS_FILES.some((name) => distance(name, file.toLowerCase()) <= 2);
  const near = files.find((file) => NEAR_NAME.test(file) || (/^\..*[^~#]$/s.test(file) && isTypo(file)));
  if (near)
    throw new UsageError(
      `Tribunal does not read ${near}: its settings are YAML, in ${right} at the repository's root. Rename the file, or add an empty ${right} if it is not meant for Tribunal.`,
    );
}

type Fault<Value> = (key: string, value: Value) => string | undefined;

/** A problem for each entry of the map or list at `path` that has a fault. */
function check<Value>(path: string[], entries: Record<string, Value> | Value[] = [], faultOf: Fault<Value>): Problem[] {
  return Object.entries(entries).flatMap(([key, value]) => {
    const message = faultOf(key, value);
    return message ? [{ path: [...path, key], message }] : [];
  });
}

function undecodedValues(value: unknown, path: string[]): Problem[] {
  if (typeof value === 'object' && value)
    return Object.entries(value).flatMap(([key, inner]) => undecodedValues(inner, [...path, key]));
  return `${path}${value}`.includes(LOST) ? [{ path, message: 'this is not UTF-8 text. Save the file as UTF-8.' }] : [];
}

/** In a pattern a backslash escapes the next character, so a Windows path would match nothing. */
export function isWindowsPath(pattern: string): boolean {
  return /\\(\w|\*[*.]|$)/.test(pattern);
}

function patternProblems({ ignore, allowSecretsIn, panel = {} }: Settings): Problem[] {
  const fault: Fault<string> = (_, pattern) =>
    isWindowsPath(pattern) ? 'a pattern has `/` between folders, also on Windows.' : undefined;
  return [
    ...check(['ignore'], ignore, fault),
    ...check(['allowSecretsIn'], allowSecretsIn, fault),
    ...Object.entries(panel).flatMap(([name, seat]) =>
      seat ? check(['panel', name, 'paths'], seat.paths, fault) : [],
    ),
  ];
}

function gateFault(name: string, gate: Config['gates'][string]): string | undefined {
  const run = typeof gate === 'object' ? gate.run : gate;
  if (!/^\w[\w:. -]{0,39}$/.test(name)) return "a gate's name is at most 40 letters, digits and dashes.";
  if (name === 'secrets' && gate !== false) return 'the secret scan is built in. Give your own scanner another name.';
  if (run && /^(off|no|none|skip)$/i.test(run)) return `"${run}" would be run as a command. Did you mean \`false\`?`;
  if (run || BUILT_IN_GATES.includes(name)) return undefined;
  return `there is no gate \`${name}\`. Did you mean \`${nearest(name, BUILT_IN_GATES)}\`? A gate of your own needs a command.`;
}

function seatFault(name: string, seat: SeatSettings | false): string | undefined {
  const { command, via, paths, prompt } = seat || {};
  if (name === TRIAGE && !seat) return 'triage cannot be unseated. Give it another `model` or a `command`.';
  if (command?.[0] === '') return "`command` must start with a program's name.";
  if (command && via) return 'a seat has `via` or `command`. Keep one of them.';
  if (name === TRIAGE && paths) return 'triage judges every finding, so it takes no `paths`. Give them to a reviewer.';
  if (paths?.every((pattern) => pattern.startsWith('!')))
    return '`paths` that all start with `!` match nothing. Put "**" before them.';
  if (BUILT_IN_SEATS.includes(name)) return undefined;
  if (!prompt)
    return `there is no seat \`${name}\`. Did you mean \`${nearest(name, BUILT_IN_SEATS)}\`? A seat of your own needs \`prompt: FILE\`.`;
  return /^[a-z][a-z\d-]{0,39}$/.test(name)
    ? undefined
    : "a seat's name is at most 40 small letters, digits and dashes.";
}
