/** `--pr`: makes a review's request from a pull request, and afterwards says what comes of it there. */
import { type Repo, resolveCommit } from '../change/git.ts';
import { replay } from '../change/merging.ts';
import { projectMasker } from '../change/project-masker.ts';
import { snapshotWorkingTree } from '../change/snapshot.ts';
import type { Target } from '../change/target.ts';
import { isBlocker } from '../findings/facts.ts';
import { placeOf } from '../findings/finding.ts';
import { refuses } from '../findings/open-findings.ts';
import { type Loop, openLoop } from '../loop/loop.ts';
import { policyOf, type ReviewRequest, requestOf, type Starter } from '../pipeline/request.ts';
import type { Review } from '../pipeline/review.ts';
import type { ReviewOptions } from '../pipeline/review-options.ts';
import type { Report } from '../review/report.schema.ts';
import { isClear, isRefusal } from '../review/verdict-kinds.ts';
import { UsageError } from '../system/errors.ts';
import { asParagraphs } from '../text/join.ts';
import { MAX_SCOPE_BYTES } from '../text/limits.ts';
import { asClause, listed, shorten } from '../text/words.ts';
import { exportFacts, roundOf } from './export-facts.ts';
import { type Forge, orWarn, type Pull, unless, type Warn } from './forge.ts';
import { openApi, originOf, parseAddress } from './github/api.ts';
import { pullRequestOn } from './github/client.ts';
import { actionJob, isInAction } from './github/job.ts';
import {
  fetchVersion,
  forkPointOf,
  importMemory,
  importOverrules,
  importSubjects,
  type Version,
} from './import-facts.ts';
import type { Memory } from './memory.schema.ts';
import { type Conversation, onlyBlockers, readConversation } from './memory.ts';
import { commandsIn, type Overrule, readOverrules, refusalsIn, waiverLine } from './overrules.ts';
import { post } from './post.ts';

export type PullRequest = Awaited<ReturnType<typeof openPullRequest>>;

export async function openPullRequest(
  repo: Repo,
  cwd: string,
  { pr, ...given }: ReviewOptions & { pr: string; paths?: readonly string[] },
  startedBy: Starter,
  signal?: AbortSignal,
) {
  if (given.trust === 'tree')
    throw new UsageError('--pr always takes the settings from the base. To use your own, fetch it and give --range.');
  const options = { ...given, trust: 'base' } as const;
  const asked = requestOf(repo, cwd, options, startedBy);
  const forge = pullRequestOn(await openApi(parseAddress(pr, originOf(repo)), signal));
  const job = actionJob();
  const pull = await forge.pull();
  const version = await fetchVersion(repo, forge, pull, signal);
  const { ownHead } = version;

  const [warnings, doubts]: [string[], string[]] = [[], []];
  const warn = (message: string) => void warnings.push(message);
  const doubt = (message: string) => void doubts.push(message);
  const began = forge.tokenAdvice ? undefined : await readTrusted(forge, warn, doubt);
  if (!began) warn(`With no token, earlier reviews, dismissals and closed issues do not count. ${forge.tokenAdvice}`);
  const isAllRead = began !== undefined && doubts.length === 0;
  const earlier = began?.remembered?.memory;
  if (earlier) await importMemory(version, earlier);
  const liveThreads = (began?.threads ?? []).filter(({ id }) => !earlier?.closed.includes(id));
  await importSubjects(version, [...liveThreads.map(({ subject }) => subject), ...(began?.remembered?.subjects ?? [])]);
  const overrules = isAllRead ? await readOverrules(forge, began, ownHead, warn) : [];
  const masker = await projectMasker(repo);
  if (isAllRead) await importOverrules(version, overrules.filter(isUnanswered(began)), masker);
  const waived = overrules.findLast((one) => one.is === 'waiver');
  const waiver =
    waived && (await bringsOnlyOwnHead(version))
      ? { by: waived.comment.author, reason: shorten(await masker.mask(waived.reason), 500) }
      : undefined;
  const scope = await scopeOf(version, pull, warn, doubt);
  // The Action's token is for us alone, and gates and seats inherit the environment.
  if (isInAction()) delete process.env.GITHUB_TOKEN;

  const refused = overrules.flatMap((one) => (one.is === 'refused' && !began?.answered.has(one.comment.id) ? one : []));
  warnings.push(...refusalsIn(refused.filter(({ what }) => what !== 'waiver')), ...lostReading(version, earlier));
  const hasVerdict = (earlier?.head === ownHead && earlier.base === version.base) || job.queueBase !== undefined;
  const isSettled = waiver && hasVerdict && !options.fresh && openBlockers(version).length === 0;
  const target: Target = {
    kind: 'base',
    ref: version.baseTip,
    tip: options.runGates && isCheckedOut(version) ? undefined : version.head,
    branch: forge.name,
    name: `pull request ${forge.number}, ${job.queueBase ? 'in the merge queue of' : 'against'} ${pull.baseBranch}`,
  };
  const request: ReviewRequest = {
    ...asked,
    target,
    policy: policyOf(target, options, startedBy),
    scope: scope === undefined ? undefined : asParagraphs(scope, asked.scope),
    task: { loop: loopOf(version, job.queueBase ? undefined : earlier) },
    known: { warnings, doubts: [...new Set(doubts)], round: roundOf(ownHead, earlier) },
    withoutSeats: isSettled ? 'this commit is waived' : undefined,
  };
  return {
    request,
    /** That counts only if no blocker is open. */
    isWaived: waiver !== undefined,

    /** Adds the waiver, or with `isCheck` how to give one. */
    conclude(report: Report, isCheck: boolean): Report {
      if (isClear(report.verdict) && !report.failsOn) return report;
      const shown = report.findings.filter(isBlocker);
      const unshown = openBlockers(version).filter(({ finding }) => !shown.some(({ id }) => id === finding.id));
      const names = unshown.map(({ finding }) => `${finding.id} ${placeOf(finding)} "${asClause(finding.title, 80)}"`);
      const isBlocked = shown.length + unshown.length > 0;
      if (waiver && !isBlocked) return { ...report, waiver };
      const waive = `To let this commit through all the same, someone with write access can comment \`${waiverLine(ownHead)}\``;
      const notes = [
        names.length > 0 && `Still open, and blocking: ${listed(names)}.`,
        waiver && `The waiver by ${waiver.by} does not count while a blocker is open. Fix or dismiss that.`,
        // A waiver that an earlier commit had matters only while this one is red.
        ...refusalsIn(refused.filter(({ what }) => what === 'waiver')),
        isCheck && isAllRead && !isBlocked && waive,
      ];
      return { ...report, warnings: [...notes.flatMap((note) => note || []), ...report.warnings] };
    },

    withOwnIds: (report: Report) => (began ? exportFacts(version, began, { report }).report : report),

    /** There is no `review` if none could start. */
    async comment(report: Report, review: Review | undefined, warnOfPosting: Warn): Promise<void> {
      const hasCalled = report.seats.some(({ calls }) => calls > 0);
      if ((job.queueBase || job.hold === 'draft') && !hasCalled) return;
      if (!began) return warnOfPosting(`Nothing was posted: there is no token. ${forge.tokenAdvice}`);
      if (!isAllRead) return warnOfPosting('Nothing was posted: the comments that are there could not be read.');
      // Threads stand on the head's lines. A queue's commit has others, and so has a tree that a gate has changed.
      const patches = review && report.tree === version.tree && !job.queueBase ? review.inputs.patches : [];
      const posting = post(version, { began, overrules, report, run: review?.run, patches, warn: warnOfPosting });
      await orWarn('The comments were not posted', warnOfPosting, posting);
    },
  };
}

