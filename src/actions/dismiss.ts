import { dismissalOf } from '../change/dismissal.ts';
import { hasObject, type Repo } from '../change/git.ts';
import { projectMasker } from '../change/project-masker.ts';
import { SHARED_DISMISSALS } from '../config/shared-dismissals.ts';
import type { Dismissal } from '../findings/dismissals.ts';
import { damageIn, dismissalsIn, type Fact } from '../findings/facts.ts';
import { asJudged } from '../findings/open-findings.ts';
import { asJson, type Warn } from '../report/output.ts';
import { oneLine } from '../report/plain.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { UsageError } from '../system/errors.ts';
import { asLines } from '../text/join.ts';
import { editShared, listShared } from './share-dismissals.ts';
import { findFinding, isSameId } from './story.ts';

/** `inHost`: the commands that it names are slash commands. */
type Options = { reason?: string; list?: boolean; undo?: string; share?: boolean; json?: boolean; inHost?: boolean };
type Listed = Dismissal & { shared?: boolean };

export async function dismiss(repo: Repo, ids: readonly string[], options: Options, warn: Warn): Promise<string> {
  const { reason, list, undo, share, json, inHost } = options;
  const command = inHost ? '/tribunal:dismiss' : 'tribunal dismiss';
  damageIn(readLedger(repo)).forEach(warn);
  if (list) {
    const dismissals = allDismissals(repo);
    return json ? asJson({ version: 1, dismissals }) : dismissals.map(describe).join('\n') || 'Nothing is dismissed.';
  }
  if (undo !== undefined) {
    const undone = allDismissals(repo).find(({ id }) => isSameId(id, undo));
    if (!undone) throw new UsageError(`There is no dismissal ${undo}. See their ids with \`tribunal dismiss --list\`.`);
    if (undone.shared) editShared(repo, { remove: [undone] });
    append(repo, [{ kind: 'undismissed', id: undone.id }]);
    const next = undone.shared && `Commit ${SHARED_DISMISSALS} to take it back for everyone.`;
    return json ? asJson({ version: 1, undone }) : asLines('No longer dismissed:', describe(undone), next);
  }
  if (ids.length === 0 || !reason?.trim())
    throw new UsageError(`Name a finding and say why: \`${command} F1 --reason "the caller checks this"\`.`);

  // Nothing is stored until all of them are known to be good.
  const dismissals = await dismissalsFor(repo, ids, reason);
  if (share) editShared(repo, { add: dismissals.map(({ findings: _, ...shared }) => shared) });
  const facts = dismissals.map((dismissal): Fact => ({ kind: 'dismissed', dismissal }));
  append(repo, facts);
  if (json) return asJson({ version: 1, dismissed: dismissals[0], dismissals });
  const next = share && `Commit ${SHARED_DISMISSALS}. For pull requests it counts once it is on their base branch.`;
  const back = `To take it back: ${command} --undo ${dismissals[0]?.id}`;
  return asLines('Dismissed, until its code changes:', dismissals.map(describe), next, back);
}

async function dismissalsFor(repo: Repo, ids: readonly string[], reason: string): Promise<Dismissal[]> {
  const found = ids.map((id) => findFinding(repo, id));
  const { mask } = await projectMasker(repo);
  const dismissals = new Map<string, Dismissal>();
  const stored = dismissalsIn(readLedger(repo));
  for (const { key, fact, finding, heldBy } of found) {
    // Git drops a tree that was never committed. With no lines around it, a place would be any equal line in the file.
    const hasJudgedTree = hasObject(repo, fact.site.tree);
    const tree = hasJudgedTree ? fact.site.tree : heldBy;
    const code = heldBy ? finding.code : '';
    const cited = hasJudgedTree ? asJudged(fact, finding.id) : { ...finding, merged: [], code };
    const dismissal = await dismissalOf(repo, tree, cited, reason, mask);
    const same = dismissals.get(dismissal.id) ?? stored.find(({ id }) => id === dismissal.id);
    dismissals.set(dismissal.id, { ...dismissal, findings: [...new Set([...(same?.findings ?? []), key])] });
  }
  return [...dismissals.values()];
}

function allDismissals(repo: Repo): Listed[] {
  const shared = listShared(repo).map((dismissal) => ({ ...dismissal, shared: true }));
  return [...dismissalsIn(readLedger(repo)).filter(({ id }) => !shared.some((other) => other.id === id)), ...shared];
}

function describe({ id, places, title, reason, dismissedAt, shared }: Listed): string {
  return `${oneLine(id)}  ${oneLine(`${places[0]?.file}: ${title}`)}\n         ${oneLine(`${dismissedAt.slice(0, 10)}${shared ? ', shared' : ''}: ${reason}`)}`;
}
