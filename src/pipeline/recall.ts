/** What a review takes from the ledger: what each reviewer has yet to read, and the findings that it inherits. */
import { codeOfRepo } from '../change/code.ts';
import type { Contents } from '../change/contents.ts';
import { hasObject, type Repo } from '../change/git.ts';
import { loadSources } from '../change/sources.ts';
import { changedPaths } from '../change/trees.ts';
import { loadConfigFromTree } from '../config/load.ts';
import type { Dismissal } from '../findings/dismissals.ts';
import { blockersInBase, type Standing, standingOf } from '../findings/standing.ts';
import { findingsToList, recall, startOf } from '../review/recall.ts';
import { reviewers } from '../review/seats.ts';
import { partOf } from '../seats/panel.ts';
import { buildPromptInputs, ruleKeysOf, scopeKey, type ToRead } from '../seats/prompt-inputs.ts';
import { readLedger } from '../store/ledger.ts';
import { digest } from '../system/digest.ts';
import { unlessUsageError } from '../system/errors.ts';
import { groupBy } from '../text/collections.ts';
import { SETTINGS_FILES } from '../text/file-kinds.ts';
import { changeOf, type Reading, rulesOf } from './read-change.ts';
import { nameFindings } from './remember.ts';
import type { Review } from './review.ts';

export function askLedger(repo: Repo, reading: Reading, dismissals: readonly Dismissal[]): Standing {
  const { range, contents, branch, isSelected } = reading;
  const reviewed = new Set(contents.files.flatMap(({ path, status }) => (status === 'reviewed' ? path : [])));
  const isWanted = (path: string) => reviewed.has(path);
  const question = { change: { ...range, branch }, isWanted, isSelected, dismissals: () => dismissals };
  return standingOf(readLedger(repo), codeOfRepo(repo), question);
}

/** The prompts for what is unread, and the reviewers that need none. */
export async function planReading(repo: Repo, reading: Reading, standing: Standing) {
  const { request, policy, contents: whole, masker } = reading;
  const ruleFiles = rulesOf(repo, reading).files;
  const rules = ruleKeysOf(ruleFiles);
  const seats = whole.patches.length > 0 ? reviewers(reading) : [];
  const run = { policy, change: changeOf(reading) };
  const read = seats.map((seat) => ({ seat, ...startOf(run, seat, rules, standing) }));
  const unread: ToRead[] = [];
  for (const [tree, readers] of groupBy(read, (one) => one.tree)) {
    const contents = await contentsSince(repo, reading, tree);
    if (contents) unread.push({ contents, seats: readers.map(({ seat }) => seat) });
  }
  const isRework = request.task?.loop.reworkedFrom !== undefined;
  const inputs = await buildPromptInputs(repo, { ruleFiles, whole, unread, scope: request.scope, isRework }, masker);
  const sitting = partOf(seats, whole.patches).seats;
  const isDone = (name: string) => sitting.includes(name) && !inputs.parts.some((part) => part.seats.includes(name));
  const answeredBefore = read.flatMap(({ seat: { name }, link }) =>
    link && isDone(name) ? { seat: name, model: link.model, servedModel: link.servedModel } : [],
  );
  return { inputs, answeredBefore };
}

/** Undefined if there is nothing to read. */
async function contentsSince(repo: Repo, reading: Reading, tree: string): Promise<Contents | undefined> {
  const { range, contents: whole, policy, config } = reading;
  if (tree === range.baseTree) return whole;
  if (tree === range.tree) return undefined;
  // An untrusted change has no say in the budget, so its edit to that is code to review like any other.
  if (policy.settingsFrom !== 'base' && config.file && differOnlyInBudget(repo, tree, range.tree)) return undefined;
  const since = await reading.readSince(tree);
  const unreadAnyway = new Set(whole.files.flatMap(({ path, status }) => (status === 'unread' ? path : [])));
  return since.files.some(({ path, status }) => status === 'unread' && !unreadAnyway.has(path)) ? whole : since;
}

/** Raising a budget edits the settings, which makes a new snapshot. No reviewer is paid to read that edit. */
function differOnlyInBudget(repo: Repo, earlier: string, later: string): boolean {
  const isSettingsFile = (path: string) => SETTINGS_FILES.some((name) => name === path);
  // `git gc` may have dropped an old snapshot.
  if (!hasObject(repo, earlier) || !changedPaths(repo, earlier, later).every(isSettingsFile)) return false;
  const rest = (tree: string) => digest({ ...loadConfigFromTree(repo, tree), budget: undefined, file: undefined });
  return unlessUsageError(() => rest(earlier) === rest(later)) ?? false;
}

export async function recallFindings({ repo, run: opened, masker }: Review, reading: Reading, standing: Standing) {
  const { range, contents, request } = reading;
  const run = { ...opened, change: changeOf(reading) };
  const listed = findingsToList(run, standing, request.task !== undefined);
  const unnamed = listed.flatMap(({ key, finding }) => (finding.id ? [] : key));
  const ids = nameFindings(repo, unnamed);
  const files = listed.map(({ finding }) => finding.file);
  const sources = await loadSources({ repo, tree: range.tree, patches: contents.patches, masker }, files);
  return {
    ...recall(run, listed, { ids, sources, code: codeOfRepo(repo), scope: scopeKey(request.scope) }),
    warnings: [...blockersInBase(standing.findings()), ...[standing.damage() ?? []].flat()],
  };
}
