/**
 * What a seat, or its script, may read. Each way of reading only carries this out:
 * a copy leaves files out, a hook or one of our tools refuses them, and Claude Code is given rules.
 */
import { isAbsolute } from 'node:path';
import { type Repo, tryGit } from '../change/git.ts';
import type { Selection } from '../change/screening.ts';
import { matchPatterns, type PathTest } from '../change/selection.ts';
import { type Range, trustedTreeOf } from '../change/target.ts';
import { skipped, unread } from '../change/unreviewable.ts';
import { type ClaudeSettings, readClaudeSettings } from '../config/claude-settings.ts';
import type { Policy } from '../review/run.ts';
import { isPrivateFile, PRIVATE_FILE_GLOBS } from '../secrets/private-files.ts';

export type ReadPolicy = ReturnType<typeof readPolicyOf>;
type Trust = Pick<Policy, 'settingsFrom'>;

export const PRIVATE_REFUSAL = 'Seats may not read ignored .env and key files.';
const DENIED_REFUSAL = "The project's `permissions.deny` does not let seats read this.";
/** In the git directory. While a gate runs, it holds copies of the private files. */
const GATES_BACKUP = 'tribunal-private';
/** A host looks for these in every folder that a seat reads from, and on macOS and Windows in any case of letters. */
const HOST_FILE =
  /(^|\/)(\.claude|\.agents|\.copilot|\.codex|\.gemini(ignore)?|\.vscode|\.(mcp|lsp)\.json|(CLAUDE|AGENTS|GEMINI)(\.\w+)?\.md|\.github\/(?!(workflows|actions)$)[^/]+)$/i;

/** Whether a host would load the file or folder as settings, hooks or instructions. */
export const steersHost: PathTest = (path) => HOST_FILE.test(path);

export const isOutside: PathTest = (path) => /^\.\.([\\/]|$)/.test(path) || isAbsolute(path);

/** A rule for all files is about the Read tool, and does not mean that nothing is to be reviewed. */
const namedFiles = ({ denied }: ClaudeSettings) => denied.filter((pattern) => pattern !== '**');

/** Paths are relative to the root, with slashes. With `trustedTree`, the rules are that tree's and not the checkout's. */
export function readPolicyOf(repo: Repo, trustedTree?: string) {
  const settings = readClaudeSettings(repo, trustedTree);
  const matchInside = (patterns: readonly string[]): PathTest => {
    const isMatch = matchPatterns(patterns);
    return (path) => path !== '' && !isOutside(path) && isMatch(path);
  };
  const isDenied = matchInside(settings.denied);
  /** What is left out of a script's tree. */
  const isDeniedByName = matchInside(namedFiles(settings));
  /** For the files beside that tree: its dependencies and toolchains. */
  const isKeptFromScripts: PathTest = (path) => isPrivateFile(path) || isDeniedByName(path);
  const isTracked = (path: string) =>
    !isOutside(path) && tryGit(repo, ['ls-files', '--error-unmatch', '--', path]) !== undefined;
  /** Why a seat may not open this file of the checkout. One that holds a secret is masked or refused besides. */
  const refusalOf = (path: string): string | undefined => {
    if (isDenied(path)) return DENIED_REFUSAL;
    const isPrivate = path.split('/').includes(GATES_BACKUP) || (isPrivateFile(path) && !isTracked(path));
    return isPrivate ? PRIVATE_REFUSAL : undefined;
  };
  return { settings, isDenied, isDeniedByName, isKeptFromScripts, refusalOf };
}

export function readPolicyOfReview(
  repo: Repo,
  { settingsFrom }: Trust,
  range: Pick<Range, 'trustedTree' | 'baseTree'>,
) {
  return readPolicyOf(repo, settingsFrom === 'base' ? trustedTreeOf(range) : undefined);
}

/** A rule that the change itself adds keeps the file from the seats too, but cannot get it a pass. */
export function denialOf(repo: Repo, policy: Trust, range: Range): Selection['denial'] {
  const rules = namedFiles(readPolicyOfReview(repo, policy, range).settings);
  if (rules.length === 0) return undefined;
  const isDenied = matchPatterns(rules);
  const wasDenied = matchPatterns(namedFiles(readClaudeSettings(repo, trustedTreeOf(range))));
  return (path) => {
    if (!isDenied(path)) return undefined;
    if (wasDenied(path)) return skipped(path, "denied by the project's `permissions.deny`");
    return unread(path, 'a new rule in `permissions.deny` keeps it from the seats; commit that rule first');
  };
}

/** The policy as Claude Code's rules, for a seat in `cwd`. A rule cannot ask whether git tracks a file. */
export function claudeDenyRules(cwd: string, denied: readonly string[], secretFiles: readonly string[]): string[] {
  const literal = (path: string) => path.replace(/[*?[\]]/g, '\\$&');
  // A rule takes `//` for the file system's root, and on Windows `//c/` for a drive.
  const root = literal(cwd.replace(/^(\w):/, (_, drive) => `/${drive.toLowerCase()}`).replaceAll('\\', '/'));
  const anywhere = [...PRIVATE_FILE_GLOBS, `${GATES_BACKUP}/**`].map((glob) => `**/${glob}`);
  return [...anywhere, ...denied, ...secretFiles.map((path) => `/${literal(path)}`)].map((pattern) => {
    if (pattern.startsWith('/')) return `Read(/${root}${pattern})`;
    return pattern.startsWith('**/') ? `Read(${pattern})` : `Read(./${pattern})`;
  });
}
