/** Runs blockers' scripts on the change and on the base. */

import { stripVTControlCharacters } from 'node:util';
import { findAlteredDependencies } from '../change/dependency-changes.ts';
import { hasObject, type Repo } from '../change/git.ts';
import { findLostName } from '../change/lost-names.ts';
import { readFiles } from '../change/objects.ts';
import { findSecretFiles, holdsSecret, maskScriptOutputs } from '../change/project-masker.ts';
import { changedPaths, editTree } from '../change/trees.ts';
import { answerTo } from '../findings/facts.ts';
import type { Repro } from '../findings/finding.schema.ts';
import { type Story, statementsIn, storiesOf } from '../findings/open-findings.ts';
import {
  isShown,
  judgeScript,
  notRun,
  type Script,
  type ScriptRun,
  scriptKey,
  showsDefect,
} from '../findings/repro.ts';
import { whyScriptsAreBarred } from '../review/gates.ts';
import type { Change, ScriptsJob } from '../review/run.ts';
import { type ReadPolicy, readPolicyOfReview } from '../seats/read-policy.ts';
import type { Masker } from '../secrets/masker.ts';
import { readLedger } from '../store/ledger.ts';
import { append } from '../store/ledger-writing.ts';
import { digest } from '../system/digest.ts';
import { count } from '../text/words.ts';
import type { Watcher } from './request.ts';
import { type Review, recordDone } from './review.ts';

const MAX_SCRIPTS = 20;
/** For all the scripts of one job together. */
const JOB_LIMIT_MS = 10 * 60_000;

export async function runScriptsJob(review: Review, job: ScriptsJob, watcher: Watcher): Promise<void> {
  const { repo, run } = review;
  const questionOf = (script: Script) => digest(run.change.baseTree, run.change.tree, scriptKey(script));
  const label = count(job.scripts.length, 'script');
  const refusal = whyScriptsAreBarred(run);
  const ledger = run.policy.reuses && !refusal ? readLedger(repo) : undefined;
  const stored = job.scripts.flatMap((script): Repro[] => {
    const earlier = ledger && answerTo(ledger, questionOf(script));
    return earlier ? [JSON.parse(earlier.text)] : [];
  });
  const left = job.scripts.filter((script) => !stored.some((ran) => scriptKey(ran) === scriptKey(script)));
  if (left.length === 0 && stored.length > 0) return recordDone(review, { ...job, results: stored, sandbox: {} });

  watcher.progress?.begin(label);
  const ran = refusal
    ? { missing: refusal }
    : await checkScripts(checkOf(review, job, left.slice(0, MAX_SCRIPTS)), watcher);
  const checked = 'missing' in ran ? [] : ran;
  const missing = 'missing' in ran ? ran.missing : undefined;
  const whyNot = missing ?? `at most ${MAX_SCRIPTS} scripts are run at a time`;
  const results = left.map((script, index) => checked[index] ?? notRun(script, whyNot));
  const origin = { kind: 'answer', run: run.id, since: run.since } as const;
  const finished = results.filter(({ status }) => status !== 'not-run');
  const facts = finished.map((result) => ({ ...origin, question: questionOf(result), text: JSON.stringify(result) }));
  append(repo, facts);
  const outcomes = [...new Set(results.map(({ status }) => (status === 'refuted' ? 'passed' : status)))].join(', ');
  watcher.progress?.end(label, outcomes || 'none given', missing ? 'skipped' : 'good');
  await recordDone(review, { ...job, results: [...stored, ...results], sandbox: { missing } });
}

export interface Check extends Pick<Change, 'tree' | 'baseTree'> {
  repo: Repo;
  scripts: readonly Script[];
  /** Of the findings that the scripts were written for in an earlier run. Absent for new scripts. */
  stories?: readonly Story[];
  policy: ReadPolicy;
  masker: Masker;
}

function checkOf({ repo, run, masker }: Review, job: ScriptsJob, scripts: readonly Script[]): Check {
  const { tree, baseTree } = run.change;
  const keys = new Set(run.carried.flatMap(({ key }) => key ?? []));
  const stories = job.of === 'open' ? [...storiesOf(readLedger(repo), keys).values()] : undefined;
  return { repo, tree, baseTree, scripts, stories, masker, policy: readPolicyOfReview(repo, run.policy, run.change) };
}

