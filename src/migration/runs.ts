/** An old run that waits on disk while the main agent calls its seats. */
import { codeOfRepo } from '../change/code.ts';
import { currentBranch, type Repo } from '../change/git.ts';
import type { SecretPlaces } from '../change/project-masker.ts';
import { type Fact, type Ledger, tag } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { type Finding, TRIAGE } from '../findings/finding.ts';
import { sidesOf } from '../findings/sides.ts';
import { numberFindings, raisedFindings } from '../review/findings.ts';
import type { GateResult } from '../review/report.schema.ts';
import type { Change, GateRun, PlannedGate, Run, Seat } from '../review/run.ts';
import { gatesFact, raisedFacts, readingFacts } from '../review/run-facts.ts';
import { attemptsOf, reviewers } from '../review/seats.ts';
import { type PromptInputs, scopeKey } from '../seats/prompt-inputs.ts';
import { RUN_VERSION } from '../store/layout.ts';
import { type ParkedRun, runPath } from '../store/runs.ts';
import type { History } from './findings.ts';
import type { IdOf } from './ids.ts';
import type { OldData, Rewrite } from './old-data.ts';

type Unchanged = 'id' | 'startedAt' | 'round' | 'carried' | 'dismissals' | 'attempts' | 'warnings';
type Added = 'policy' | 'stage' | 'panel' | 'plan' | 'gateRuns' | 'reproduce' | 'scripts' | 'flags';
type OldChange = Omit<Change, 'parts' | 'seating'> & { parts: string[][]; absent?: string[][] };

interface Version2 extends Pick<Run, Unchanged | Added | 'sandbox' | 'budget' | 'budgetStops'> {
  change: OldChange;
  kept: JudgedFinding[];
  /** Findings without an id are numbered from here on, by their places. */
  lastId: number;
}

interface Version1 extends Pick<Run, Unchanged> {
  change: OldChange;
  panel: (Omit<Seat, 'role' | 'backend'> & { command?: string[] })[];
  gates: (GateResult & PlannedGate)[];
}

/** `material.json`. Beside a run of version 1, it also says how that was asked for. */
interface Material {
  material: Omit<PromptInputs, 'parts' | 'ruleKeys'> & { parts: { prompt: string }[] };
  host: 'claude' | 'copilot';
  fresh: boolean;
  trust: 'tree' | 'base';
}

function asVersion2({ panel, gates, ...run }: Version1, { host, fresh, trust }: Material): Version2 {
  const { tree, origin } = run.change;
  const trusted = origin === 'working-tree' ? origin : 'export';
  const seatsRead = trust === 'base' ? 'guarded-export' : trusted;
  return {
    ...run,
    stage: 'seats',
    flags: [],
    reproduce: 'off',
    scripts: [],
    kept: [],
    lastId: 0,
    policy: { settingsFrom: trust, mayRun: 'nothing', approves: false, seatsRead, reuses: !fresh },
    panel: panel.map(({ command, ...seat }) => ({
      ...seat,
      role: seat.name === TRIAGE ? 'triage' : 'reviewer',
      backend: command ? { via: 'command', command } : { via: host },
    })),
    plan: gates.map(({ name, command, dir }) => ({ name, command, dir })),
    gateRuns: gates.map((result, index): GateRun => ({ index, result, warnings: [], tree, treeAfter: tree })),
  };
}

