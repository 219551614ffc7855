/** A seat's three tools. They read the snapshot, since the user may edit on meanwhile, and mask what they return. */
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { tryGit } from '../../change/git.ts';
import { listTree, readFiles } from '../../change/objects.ts';
import { isOutside, readPolicyOfReview } from '../../seats/read-policy.ts';
import { BridgeError, type SeatCall } from '../../session/events.ts';
import { messageOf } from '../../system/errors.ts';
import { splitGlobs } from '../../system/globs.ts';
import { MAX_FILE_BYTES } from '../../text/limits.ts';
import { shorten } from '../../text/words.ts';
import { ask } from '../bridge/parent.ts';
import { type Payload, textOf } from '../payload.ts';

const MAX_LINES = 2000;
const MAX_LINE_CHARS = 2000;
const MAX_FILES = 100;
const MAX_RESULT_CHARS = 50_000;

const text = (description: string) => ({ type: 'string', description });
const number = (description: string) => ({ type: 'integer', description });
const FOLDER = text('A folder or file, relative to the root. Default: the root.');

function tool(name: string, description: string, required: string, properties: object) {
  return { name, description, inputSchema: { type: 'object', properties, required: [required] } };
}

export const TOOLS = [
  tool('Read', 'Reads a file of the code under review, with line numbers.', 'file_path', {
    file_path: text('Relative to the root of the repository.'),
    offset: number('The first line. Default: 1.'),
    limit: number(`How many lines. Default: ${MAX_LINES}.`),
  }),
  tool('Grep', 'Finds lines in the code under review. Files that git ignores are not searched.', 'pattern', {
    pattern: text('A Perl-compatible regular expression. Start it with (?i) to ignore case.'),
    path: FOLDER,
    glob: text('Only files that match, such as *.ts.'),
    context: number('Lines to show before and after each match.'),
  }),
  tool('Glob', 'Lists the files of the code under review that match a pattern.', 'pattern', {
    pattern: text('Such as src/**/*.ts.'),
    path: FOLDER,
  }),
];

type Reader = Pick<SeatCall, 'review' | 'signal'>;

const RUNNERS = new Map(Object.entries({ Read: read, Grep: grep, Glob: glob }));

/** A call that fails tells the seat why, so that it can try another. */
export async function runTool(reader: Reader, name: string, input: Payload): Promise<string> {
  const { repo, masker } = reader.review;
  try {
    const run = RUNNERS.get(name);
    if (!run) return `There is no tool named ${name}. A seat can only read.`;
    const path = relative(repo.root, resolve(repo.root, textOf(input.file_path ?? input.path) ?? '.'));
    if (isOutside(path)) return 'Seats read only inside the repository.';
    const result = (await run(reader, path.replaceAll('\\', '/'), input)).join('\n') || 'Nothing found.';
    const cut = result.length > MAX_RESULT_CHARS ? '\n(Cut short. Ask for less at a time.)' : '';
    return masker.maskKnown(result).slice(0, MAX_RESULT_CHARS) + cut;
  } catch (error) {
    if (error instanceof BridgeError) throw error;
    return masker.mask(messageOf(error));
  }
}

async function read(reader: Reader, path: string, { offset, limit }: Payload): Promise<string[]> {
  const { repo, run, masker } = reader.review;
  const content = readFiles(repo, run.change.tree, [path]).get(path) ?? readIgnored(reader, path);
  if ((await allowed(reader, [path])).length === 0) throw new Error("The user's permission rules deny this file.");
  if (content.includes('\0')) throw new Error(`${path} is not text.`);
  const lines = numbered(await masker.mask(content, path));
  const start = Math.max(Number(offset) || 1, 1) - 1;
  const end = start + (Number(limit) || MAX_LINES);
  return [...lines.slice(start, end), ...(end < lines.length ? [`(${lines.length - end} more lines.)`] : [])];
}