/** As a seat would get them: without the files that the project denies, and with secrets masked. */
async function visibleTrees({ repo, tree, baseTree, scripts, stories, policy, masker }: Check) {
  const masked = async (files: Map<string, string>) => {
    const texts = new Map<string, string>();
    for (const [path, text] of files) texts.set(path, await masker.mask(text, path));
    return texts;
  };
  // The author may have saved an earlier script at its path. The stored one runs in its place.
  const saved = new Set(stories ? scripts.map(({ path }) => path) : []);
  const isLeftOut = (path: string) => saved.has(path) || policy.isDeniedByName(path);
  const visible = async (side: string, files: Map<string, string>) =>
    saved.size + files.size + policy.settings.denied.length === 0
      ? side
      : editTree(repo, side, isLeftOut, await masked(files));
  const secretFiles = await findSecretFiles(repo, tree, masker.files);
  const inBase = readFiles(repo, baseTree, [...secretFiles.keys(), ...changedPaths(repo, baseTree, tree)]);
  for (const [path, text] of inBase) if (!(await holdsSecret(text, path))) inBase.delete(path);
  return { tree: await visible(tree, secretFiles), baseTree: await visible(baseTree, inBase) };
}

/** A script that expects an exception also passes once the function that it calls has been renamed. */
function unlessOutdated({ repo, tree, stories = [] }: Check, result: Repro): Repro {
  if (result.status !== 'refuted') return result;
  const shownOn = stories
    .flatMap(statementsIn)
    .findLast(({ fact: { finding } }) => isShown(finding.repro) && scriptKey(finding.repro) === scriptKey(result))?.fact
    .site.tree;
  const name = shownOn && hasObject(repo, shownOn) && findLostName(repo, shownOn, tree, result.content);
  const reason = `its script passes, but calls \`${name}\`, which has been renamed or removed`;
  return name ? { ...result, status: 'inconclusive', reason } : result;
}

/** Each runs twice on the change, and once on the base if it has shown its defect. */
export async function checkScripts(
  check: Check,
  { signal, deadline = Infinity }: Watcher,
): Promise<Repro[] | { missing: string }> {
  const { repo, scripts, policy, masker } = check;
  const { findSandbox, runScripts } = await import('../sandbox/sandbox.ts');
  const sandbox = await findSandbox(signal);
  if ('missing' in sandbox) return sandbox;
  const timeUp = AbortSignal.timeout(Math.max(Math.min(JOB_LIMIT_MS, deadline - Date.now()), 0));

  const change = await visibleTrees(check);
  const twice = scripts.flatMap((script) => [script, script]);
  const onChange = (runs: readonly ScriptRun[], index: number) => runs.slice(2 * index, 2 * index + 2);
  const showing = (runs: readonly ScriptRun[]) =>
    scripts.filter(
      (script, index) => !script.onChangeOnly && onChange(runs, index).every((run) => showsDefect(script, run)),
    );
  const runs = await runScripts(sandbox, {
    repo,
    tree: change.tree,
    scripts: twice,
    isWithheld: policy.isKeptFromScripts,
    base: { tree: change.baseTree, select: showing },
    signal: AbortSignal.any([timeUp, ...(signal ? [signal] : [])]),
  }).catch((error) => {
    if (signal?.aborted || !timeUp.aborted) throw error;
    return twice.map(
      (): ScriptRun => ({ ending: 'stopped', exitCode: null, output: '', reason: 'the time for scripts was used up' }),
    );
  });
  const onBase = new Map(showing(runs).map((script, index) => [script, runs[twice.length + index]]));
  const printed = runs.map(({ output }) => stripVTControlCharacters(output));
  const outputs = await maskScriptOutputs(printed, repo, change.tree, masker);
  for (const [index, one] of runs.entries()) {
    one.output = outputs[index] ?? '';
    one.reason &&= await masker.mask(one.reason);
  }
  const altered = onBase.size > 0 ? findAlteredDependencies(repo, check.baseTree, check.tree) : undefined;
  return scripts.map((script, index) =>
    unlessOutdated(check, judgeScript(script, onChange(runs, index), onBase.get(script), altered)),
  );
}
