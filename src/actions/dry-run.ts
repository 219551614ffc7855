/** What a review would do and cost. It runs no gate and calls no model. */
import type { Repo } from '../change/git.ts';
import { describeOverrun } from '../cost/budget.ts';
import { dollars, estimateCall, sumCosts, sumIfKnown, tokensIn } from '../cost/cost.ts';
import { TRIAGE } from '../findings/finding.ts';
import { describeGates, describeSecretScan } from '../gates/plan.ts';
import { planChecklist } from '../pipeline/checklist.ts';
import { readChange } from '../pipeline/read-change.ts';
import { askLedger, planReading } from '../pipeline/recall.ts';
import type { ReviewRequest } from '../pipeline/request.ts';
import { runSecretScan } from '../pipeline/secret-scan.ts';
import { asJson } from '../report/output.ts';
import { oneLine } from '../report/plain.ts';
import { table } from '../report/style.ts';
import { priceOfSeats, thousands } from '../report/wording.ts';
import type { Seat } from '../review/run.ts';
import { firstModel } from '../review/seats.ts';
import { foreseeOverrun } from '../store/spending.ts';
import { asLines } from '../text/join.ts';
import { count, gateLabel } from '../text/words.ts';

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

export async function dryRun(repo: Repo, request: ReviewRequest, json = false): Promise<string> {
  const plan = await planReview(repo, request);
  if (json) return asJson({ version: 1, dryRun: true, ...plan });
  const { base, baseReason, files, parts, rules, gates, seats, estimatedTokens, cost, overBudget } = plan;
  const row = (status: string, name: string, reason?: string) =>
    `  ${status.padEnd(8)} ${oneLine(reason ? `${name}: ${reason}` : name)}`;
  const seatRows = seats.map(({ name, model, estimatedTokens, cost: { usd } }) => {
    const tokens = `${thousands(estimatedTokens)} tokens${name === TRIAGE ? ', if there are findings' : ''}`;
    return [name, oneLine(model), usd === null ? 'no known price' : dollars(usd), tokens];
  });
  return asLines(
    oneLine(`Dry run, with no gate and no model: ${baseReason} (base ${base.slice(0, 8)})`),
    `\n${count(files.length, 'file')}, in ${count(parts, 'part')}`,
    files.map(({ path, status, reason }) => row(status === 'reviewed' ? 'review' : status, path, reason)),
    rules.length > 0 ? ['\nRules', ...rules.map((path) => `  ${oneLine(path)}`)] : '\nNo rule file applies.',
    ['\nGates', ...gates.map((gate) => row(gate.code ? 'skipped' : 'run', gateLabel(gate), gate.reason))],
    ['\nSeats', ...table(seatRows)],
    `\nAbout ${thousands(estimatedTokens)} input tokens, before the files that seats open themselves.`,
    `Total cost: ${priceOfSeats(cost, seats)}.`,
    overBudget && `The budget may stop it: ${describeOverrun(overBudget, 'the review')}.`,
  );
}

async function planReview(repo: Repo, request: ReviewRequest) {
  const reading = await readChange(repo, request);
  const { config, range, contents, panel, masker } = reading;
  const { inputs } = await planReading(repo, reading, askLedger(repo, reading, []));
  const { parts, scope = '', ruleFiles: rules = [] } = inputs;
  // Triage's prompt depends on the findings. It is taken to be the size of one reviewer's.
  const ofTriage = parts.slice(0, 1).map(({ prompt }) => prompt + scope);
  const promptsOf = (name: string) => parts.flatMap(({ seats, prompt }) => (seats.includes(name) ? prompt : []));
  const seats = panel.flatMap((seat) => {
    const prompts = seat.name === TRIAGE ? ofTriage : promptsOf(seat.name);
    return prompts.length > 0 || parts.length === 0 ? estimateSeat(seat, prompts) : [];
  });
  const checklist = await planChecklist(repo, reading);
  if (checklist?.prompt) seats.splice(-1, 0, estimateSeat(checklist.seat, [checklist.prompt]));
  const cost = sumCosts(seats.map((seat) => seat.cost));
  const needed = { usd: sumIfKnown(seats.map((seat) => seat.cost.usd ?? 0)), tokens: cost.tokens ?? 0 };
  const overBudget = config.budget && parts.length > 0 ? foreseeOverrun(repo, config.budget, needed) : undefined;
  const { status, reason } = (await runSecretScan(repo, reading)).result;
  const scan = { reason: status === 'failed' ? `it will fail, as ${reason}` : reason, ...describeSecretScan(config) };
  const described = [scan, ...(await describeGates(reading.gates, masker))];
  const gates = described.map((gate) => ({ ...gate, status: gate.code ? 'skipped' : 'planned' }));
  const estimatedTokens = sum(seats.map((seat) => seat.estimatedTokens));
  const change = { tree: range.tree, base: range.base, baseReason: range.baseReason, files: contents.files };
  return { ...change, parts: parts.length, rules, gates, seats, estimatedTokens, cost, overBudget };
}

/** `estimatedTokens` is the input only, where `cost` counts the answers too. */
export function estimateSeat(seat: Seat, prompts: readonly string[]) {
  const model = firstModel(seat);
  const sizes = prompts.map((prompt) => prompt.length + seat.instructions.length);
  const calls = sizes.map((size) => estimateCall(model, size));
  const usd = sumIfKnown(calls.map((call) => call.usd));
  const cost = { usd, premiumRequests: null, tokens: sum(calls.map((call) => call.tokens)), estimated: true };
  return { name: seat.name, model, effort: seat.effort, estimatedTokens: tokensIn(sum(sizes)), cost };
}
