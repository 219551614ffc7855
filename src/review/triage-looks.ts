/** Triage's decisions as scripts have checked them: which scripts are due, what gets a second look, and what stands. */
import type { Repro } from '../findings/finding.schema.ts';
import type { Finding, NumberedFinding } from '../findings/finding.ts';
import { faultOf, isShown, missedDefect, notRun, type Script, scriptIn, scriptKey } from '../findings/repro.ts';
import { findingsForTriage } from './findings.ts';
import type { Run, TriageDecision } from './run.ts';
import { triageState } from './seats.ts';

/** Triage's `part`, where a reviewer's is a part of the change. */
export const FIRST_LOOK = 0;
export const SECOND_LOOK = 1;

export type CheckedDecision = TriageDecision & { repro?: Repro };

const isBlocking = ({ decision, severity }: TriageDecision) => decision === 'accepted' && severity === 'blocking';
const isDoubted = ({ script, repro, ...decided }: CheckedDecision) =>
  isBlocking(decided) && script && (repro?.status === 'also-on-base' || missedDefect(repro));

function resultOf(run: Run, script: Script | false | undefined): Repro | undefined {
  if (!script) return undefined;
  const reason = faultOf(script) ?? (run.reproduce === 'off' && '`reproduce` is off in the settings');
  return reason ? notRun(script, reason) : run.scripts.find((ran) => scriptKey(ran) === scriptKey(script));
}

function notYetRun(run: Run, scripts: readonly (Script | undefined)[]): Script[] {
  const left = scripts.flatMap((script) => (script && !resultOf(run, script) ? scriptIn(script) : []));
  return [...new Map(left.map((script) => [scriptKey(script), script])).values()];
}

/** What an open blocker's script says of this tree. One that passed where triage saw the defect says nothing by passing again. */
export function reproNow(run: Run, { repro }: Finding): Repro | undefined {
  const now = resultOf(run, repro);
  return repro?.status === 'refuted' && now?.status === 'refuted' ? undefined : now;
}

export function openScriptsDue(run: Run): Script[] {
  const scripts = run.carried.filter(({ dismissed }) => dismissed === undefined).map(({ repro }) => repro);
  return notYetRun(run, scripts);
}

/** An open blocker's script still shows its defect, so no model is needed to send the change back. */
export function isStillBroken(run: Run): boolean {
  const isBroken = (blocker: Finding) => {
    const now = reproNow(run, blocker);
    // Triage has had its say on a defect of the base only if it was known as one.
    const counts = now?.status === 'reproduced' || (isShown(now) && blocker.repro?.status === now.status);
    // A requirement may have been put off since.
    return counts && !blocker.asked && blocker.dispute === undefined && blocker.dismissed === undefined;
  };
  return run.policy.reuses && run.carried.some(isBroken);
}

/** Undefined when nothing is due. With `require` even an empty list is, to learn whether scripts can run at all. */
export function newScriptsDue(run: Run, look: number): Script[] | undefined {
  const written = (decisionsAt(run, look) ?? []).filter(isBlocking).map(({ script }) => script);
  const scripts = notYetRun(run, written);
  const mustProbe = run.reproduce === 'require' && written.length > 0 && run.sandbox === undefined;
  return scripts.length > 0 || mustProbe ? scripts : undefined;
}

/** Each with the result of its own script. At the first look, that of an open blocker's script can stand in. */
function decisionsAt(run: Run, look: number): CheckedDecision[] | undefined {
  const state = triageState(run, look);
  if (state.status !== 'answered' || state.outcome.kind !== 'decisions') return undefined;
  return state.outcome.decisions.map((decided) => {
    const open = run.carried.find(({ id = '', repro }) => look === FIRST_LOOK && repro && decided.ids.includes(id));
    return { ...decided, repro: resultOf(run, isBlocking(decided) && decided.script) ?? (open && reproNow(run, open)) };
  });
}

/** The findings that triage is to decide at this look, each with what a script has said of it. */
export function findingsAt(run: Run, look: number): NumberedFinding[] {
  if (look === FIRST_LOOK) return findingsForTriage(run).map((one) => ({ ...one, repro: reproNow(run, one) }));
  const doubted = decisionsAt(run, FIRST_LOOK)?.filter(isDoubted);
  return findingsForTriage(run).flatMap((finding) => {
    const decided = doubted?.find(({ ids }) => ids.includes(finding.id));
    return decided ? { ...finding, repro: decided.repro } : [];
  });
}

/** Undefined if triage has failed. No script lowers a blocker, and should the second look fail, the first decisions stand. */
export function finalDecisions(run: Run): CheckedDecision[] | undefined {
  const first = decisionsAt(run, FIRST_LOOK);
  const second = decisionsAt(run, SECOND_LOOK);
  if (!first || !second) return first;
  const reproOf = ({ repro: after, ...decided }: CheckedDecision): Repro | undefined => {
    const before = first.find(({ ids }) => ids.includes(decided.ids[0] ?? ''))?.repro;
    if (!missedDefect(before) || !isBlocking(decided)) return isShown(after) ? after : before;
    const how = before.status === 'refuted' ? 'passed' : 'crashed';
    if (!after) return { ...before, withdrawn: true, reason: `triage withdrew its script, which ${how}` };
    return after.status === 'refuted' ? { ...after, reason: 'its script passes, but may not reach the defect' } : after;
  };
  return [...first.filter((one) => !isDoubted(one)), ...second.map((one) => ({ ...one, repro: reproOf(one) }))];
}
