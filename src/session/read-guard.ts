/** Carries out the read policy for a host's own tools, whose output we cannot mask. */
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { openRepo, type Repo, records, tryGit } from '../change/git.ts';
import { listIgnored } from '../change/ignored.ts';
import { matchPatterns } from '../change/selection.ts';
import { isOutside, PRIVATE_REFUSAL, readPolicyOf } from '../seats/read-policy.ts';
import { unlessUsageError } from '../system/errors.ts';
import { splitGlobs } from '../system/globs.ts';
import { decodeText } from '../system/text.ts';
import { MAX_FILE_BYTES } from '../text/limits.ts';
import { listed } from '../text/words.ts';
import type { HookEvent, HookReply } from './events.ts';

const DEPENDENCIES = /(^|\/)(node_modules|\.?venv|vendor)(\/|$)/;
const MAX_SCANNED_FILES = 500;

export async function guardHostTool(cwd: string, event: HookEvent & { kind: 'read' }): Promise<HookReply | undefined> {
  const { paths, search } = event;
  const repo = unlessUsageError(() => openRepo(cwd));
  // A headless seat in an export: only the snapshot is there.
  if (!repo) return undefined;
  const { isDenied, refusalOf } = readPolicyOf(repo);
  const targets = paths.map((path) => resolve(cwd, path)).map((path) => (existsSync(path) ? realpathSync(path) : path));
  const named = targets.map((path) => relative(repo.root, path).replaceAll('\\', '/'));
  const refusal = named.map(refusalOf).find(Boolean);
  if (refusal) return { kind: 'deny', reason: refusal };
  const globs = splitGlobs(search?.glob ?? '').flatMap((glob) => (glob.startsWith('!') ? [] : basename(glob)));
  const narrow = 'Search with a narrower glob or none, or in a folder that git does not ignore.';
  if (search && reachesPrivateFiles(repo, named, globs))
    return { kind: 'deny', reason: `${PRIVATE_REFUSAL} ${narrow}` };

  const shown = [...named, ...(search ? named.flatMap((root) => filesFound(repo, root, globs, search.pattern)) : [])];
  const withheld = new Set(shown.filter(isDenied));
  for (const path of shown.slice(0, MAX_SCANNED_FILES)) {
    const stats = statSync(resolve(repo.root, path), { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) continue;
    const { holdsSecret } = await import('../change/project-masker.ts');
    if (await holdsSecret(decodeText(readFileSync(resolve(repo.root, path))), path)) withheld.add(path);
  }
  // Copilot CLI would ask before a seat reads above the folder that it was started in.
  if (withheld.size === 0) return named.some(isOutside) ? undefined : { kind: 'allow' };
  const advice = search ? ' Search with a narrower pattern, glob or folder.' : '';
  const reason = `Seats may not read ${listed([...withheld])}, for a secret in it or a rule of the project.${advice}`;
  return { kind: 'deny', reason };
}

/** The files under `root` that a search would show, or more. Git reads nearly every pattern as the hosts' ripgrep does. */
function filesFound(repo: Repo, root: string, globs: string[], pattern = ''): string[] {
  const folder = resolve(repo.root, root);
  // A host's subagents read an export in the git directory, where git would not look.
  const isExport = !isOutside(relative(repo.gitDir, folder));
  if ((!isExport && isOutside(root)) || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const [place, scope, path] = isExport
    ? [{ ...repo, root: folder }, '--no-index', '.']
    : [repo, '--untracked', root || '.'];
  const grep = (...how: string[]) =>
    tryGit(place, ['grep', scope, '--no-color', '-I', '-i', '-l', '-z', ...how, '--', path]);
  // Git fails alike when nothing matches and when it cannot read the pattern. With an empty alternative, it always matches.
  const isUnderstood = () => !pattern.includes('\\n') && grep('-q', '-P', '-e', `${pattern}|`) !== undefined;
  const found = records(grep('-P', '-e', pattern) ?? (isUnderstood() ? '' : grep('-e', '')) ?? '');
  const isNamed = globs.length > 0 ? matchPatterns(globs) : () => true;
  return found.filter(isNamed).map((file) => (isExport ? `${root}/${file}` : file));
}

/** A search skips ignored files, unless it starts in an ignored folder or a glob names them. */
function reachesPrivateFiles(repo: Repo, roots: readonly string[], globs: string[]): boolean {
  const { dirs, privateFiles } = listIgnored(repo);
  const isUnder = (path: string, dir: string) => dir === '' || path === dir || path.startsWith(`${dir}/`);
  if (roots.some((root) => !DEPENDENCIES.test(root) && dirs.some((dir) => isUnder(root, dir)))) return true;
  const patterns = globs.map((glob) => glob || '*');
  const isNamed = picomatch(patterns, { dot: true, nocase: true });
  const reachable = [...privateFiles, ...dirs].filter((path) => roots.some((root) => isUnder(path, root)));
  return reachable.some((path) => isNamed(basename(path)));
}
