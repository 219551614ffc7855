/** The jobs that come before any model: each gate, and then the prompts. */
import { maskGateOutput } from '../change/project-masker.ts';
import { gatesOn } from '../findings/readings.ts';
import { type CommandGate, type GateLimits, runGateCommand } from '../gates/gate.ts';
import type { BaseOutcome } from '../gates/inherited/inherited.ts';
import { usefulEnd } from '../gates/output.ts';
import type { GateOutcome } from '../gates/secret-gate.ts';
import { gateResults, mayPanelSit, skippedFor } from '../review/gates.ts';
import type { GateResult } from '../review/report.schema.ts';
import type { GateJob } from '../review/run.ts';
import { gatesFact } from '../review/run-facts.ts';
import { reviewers } from '../review/seats.ts';
import { partOf } from '../seats/panel.ts';
import { splitIntoParts } from '../seats/parts.ts';
import { NO_INPUTS } from '../seats/prompt-inputs.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { runPath } from '../store/runs.ts';
import { writeText } from '../store/writing.ts';
import { digest } from '../system/digest.ts';
import { isSettings } from '../text/file-kinds.ts';
import { gateLabel, gateStatus } from '../text/words.ts';
import { withChecklist } from './checklist.ts';
import { lostGateFindings } from './lost-gates.ts';
import { changeOf, type Reading, readingWarnings } from './read-change.ts';
import { askLedger, planReading, recallFindings } from './recall.ts';
import type { Watcher } from './request.ts';
import { type Review, recordDone } from './review.ts';
import { checkTaskRework } from './rework-flags.ts';
import { runSecretScan } from './secret-scan.ts';

const DEFAULT_TIMEOUT_SECONDS = 600;
/** For all gates together. */
const GATES_DEADLINE_MS = 30 * 60_000;
/** Longer than it takes to end a gate that has timed out. */
const ENDING_MS = 5000;

function readingOf({ reading }: Review): Reading {
  if (!reading) throw new Error('A review was parked before its gates were over.');
  return reading;
}

export async function runGateJob(review: Review, job: GateJob, watcher: Watcher): Promise<void> {
  const { result, warnings } = await outcomeOf(review, job.index, watcher);
  showResult(result, watcher);
  await recordDone(review, { ...job, result, warnings, treeAfter: readingOf(review).range.tree });
}

