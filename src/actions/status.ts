/** How the whole branch stands, uncommitted work included. It calls no model and runs no gate. */

import { codeOfRepo } from '../change/code.ts';
import { type Repo, resolveCommit } from '../change/git.ts';
import type { Range } from '../change/target.ts';
import { dollars } from '../cost/cost.ts';
import { costOfBranch, entriesOf, tag } from '../findings/facts.ts';
import { placeOf } from '../findings/finding.ts';
import { type KnownFinding, refuses } from '../findings/open-findings.ts';
import { isLeft, planOf } from '../findings/requirements.ts';
import { openInTree, whyNotReady } from '../findings/standing.ts';
import { type Asked, askAbout } from '../pipeline/standing.ts';
import { checkBeyondLedger } from '../pipeline/verify.ts';
import { oneLine } from '../report/plain.ts';
import { hang, type Style, UNSTYLED } from '../report/style.ts';
import { requirementLine } from '../report/wording.ts';
import { readLedger } from '../store/ledger.ts';
import { count, listed, shorten } from '../text/words.ts';
import type { Status } from './status.schema.ts';

const MAX_LISTED = 12;
const BRANCH = { kind: 'branch' } as const;

/** `inHost`: the next command is a slash command. */
export async function statusOf(repo: Repo, inHost = false): Promise<Status> {
  const asked = askAbout(repo, BRANCH, { inWholeTree: true });
  const { range, branch, standing } = asked;
  const readiness = standing.readiness();
  const unreviewed = unreviewedIn(repo, asked);
  const open = openInTree(standing);
  const edited = standing.findings().filter((known) => refuses(known) && !known.hasCode && known.finding.id !== '');
  const ledger = readLedger(repo);
  const { usd, calls, unpriced } = costOfBranch(ledger, branch);
  const [checked] = entriesOf(ledger, 'checked', tag('checked on', branch));
  const entries =
    planOf(ledger, branch)?.entries ??
    (checked?.fact.tree === range.tree && !checked.fact.hasPlan ? checked.fact.entries : []);

  const { refusal, warnings } = await checkBeyondLedger(repo, BRANCH, asked);
  const lacking =
    unreviewed.length > 0 ? 'Some of the change has not been reviewed.' : 'No review has run the gates on this code.';
  const reason = refusal ?? (readiness.is === 'ready' ? undefined : (whyNotReady(readiness) ?? lacking));
  const blocker = unreviewed.length === 0 && open.find((known) => refuses(known) && !known.isUndecided);
  const forBlocker = inHost ? 'fix' : 'show';
  const next = blocker ? `${forBlocker} ${blocker.finding.id}` : reviewCommand(repo, range);
  return {
    version: 1,
    branch: branch ?? null,
    base: range.base,
    tree: range.tree,
    ready: reason === undefined,
    unreviewed,
    findings: open.map(brief),
    edited: edited.map(brief),
    backlog: open.filter(({ putOffAt }) => putOffAt).map(brief),
    requirements: entries.filter(isLeft).map(({ key, asked, item, status, file, line, tested, note }) => ({
      asked,
      item,
      status,
      file,
      line,
      tested,
      note,
      finding: open.find((known) => known.key === key)?.finding.id ?? null,
    })),
    cost: { usd: calls > 0 && calls === unpriced ? null : usd, calls, unpriced },
    ...(reason !== undefined && { reason, next: inHost ? `/tribunal:${next}` : `tribunal ${next}` }),
    warnings: [
      ...warnings,
      ...(readiness.is === 'ready' ? readiness.skippedGates.map((skipped) => `In its review, ${skipped}.`) : []),
    ],
  };
}

function brief({ finding: { id, severity, decision, file, line, title } }: KnownFinding): Status['findings'][number] {
  return { id, severity, decision, file, line, title };
}

function unreviewedIn(repo: Repo, { range, standing, wanted, unreadable }: Asked): string[] {
  const code = codeOfRepo(repo);
  const pathsFrom = (tree: string) => code.changed(tree, range.tree)?.map(({ path }) => path) ?? [];
  const since = standing.readiness().is === 'ready' ? [] : pathsFrom(standing.readUpTo().tree);
  const own = new Set(since.length > 0 ? pathsFrom(range.baseTree) : []);
  // A file that has gone back to the base is no part of the change, but the reviewers have yet to see that.
  return [...new Set([...since.filter((path) => wanted().has(path) || !own.has(path)), ...unreadable])].sort();
}

function reviewCommand(repo: Repo, { lacksForkPoint, baseTip, base }: Range): string {
  if (lacksForkPoint) return 'review --base REF';
  const hasCommits = baseTip && base !== resolveCommit(repo, 'HEAD');
  return hasCommits ? `review --base ${baseTip.replace(/^refs\/(heads|remotes)\//, '')}` : 'review';
}

export function formatStatus(status: Status, style: Style = UNSTYLED): string {
  const { ready, branch, base, unreviewed, findings, edited, cost, reason, next, warnings } = status;
  const row = (name: string, text: string) => hang(style.dim(name.padEnd(12)), 12, oneLine(text), style);
  const rows = (name: string, open: Status['findings']) => {
    const lines = open.slice(0, MAX_LISTED).map((finding) => {
      const { id, decision, severity, title } = finding;
      return `${id} ${decision === 'deferred' ? decision : severity} ${placeOf(finding)} ${shorten(title, 200)}`;
    });
    const more = open.length > MAX_LISTED ? [`and ${open.length - MAX_LISTED} more: see --json`] : [];
    return [...lines, ...more].map((line, at) => row(at === 0 ? name : '', line));
  };
  const known = cost.usd === null ? 'not known' : dollars(cost.usd);
  const unknown = cost.usd !== null && cost.unpriced > 0 ? `, ${cost.unpriced} of them at no known price` : '';
  const verdict = ready ? style.green('READY') : style.yellow('NOT READY');
  return [
    `${style.bold(verdict)}  ${oneLine(branch ?? 'a detached HEAD')}, since ${base.slice(0, 8)}`,
    ...(reason ? [hang('', 0, oneLine(reason), style)] : []),
    ...warnings.map((warning) => hang(style.yellow('! '), 2, oneLine(warning), style)),
    '',
    row('Unreviewed', listed(unreviewed, MAX_LISTED) || 'nothing'),
    ...(findings.length > 0 ? rows('Open', findings) : [row('Open', 'nothing')]),
    ...rows('To confirm', edited),
    ...status.requirements
      .slice(0, MAX_LISTED)
      .map((one, at) => row(at === 0 ? 'Left to do' : '', `${one.status} ${requirementLine(one)}`)),
    row('Cost', `${known}, for ${count(cost.calls, 'call')} on this branch${unknown}`),
    row('Next', next ?? 'nothing: the change may go out'),
  ].join('\n');
}
