/** Runs a model's scripts on a copy of a tree, cut off from the user's network, environment and files. */
import { isDeepStrictEqual } from 'node:util';
import type { Script, ScriptRun } from '../findings/repro.ts';
import { isAbort, messageOf } from '../system/errors.ts';
import { findProgram } from '../system/programs.ts';
import { asClause } from '../text/words.ts';
import { probe } from './probe.ts';
import { notStarted } from './run.ts';
import { type CopyRequest, makeScriptCopy, type ScriptCopy } from './script-copy.ts';
import type { Sandbox } from './view.ts';

const PROGRAMS = { bubblewrap: 'bwrap', srt: 'srt' } as const;
const INSTALL =
  process.platform === 'linux'
    ? 'install bubblewrap, for example with `sudo apt-get install bubblewrap`'
    : 'install srt with `npm install -g @anthropic-ai/sandbox-runtime`';

/** The first sandbox on PATH that passes the probe. `missing` is a clause with the cause and the next step. */
export async function findSandbox(signal?: AbortSignal): Promise<Sandbox | { missing: string }> {
  if (process.platform === 'win32') return { missing: 'Windows has no supported sandbox; run Tribunal in WSL 2' };
  let missing: string | undefined;
  for (const kind of ['bubblewrap', 'srt'] as const) {
    const program = findProgram(PROGRAMS[kind]);
    if (!program) continue;
    const fault = await probe({ kind, program }, signal);
    if (!fault) return { kind, program };
    missing ??= fault;
  }
  return { missing: missing ?? `no sandbox is installed; ${INSTALL}` };
}

export interface ScriptRequest extends CopyRequest {
  /**
   * A second tree, for those of the scripts that `select` picks on seeing their runs. Its runs follow the others.
   * It costs less than a second call: the copy is changed in place, and compiled dependencies are kept.
   */
  base?: { tree: string; select: (runs: readonly ScriptRun[]) => readonly Script[] };
}

/** One result for each script, in order. Each sees `tree` and its own file. Rejects only when aborted. */
export async function runScripts(sandbox: Sandbox, request: ScriptRequest): Promise<ScriptRun[]> {
  const { base, signal } = request;
  let copy: ScriptCopy | undefined;
  let batchSize = Number.POSITIVE_INFINITY;
  async function discardCopy() {
    await copy?.remove();
    copy = undefined;
  }

  /** Runs scripts for as long as one copy can serve, and gives the runs that are sure to have seen the tree. */
  async function runBatch(tree: string, scripts: readonly Script[]): Promise<ScriptRun[]> {
    signal?.throwIfAborted();
    if (!copy?.moveTo(tree)) await discardCopy();
    copy ??= await makeScriptCopy(sandbox, { ...request, tree });
    const runs: ScriptRun[] = [];
    let isClean = true;
    for (const script of scripts.slice(0, batchSize)) {
      const run = await copy.run(script);
      runs.push(run);
      // What a stopped script wrote to the caches would count against the next.
      isClean = run.ending !== 'stopped' && copy.removeAdditions();
      if (!isClean) break;
    }
    // Few scripts edit the tree's files, and looking at them all costs as much as a run. So we look once, after all
    // have run. If one did, only the first run is sure to have seen the tree, and the rest run again one at a time.
    const isUnedited = copy.isUnedited();
    if (!isUnedited) batchSize = 1;
    if (!isClean || !isUnedited) await discardCopy();
    return runs.slice(0, batchSize);
  }

  async function runOn(tree: string, scripts: readonly Script[]): Promise<ScriptRun[]> {
    const runs: ScriptRun[] = [];
    /** A script that met a limit is not given the machine a second time. */
    const earlierStop = (script?: Script) =>
      runs.find(({ ending }, at) => ending === 'stopped' && isDeepStrictEqual(scripts[at], script));
    try {
      while (runs.length < scripts.length) {
        const left = scripts.slice(runs.length);
        const stop = earlierStop(left[0]);
        const nextStop = left.findIndex(earlierStop);
        const untilNextStop = nextStop < 0 ? left : left.slice(0, nextStop);
        if (stop) runs.push(stop);
        else runs.push(...(await runBatch(tree, untilNextStop)));
      }
      return runs;
    } catch (error) {
      if (isAbort(error) || signal?.aborted) throw error;
      await discardCopy();
      const failed = notStarted(`its copy of the code could not be made (${asClause(messageOf(error))})`);
      return scripts.map((script, at) => runs[at] ?? earlierStop(script) ?? failed);
    }
  }

  try {
    const runs = await runOn(request.tree, request.scripts);
    return base ? [...runs, ...(await runOn(base.tree, base.select(runs)))] : runs;
  } finally {
    await discardCopy();
  }
}