async function outcomeOf(review: Review, index: number, { progress, signal }: Watcher): Promise<GateOutcome> {
  const { repo, run } = review;
  const reading = readingOf(review);
  // The secret scan has no command, and stands before those that have.
  const planned = run.plan[index];
  const gate = reading.gates[index - 1];
  if (!gate || !planned) return runSecretScan(repo, reading);
  const earlier = earlierResults(review, reading)?.[index];
  if (earlier) return { result: { ...earlier, ...planned, reused: true } };
  const leftBehind: GateResult = { ...planned, ...skippedFor('not-working-tree'), status: 'skipped' };
  if (!reading.isInCheckout) return { result: leftBehind };

  progress?.begin(gateLabel(planned));
  const ownLimitMs = (gate.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
  const deadline = Date.parse(run.startedAt) + GATES_DEADLINE_MS;
  const limits = () => ({ timeoutMs: Math.max(Math.min(ownLimitMs, deadline - Date.now()), 1), signal });
  const until = Date.now() + limits().timeoutMs + ENDING_MS;
  const { value, warnings } = await reading.privateFiles.guard(until, () => runGate(review, gate, index, limits));
  await reading.refresh();
  // A commit or the index cannot follow the checkout to another tree.
  const result = reading.isInCheckout || value.status === 'failed' ? { ...planned, ...value } : leftBehind;
  return { result, warnings: warnings.map((what) => `The ${gateLabel(planned)} ${what}`) };
}

async function runGate(review: Review, gate: CommandGate, index: number, limits: () => GateLimits) {
  const { repo, run, masker } = review;
  const { range, gates, config } = readingOf(review);
  const startedAt = Date.now();
  const ownLimits = limits();
  const ran = await runGateCommand(gate, repo.root, ownLimits);
  if (ran.exitCode === 0) return { status: 'passed' as const, durationMs: Date.now() - startedAt };

  const printed = await maskGateOutput(ran.stdout, repo, range.tree, masker);
  const log = runPath(repo, run.id, `gate-${index}.log`);
  writeText(log, printed);
  const seconds = Math.round(ownLimits.timeoutMs / 100) / 10;
  let failure: Failure = { status: 'failed', reason: `timed out after ${seconds} s` };
  if (ran.ending !== 'timed-out') {
    const { compareWithBase } = await import('../gates/inherited/inherited.ts');
    const builds = gates.slice(0, index - 1).filter(({ name, skip }) => name === 'build' && !skip);
    const onBase = await compareWithBase({ repo, gate, failure: ran, change: range, builds }, limits());
    failure = failureOf(onBase, `exit ${ran.exitCode ?? 'by a signal'}`, config.allowRedGates.includes(gate.name));
  }
  // The reason may name a file or a program, and taking out terminal escapes can join the halves of a secret.
  const reason = await masker.mask(failure.reason);
  const output = await masker.mask(usefulEnd(printed));
  return { ...failure, reason, output, log, durationMs: Date.now() - startedAt };
}

type Failure = Pick<GateResult, 'status' | 'code'> & { reason: string };

/** What the base's run makes of a gate that ended with `exit`. */
function failureOf(onBase: BaseOutcome, exit: string, mayBeRed: boolean): Failure {
  if (!('why' in onBase)) return { status: onBase.kind === 'inherited' ? 'inherited' : 'failed', reason: exit };
  const { kind, why } = onBase;
  if (kind === 'base-not-run') return { status: 'failed', reason: `${exit}; not compared with the base, as ${why}` };
  if (mayBeRed) return { status: 'inherited', code: 'allowed-red', reason: why };
  return { status: 'failed', code: 'base-fails-too', reason: why };
}

function commandsOf({ gates, privateFiles }: Reading): string {
  const commands = gates.map(({ name, dir, run, skip }) => [name, dir, run, skip !== undefined]);
  return digest(commands, privateFiles.stamp());
}

/** Gates build on each other's output, so a run takes over the results of all of them, or of none. */
function earlierResults({ repo, run }: Review, reading: Reading): GateResult[] | undefined {
  if (!run.policy.reuses || run.gateRuns.some(({ index }) => index > 0)) return reading.reusedResults;
  const commands = commandsOf(reading);
  const earlier = gatesOn(readLedger(repo), run.change.tree).passes.find(
    ({ reusable, baseTree, gates }) =>
      reusable?.commands === commands &&
      gates.every(({ status }, index) => status !== 'skipped' || run.plan[index]?.code) &&
      (baseTree === run.change.baseTree || gates.every(({ status }) => status !== 'inherited')),
  );
  reading.reusedResults = earlier?.reusable?.results as GateResult[] | undefined;
  return reading.reusedResults;
}

function showResult(gate: GateResult, { progress }: Watcher): void {
  const marks = { passed: 'good', inherited: 'good', failed: 'bad', skipped: 'skipped' } as const;
  progress?.end(gateLabel(gate), `${gateStatus(gate)}${gate.reused ? ' before' : ''}`, marks[gate.status]);
}

export async function runPromptsJob(review: Review, watcher: Watcher): Promise<void> {
  const { repo } = review;
  const reading = readingOf(review);
  const run = { ...review.run, change: changeOf(reading) };
  const { contents } = reading;
  for (const gate of gateResults(run)) if (gate.status === 'skipped') showResult(gate, watcher);
  if (run.plan.length > 0) append(repo, [gatesFact(run, commandsOf(reading))]);

  const standing = askLedger(repo, reading, run.dismissals);
  const goesOn = mayPanelSit(run) && !contents.isPastLimit;
  const planned = goesOn ? await planReading(repo, reading, standing) : undefined;
  const { warnings, ...recalled } = await recallFindings(review, reading, standing);
  const { flagged, flags } = await checkTaskRework(review, reading);
  const lost = goesOn ? await lostGateFindings(review, reading) : [];
  const known = new Set([...recalled.carried, ...recalled.settled].map(({ key }) => key));
  review.inputs = planned?.inputs ?? NO_INPUTS;
  const parts = review.inputs.parts.map(({ paths, seats }) => ({ paths, seats }));
  const seating = splitIntoParts(goesOn ? contents.patches : []).map((part) => partOf(reviewers(run), part));
  const done = await withChecklist(review, reading, {
    kind: 'prompts',
    change: { ...run.change, parts, seating, rules: review.inputs.ruleFiles },
    carried: [...recalled.carried, ...[...flagged, ...lost].filter(({ key }) => !known.has(key))],
    settled: recalled.settled,
    answeredBefore: [...(planned?.answeredBefore ?? []), ...recalled.answeredBefore],
    doubts: [],
    flags,
    warnings: [...settingsWarning(reading), ...readingWarnings(repo, reading), ...warnings],
  });
  await recordDone(review, done);
}

function settingsWarning({ contents, config, policy }: Reading): string[] {
  const seatFiles = Object.values(config.panel).map((seat) => seat !== false && seat.prompt);
  const edited = contents.files.map(({ path }) => path).filter((path) => isSettings(path) || seatFiles.includes(path));
  if (edited.length === 0) return [];
  const used = { base: "the base's", task: 'those from before the task', tree: 'the edited ones' }[policy.settingsFrom];
  return [`The change edits Tribunal's settings (${edited.join(', ')}). This review used ${used}.`];
}
