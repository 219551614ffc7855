/** A finding's script: printed, saved, or run in the sandbox. */
import { resolve } from 'node:path';
import { hasObject, type Repo, resolveCommit, treeOf } from '../change/git.ts';
import { projectMasker } from '../change/project-masker.ts';
import { snapshotWorkingTree } from '../change/snapshot.ts';
import { isBlocker } from '../findings/facts.ts';
import type { Repro } from '../findings/finding.schema.ts';
import { faultOf, isShown, notRun } from '../findings/repro.ts';
import { checkScripts } from '../pipeline/script-jobs.ts';
import { commandLine } from '../report/finding.ts';
import { asJson } from '../report/output.ts';
import { oneLine, plain, quoted } from '../report/plain.ts';
import { readPolicyOf } from '../seats/read-policy.ts';
import { codeOf, messageOf, UsageError } from '../system/errors.ts';
import { asLines } from '../text/join.ts';
import { type Found, findFinding } from './story.ts';
import { writeUserFile } from './write-file.ts';

type Place = { repo: Repo; cwd: string; signal?: AbortSignal };
type Options = { run?: boolean; save?: string; json?: boolean };

/** `outcome` is what a run came to, in the words of a verdict. */
export async function repro(place: Place, wanted: string | undefined, { run, save, json }: Options) {
  if (!wanted) throw new UsageError('Name a finding, as in `repro F1`.');
  const found = findFinding(place.repo, wanted);
  const { id } = found.finding;
  if (!found.script?.content)
    throw new UsageError(`${id} has no script. See its failure with \`tribunal show ${id}\`.`);

  const saved = save !== undefined && saveScript(resolve(place.cwd, save), found.script);
  const result = run ? await runOnWorkingTree(place, found, found.script) : found.script;
  const ran = run && [oneLine(`${id} ${result.status}: ${result.reason}.`), result.output && quoted(result.output)];
  const text = json
    ? asJson({ version: 1, id, repro: result })
    : asLines(saved, ran) || plain(result.content.trimEnd());
  const failure = isShown(result) ? 'rework' : 'incomplete';
  return { text, outcome: !run || result.status === 'refuted' ? 'pass' : failure } as const;
}

function saveScript(file: string, script: Repro): string {
  writeUserFile(file, script.content, 'wx', (error) => {
    const cause = codeOf(error) === 'EEXIST' ? 'it is already there, and was left alone' : messageOf(error);
    return `(${cause}). Name a new file.`;
  });
  const how = `As ${script.path} it runs from the root with: ${commandLine(script)}`;
  return oneLine(`Wrote ${file}. A model wrote it, so read it first. ${how}`);
}

async function runOnWorkingTree(
  { repo, signal }: Place,
  { fact, story, finding }: Found,
  script: Repro,
): Promise<Repro> {
  const fault = faultOf(script);
  if (fault) return notRun(script, fault);
  const { tree } = snapshotWorkingTree(repo);
  const baseTree = hasObject(repo, fact.site.baseTree) ? fact.site.baseTree : treeOf(repo, resolveCommit(repo, 'HEAD'));
  const guards = { policy: readPolicyOf(repo), masker: await projectMasker(repo) };
  const ran = await checkScripts({ repo, tree, baseTree, scripts: [script], stories: [story], ...guards }, { signal });
  if ('missing' in ran) return notRun(script, ran.missing);
  const [result = script] = ran;
  const isBlind = result.status === 'refuted' && script.status === 'refuted' && isBlocker(finding);
  const reason = 'its script passes, as it did on the code in which triage saw the defect';
  return isBlind ? { ...result, status: 'inconclusive', reason } : result;
}
