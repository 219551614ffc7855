import { join } from 'node:path';
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import type { SkipCode } from '../review/gates.ts';
import { type ProcessRequest, runProcess } from '../system/process.ts';

/** A build, lint or test command, from the settings or detected. */
export interface CommandGate {
  name: string;
  /** For the shell. It never holds text from the change, such as a file's name. */
  run: string;
  /** Where it runs, relative to the repository's root with forward slashes; `.` is the root. */
  dir: string;
  origin: 'settings' | 'detected';
  env?: Record<string, string>;
  timeoutSeconds?: number;
  /** Why it must not run, as a clause that also says what would fix that. */
  skip?: string;
  /** Absent when detection found the reason. */
  skipCode?: SkipCode;
}

export type GateLimits = Pick<ProcessRequest, 'timeoutMs' | 'signal'>;

/** A shell reports only its last line's exit code, so a gate of several lines is made to end at the first that fails. */
export function shellScriptOf(run: string): string {
  const lines = run.trim().split(/\r?\n/);
  if (lines.length === 1) return run;
  if (process.platform === 'win32') return lines.filter((line) => line.trim()).join(' && ');

  const script = lines.join('\n');
  const ends: number[] = [];
  const visit = (node: SyntaxNode): void => {
    const endsLine = node.type === 'Statement' && !node.background && /^[ \t]*(#.*)?\n/.test(script.slice(node.end));
    if (endsLine && escapesErrexit(node.command)) ends.push(node.end);
    if (node.type !== 'Word') forEachChild(node, visit);
  };
  visit(parse(script));
  ends.sort((a, b) => a - b);
  const pieces = [0, ...ends].map((start, index) => script.slice(start, ends[index]));
  return `set -e\n${pieces.join('; (exit $?)')}`;
}

/** `set -e` overlooks a failure in `a && b` and in `! a`. */
const escapesErrexit = (node: SyntaxNode) =>
  node.type === 'AndOr' || (node.type === 'Pipeline' && node.prefixes.some(({ type }) => type === 'Negation'));

/** Runs a gate in the checkout at `root`. All of its output is in `stdout`. */
export function runGateCommand({ run, dir, env }: CommandGate, root: string, limits: GateLimits) {
  const command = shellScriptOf(run);
  return runProcess({ command, cwd: join(root, dir), env: { CI: '1', ...env }, mergeOutput: true, ...limits });
}
