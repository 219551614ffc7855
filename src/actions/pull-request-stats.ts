/** `stats --pull-requests`: what the summaries say was spent, and what became of the findings. */
import type { Repo } from '../change/git.ts';
import { sumCosts } from '../cost/cost.ts';
import { pullRequestsSince } from '../forge/github/client.ts';
import type { Memory } from '../forge/memory.schema.ts';
import { isMarked, readSummary } from '../forge/memory.ts';
import { oneLine } from '../report/plain.ts';
import { type Style, table } from '../report/style.ts';
import { price } from '../report/wording.ts';
import { count } from '../text/words.ts';

const PARALLEL_REQUESTS = 8;

type Reviewed = Memory & { state: string };

export async function totalsSince(repo: Repo, from: number) {
  const pulls = await pullRequestsSince(repo, from);
  const { forge: first } = pulls[0] ?? {};
  const account = first && !first.tokenAdvice && (await first.account([]));
  const reviewed: Reviewed[] = [];
  for (let at = 0; at < pulls.length; at += PARALLEL_REQUESTS) {
    const reading = pulls.slice(at, at + PARALLEL_REQUESTS).map(async ({ forge, state }) => {
      // Anyone can paste a summary, but only those who run the repository can install an app.
      const summary = (await forge.comments('conversation')).find(
        ({ author, body }) => (author === account || author.endsWith('[bot]')) && isMarked(body, 'summary'),
      );
      const memory = summary && readSummary(summary.body, forge.name)?.memory;
      return memory ? [{ ...memory, state }] : [];
    });
    reviewed.push(...(await Promise.all(reading)).flat());
  }
  const spenders = reviewed.flatMap(({ spent }) => spent.map(({ name }) => name));
  const finders = reviewed.flatMap(({ findings }) => findings.flatMap(({ seats }) => seats));
  return {
    since: Number.isFinite(from) ? new Date(from).toISOString() : null,
    pullRequests: reviewed.length,
    merged: reviewed.filter(({ state }) => state === 'merged').length,
    ...totalOf(reviewed),
    seats: [...new Set([...spenders, ...finders])].sort().map((name) => ({ name, ...totalOf(reviewed, name) })),
  };
}

/** Of one seat, or of all. `cost` is the part that is known. */
function totalOf(reviewed: readonly Reviewed[], seat?: string) {
  const counts = (...names: string[]) => seat === undefined || names.includes(seat);
  const costs = reviewed.flatMap(({ spent }) => spent.flatMap(({ name, cost }) => (counts(name) ? cost : [])));
  const priced = costs.filter(({ usd }) => usd !== null);
  const usd = priced.length > 0 || costs.length === 0 ? sumCosts(priced) : { usd: null, estimated: false };
  const ends = reviewed.flatMap(({ state, findings }) =>
    findings.filter(({ seats }) => counts(...seats)).map(({ outcome }) => (outcome === 'open' ? state : outcome)),
  );
  const having = (end: string) => ends.filter((one) => one === end).length;
  return {
    cost: { ...sumCosts(costs), usd: usd.usd, estimated: usd.estimated },
    unpriced: costs.length - priced.length,
    fixed: having('fixed'),
    dismissed: having('dismissed'),
    mergedOpen: having('merged'),
    open: having('open'),
  };
}

export function formatTotals(totals: Awaited<ReturnType<typeof totalsSince>>, style: Style): string {
  const { since, pullRequests, merged, seats } = totals;
  const period = since ? ` since ${since.slice(0, 10)}` : '';
  if (pullRequests === 0)
    return `No pull request${period} has a summary from Tribunal. \`tribunal init --ci\` writes a workflow that keeps one.`;
  const rows = [...seats, { ...totals, name: 'in all' }].map(({ name, cost, unpriced, ...ends }) => [
    oneLine(name),
    (unpriced > 0 && cost.usd !== null ? 'at least ' : '') + price(cost),
    ...[ends.fixed, ends.dismissed, ends.mergedOpen, ends.open].map(String),
  ]);
  const columns = ['seat', 'cost', 'fixed', 'dismissed', 'merged open', 'still open'];
  const [heading = '', ...lines] = table([columns, ...rows]);
  const title = `${count(pullRequests, 'pull request')}${period}, ${merged} merged`;
  return [style.bold(title), '', style.dim(heading), ...lines].join('\n');
}
