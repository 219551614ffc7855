/** Asks the ledger about the commits that the agent's push would send. */

import { resolveCommit, treeOf } from '../change/git.ts';
import { snapshotWorkingTree } from '../change/snapshot.ts';
import type { Range } from '../change/target.ts';
import { changedPaths } from '../change/trees.ts';
import { loadConfig } from '../config/load.ts';
import { refuses } from '../findings/open-findings.ts';
import { type Standing, whyNotReady } from '../findings/standing.ts';
import type { Effect, Measure, PushStanding } from '../loop/session-events.ts';
import type { Work } from '../loop/session-state.ts';
import { checkCommits } from '../pipeline/secret-scan.ts';
import { askAboutRange } from '../pipeline/standing.ts';
import { oneLine } from '../report/plain.ts';
import { readSession } from '../store/sessions.ts';
import { digest } from '../system/digest.ts';
import { UsageError } from '../system/errors.ts';
import { count, listed, shorten } from '../text/words.ts';
import { andThen, awaitRun, deadPid, type Hook, newTicket, noticeOnce, type Outcome } from './hook.ts';
import { blockerLine, tell } from './messages.ts';
import { baseUnder, listCommits, type Sent, sentBy } from './pushed-commits.ts';
import { measureTask, pinned } from './task.ts';

type Answer = { standing: PushStanding; measure?: Measure };

export async function checkPush(hook: Hook, effect: Effect & { kind: 'ask-ledger' | 'await-round' }): Promise<Outcome> {
  if (effect.kind === 'ask-ledger')
    return andThen({ kind: 'push-asked', ...(await askLedger(hook, effect)), ticket: newTicket(hook) });
  if (await awaitRun(hook, effect.run)) return andThen({ kind: 'push', deadPid: deadPid(readSession(hook)) });
  return tell(hook, { kind: 'hold-push', until: 'verdict' });
}

async function askLedger(hook: Hook, { task, reviewsUnread }: Effect & { kind: 'ask-ledger' }): Promise<Answer> {
  const { repo, cwd, event } = hook;
  let sent: Sent[] | undefined;
  try {
    sent = sentBy(event.kind === 'push' ? event.shellCommand : '', cwd);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const why = oneLine(`It cannot tell what this push sends: ${error.message}`);
    return { standing: { is: 'refused', code: digest(resolveCommit(repo, 'HEAD')), blockers: [], why } };
  }
  if (!sent) return { standing: { is: 'writes-first' } };

  const isHere = (one: Sent) => one.repo.root === repo.root;
  const configOf = (one: Sent) => (task && isHere(one) && pinned(task)) || loadConfig(one.repo);
  const held = sent.filter((one) => configOf(one).holdPush && (readSession(hook).auto ?? configOf(one).auto !== 'off'));
  for (const one of held) {
    const { refusal, warnings } = await checkCommits(one.repo, one.revisions, configOf(one), 'task');
    if (refusal) return { standing: { is: 'secret', why: refusal } };
    noticeOnce(hook, ...warnings);
  }

  const asked = held.map((one) => standingOfSent(hook, one, isHere(one) ? task?.work : undefined));
  const open = asked.filter(
    ({ blockers, is }) => blockers.length > 0 || is === 'refused' || (is === 'unread' && reviewsUnread),
  );
  const first = open.find(({ is }) => is === 'unread') ?? open[0];
  if (!first) return { standing: { is: 'ready' } };

  const { base, tree, tip, branch } = first;
  const onDisk = first.isHead ? snapshotWorkingTree(first.repo, () => false).tree : undefined;
  const uncommitted = onDisk ? changedPaths(first.repo, tree, onDisk) : [];
  const blockers = [...new Map(asked.flatMap((one) => one.blockers).map((one) => [one.key, one.finding])).values()];
  const hint = blockers.some(({ file }) => uncommitted.includes(file)) ? '\nA fix counts once it is committed.' : '';
  const heading = `Its commits hold ${count(blockers.length, 'open blocker')}. See /tribunal:fix and /tribunal:dismiss.`;
  const why = blockers.length > 0 ? [heading, ...blockers.slice(0, 10).map(blockerLine)].join('\n') + hint : first.why;
  const refusal = { code: digest(asked.map((one) => one.tree)), why, blockers: blockers.map(({ id }) => id) };
  const name = `the commits of ${branch ?? tip.slice(0, 8)} that a push would send`;
  const change = { root: first.repo.root, base, branch, tip: onDisk === tree ? undefined : tip, name };
  const sendsTask = open
    .filter((one) => one.isHead && isHere(one))
    .some((one) => changedPaths(repo, one.base, one.tree).some((path) => task?.work.written.includes(path)));
  const measure = task && sendsTask && reviewsUnread ? await measureTask(hook, task) : undefined;
  return { measure, standing: { ...refusal, is: first.is === 'unread' ? 'unread' : 'refused', change } };
}

/** `base` is what the user's own commits that no remote holds build on. The blockers are those of all the commits. */
function standingOfSent(hook: Hook, sent: Sent, work: Work | undefined) {
  const { repo, tip, branch } = sent;
  const tree = treeOf(repo, tip);
  const ask = (base: string) => {
    const baseTree = treeOf(repo, base);
    const range: Range = { base, baseTree, baseReason: '', tree, unsnapshotted: [], origin: 'commit' };
    return askAboutRange(repo, range, branch, { samePatch: true }).standing;
  };
  const commits = listCommits(sent, work);
  const others = commits.filter((one) => !one.isOwn && one.parents.length < 2).map((one) => shorten(one.summary, 100));
  const notice = `Tribunal: the push has ${count(others.length, 'commit')} by other people, scanned for secrets and not reviewed: ${listed(others, 3)}.`;
  if (others.length > 0) noticeOnce(hook, oneLine(notice));

  const wholeBase = baseUnder(repo, commits, () => true) ?? tip;
  const base = baseUnder(repo, commits, ({ isOwn, isUnpushed }) => isOwn && isUnpushed) ?? tip;
  const standing = ask(base);
  const standings = base === wholeBase ? [standing] : [standing, ask(wholeBase)];
  const blockers = standings.flatMap((one) => one.blockers().filter(refuses));
  const why = whyNotReady(standing.readiness()) ?? 'No review has passed the commits that it sends.';
  return { ...sent, base, tree, is: stateOf(standing, tree), blockers, why };
}

/** It is `unread` for as long as a review could change the ledger's answer. */
function stateOf(standing: Standing, tree: string): 'ready' | 'refused' | 'unread' {
  const readiness = standing.readiness();
  if (readiness.is === 'ready') return 'ready';
  if (readiness.is !== 'blocked') return readiness.is === 'gate-failed' ? 'refused' : 'unread';
  const isSettled = readiness.by.every(
    (one) => !one.isUndecided && (one.where === 'change' || one.from.site.tree === tree),
  );
  return isSettled && standing.readUpTo().tree === tree ? 'refused' : 'unread';
}
