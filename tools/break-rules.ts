/**
 * Breaks the ledger's rules one at a time, and says which part of the model-based test notices. No file is changed.
 * Words given as arguments choose among the rules.
 */
import { readFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { startVitest } from 'vitest/node';

type Break = [rule: string, text: string, instead: string];

const BREAKS: Record<string, Break[]> = {
  'findings/standing.ts': [
    ['an open blocker refuses', 'if (blockers().some(refuses))', 'if (false)'],
    ['what a broken-off run raised awaits triage', 'if (blockers().some(isLeft))', 'if (false)'],
    ['a change needs a reading', "if (!chain) return { is: 'unreviewed' };", "if (!chain) return { is: 'ready' };"],
    ['only --same-patch relaxes', '!exact && question.samePatch &&', '!exact &&'],
  ],
  'findings/open-findings.ts': [
    ['a blocker goes to triage on a new tree', "return refuses(known) || where === 'edited';", 'return false;'],
    ['and only once', 'return refuses(known) && (isFresh || known.dispute !== undefined);', 'return refuses(known);'],
    ['a blocker counts before triage has seen it', "? fact.finding.severity === 'blocking' :", '? false :'],
    ['a blocker in the base does not block', "return where !== 'base' && isBlocker", 'return isBlocker'],
    [
      'a blocker waits unseen on another branch',
      "is === 'elsewhere' ? undefined : is",
      "is === 'elsewhere' ? 'change' : is",
    ],
    [
      'a rewritten blocker goes to triage',
      "return isThisWork || !wasClosed ? 'edited' : undefined;",
      'return undefined;',
    ],
    ["taking the base's fix away opens it", "isUndone ? 'change' :", "false ? 'change' :"],
    [
      'an older fix does not close what triage has accepted since',
      "isRejection(one) && nearest.is === 'base'",
      'isRejection(one)',
    ],
    ["another finding's dismissal does not cover a blocker", ' && !despite.includes(dismissal.id)', ''],
    ['a fix is measured from the blocker', 'return lastBlockingIn(story) ?', 'return false ?'],
    ['a fix must hold wherever it was seen', 'sites.every((site)', '[nearest.site].every((site)'],
    ['a dismissal ends a blocker', 'if (dismissals.length === 0) return known;', 'return known;'],
  ],
  'findings/sites.ts': [
    ['a blocker is tied to its edits', 'const sharesEdit = edits.some(isMade);', 'const sharesEdit = false;'],
    ['it follows its code to another file', 'path === file ? undefined : bestCopy(text, site)', 'undefined'],
    ['it follows its neighbours to another file', 'sides.changed.find(({ path }) => isIn(path))?.path', 'undefined'],
    [
      'it is open when its code is back',
      'if (fix.isCodeGone && hasCode) return false;',
      'if (fix.isCodeGone) return true;',
    ],
    ['an equal line in the base is not its code', ' || isAnotherCopy', ''],
    ['it is open when its own edit is made again', '...takenBack, ', ''],
    ['it follows a line that is lost in a move', ' || makesAny(source, now, { ...edit, added: [] })', ''],
    ['it is open when a fix elsewhere is undone', 'return fix.edits.every(', 'return true || fix.edits.every('],
  ],
  'findings/readings.ts': [
    ['readings chain from the base', 'if (first.baseTree === baseTree ||', 'if (true ||'],
    ['a reading from before the base has seen its reverts', '&& servesBase(first)', ''],
    ['a reading is replayed on a new base', 'const tree = read &&', 'const tree = false &&'],
    ['but not the lines of a file that it saw only renamed', '!renamesOtherText(steps, read.baseTree) &&', ''],
    ['a loss voids readings', '    fact.since >= voided &&\n', ''],
    ['a loss voids gates', '(fact) => fact.since >= voided &&', '(fact) =>'],
    ['gates are of this tree', "'gates', tag('gates', tree))].filter(({ fact }) => fact.tree === tree)", "'gates')]"],
    ["a gate's failure outweighs a pass", 'return failure ? { failure, passes: [] } :', 'return'],
    ['a skipped gate lifts no failure', "return status === 'passed' ||", "return status !== 'failed' ||"],
    ['a later pass lifts it', "return status === 'passed' || status === 'inherited';", 'return false;'],
    ['the same patch has its failure too', 'if (failure && [', 'if (false && ['],
  ],
  'findings/dismissals.ts': [['a dismissal needs its neighbours', '.filter(isAmongThem)', '']],
  'findings/facts.ts': [['a dismissal can be taken back', 'standing.delete(fact.id)', 'undefined']],
  'findings/pruning.ts': [
    ['no open finding is pruned', 'known ? !known.isClosed || known.seq > cut : false', 'false'],
    ['no dismissal is pruned', 'return dismissals.has(fact.dismissal);', 'return false;'],
  ],
  'review/recall.ts': [
    ['readings are reused', 'const reuses = policy.reuses &&', 'const reuses = false &&'],
    ['a review of some paths reuses none', 'policy.reuses && change.paths.length === 0', 'policy.reuses'],
    [
      '--fresh keeps blockers',
      'const isDue = (known: KnownFinding) =>',
      'if (!run.policy.reuses) listed = []; const isDue = (known) =>',
    ],
    ['an id is never used again', 'known || nextId()', "known || 'F1'"],
    ['the ledger has the last word on a pass', "if (readiness.is === 'ready') return [];", 'return [];'],
  ],
  'review/run-facts.ts': [
    ['each seat has its own readings', 'return hashOf(JSON.stringify([name,', 'return hashOf(JSON.stringify(['],
    ['a seat that was down has read nothing', '!hasReadAll(run, seat.name) ||', ''],
    ['a pass needs the panel', 'isFullyRead(run) ?', 'true ?'],
    ['a review of some paths records none', 'if (paths.length > 0 || tree === baseTree)', 'if (tree === baseTree)'],
    ['triage closes only what it was shown', 'if (isOvertaken &&', 'if (false &&'],
    ['blockers that close together return alone', "members.some((one) => one.origin === 'earlier-round')", 'false'],
  ],
  'forge/export-facts.ts': [
    ['a pull request carries its blockers', '[...ofFindings, ...readings]', '[...readings]'],
    ['a pull request carries its readings', '[...ofFindings, ...readings]', '[...ofFindings]'],
  ],
};

/** The quicker first. */
const PARTS = { scenarios: 'test/findings/scenarios.pure', 'random days': 'test/findings/random-days.pure' };

async function fails(test: string, file: string, [, text, instead]: Break): Promise<boolean> {
  const transform = (code: string, id: string) => (id.endsWith(`/src/${file}`) ? code.replace(text, instead) : null);
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const vitest = await startVitest(
    'test',
    [test],
    { watch: false, bail: 1, globalSetup: [], reporters: [{}] },
    { plugins: [{ name: 'break', enforce: 'pre', transform }] },
    { stdout: silence, stderr: silence },
  );
  await vitest.close();
  const tests = vitest.state.getTestModules().flatMap(({ children }) => [...children.allTests()]);
  if (tests.length === 0) throw new Error(`No test ran with "${instead}" in ${file}.`);
  return tests.some((one) => one.result().state === 'failed');
}

const words = process.argv.slice(2);
const chosen = Object.entries(BREAKS)
  .flatMap(([file, breaks]) => breaks.map((one) => ({ file, one })))
  .filter(({ one: [rule] }) => words.length === 0 || words.some((word) => rule.includes(word)));
for (const { file, one } of chosen)
  if (!readFileSync(`src/${file}`, 'utf8').includes(one[1])) throw new Error(`src/${file} no longer has: ${one[1]}`);

let noticed = 0;
for (const { file, one } of chosen) {
  let by: string | undefined;
  for (const [name, test] of Object.entries(PARTS)) by ??= (await fails(test, file, one)) ? name : undefined;
  noticed += Number(by !== undefined);
  console.log(`${(by ?? 'UNNOTICED').padEnd(12)} ${one[0]}`);
}
console.log(`${noticed} of ${chosen.length} broken rules were noticed.`);
process.exitCode = Number(noticed < chosen.length);
