/** A review: its run, and what the run's jobs need beside it. */

import type { Repo } from '../change/git.ts';
import { replay } from '../change/merging.ts';
import { trustedTreeOf } from '../change/target.ts';
import { loadConfigFromTree } from '../config/load.ts';
import { dismissalsIn } from '../findings/facts.ts';
import { approve, describeGates, describeSecretScan } from '../gates/plan.ts';
import { record } from '../review/machine.ts';
import type { Done, Run } from '../review/run.ts';
import { resolvePanel } from '../seats/panel.ts';
import { NO_INPUTS, type PromptInputs } from '../seats/prompt-inputs.ts';
import type { Masker } from '../secrets/masker.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { newRunId, updateRun } from '../store/runs.ts';
import { UsageError } from '../system/errors.ts';
import { unique } from '../text/collections.ts';
import { changeOf, type Reading, readChange } from './read-change.ts';
import type { ReviewRequest } from './request.ts';
import { commitsOfReview } from './secret-scan.ts';

export interface Review {
  repo: Repo;
  /** When `repo` is only a sample: the user's project, whose seats are being tried and which pays for that. */
  home?: Repo;
  /** The latest state that this process has seen. */
  run: Run;
  inputs: PromptInputs;
  masker: Masker;
  /** Until the review is parked on disk, for other processes to move it too. Its gates are over by then. */
  reading?: Reading;
}

/** Takes the snapshot and plans the gates. Nothing has run yet. */
export async function openReview(repo: Repo, request: ReviewRequest, id = newRunId(new Date())): Promise<Review> {
  const startedAt = new Date().toISOString();
  const reading = await readChange(repo, request);
  const since = append(repo, []);
  const { policy, config, panel, contents, gates, masker } = reading;
  if (policy.approves) approve(repo, gates);
  const isGated = (contents.files.length > 0 || commitsOfReview(repo, reading) !== undefined) && !contents.isPastLimit;
  const warnings = [request.known?.warnings ?? [], config.dismissedFault ?? []].flat();
  const run: Run = {
    id,
    startedAt,
    round: request.known?.round ?? (request.task?.loop.judged.length ?? 0) + 1,
    policy,
    stage: 'gates',
    change: changeOf(reading),
    panel,
    plan: isGated ? [describeSecretScan(config), ...(await describeGates(gates, masker))] : [],
    gateRuns: [],
    reproduce: config.reproduce,
    scripts: [],
    carried: [],
    settled: [],
    answeredBefore: [],
    doubts: [...(request.known?.doubts ?? []), ...(await settingsDoubts(repo, reading))],
    since,
    ids: {},
    dismissals: [...config.dismissed, ...dismissalsIn(readLedger(repo))],
    attempts: [],
    budget: config.budget,
    flags: [],
    warnings,
  };
  return { repo, run, inputs: NO_INPUTS, masker, reading };
}

/** A review that takes its settings from the base would never notice that the change breaks them. */
async function settingsDoubts(repo: Repo, { policy, range, request, masker }: Reading): Promise<string[]> {
  if (policy.settingsFrom !== 'base') return [];
  const merged = replay(repo, { base: range.baseTree, head: range.tree }, trustedTreeOf(range));
  try {
    resolvePanel(request.host, loadConfigFromTree(repo, merged));
    return [];
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const fault = await masker.mask(error.message);
    return [`Once this change is merged, the settings will not load, and every review will fail: ${fault}`];
  }
}

/** The one way by which a job's result enters a run. */
export async function recordDone(review: Review, done: Done): Promise<void> {
  const { repo, run, masker, reading } = review;
  if (reading) {
    review.run = record(run, done);
    return;
  }
  const parked = await updateRun(repo, run.id, ({ run: latest, secrets }) => ({
    run: record(latest, done),
    secrets: { ...secrets, paths: unique([...secrets.paths, ...masker.files]) },
  }));
  review.run = parked.run;
}
