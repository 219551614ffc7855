/** A review in the Action: its gates, and its report as a job shows it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drive } from '../../pipeline/drive.ts';
import type { Watcher } from '../../pipeline/request.ts';
import type { Review } from '../../pipeline/review.ts';
import { formatAnnotations, toSarif } from '../../report/diagnostics.ts';
import { formatMarkdown } from '../../report/markdown.ts';
import { asJson } from '../../report/output.ts';
import { gateResults, SECRET_SCAN } from '../../review/gates.ts';
import type { GateResult, Report } from '../../review/report.schema.ts';
import { UsageError } from '../../system/errors.ts';
import { gateLabel } from '../../text/words.ts';
import { areGateResults } from '../memory.checks.ts';
import { pack, unpack } from '../memory.ts';
import { actionJob } from './job.ts';

/** What the models and the comments need, and the pull request's code must not see. */
const KEYS =
  /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|AWS_BEARER_TOKEN_BEDROCK|(COPILOT_GITHUB|GITHUB|GH)_TOKEN|(OPENAI|CODEX|GEMINI)_API_KEY)$/;
const NO_RESULT = 'the job for the gates has no result for it, as when .gitignore lacks what that job installs';
const GATE_ADVICE = 'Install what it needs in an earlier step, or turn it off in the settings.';

/** Runs them, or takes the results of the job that has. Where they were asked for, one that did not run is no pass. */
export async function settleGates(review: Review, watcher: Watcher): Promise<void> {
  const { gates: given } = actionJob();
  if (review.run.plan.length === 0 || (!given && review.run.policy.mayRun === 'nothing')) return;
  const keys = Object.entries(process.env).filter(([name]) => KEYS.test(name));
  for (const [name] of keys) delete process.env[name];
  // The secret scan stands first, and is always our own.
  await drive(review, (job) => job.kind === 'gate' && (!given || job.index === 0), watcher);
  Object.assign(process.env, Object.fromEntries(keys));
  if (given) review.run = await withResults(review, unpack(given));
  const doubts = gateResults(review.run)
    .filter(({ status, code }) => status === 'skipped' && code !== 'turned-off' && code !== 'untrusted')
    .map((gate) => `The ${gateLabel(gate)} did not run: ${gate.reason}. ${GATE_ADVICE}`);
  review.run = { ...review.run, doubts: [...review.run.doubts, ...doubts] };
}

/** The pull request's code ran in that job, so what it says is untrusted text. */
async function withResults({ run, masker }: Review, given: unknown): Promise<Review['run']> {
  if (!areGateResults(given))
    throw new UsageError(
      'The input `gate-results` is not what a job with `gates-only` gives. See examples/review.yml.',
    );
  const results: GateResult[] = [];
  for (const { log: _, output, ...gate } of given.filter(({ name }) => name !== SECRET_SCAN))
    results.push({ ...gate, output: output && (await masker.mask(output)) });
  // That job may have planned none, as when its install left more files than a change may have.
  const missing = { code: 'cannot-run', reason: NO_RESULT } as const;
  for (const gate of run.plan.slice(1).filter(({ name }) => !results.some((result) => result.name === name)))
    results.push({ ...gate, status: 'skipped', ...(gate.code !== 'turned-off' && missing) });
  const { tree } = run.change;
  const plan = [...run.plan.slice(0, 1), ...results.map(({ name, dir }) => ({ name, dir }))];
  const taken = results.map((result, at) => ({ index: at + 1, result, warnings: [], tree, treeAfter: tree }));
  return { ...run, plan, gateRuns: [...run.gateRuns, ...taken] };
}

/** They travel in one environment variable, which holds 128 kB. */
export function packResults(gates: readonly GateResult[]): string {
  const outputOf = ({ status, output }: GateResult) => (status === 'failed' ? output?.slice(-3000) : undefined);
  return pack(gates.map((gate) => ({ ...gate, output: outputOf(gate) })));
}

/** Writes the files that `action.yml` hands to the runner. It takes `outputs`, the last, as the sign of a verdict. */
export function publish(report: Report): void {
  const { out, hold } = actionJob();
  if (!out) return;
  const write = (name: string, text: string) => {
    writeFileSync(join(out, name), `${text}\n`);
    return join(out, name);
  };
  write('annotations', formatAnnotations(report));
  const outputs = [
    `verdict=${report.verdict}`,
    `sarif-file=${write('report.sarif', asJson(toSarif(report)))}`,
    `markdown-file=${write('report.md', formatMarkdown(report))}`,
    ...(hold === 'gates' ? [`gate-results=${packResults(report.gates)}`] : []),
  ];
  write('outputs', outputs.join('\n'));
}

/** The next steps that a report names are for a terminal. In the Action there are inputs, and a job to re-run. */
const REWORDINGS: [RegExp, string][] = [
  [
    /--trust base runs none of the change's code; add --run-gates to run it/g,
    "the pull request's code is run only with the Action's input `run-gates: true`, and never for a fork or in a merge queue",
  ],
  [/run `\w+` and log in, or set (\w+)/g, 'give the step $1 from a secret'],
  [/(install it with `[^`]+`) and log in/g, '$1 in an earlier step'],
  [/\bReview again\b/g, 'Re-run the job'],
  [/\breview again\b/g, 're-run the job'],
];

export function withFittingAdvice(report: Report): Report {
  const reword = (text: string) => REWORDINGS.reduce((done, [from, to]) => done.replace(from, to), text);
  const withReason = <T extends { reason?: string }>(item: T): T => ({
    ...item,
    reason: item.reason && reword(item.reason),
  });
  return {
    ...report,
    shortfalls: report.shortfalls.map(reword),
    warnings: report.warnings.map(reword),
    gates: report.gates.map(withReason),
    findings: report.findings.map((finding) => ({ ...finding, repro: finding.repro && withReason(finding.repro) })),
  };
}