/** Undefined if its files are lost. `convert` is for when the findings have their ids, and the ledger its `facts`. */
export function takeRun(repo: Repo, ledger: Ledger, old: OldData, history: History, id: string, isTriageOut: boolean) {
  const stored = old.read<Version1 | { run: Version2; secrets: SecretPlaces }>(runPath(repo, id, 'run.json'), 2)?.data;
  const material = old.read<Material>(runPath(repo, id, 'material.json'))?.data;
  if (!stored || !material) return undefined;
  const before = 'run' in stored ? stored.run : asVersion2(stored, material);
  const run = withKeys(repo, before, history);
  const { change } = run;
  const secrets =
    'run' in stored
      ? stored.secrets
      : { trees: [change.baseTree, change.tree], paths: change.files.map(({ path }) => path) };

  const findings = numberFindings(run);
  const isTriageBegun = isTriageOut || attemptsOf(run, TRIAGE).length > 0;
  let { lastId } = before;
  const shown = isTriageBegun ? findings.map(({ key, id: own }) => ({ key, id: own || `F${++lastId}` })) : [];
  history.claims.push(...shown.map((claim) => ({ ...claim, isLatest: false })));
  const context = { ledger, sides: sidesOf(codeOfRepo(repo), change), at: run.startedAt };
  const isNew = ({ key, origin }: Finding) => origin !== 'earlier-round' && !run.settled.some((one) => one.key === key);
  const known = new Set(history.keys.values());
  const facts: Fact[] = [
    { ...gatesFact(run, ''), reusable: undefined },
    ...raisedFacts(
      run,
      findings.filter((one) => isNew(one) && !known.has(one.key)),
      context,
    ),
    ...reviewers(run).flatMap((seat) => (run.round === 1 ? readingFacts(run, [], seat) : [])),
  ];

  function convert(idOf: IdOf, since: number): { files: Rewrite[]; keepsTriage: boolean } {
    // Today a finding that is raised again word for word is listed once.
    const isSameList = shown.length === run.carried.length + raisedFindings(run).length;
    const keepsTriage = isSameList && shown.every((one) => idOf(one.key) === one.id);
    const parked: ParkedRun = {
      secrets,
      run: {
        ...run,
        since,
        carried: run.carried.map((finding) => ({ ...finding, id: idOf(finding.key ?? '') || undefined })),
        settled: run.settled.map((finding) => ({ ...finding, id: idOf(finding.key) })),
        ids: Object.fromEntries(shown.map(({ key }) => [key, idOf(key)])),
        attempts: run.attempts.filter(({ seat }) => keepsTriage || seat !== TRIAGE),
      },
    };
    const inputs = material?.material as Material['material'];
    const prompts: PromptInputs = {
      ...inputs,
      scopeKey: scopeKey(inputs.scope),
      parts: change.parts.map((part, at) => ({ ...part, prompt: inputs.parts[at]?.prompt ?? '' })),
      ruleKeys: [],
    };
    const file = (name: string, data: unknown) => ({ file: runPath(repo, id, name), data, version: RUN_VERSION });
    return { files: [file('prompts.json', prompts), file('run.json', parked)], keepsTriage };
  }
  return { facts, convert };
}

/** Today's run, with the old ids still. */
function withKeys(repo: Repo, old: Version2, history: History): Run {
  const { kept, lastId: _, change: oldChange, ...run } = old;
  const { absent, ...rest } = oldChange;
  const parts = rest.parts.map((paths, at) => ({
    paths,
    seats: reviewers(run).flatMap(({ name }) => (absent?.[at]?.includes(name) ? [] : name)),
  }));
  const change = { ...rest, parts, seating: parts, branch: currentBranch(repo) };
  const listed = run.carried.map((finding): JudgedFinding | undefined => {
    const judged = { decision: 'accepted', raisedAs: finding.severity, reason: '' } as const;
    return finding.origin === 'earlier-round' ? { ...finding, ...judged, id: finding.id ?? '', merged: [] } : undefined;
  });
  history.take({
    report: {
      run: '',
      startedAt: run.startedAt,
      triage: 'skipped',
      findings: [...listed.flatMap((one) => one ?? []), ...kept],
    },
    span: change,
    hasTrees: true,
    isLatest: false,
  });
  const keyOf = (finding: JudgedFinding | undefined) => finding && history.keys.get(finding);
  return {
    ...run,
    change,
    answeredBefore: [],
    doubts: [],
    since: 0,
    ids: {},
    carried: run.carried.map((finding, at) => ({ ...finding, key: keyOf(listed[at]) ?? tag(run.id, 'carried', at) })),
    settled: kept.map((finding) => ({ ...finding, key: keyOf(finding) ?? '' })),
  };
}
