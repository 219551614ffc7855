/** Asks the ledger about a change without reviewing it. */

import { codeOfRepo } from '../change/code.ts';
import { currentBranch, type Repo } from '../change/git.ts';
import { isReviewable, previewFiles } from '../change/reviewable.ts';
import { matchPatterns } from '../change/selection.ts';
import { branchOf, type Range, resolveTarget, type Target } from '../change/target.ts';
import { DEFAULTS, loadConfig } from '../config/load.ts';
import { isOpen, type KnownFinding } from '../findings/open-findings.ts';
import { type Question, type Standing, standingOf } from '../findings/standing.ts';
import { denialOf } from '../seats/read-policy.ts';
import { readLedger } from '../store/ledger.ts';
import { unlessUsageError } from '../system/errors.ts';
import { once } from '../text/once.ts';

export interface Asked {
  range: Range;
  branch?: string;
  standing: Standing;
  /** The changed files that reviewers are to get, and what lies on disk where no review can read it. */
  wanted(): Set<string>;
  unreadable: string[];
}

/** With settings that do not load, nothing is ignored and no shared dismissal counts. */
export function askAbout(repo: Repo, target: Target, options: Pick<Question, 'samePatch' | 'inWholeTree'> = {}): Asked {
  return askAboutRange(
    repo,
    resolveTarget(repo, target, () => false),
    branchOf(repo, target),
    options,
  );
}

export function askAboutRange(
  repo: Repo,
  range: Range,
  branch: string | undefined,
  options: Pick<Question, 'samePatch' | 'inWholeTree'> = {},
): Asked {
  const config = once(() => unlessUsageError(() => loadConfig(repo)) ?? DEFAULTS);
  const wanted = once(() => {
    const files = previewFiles(repo, range, config().ignore, denialOf(repo, { settingsFrom: 'tree' }, range));
    return new Set(files.filter(isReviewable).map(({ path }) => path));
  });
  const standing = standingOf(readLedger(repo), codeOfRepo(repo), {
    change: { ...range, branch },
    isWanted: (path) => wanted().has(path),
    dismissals: () => config().dismissed,
    ...options,
  });
  const odd = range.unsnapshotted.filter(({ status }) => status === 'unread').map(({ path }) => path);
  const isIgnored = odd.length > 0 ? matchPatterns(config().ignore) : () => false;
  return { range, branch, standing, wanted, unreadable: odd.filter((path) => !isIgnored(path)) };
}

/** The open findings of a task that began at `baseline`. */
export function openInTask(repo: Repo, baseline: string, tree: string): KnownFinding[] {
  const range: Range = {
    base: baseline,
    baseTree: baseline,
    baseReason: '',
    tree,
    unsnapshotted: [],
    origin: 'commit',
  };
  const { standing } = askAboutRange(repo, range, currentBranch(repo));
  return standing.findings().filter((known) => isOpen(known) && known.where !== 'base');
}
