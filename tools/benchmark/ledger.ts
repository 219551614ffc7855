/** What a long-used ledger adds to the commands that read it. */
import { openRepo } from '../../src/change/git.ts';
import type { DecidedFact, Fact } from '../../src/findings/facts.ts';
import { entriesOf } from '../../src/findings/facts.ts';
import type { JudgedFinding } from '../../src/findings/finding.schema.ts';
import { hashOf } from '../../src/findings/marks.ts';
import type { Code } from '../../src/findings/sides.ts';
import { sidesOf } from '../../src/findings/sides.ts';
import { fixOf, siteOf } from '../../src/findings/sites.ts';
import { readEntries, readLedger } from '../../src/store/ledger.ts';
import { append } from '../../src/store/ledger-writing.ts';
import { pluginPath } from '../../src/system/plugin-root.ts';
import { CLI, type Sandbox } from '../sandbox.ts';
import { node, type Row, ratio, seatedSandbox, sideBySide, sourceFiles, takeCalls } from './measure.ts';

const [RUNS, FILES, LINES, EDITED_FILES] = [5000, 200, 100, 10];

type Fate = 'rejected' | 'fixed' | 'guarded' | 'blocker elsewhere' | 'lesser elsewhere' | 'lesser here';
const share = (fate: Fate, count: number): Fate[] => Array(count).fill(fate);
/** Of every twenty findings. */
const CLOSED = [...share('rejected', 8), ...share('fixed', 5), ...share('guarded', 1)];
const OPEN_ELSEWHERE = [...CLOSED, ...share('blocker elsewhere', 2), ...share('lesser elsewhere', 4)];
const OPEN_HERE = [...CLOSED, ...share('blocker elsewhere', 2), ...share('lesser here', 4)];

const SOURCE = sourceFiles(FILES, LINES);

function reviewedBranch(severity = ''): Sandbox {
  const sandbox = seatedSandbox(SOURCE, { severity });
  sandbox.git('checkout', '-q', '-b', 'topic');
  sandbox.write(sourceFiles(EDITED_FILES, LINES, 'b'));
  node(sandbox.dir, [CLI, 'review']);
  return sandbox;
}