/** Installed dependencies and submodules are in no snapshot. */
function readIgnored({ review: { repo, run } }: Reader, path: string): string {
  const file = join(repo.root, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  const realPath = stats ? relative(repo.root, realpathSync(file)).replaceAll('\\', '/') : path;
  const refusal = readPolicyOfReview(repo, run.policy, run.change).refusalOf(realPath);
  if (refusal) throw new Error(refusal);
  const isInCheckout = !isOutside(realPath) && !/(^|\/)\.git(\/|$)/i.test(realPath);
  if (run.policy.seatsRead !== 'working-tree' || !stats?.isFile() || !isInCheckout)
    throw new Error(`${path} is no file of the code under review.`);
  if (stats.size > MAX_FILE_BYTES) throw new Error(`${path} is too large to read.`);
  return readFileSync(file, 'utf8');
}

async function grep(reader: Reader, folder: string, input: Payload): Promise<string[]> {
  const { repo, run, masker } = reader.review;
  const { tree } = run.change;
  const search = ['grep', '-I', '-z', '-n', '-P', '--no-color', '--no-column', '--no-recurse-submodules'];
  const output = tryGit(repo, [...search, '-e', String(input.pattern), tree, '--', folder || '.']);
  if (output === undefined) return ['No line matches, or the pattern is not valid.'];
  const isWanted = matcher(splitGlobs(textOf(input.glob) ?? '*'));
  const hits = new Map<string, number[]>();
  for (const line of output.split('\n')) {
    const [name = '', at] = line.split('\0');
    const path = name.slice(tree.length + 1);
    if (isWanted(path)) (hits.get(path) ?? hits.set(path, []).get(path))?.push(Number(at));
  }
  const around = Math.min(Math.max(Number(input.context) || 0, 0), 50);
  const found = hits.size > MAX_FILES ? [`(The first ${MAX_FILES} of ${hits.size} files.)`] : [];
  for (const [path, content] of readFiles(repo, tree, await allowed(reader, [...hits.keys()].slice(0, MAX_FILES)))) {
    // Masked whole, since a key's later lines show nothing by themselves.
    const lines = numbered(await masker.mask(content, path));
    const shown = hits.get(path)?.flatMap((at) => lines.slice(Math.max(at - 1 - around, 0), at + around));
    found.push(`${path}\n${[...new Set(shown)].join('\n')}`);
  }
  return found;
}

async function glob({ review: { repo, run } }: Reader, folder: string, { pattern }: Payload): Promise<string[]> {
  const paths = listTree(repo, run.change.tree, [folder || '.']).map(({ path }) => path);
  const isWanted = matcher([String(pattern)]);
  return paths.filter((path) => isWanted(path) || (folder !== '' && isWanted(path.slice(folder.length + 1))));
}

/** A glob with no slash matches a file's name in any folder. */
function matcher(globs: readonly string[]): (path: string) => boolean {
  const anywhere = (one: string) => (one.includes('/') ? one : `**/${one}`);
  const wanted = globs.filter((one) => !one.startsWith('!')).map(anywhere);
  const ignore = globs.filter((one) => one.startsWith('!')).map((one) => anywhere(one.slice(1)));
  return picomatch(wanted.length > 0 ? wanted : '**', { dot: true, ignore });
}

/** Those of the paths that neither the host's permission rules nor our own keep from a model. */
async function allowed({ review: { repo, run }, signal }: Reader, paths: string[]): Promise<string[]> {
  const denied = await ask({ kind: 'denied', paths: paths.map((path) => join(repo.root, path)) }, signal);
  const { isDenied } = readPolicyOfReview(repo, run.policy, run.change);
  return Array.isArray(denied)
    ? paths.filter((path) => !denied.includes(join(repo.root, path)) && !isDenied(path))
    : [];
}

function numbered(content: string): string[] {
  return content.split('\n').map((line, index) => `${index + 1}\t${shorten(line, MAX_LINE_CHARS)}`);
}
