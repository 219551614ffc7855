/** What a task puts into the ledger and asks of it: its plan, its disputes, and what it leaves unfixed. */

import { currentBranch, hasObject, type Repo } from '../change/git.ts';
import { listChangedFiles, overlay } from '../change/trees.ts';
import type { Config } from '../config/load.ts';
import { entriesOf, type Fact, tag } from '../findings/facts.ts';
import { refuses, storyNamed } from '../findings/open-findings.ts';
import { planOf } from '../findings/requirements.ts';
import type { Loop } from '../loop/loop.ts';
import type { Effect } from '../loop/session-events.ts';
import { openInTask } from '../pipeline/standing.ts';
import { requirementsSeat } from '../seats/panel.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { readSession } from '../store/sessions.ts';
import { digest } from '../system/digest.ts';
import { type Hook, masked } from './hook.ts';

const DISPUTE = /^[ \t>*_`-]{0,8}Dispute:? (F\d+)[*_`]{0,3}[ \t]?[:–—-][*_` \t]{0,4}(\S.*)$/gim;

/** A plan outlives its session. If the work begins on another branch than it was approved on, it moves there. */
export function keepPlan(hook: Hook): undefined {
  const { plan: text, plannedOn } = readSession(hook).scope;
  if (!text) return;
  const branch = currentBranch(hook.repo);
  append(hook.repo, (ledger): Fact[] => {
    if (planOf(ledger, branch)?.text === text) return [];
    const earlier = planOf(ledger, plannedOn);
    const moves = earlier?.text === text && earlier.entries.length === 0;
    const ended: Fact[] = moves ? [{ kind: 'planned', branch: plannedOn, text: '' }] : [];
    return [...ended, { kind: 'planned', branch, text }];
  });
}

/** Only the requirements seat can find a plan done, so without it none is held to be left. */
export function hasPlanLeft({ repo, host }: Hook, config: Config): boolean {
  return planOf(readLedger(repo), currentBranch(repo)) !== undefined && !!requirementsSeat(host.name, config);
}

/** The baseline without the edits that these findings were raised on, so that a review of their fix holds them. */
export function beforeFindings(repo: Repo, baseline: string, ids: readonly string[]): string {
  const ledger = readLedger(repo);
  const undone = ids
    .flatMap((id) => storyNamed(ledger, id) ?? [])
    .flatMap(({ fact }) => ('site' in fact ? fact.site : []))
    .filter(({ tree, baseTree }) => hasObject(repo, tree) && hasObject(repo, baseTree))
    .flatMap(({ tree, baseTree, file, edits }) => {
      const files = new Set([file, ...edits.map((edit) => edit.file)]);
      for (const { path } of listChangedFiles(repo, tree, baseline)) files.delete(path);
      return listChangedFiles(repo, tree, baseTree).filter(({ path }) => files.has(path));
    });
  return undone.length > 0 ? overlay(repo, baseline, undone) : baseline;
}

/** Records the lines `Dispute F1: reason` of the agent's last message, and says whether a seat has anything to weigh. */
export async function takeDisputes({ repo, event }: Hook, { baseline, judged }: Loop): Promise<boolean> {
  const message = event.kind === 'stop' ? await event.lastMessage() : '';
  const blockers = openInTask(repo, baseline, judged.at(-1) ?? baseline).filter(refuses);
  const lacksPart = blockers.some(({ finding }) => finding.asked !== undefined);
  const said = lacksPart || /dispute/i.test(message) ? await masked(repo, message) : '';
  const reasons = new Map([...said.matchAll(DISPUTE)].map(([, id, reason]) => [id?.toUpperCase(), reason]));
  const disputes = blockers.flatMap(({ key, finding }): Fact[] => {
    const reason = reasons.get(finding.id)?.slice(0, 2000);
    return reason ? [{ kind: 'disputed', key, at: new Date().toISOString(), by: 'the agent', reason }] : [];
  });
  if (disputes.length > 0) append(repo, disputes);
  if (disputes.length > 0 || blockers.some(({ dispute }) => dispute !== undefined)) return true;
  if (!lacksPart || said.trim() === '') return false;
  // What the agent says openly is not done may count as postponed, unless the requirements seat has heard it already.
  const [checked] = entriesOf(readLedger(repo), 'checked', tag('checked on', currentBranch(repo)));
  return checked?.fact.message !== digest(said);
}

export function shelve(repo: Repo, { baseline, tree, blockersToo }: Effect & { kind: 'shelve' }): undefined {
  const left = openInTask(repo, baseline, tree).filter((known) => !known.putOffAt && (blockersToo || !refuses(known)));
  const facts = left.map(({ key }): Fact => ({ kind: 'put-off', key, at: new Date().toISOString() }));
  if (facts.length > 0) append(repo, facts);
}
