/** Which gate is due, and what the gates' results come to. */
import { sentences } from '../text/collections.ts';
import { gateLabel } from '../text/words.ts';
import type { GateResult } from './report.schema.ts';
import type { GateJob, Run } from './run.ts';
import { hasFailedGate } from './verdict-kinds.ts';

/** The secret scan stands first in every plan. */
export const SECRET_SCAN = 'secrets';
/** A gate runs once more when the files have changed since it began. */
const MAX_RUNS_OF_A_GATE = 2;

const NOT_APPROVED = 'has not been run by hand in this clone; allow it with /tribunal:setup or one /tribunal:review';
const SKIP_REASONS = {
  'turned-off': 'turned off in the settings',
  'earlier-gate-failed': 'an earlier gate failed',
  'not-working-tree': 'the files that are checked out differ from those under review',
  untrusted: "--trust base runs none of the change's code; add --run-gates to run it",
  'not-approved': `it ${NOT_APPROVED}`,
};
export type SkipCode = keyof typeof SKIP_REASONS;
export const skippedFor = (code: SkipCode) => ({ code, reason: SKIP_REASONS[code] });

const latestRun = ({ gateRuns }: Run, gate: number) => gateRuns.findLast(({ index }) => index === gate);
const sawThisTree = (run: Run) => run.gateRuns.every(({ index }) => latestRun(run, index)?.tree === run.change.tree);
const writers = (run: Run) => run.gateRuns.filter((ran) => ran.tree !== ran.treeAfter).map(({ result }) => result.name);

/** The gates show no new failure on this tree. An old one may still stand in the way of a pass. */
export const mayPanelSit = (run: Run) => !hasFailedGate(gateResults(run)) && sawThisTree(run);

/** One result for each planned gate, once none is due. */
export function gateResults(run: Run): GateResult[] {
  const notRun = skippedFor('earlier-gate-failed');
  return run.plan.map((gate, index) => latestRun(run, index)?.result ?? { ...notRun, ...gate, status: 'skipped' });
}

/** Gates run in turn until one fails. Those that saw an earlier tree then run again, and so do all behind them. */
export function dueGate(run: Run): GateJob | undefined {
  if (hasFailedGate(gateResults(run))) return undefined;
  const { plan, gateRuns, change } = run;
  const jobs = plan.flatMap(({ name, code }, index): GateJob[] => {
    const attempt = gateRuns.filter((ran) => ran.index === index).length;
    const isSpent = attempt >= MAX_RUNS_OF_A_GATE && name !== SECRET_SCAN;
    // It must have seen this tree, and what the commands before it made of this tree.
    const isInput = (other: number) => other < index && plan[other]?.name !== SECRET_SCAN;
    const latest = gateRuns.findLast((ran) => ran.index === index || isInput(ran.index));
    const isCurrent = latest?.index === index && latest.tree === change.tree;
    return code || isSpent || isCurrent ? [] : [{ kind: 'gate', index, attempt }];
  });
  return jobs.find(({ attempt }) => attempt === 0) ?? jobs[0];
}

/** Why the gates, though none sends the change back, do not vouch for this tree. */
export function gateShortfalls(run: Run): string[] {
  // Only the slash command reaches the settings that a task has pinned.
  const command = run.policy.settingsFrom === 'task' ? '/tribunal:allow' : 'tribunal allow';
  const where = run.policy.settingsFrom === 'base' ? ' on the base' : '';
  const redOnBase = (gate: GateResult) =>
    gate.code === 'base-fails-too' &&
    `The ${gateLabel(gate)} fails on the base too, and that could hide a new failure (${gate.reason}). Fix it, or accept the risk${where} with \`${command} --red ${gate.name}\`, which writes \`allowRedGates: [${gate.name}]\`.`;
  const moved = `Files changed again while the ${writers(run).at(-1)} gate ran, so the gates have not checked this code. Review again once nothing is writing, and list in .gitignore what a gate writes on every run.`;
  return sentences(...gateResults(run).map(redOnBase), !sawThisTree(run) && moved);
}

export function gateWarnings(run: Run): string[] {
  // What a command did to the user's files matters, whichever tree it ran on.
  const counted = run.gateRuns.filter((ran) => ran.result.name !== SECRET_SCAN || ran === latestRun(run, 0));
  const trees = [run.gateRuns[0]?.tree, run.change.tree].map((tree) => tree?.slice(0, 12)).join(' ');
  const wrote = (name: string) =>
    `The ${name} gate changed files, or they were saved meanwhile. The later code is what was reviewed. To see how: git diff ${trees}`;
  return sentences(...counted.map((ran) => ran.warnings), ...gateResults(run).map(warningOf), writers(run).map(wrote));
}

function warningOf(gate: GateResult): string | false {
  const { name, status, code, reason } = gate;
  const subject = `The ${gateLabel(gate)}`;
  if (code === 'allowed-red') return `${subject} fails on the base too, which \`allowRedGates\` accepts.`;
  if (status === 'inherited') return `${subject} fails on the base too, and the change adds no failure to it.`;
  const isExpected = code === 'earlier-gate-failed' || (code === 'turned-off' && name !== SECRET_SCAN);
  return status === 'skipped' && !isExpected && `${subject} was skipped: ${reason}.`;
}

/** Scripts run the change's code, so they need the consent that its gates need. */
export function whyScriptsAreBarred(run: Run): string | undefined {
  if (run.policy.mayRun === 'nothing') return SKIP_REASONS.untrusted;
  const isUnapproved = gateResults(run).some(({ code }) => code === 'not-approved');
  return isUnapproved ? `the project's code ${NOT_APPROVED}` : undefined;
}
