/** A blocker's script: its form, and what its runs say of the blocker. */

import { shorten } from '../text/words.ts';
import type { Repro } from './finding.schema.ts';

export type Script = Pick<Repro, 'path' | 'content' | 'command' | 'onChangeOnly'>;

export interface ScriptRun {
  ending: 'exited' | 'stopped' | 'not-started';
  /** Null unless it exited. A signal gives 128 and its number, as in a shell. */
  exitCode: number | null;
  /** Stdout and stderr together. */
  output: string;
  /** Names the limit that stopped it, or why it did not start. */
  reason?: string;
}

const MAX_SCRIPT_CHARS = 20_000;
const MAX_COMMAND_WORDS = 50;
const MAX_OUTPUT_CHARS = 2000;
/** A test runner puts a place, a sign or an error's name before the mark. After a word or a quote it is only spoken of. */
const DEFECT_LINE = /^(?:[ \t]*error: ['"`]|.{0,500}?(?<![a-z] |[a-z'"`]))(DEFECT:.*)/gm;
const TEST_TITLE = /\b(?:test|it|describe)\(\s*(['"`])(DEFECT:.*?)\1/g;

export function scriptIn({ path, content, command, onChangeOnly }: Script): Script {
  return { path, content, command, ...(onChangeOnly && { onChangeOnly }) };
}

export function notRun(script: Script, reason: string): Repro {
  return { status: 'not-run', ...scriptIn(script), output: '', reason };
}

/** What triage gave as `repro`. A field of the wrong type or size comes back empty. */
export function readScript(given: unknown): Script | undefined {
  if (!given || (typeof given === 'object' && Object.keys(given).length === 0)) return undefined;
  const { path, content, command } = given as Record<string, unknown>;
  const text = (value: unknown, most: number) => (typeof value === 'string' && value.length <= most ? value : '');
  const words = Array.isArray(command) && command.length <= MAX_COMMAND_WORDS ? command : [];
  return {
    path: text(path, 200).replace(/^\.\//, ''),
    content: text(content, MAX_SCRIPT_CHARS),
    command: words.map((word) => text(word, 1000)),
  };
}

/** Why a script must not be run, if it breaks the form. */
export function faultOf({ path, content, command }: Script): string | undefined {
  const isInside = path.split('/').every((name) => !/^(\.{0,2}|\.git)$|[\\:\p{Cc}]/iu.test(name));
  if (!isInside) return "its script's `path` must be a new file inside the tree";
  if (content.trim() === '') return `its script's \`content\` must be text of at most ${MAX_SCRIPT_CHARS} characters`;
  const isCommand = command.length > 0 && command.every((word) => word !== '' && !word.includes('\0'));
  return isCommand ? undefined : "its script's `command` must be a list of a program and its arguments";
}

export function scriptKey({ path, content, command, onChangeOnly }: Script): string {
  return JSON.stringify([path, content, command, ...(onChangeOnly ? [onChangeOnly] : [])]);
}

/** A crash shows the script's own source, and a runner its tests' titles. Neither says that there is a defect. */
function findDefect({ content }: Pick<Script, 'content'>, output: string): { text: string; at: number } | undefined {
  const source = content.split('\n').flatMap((line) => (/\S.*DEFECT:/.test(line) ? line.trim() : []));
  const titles = [...content.matchAll(TEST_TITLE)].map(([, , title = '']) => title.split('${')[0] ?? '');
  for (const { 0: line, 1: text = '', index } of output.includes('DEFECT:') ? output.matchAll(DEFECT_LINE) : []) {
    const isEcho = source.some((own) => line.includes(own)) || titles.some((title) => text.startsWith(title));
    if (!isEcho) return { text: /^\s*error: ['"`]/.test(line) ? text.slice(0, -1) : text, at: index };
  }
  return undefined;
}

export function showsDefect(script: Script, { ending, exitCode, output }: ScriptRun): boolean {
  return ending === 'exited' && exitCode !== null && exitCode !== 0 && findDefect(script, output) !== undefined;
}

function passes(script: Script, { ending, exitCode, output }: ScriptRun): boolean {
  return ending === 'exited' && exitCode === 0 && !findDefect(script, output);
}

/** It passed or crashed, so it may never have reached the code. */
export function missedDefect(repro: Repro | undefined): repro is Repro {
  return repro !== undefined && (repro.status === 'refuted' || 'crashed' in repro);
}

/** The script has shown the defect on the change. */
export function isShown(repro: Repro | undefined): repro is Repro & { status: 'reproduced' | 'also-on-base' } {
  return repro?.status === 'reproduced' || repro?.status === 'also-on-base';
}

/** The line in which the script says what it expected and what it got. */
export function defectLine(repro: Pick<Repro, 'content' | 'output'>): string | undefined {
  return findDefect(repro, repro.output)?.text.slice('DEFECT:'.length).trim();
}

/**
 * `onBase` is needed only when both runs on the change show the defect.
 * `alteredDependencies` names a file in which the change upgrades what the base then ran on.
 */
export function judgeScript(
  script: Script,
  onChange: readonly ScriptRun[],
  onBase: ScriptRun | undefined,
  alteredDependencies?: string,
): Repro {
  const shows = (run: ScriptRun) => showsDefect(script, run);
  const isPass = (run: ScriptRun) => passes(script, run);
  const silent = onChange.find((run) => !shows(run) && !isPass(run));
  const output = brief(script, (silent ?? onChange.find(shows) ?? onChange[0])?.output ?? '');
  const result = (status: Repro['status'], reason: string) => ({ status, ...scriptIn(script), output, reason });
  if (silent?.ending === 'not-started') return result('not-run', silent.reason ?? 'it could not be started');
  if (silent) {
    const crash = silent.ending === 'exited' && { crashed: true };
    return { ...result('inconclusive', silent.reason ?? describeExit(silent)), ...crash };
  }
  // With a value masked it is no longer the script that triage wrote.
  if (onChange.every(isPass) && scriptKey(script).includes('[masked]'))
    return result('inconclusive', 'its script passes, but only after a secret in it was masked');
  if (onChange.every(isPass)) return result('refuted', 'its script passes on the change');
  if (!onChange.every(shows)) return result('inconclusive', 'its script gave two results');
  if (script.onChangeOnly) return result('reproduced', 'it shows on the change that this is missing');
  if (onBase?.ending !== 'exited') return result('inconclusive', `on the base, ${onBase?.reason ?? 'it did not run'}`);
  if (!shows(onBase))
    return result(
      'reproduced',
      `its script shows the defect here, and on the base it ${isPass(onBase) ? 'passes' : 'does not get as far'}`,
    );
  return alteredDependencies
    ? result(
        'inconclusive',
        `its script shows the defect, but the base could run only on the dependencies of the change's ${alteredDependencies}`,
      )
    : result('also-on-base', 'its script shows the defect on the base too');
}

function describeExit({ exitCode }: ScriptRun): string {
  return exitCode === 0
    ? 'its script named a defect, yet ended with exit 0'
    : `its script ended with exit ${exitCode ?? 'by a signal'} and named no defect`;
}

/** From the defect's line on, or else the end, where a crash is told. */
function brief(script: Script, output: string): string {
  if (output.length <= MAX_OUTPUT_CHARS) return output.trimEnd();
  const start = findDefect(script, output)?.at;
  return start === undefined ? `…${output.slice(-MAX_OUTPUT_CHARS)}` : shorten(output.slice(start), MAX_OUTPUT_CHARS);
}
