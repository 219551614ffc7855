/** How the working tree stands, and stamps that stay the same only while it does. No content is read. */
import { join } from 'node:path';
import { digest } from '../system/digest.ts';
import { statsOf } from './disk.ts';
import { type Repo, records, runGit, tryGit } from './git.ts';

export interface StatusEntry {
  path: string;
  /** The name's bytes as Latin-1, so that a name that is not UTF-8 goes back to git unharmed. */
  rawPath: string;
  state: 'staged' | 'edited' | 'deleted' | 'conflicted' | 'nested-repository';
  /** The index has it as a submodule. */
  isSubmodule: boolean;
  /** A submodule with work that is not committed in it. */
  hasInnerEdits: boolean;
}

export type Status = ReturnType<typeof readStatus>;

/** How many fields stand before the path, by the record's first letter. */
const FIELDS_BEFORE_PATH: Record<string, number> = { '1': 8, u: 10, '?': 1 };
/** By the index's mode: the second of a changed file's three, or any of a conflict's three stages. */
const IS_SUBMODULE = /^(1 \S+ \S+ \d+|u \S+ \S+( \d+){0,2}) 160000 /;

/** Everything that differs from HEAD, whatever the user's settings hide. `output` has the ids of what is staged. */
export function readStatus(repo: Repo) {
  const args = ['status', '--porcelain=v2', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=none'];
  const { stdout, stderr: warnings } = runGit(repo, [...args, '--branch', '--no-ahead-behind']);
  const output = stdout.toString('latin1');
  const entries = records(output).flatMap((record): StatusEntry[] => {
    const fields = record.split(' ');
    const [type = '', letters = '', submodule = ''] = fields;
    if (!(type in FIELDS_BEFORE_PATH)) return [];
    const rawPath = fields.slice(FIELDS_BEFORE_PATH[type]).join(' ');
    const path = Buffer.from(rawPath, 'latin1').toString().replace(/\/$/, '');
    const isSubmodule = IS_SUBMODULE.test(record);
    const hasInnerEdits = isSubmodule && /^S.(M.|.U)$/.test(submodule);
    return [{ path, rawPath, state: stateOf(type, letters, rawPath), isSubmodule, hasInnerEdits }];
  });
  return { entries, head: /(?:^|\0)# branch\.oid (\w+)/.exec(output)?.[1], output, warnings };
}

function stateOf(type: string, letters: string, path: string): StatusEntry['state'] {
  if (type === '?') return path.endsWith('/') ? 'nested-repository' : 'edited';
  if (type === 'u') return 'conflicted';
  if (letters[1] === '.') return 'staged';
  return letters[1] === 'D' ? 'deleted' : 'edited';
}

export function fileOf(repo: Repo, { rawPath }: StatusEntry): Buffer {
  return Buffer.concat([Buffer.from(`${repo.root}/`), Buffer.from(rawPath, 'latin1')]);
}

/**
 * For the working tree: git's status, and the state on disk of each file in it.
 * There is none while a file is so young that a second edit could carry the same time, or for a submodule.
 */
export function stampOf(repo: Repo, { entries, output, warnings }: Status): string | undefined {
  const now = Date.now();
  const isYoung = (time: number) => Math.abs(now - time) < (Number.isInteger(time) ? 2500 : 25);
  const states = entries.map((entry) => stateOnDisk(fileOf(repo, entry)));
  const isUnsure = entries.some(({ isSubmodule }) => isSubmodule) || states.some((one) => one && isYoung(one.ctimeMs));
  return isUnsure ? undefined : digest(output, warnings, states);
}

/** For what no tree holds: a file, or a repository inside this one with all its uncommitted work. */
export function stampOfPath(repo: Repo, path: string): string {
  const root = join(repo.root, path);
  const gitDir = statsOf(join(root, '.git')) && tryGit(repo, ['rev-parse', '--resolve-git-dir', join(root, '.git')]);
  if (!gitDir) return digest(stateOnDisk(root));
  const inner = { root, gitDir, commonDir: gitDir, index: join(gitDir, 'index') };
  const { entries, output } = readStatus(inner);
  const isRepository = ({ isSubmodule, state }: StatusEntry) => isSubmodule || state === 'nested-repository';
  const states = entries.map((one) =>
    isRepository(one) ? stampOfPath(inner, one.path) : stateOnDisk(fileOf(inner, one)),
  );
  return digest(output, states);
}

function stateOnDisk(file: string | Buffer) {
  const stats = statsOf(file);
  return stats && { ino: stats.ino, size: stats.size, mtimeMs: stats.mtimeMs, ctimeMs: stats.ctimeMs };
}