const openBlockers = (version: Version) => version.findings().filter(refuses);

/** A summary that someone else has edited counts for its blockers, and for no reading. */
async function readTrusted(forge: Forge, warn: Warn, doubt: Warn): Promise<Conversation> {
  const onFailure = (cause: string) => doubt(`${cause} Until then, blockers may be missed.`);
  const said = await readConversation(forge, undefined, onFailure);
  const { remembered } = said;
  const summary = said.summaries[0];
  if (!remembered || !summary) return said;
  const what = "The summary's editor could not be checked, so the whole change is reviewed again";
  const isEdited = await orWarn(what, warn, forge.isEditedByAnother(summary));
  if (isEdited) warn('Someone else has edited the summary, so the whole change is reviewed again.');
  return isEdited === false ? said : { ...said, remembered: onlyBlockers(remembered) };
}

/** An answer to a reply covers the earlier ones in its thread. */
function isUnanswered({ remarks, answered }: Conversation): (overrule: Overrule) => boolean {
  const done = remarks.filter(({ id, body }) => answered.has(id) && commandsIn(body).length === 0);
  return ({ is, comment }) =>
    is !== 'dispute' || !done.some(({ id, thread }) => thread === comment.thread && id >= comment.id);
}

/** Undefined if part of it could not be read: what that part asks for would lapse. */
async function scopeOf(version: Version, { title, body }: Pull, warn: Warn, doubt: Warn) {
  const { tokenAdvice, closedIssues } = version.forge;
  const own = `${title}\n\n${body}`.trim();
  const what = 'The issues that the pull request closes could not be read';
  // A workflow that lacks the permission still works, unless that would end a blocker.
  const withoutThem = unless('forbidden', (error) => {
    if (openBlockers(version).some(({ finding }) => !own.includes(finding.asked ?? ''))) throw error;
    warn(`${what}. ${error.message}`);
    return [];
  });
  const issues = tokenAdvice ? [] : await orWarn(what, doubt, closedIssues().catch(withoutThem));
  return issues && shorten([own, ...issues].join('\n\n'), MAX_SCOPE_BYTES / 4);
}

/** A merge queue's commit may hold other work too, which the head's waiver does not cover. */
async function bringsOnlyOwnHead(version: Version): Promise<boolean> {
  const head = version.ownHead;
  if (version.head === head) return true;
  await version.fetch([head]);
  const base = forkPointOf(version, head);
  return base !== undefined && replay(version.repo, { base, head }, version.baseTree) === version.tree;
}

/** The rework check is for what was done to get past a refusal. Other pushes are ordinary work. */
function loopOf({ code, head, baseTree }: Version, earlier: Memory | undefined): Loop {
  const loop = openLoop(baseTree);
  if (earlier?.head === head) return { ...loop, flags: earlier.flags };
  if (!earlier || !isRefusal(earlier.verdict)) return loop;
  return { ...loop, reworkedFrom: code.replay({ baseTree: earlier.base, tree: earlier.head }, baseTree) };
}

function lostReading({ has }: Version, earlier: Memory | undefined): string[] {
  return earlier && !has(earlier.head) && Object.values(earlier.commits).includes(earlier.head)
    ? [`The commit that was last reviewed (${earlier.head.slice(0, 8)}) is gone, so the whole change was read again.`]
    : [];
}

/** Gates run only in the working tree. */
function isCheckedOut({ repo, head, tree }: Version): boolean {
  if (resolveCommit(repo, 'HEAD') !== head) return false;
  if (snapshotWorkingTree(repo).tree === tree) return true;
  throw new UsageError(
    "The gates would run on files that are not the pull request's. Remove or ignore what `git status` lists, or leave the gates out.",
  );
}
