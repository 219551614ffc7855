/** Which gates a change meets, and whether they may run. */
import { git, type Repo, records, tryGit } from '../change/git.ts';
import type { Config } from '../config/load.ts';
import { entriesOf, firstOf } from '../findings/facts.ts';
import { SECRET_SCAN, type SkipCode, skippedFor } from '../review/gates.ts';
import type { GateResult } from '../review/report.schema.ts';
import type { PlannedGate } from '../review/run.ts';
import type { Masker } from '../secrets/masker.ts';
import { cloneStore } from '../store/layout.ts';
import { readLedger } from '../store/ledger.ts';
import { readRecordIfWhole } from '../store/records.ts';
import { writeRecord } from '../store/writing.ts';
import { digest } from '../system/digest.ts';
import { isDocumentation, isSettings } from '../text/file-kinds.ts';
import { once } from '../text/once.ts';
import { gateLabel } from '../text/words.ts';
import { type DetectOptions, detectGates } from './detect/detect.ts';
import { GATE_NAMES } from './detect/ecosystem.ts';
import type { CommandGate } from './gate.ts';

const MAX_RUNS_SEEN = 100;

/**
 * The command gates that the settings name, and for every other name those detected for a change to `paths`.
 * With no paths, that is every gate that a change to this project could meet.
 */
export function projectGates(repo: Repo, { gates }: Config, paths?: readonly string[], options?: DetectOptions) {
  const listing = ['ls-files', '-z', '--cached', '--exclude-standard', ...(paths ? [] : ['--others'])];
  const files = once(() => [...records(git(repo, listing)), ...(paths ?? [])]);
  // A line in the root's changelog is no reason to gate a whole workspace.
  const code = paths?.filter((path) => !isDocumentation(path) && !isSettings(path));
  const detected = once(() => detectGates(repo.root, code?.length ? code : (paths ?? files()), { files, ...options }));
  const names = [...new Set([...GATE_NAMES, ...Object.keys(gates)])].filter((name) => name !== SECRET_SCAN);
  return names.flatMap((name): CommandGate[] => {
    const given = gates[name];
    if (given === false) return [withSkip({ name, run: '', dir: '.', origin: 'settings' }, 'turned-off')];
    const { run, timeout: timeoutSeconds } = typeof given === 'object' ? given : { run: given };
    if (run) return [{ name, run, dir: '.', origin: 'settings', timeoutSeconds }];
    return detected().flatMap((found) => (found.name === name ? { ...found, timeoutSeconds } : []));
  });
}

/** Whether our last build in a folder was of other files than `tree` has there, as when an edit has been undone. */
export function staleBuilds(repo: Repo, tree: string): (dir: string) => boolean {
  const facts = once(() => firstOf(entriesOf(readLedger(repo), 'gates'), MAX_RUNS_SEEN).map(({ fact }) => fact));
  return (dir) => {
    const build = gateLabel({ name: 'build', dir });
    const last = facts()
      .filter(({ reusable }) => !reusable?.results.some((result) => (result as GateResult).reused))
      .find(({ gates }) => gates.some(({ label, status }) => label === build && status !== 'skipped'));
    const filesIn = (side: string) => tryGit(repo, ['rev-parse', '-q', '--verify', `${side}:${dir}`]);
    return last !== undefined && filesIn(last.tree) !== filesIn(tree);
  };
}

/** The first reason to skip a gate stands. */
export function withSkip(gate: CommandGate, skipCode: SkipCode | undefined): CommandGate {
  return gate.skip || !skipCode ? gate : { ...gate, skipCode, skip: skippedFor(skipCode).reason };
}

const approvalFile = (repo: Repo, { dir, run }: CommandGate) =>
  cloneStore(repo, 'approved', `${digest(dir, run)}.json`);

/** The automatic trigger runs only the detected commands that the user has run by hand in this clone. */
export const isApproved = (repo: Repo, gate: CommandGate) => readRecordIfWhole(approvalFile(repo, gate)) !== undefined;

export function approve(repo: Repo, gates: readonly CommandGate[]): void {
  for (const gate of gates.filter(({ origin, skip }) => origin === 'detected' && !skip)) {
    if (!isApproved(repo, gate)) writeRecord(approvalFile(repo, gate), { dir: gate.dir, run: gate.run });
  }
}

/** Gates as they may be shown and stored: a command can hold a secret. */
export async function describeGates(gates: readonly CommandGate[], masker: Masker): Promise<PlannedGate[]> {
  const described: PlannedGate[] = [];
  for (const { name, run, dir, skip, skipCode = 'cannot-run' as const } of gates) {
    const gate = { name, command: run ? await masker.mask(run) : undefined, dir: dir === '.' ? undefined : dir };
    described.push(skip ? { ...gate, code: skipCode, reason: skip } : gate);
  }
  return described;
}

export function describeSecretScan({ gates }: Config): PlannedGate {
  return gates.secrets === false ? { name: SECRET_SCAN, ...skippedFor('turned-off') } : { name: SECRET_SCAN };
}