/** A branch that has passed, in a clone whose earlier runs each raised two findings with these fates. */
export function usedClone(fates: readonly Fate[]): Sandbox {
  const sandbox = reviewedBranch();
  if (fates.length === 0) return sandbox;
  // The stored runs are copies of a real one, from another clone.
  const model = openRepo(reviewedBranch('important').dir);
  const [decided] = entriesOf(readLedger(model), 'decided', 'statement');
  if (!decided) throw new Error('The review decided no finding.');
  const { run, site } = decided.fact;
  const ofRun = JSON.stringify(readEntries(model).flatMap(({ fact }) => ('key' in fact ? [] : fact)));
  append(openRepo(sandbox.dir), (_, nextId) =>
    Array.from({ length: RUNS }, (_, nth) => {
      const branch = `work-${nth >> 2}`;
      const own = ofRun.replaceAll(run, `${run}-${nth}`).replaceAll('"topic"', `"${branch}"`);
      const others = own.replaceAll(site.tree, treeNamed(nth)).replaceAll(site.baseTree, treeNamed(branch));
      const findings = [2 * nth, 2 * nth + 1].flatMap((count) =>
        storyOf(
          count,
          fates[count % fates.length] ?? 'rejected',
          { ...decided.fact, site: { ...site, branch } },
          nextId(),
        ),
      );
      return [...JSON.parse(others), ...findings];
    }).flat(),
  );
  return sandbox;

  /** It is on one line of a change to three files. */
  function storyOf(count: number, fate: Fate, like: DecidedFact, id: string): Fact[] {
    const paths = [0, 1, 2].map((next) => Object.keys(SOURCE)[(Math.floor(count / 20) + count + next) % FILES] ?? '');
    const [file = ''] = paths;
    const line = 2 + 10 * (count % 9) + (Math.floor(count / FILES) % 8);
    const withLine = (path: string, text: string) =>
      (SOURCE[path] ?? '')
        .split('\n')
        .with(line - 1, text)
        .join('\n');
    const present = SOURCE[file]?.split('\n')[line - 1] ?? '';
    const isInTree = fate === 'guarded' || fate === 'lesser here';
    const code = isInTree ? present : `export const wrong${count} = compute(${count}, total);`;
    const trees: Record<string, (path: string) => string> = {
      base: (path) => withLine(path, `export const before${count} = compute(0, ${count});`),
      raised: (path) => withLine(path, path === file ? code : `export const beside${count} = compute(1, ${count});`),
      fixed: (path) => SOURCE[path] ?? '',
    };
    const texts: Code['texts'] = (wanted) => wanted.map(([tree, path]) => trees[tree]?.(path) ?? '');
    const git = { changed: () => paths.map((path) => ({ path })), texts } as Partial<Code> as Code;
    const sides = (tree: string) => sidesOf(git, { base: 'base', baseTree: 'base', tree, branch: like.site.branch });
    const blocks = !fate.startsWith('lesser') && fate !== 'rejected';
    const severity = blocks ? 'blocking' : 'suggestion';
    const words = { title: `Finding ${count} of many`, scenario: 'A sentence of the scenario. '.repeat(6) };
    const finding: JudgedFinding = { ...like.finding, ...words, id, file, line, quote: code, code, severity };
    const rejected = { ...finding, decision: 'rejected' } as const;
    const raisedAt = siteOf(finding, sides('raised'), blocks);
    const key = hashOf(id);
    const fact = { ...like, key, site: raisedAt };
    const closing = () => ({ site: siteOf(finding, sides('fixed'), false), fix: fixOf(raisedAt, sides('fixed')) });
    return [
      { kind: 'raised', key, run: like.run, since: like.since, at: like.at, finding, site: raisedAt },
      { kind: 'named', key, id },
      { ...fact, finding: fate === 'rejected' ? rejected : finding },
      ...(fate === 'fixed' || fate === 'guarded' ? [{ ...fact, finding: rejected, ...closing() }] : []),
    ];
  }
}

const treeNamed = (name: string | number) => hashOf(String(name)).padEnd(40, '0');

export function ledger(): Row[] {
  const [unused, openElsewhere, openHere] = [usedClone([]), usedClone(OPEN_ELSEWHERE), usedClone(OPEN_HERE)];
  const rows = (name: string, args: string[], target: number, input?: string) => {
    const inClone =
      ({ dir }: Sandbox) =>
      () =>
        node(dir, args, { input: input?.replace('DIR', dir) });
    const actions = { none: inClone(unused), elsewhere: inClone(openElsewhere), here: inClone(openHere) };
    const { none, elsewhere, here } = sideBySide(input ? 41 : 21, actions);
    return [
      ratio(
        `${name} with 10,000 findings and 5,000 runs against none, 3,000 open on other branches`,
        elsewhere,
        none,
        target,
      ),
      ratio('The same with 2,000 of those open in this tree', here, none, target),
    ];
  };
  const stop = JSON.stringify({ sessionId: 'one', cwd: 'DIR' });
  return [
    ...rows('`status`', [CLI, 'status'], 1.5),
    ...rows('`verify`', [CLI, 'verify'], 1.5),
    ...rows('An idle hook', [pluginPath('scripts', 'hook.cjs'), 'copilot', 'agentStop'], 1.05, stop).slice(0, 1),
    laterReview(),
  ];
}

function laterReview(): Row {
  const sandbox = seatedSandbox(sourceFiles(100, 30));
  const bytesFor = (files: Record<string, string>) => {
    sandbox.write(files);
    node(sandbox.dir, [CLI, 'review']);
    return takeCalls(sandbox).reduce((sum, { bytes }) => sum + bytes, 0);
  };
  const [first, later] = [bytesFor(sourceFiles(100, 30, 'b')), bytesFor(sourceFiles(1, 30, 'c'))];
  const measure = "Reviewers' bytes for a one-file edit to 100 reviewed files";
  return { measure, value: (100 * later) / first, target: 10, unit: '%', detail: `${later} bytes against ${first}` };
}
