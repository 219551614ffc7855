// Tribunal without a disk, git or a process: the real machine and rules, over a ledger in memory.
import { linesAround } from '../../../src/findings/dismissals.ts';
import { dismissalsIn } from '../../../src/findings/facts.ts';
import { indexRow, ledgerOver } from '../../../src/findings/ledger-index.ts';
import { asJudged, statementsIn, storyNamed } from '../../../src/findings/open-findings.ts';
import { pruned } from '../../../src/findings/pruning.ts';
import { gatesOn } from '../../../src/findings/readings.ts';
import { sidesOf } from '../../../src/findings/sides.ts';
import { blockersInBase, openInTree, standingOf } from '../../../src/findings/standing.ts';
import { numberFindings, raisedFindings } from '../../../src/review/findings.ts';
import { mayPanelSit, skippedFor } from '../../../src/review/gates.ts';
import { next, record } from '../../../src/review/machine.ts';
import { closingFacts, doubtsAbout, findingsToList, naming, recall, startOf } from '../../../src/review/recall.ts';
import { gatesFact, raisedFacts, readingFacts } from '../../../src/review/run-facts.ts';
import { attemptsOf, reviewers, seatNamed } from '../../../src/review/seats.ts';
import { findingsAt } from '../../../src/review/triage-looks.ts';
import { judge } from '../../../src/review/verdict.ts';
import { isClear } from '../../../src/review/verdict-kinds.ts';
import { newRun } from '../../review/runs.ts';
import { ancestorsOf } from './history.ts';
import { memoryGit } from './memory-git.ts';
import { isLive } from './program.ts';
import { call } from './seats.cjs';

export const REVIEWERS = ['security', 'quality', 'third'];

