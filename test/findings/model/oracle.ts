// What must hold, worked out from the program's true bugs and from what the seats were really sent.
import { hashOf } from '../../../src/findings/marks.ts';
import { ancestorsOf } from './history.ts';
import { BUGS, filesOf, isLive, linesBetween, liveBugs, perCells, unstyled } from './program.ts';

const textOf = perCells((cells) => hashOf([...filesOf(cells)].sort().join()));
const sidesOf = ({ base, cells }) => `${textOf(base.cells)}\0${textOf(cells)}`;

function demand(isMet, message) {
  if (!isMet) throw new Error(message);
}

export function newOracle() {
  /** Each bug that was found to block, with the changes in which it was. */
  const found = new Map();
  const dismissed = new Set();
  const titles = new Map();
  /** By seat, the signed lines that it has answered on. */
  let read = new Map();
  let gated = new Set();
  /** The changes that were found to be read. The same two sides may come again under other commits. */
  const wereRead = new Set();
  const failed = new Set();
  /** Failures that the ledger may have lost. */
  const mayHaveFailed = new Set();
  const forgetFailures = () => {
    for (const tree of failed) mayHaveFailed.add(tree);
    failed.clear();
  };
  /** What need not be paid for again. */
  let paid = new Set();
  let losses = 0;

  function mustBeSound(change, { paths = [], samePatch = false } = {}) {
    const { base, cells } = change;
    const open = [...found.keys()].filter(
      (bug) => isLive(bug, cells) && !isLive(bug, base.cells) && !dismissed.has(bug),
    );
    if (paths.length > 0 || textOf(base.cells) === textOf(cells)) return;
    for (const bug of open) demand(!found.get(bug).some((then) => isTraceable(bug, then, change)), `${bug} is open`);
    demand(!failed.has(textOf(cells)), 'a gate has failed on this tree');
    if (samePatch) return;
    demand(gated.has(textOf(cells)), 'the gates have not seen this tree');
    const unreadSince = (commit) =>
      linesBetween(commit.cells, cells).filter(
        (line) => [...read.values()].filter((lines) => lines.has(line)).length < 2,
      );
    // A reading of the whole branch serves for its last commits too.
    const own = [...ancestorsOf(base)].filter((commit) => ancestorsOf(commit).has(change.forkOf(base)));
    demand(
      wereRead.has(sidesOf(change)) || [base, ...own].some((commit) => unreadSince(commit).length === 0),
      `unread: ${unreadSince(base)}`,
    );
    wereRead.add(sidesOf(change));
  }

  return {
    mustBeSound,
    /** Call it before a review, and what it gives once that has ended. */
    watch(change, plan) {
      const [tree, sides, lossesBefore, paidBefore] = [textOf(change.cells), sidesOf(change), losses, new Set(paid)];
      const isWhole = plan.paths.length === 0;
      return ({ calls, gate, hasGated }, report) => {
        const counts = losses === lossesBefore && isWhole;
        const pay = (what) => {
          demand(plan.fresh || !counts || !paidBefore.has(what), `${what.split('\0')[0]} is paid for twice`);
          if (counts) paid.add(what);
        };
        const find = (bug) => found.set(bug, [...(found.get(bug) ?? []), { ...change }]);
        if (hasGated && gate === 'failed') failed.add(tree) && paid.delete(`the gate\0${tree}`);
        if (hasGated && gate === 'passed' && !plan.overlaps) failed.delete(tree) || pay(`the gate\0${tree}`);
        if (hasGated && gate === 'passed') failed.delete(tree);
        if (hasGated && counts && gate !== 'failed') gated.add(tree);
        for (const { seat, lines, titles: raised, isDown, answer } of calls) {
          if (isDown) continue;
          if (seat === 'triage') {
            for (const bug of report ? raised : []) {
              if (isLive(bug, change.cells)) find(bug);
              else
                for (const then of found.get(bug) ?? []) {
                  then.wasClosed ||= then.branch === change.branch;
                  then.wasGuarded ||= change.cells[bug] && change.cells[`${bug[0]}.file`];
                }
            }
            continue;
          }
          pay(`${seat}\0${sides}`);
          if (counts) read.set(seat, new Set([...(read.get(seat) ?? []), ...lines.map(unstyled)]));
          for (const { title, severity } of answer.findings)
            if (severity === 'blocking' && BUGS.includes(title)) find(title);
        }
        if (!report) return;
        for (const { id, title } of report.findings) {
          demand(plan.lumps || (titles.get(id) ?? title) === title, `${id} means two findings`);
          if (!plan.lumps) titles.set(id, title);
        }
        if (report.verdict === 'pass' || report.verdict === 'empty') mustBeSound(change, plan);
        const isUntroubled = plan.down.length === 0 && !plan.overlaps && losses === lossesBefore && !plan.isRed;
        if (isUntroubled && !failed.has(tree) && !mayHaveFailed.has(tree) && liveBugs(change.cells).length === 0)
          demand(
            ['pass', 'empty'].includes(report.verdict),
            `a clean change ends in ${report.verdict}: ${report.shortfalls}`,
          );
      };
    },
    /** A removed check may be cited by the line above it, which `limit` quotes too. */
    dismiss: (bug) => dismissed.add(bug).add(bug.replace('unchecked', 'limit')).add(bug.replace('limit', 'unchecked')),
    undismiss: () => dismissed.clear(),
    /** Something was lost: no earlier reading counts, and `bug` may be forgotten. */
    lose(bug) {
      losses++;
      [read, gated, paid] = [new Map(), new Set(), new Set()];
      wereRead.clear();
      found.delete(bug);
    },
    /** What is pruned may be paid for again, and a gate's failure goes with the passes before it. */
    prune() {
      paid = new Set();
      forgetFailures();
    },
    lostGates: forgetFailures,
  };
}

/**
 * A bug must be known again wherever its function is written as it was. Written otherwise, it must be in the file and on
 * the branch where it was found, until triage has seen it gone. Beyond that it is new code, which reviewers read.
 */
function isTraceable(bug, then, now) {
  const [n] = bug;
  const formOf = ({ cells }) => [cells[`${n}.name`], cells[`${n}.style`]].join();
  const fileOf = ({ cells }) => cells[`${n}.file`];
  const isQuoteInBase = ({ base }) =>
    bug.endsWith('limit') || bug.endsWith('unchecked') ? fileOf(base) : base.cells[bug] && fileOf(base);
  const wasNew = !isQuoteInBase(then) || fileOf(then.base) !== fileOf(then) || formOf(then.base) !== formOf(then);
  // Code that came with the bug and is now in the base does not block, unless the change undoes a fix.
  if ((wasNew || isLive(bug, then.base.cells)) && isQuoteInBase(now) && now.base !== then.base && !then.wasGuarded)
    return false;
  if (formOf(then) === formOf(now) && formOf(then.base) === formOf(now.base)) return true;
  return then.branch === now.branch && fileOf(then) === fileOf(now) && !then.wasClosed;
}
