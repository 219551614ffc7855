import type { GateResult, Verdict } from './report.schema.ts';

/** Nothing stands in the change's way. `incomplete` is neither clear nor a refusal. */
export function isClear(verdict: Verdict): boolean {
  return verdict === 'pass' || verdict === 'empty';
}

/** The change goes back to its author. */
export function isRefusal(verdict: Verdict): boolean {
  return verdict === 'rework' || verdict === 'gates-failed';
}

export function failedGates(gates: readonly GateResult[] = []): GateResult[] {
  return gates.filter(({ status }) => status === 'failed');
}

export function hasFailedGate(gates: readonly GateResult[] | undefined): boolean {
  return failedGates(gates).length > 0;
}