export function pureClone(history) {
  const git = memoryGit();
  const { code } = git;
  let entries = [];
  let [last, lastId, runs] = [0, 0, 0];
  let rows = [];
  let known = null;
  const add = (entry) => {
    rows.push(...indexRow(entry.seq, entries.push(entry) - 1, entry.fact));
    known = null;
  };
  const append = (facts) => {
    for (const fact of facts) add({ seq: ++last, fact });
  };
  const ledger = (all = entries) => (known ??= ledgerOver(new Float64Array(rows), last, (place) => all[place].fact));
  const replace = (left) => {
    [entries, rows, known] = [[], [], null];
    left.forEach(add);
  };

  function spanOf({ base, cells, branch, head }) {
    for (const commit of ancestorsOf(head)) git.add(commit);
    return { base: base.id, baseTree: git.treeOf(base.cells), tree: git.treeOf(cells), branch, head: head.id };
  }
  const ask = (change, options) => standingOf(ledger(), code, { change, isWanted: () => true, ...options });

  /** It pauses before each job, where another review may go on, or this one be killed. */
  function* review(asked, plan, seen) {
    const span = spanOf(asked);
    const isSelected = (path) => plan.paths.length === 0 || plan.paths.includes(path);
    const patchesFrom = (tree) =>
      git.patches(tree, span.tree).filter(({ path, oldPath = path }) => [path, oldPath].some(isSelected));
    const whole = patchesFrom(span.baseTree);
    const paths = whole.map(({ path }) => path);
    const sourceOf = (path) => ({
      path,
      text: code.texts([[span.tree, path]])[0],
      patches: whole.filter((patch) => patch.path === path),
    });
    const sources = new Map([...code.paths(span.tree), ...paths].map((path) => [path, sourceOf(path)]));
    const files = paths.map((path) => ({ path, status: 'reviewed' }));
    let run = newRun({
      id: `run-${++runs}`,
      seats: REVIEWERS,
      stage: 'gates',
      since: last,
      reproduce: 'auto',
      policy: { mayRun: 'all', reuses: !plan.fresh },
      change: { ...span, paths: plan.paths, files, parts: [], seating: [] },
      plan: files.length > 0 ? [{ name: 'test', ...(plan.skipsGates && skippedFor('not-working-tree')) }] : [],
      dismissals: dismissalsIn(ledger()),
    });
    run.panel = run.panel.map((seat) => ({ ...seat, backend: { via: 'command' } }));
    const sides = sidesOf(code, span);
    const context = () => ({ ledger: ledger(), sides, at: plan.clock });
    const name = (keys) => {
      const { ids, facts } = naming(ledger(), keys, () => `F${++lastId}`);
      append(facts);
      return ids;
    };
    let prompts = [];
    let warnings = [];

    const jobs = {
      gate() {
        const [reused] = run.policy.reuses
          ? gatesOn(ledger(), span.tree).passes.flatMap(({ reusable }) =>
              reusable?.commands === 'test' ? reusable.results : [],
            )
          : [];
        if (!reused) seen.gate = plan.isRed ? 'failed' : 'passed';
        return { result: reused ?? { name: 'test', status: seen.gate }, treeAfter: span.tree };
      },
      prompts() {
        if (run.plan.length > 0) append([gatesFact(run, plan.skipsGates ? 'none' : 'test')]);
        seen.hasGated = true;
        const standing = ask(span, { isSelected });
        const seats = mayPanelSit(run) && whole.length > 0 ? reviewers(run) : [];
        const starts = seats.map((seat) => ({ seat: seat.name, ...startOf(run, seat, [], standing) }));
        prompts = [...new Set(starts.map(({ tree }) => tree))]
          .map((tree) => ({
            patches: patchesFrom(tree),
            seats: starts.flatMap((one) => (one.tree === tree ? one.seat : [])),
          }))
          .filter(({ patches }) => patches.length > 0);
        const parts = prompts.map(({ patches, seats }) => ({ paths: patches.map(({ path }) => path), seats }));
        const seating = seats.length > 0 ? [{ paths, seats: REVIEWERS }] : [];
        const listed = findingsToList(run, standing, false);
        const ids = name(listed.map(({ key }) => key));
        warnings = blockersInBase(standing.findings());
        const recalled = recall(run, listed, { ids, sources, code });
        return { change: { ...run.change, parts, seating }, ...recalled, doubts: [], flags: [], warnings: [] };
      },
      seat({ seat, part }) {
        const isTriage = seat === 'triage';
        const shown = isTriage ? [] : prompts[part].patches.flatMap(({ hunks }) => hunks[0].lines);
        const made = call(
          plan,
          seat,
          shown.filter((line) => line[0] !== ' '),
          isTriage ? findingsAt(run, part) : [],
        );
        seen.calls.push(made);
        const text = JSON.stringify(made.answer);
        return { answer: made.isDown ? { unreachable: 'down', code: 'login' } : { text, sources } };
      },
      ids() {
        append(raisedFacts(run, numberFindings(run), context()));
        return { ids: name(numberFindings(run).map(({ key }) => key)) };
      },
      scripts({ scripts }) {
        const shows = (bug) => (isLive(bug, asked.base.cells) ? 'also-on-base' : 'reproduced');
        const statusOf = (bug) => (isLive(bug, asked.cells) ? shows(bug) : 'refuted');
        const results = scripts.map((script) => ({
          ...script,
          status: statusOf(script.content),
          output: '',
          reason: '',
        }));
        return { results, sandbox: {} };
      },
    };
    for (let step = next(run); step.kind === 'jobs'; step = next(run)) {
      yield;
      const [job] = step.jobs;
      run = record(run, { ...job, ...jobs[job.kind](job) });
      if (job.kind !== 'seat' || job.seat === 'triage') continue;
      const raised = raisedFindings(run, attemptsOf(run, job.seat, job.part));
      append([...raisedFacts(run, raised, context()), ...readingFacts(run, [], seatNamed(run, job.seat))]);
    }
    yield;
    append(closingFacts(run, [], undefined, context()));
    const doubts = isClear(judge(run).verdict) ? doubtsAbout(run, ledger(), code) : [];
    return { ...judge({ ...run, doubts }), warnings, seats: [], ended: run };
  }

  return {
    review,
    verify: (asked, samePatch) => ask(spanOf(asked), { samePatch }).readiness().is === 'ready',
    status(asked) {
      const standing = ask(spanOf(asked), { inWholeTree: true });
      return {
        ready: standing.readiness().is === 'ready',
        findings: openInTree(standing).map(({ finding }) => finding),
      };
    },
    dismiss(id) {
      const story = storyNamed(ledger(), id);
      if (!story) return;
      const { fact } = statementsIn(story).at(-1);
      const { title, severity, seats, merged, ...finding } = asJudged(fact, id);
      const places = [finding, ...merged].map(({ file, line, found, code: lines, quote }) => {
        const text = found === 'in-code' && code.texts([[fact.site.tree, file]])[0];
        const range = text && { first: line, last: line + lines.split('\n').length - 1 };
        return { file, code: lines ?? quote, around: text ? linesAround(text.split('\n'), range) : [] };
      });
      const dismissal = { id: `D${id}`, title, reason: 'It is fine.', places, severity, seats, categories: [''] };
      append([{ kind: 'dismissed', dismissal: { ...dismissal, findings: [fact.key] } }]);
    },
    undismiss: () => append(dismissalsIn(ledger()).map(({ id }) => ({ kind: 'undismissed', id }))),
    collect: () => git.collect([...history.tips.values()].flatMap((tip) => [...ancestorsOf(tip)])),
    /** Loses the entry that lies at this share of the ledger, and gives it. */
    damage(share) {
      const lost = entries[Math.floor(share * entries.length)];
      replace(entries.filter((entry) => entry !== lost));
      append([{ kind: 'void', reason: 'It is damaged.' }]);
      return lost?.fact;
    },
    failWrite: () => append([{ kind: 'void', reason: 'A write failed.' }]),
    prune: (share) => replace(pruned(entries, Math.floor(share * last))),
    facts: () => entries.map(({ fact }) => fact),
    /** The change as a forge sees it. */
    version(asked) {
      const span = spanOf(asked);
      return { ...span, ledger, has: () => true, findings: () => ask(span).findings() };
    },
    /** A new clone, which is told these facts. */
    restart(facts) {
      replace([]);
      append(facts);
    },
  };
}
