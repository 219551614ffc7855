/** `tribunal doctor --live`: a review of one planted bug, in a scratch repository, by the user's seats on their logins. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { git, type Repo } from '../../change/git.ts';
import type { HostName } from '../../config/hosts.ts';
import { DEFAULTS, loadConfig } from '../../config/load.ts';
import { describeOverrun } from '../../cost/budget.ts';
import { sumCosts } from '../../cost/cost.ts';
import type { Finding } from '../../findings/finding.ts';
import { openLoop } from '../../loop/loop.ts';
import { drive } from '../../pipeline/drive.ts';
import { policyOf, type Watcher } from '../../pipeline/request.ts';
import { openReview, type Review } from '../../pipeline/review.ts';
import { price, priceOfSeats, seconds } from '../../report/wording.ts';
import { raisedIn } from '../../review/findings.ts';
import type { Report } from '../../review/report.schema.ts';
import { buildReport } from '../../review/report.ts';
import type { FailureCode, Run, Seat } from '../../review/run.ts';
import { standInWarnings } from '../../review/seat-warnings.ts';
import { attemptsOf, reviewers } from '../../review/seats.ts';
import { fitToAccount } from '../../seats/account.ts';
import { resolvePanel } from '../../seats/panel.ts';
import { makeScratchDir, removeDir } from '../../system/scratch.ts';
import { withSpaces } from '../../text/join.ts';
import { count } from '../../text/words.ts';
import { estimateSeat } from '../dry-run.ts';

const FILE = 'posts.js';
const BUG_LINE = '  return user.isAdmin || user.id !== post.authorId;';
const sample = (line: string) =>
  `/** Only its author or an admin may delete a post. */\nexport function mayDelete(user, post) {\n${line}\n}\n`;

/** So that triage has something to judge, whatever the reviewers do. */
const PLANTED: Finding = {
  severity: 'blocking',
  file: FILE,
  line: 3,
  quote: BUG_LINE.trim(),
  found: 'in-code',
  inChange: true,
  title: 'The check for the author is inverted',
  scenario: 'A user who is no admin may delete every post but their own.',
  origin: 'reviewer',
  key: 'planted',
  seats: [],
};

/** For the other codes, the cause already says what to do. */
const adviceFor = (name: string): Partial<Record<FailureCode, string>> => ({
  'no-model': `Give \`panel.${name}.model\` a model that your plan has.`,
  quota: `Until then, give \`panel.${name}\` another \`model\` or \`via\`.`,
  'cannot-serve': `Try again, or give \`panel.${name}.model\` a further model to stand in.`,
  passing: 'This may pass. Try again in a few minutes.',
  limit: `Lower \`panel.${name}.effort\`, or raise its \`timeout\`.`,
  other: `Check that its program answers when you run it by hand, or change \`panel.${name}\` in the settings.`,
});

/** `home` is the user's project, where there is one. `announce` hears what will be spent, before any call. */
export async function trySeats(
  home: Repo | undefined,
  host: HostName,
  watcher: Watcher & { announce(text: string): void },
) {
  const dir = makeScratchDir();
  try {
    const review = await openSample(dir, home, host);
    const estimates = review.run.panel.map((seat) => estimateSeat(seat, [review.inputs.parts[0]?.prompt ?? '']));
    const total = priceOfSeats(sumCosts(estimates.map(({ cost }) => cost)), estimates);
    const sending = `Sending a planted bug of one line to ${count(estimates.length, 'seat')}, and none of your code.`;
    watcher.announce(`${sending} It will spend, at list price: ${total}.`);
    await drive(review, ({ kind }) => kind === 'seat', watcher);
    const report = buildReport(review.run, { stale: false, durationMs: 0 });
    const seats = review.run.panel.map((seat) => checkSeat(review.run, report, seat));
    return { seats, cost: report.cost, spent: report.cost ? priceOfSeats(report.cost, report.seats) : 'not known' };
  } finally {
    removeDir(dir);
  }
}

/** A review of the sample that is ready for its seats. */
async function openSample(root: string, home: Repo | undefined, host: HostName): Promise<Review> {
  const gitDir = join(root, '.git');
  const repo = { root, gitDir, commonDir: gitDir, index: join(gitDir, 'index') };
  git(repo, ['init', '--quiet', '--template=']);
  writeFileSync(join(root, FILE), sample(BUG_LINE.replace('!==', '===')));
  git(repo, ['add', '--force', FILE]);
  const target = { kind: 'task', baseline: git(repo, ['write-tree']) } as const;
  writeFileSync(join(root, FILE), sample(BUG_LINE));

  const review = await openReview(repo, {
    target,
    paths: [],
    scope: 'Tidy mayDelete without changing what it does.',
    host,
    policy: policyOf(target, { fresh: true }, 'tool'),
    task: {
      loop: openLoop(target.baseline),
      config: { ...DEFAULTS, reproduce: 'off', panel: { requirements: false } },
    },
  });
  await drive(review, ({ kind }) => kind !== 'seat', {});
  const config = home ? loadConfig(home) : DEFAULTS;
  const panel = resolvePanel(host, config).map(fitToAccount(home, { host, config, reuses: false }));
  for (const seat of panel) seat.instructions = await review.masker.mask(seat.instructions);
  const parts = [{ paths: [FILE], seats: reviewers({ panel }).map(({ name }) => name) }];
  const change = { ...review.run.change, parts, seating: parts };
  const run = { ...review.run, change, panel, budget: config.budget, carried: [PLANTED], dismissals: [] };
  return { ...review, home, run };
}

function checkSeat(run: Run, report: Report, { name, role }: Seat) {
  const result = report.seats.find((seat) => seat.name === name);
  const outcomes = attemptsOf(run, name).map(({ outcome }) => outcome);
  const { model, servedModel, durationMs, cost } = result ?? {};
  const facts = { topic: 'seat', seat: name, model, servedModel, durationMs, cost } as const;
  const problem = (cause: string, mend?: string) =>
    ({ ...facts, status: 'problem', foundBug: false, found: `${name}: ${cause}`, mend }) as const;
  const overrun = run.budgetStops?.[0]?.overrun;
  if (!result)
    return problem(`not called: ${overrun && describeOverrun(overrun)}`, 'Raise the budget in .tribunal.yaml.');
  const last = outcomes.at(-1);
  const code = (last?.kind === 'unreachable' && last.code) || 'other';
  if (result.status === 'failed') return problem(`${model} failed: ${result.error}`, adviceFor(name)[code]);

  const isAccepted = report.findings.some(
    ({ decision, raisedAs }) => decision === 'accepted' && raisedAs === 'blocking',
  );
  const isRaised = () =>
    raisedIn(outcomes).some(
      ({ inChange, found, severity }) => inChange && found !== 'nowhere' && severity !== 'suggestion',
    );
  const [foundBug, did] = role === 'triage' ? [isAccepted, 'accepted'] : [isRaised(), 'found'];
  const spent = cost?.usd === null && !cost.premiumRequests ? 'cost not known' : cost && price(cost);
  const found = `${name}: ${servedModel ?? model} ${foundBug ? did : 'answered, but missed'} the bug, ${seconds(result.durationMs)}, ${spent}`;
  const missed = !foundBug && 'If such a bug is its job, give it a stronger `model` or more `effort`.';
  const mend = withSpaces(standInWarnings(run, result), missed) || undefined;
  return { ...facts, status: mend ? 'warning' : 'ok', foundBug, found, mend } as const;
}
