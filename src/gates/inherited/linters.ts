/** Only a linter or a type checker lists all that it finds. An old failure of anything else can hide a new one. */
import { posix } from 'node:path';
import type { ProcessResult } from '../../system/process.ts';
import { type Step, trace } from '../detect/calls.ts';
import type { Folder } from '../detect/folder.ts';
import { type CommandGate, shellScriptOf } from '../gate.ts';
import { anyOf, isWrapper, MAX_LINE_CHARS, plainLines } from '../output.ts';

/**
 * What a linter prints once when it has run to its end, and what shows that it checked less than everything.
 * For one with no summary, the end is a finding and all that follows.
 */
type Linter = [command: RegExp, end: RegExp, gap: RegExp];

const LINTERS: readonly Linter[] = [
  // An error of syntax or settings ends the run before any type is checked, and what cannot be found has the type `any`.
  [
    /^(?:vue-)?tsc\b/,
    /\berror TS\d+:[\s\S]*/,
    /\berror TS(?![247]\d{3}:|613[38]|619[2689]|180[4-9]\d)|^(?:\S+\.json\S* (?:- )?)?error TS|TS(?:2307|2318|2503|258[0-4]|259[1-3]|2688|2792|286[78]|7016|7026):/m,
  ],
  [
    /^mypy\b/,
    /^(?:Found \d+ errors? in \d+ files?|Success: no issues)/,
    /prevented further checking|\[import-not-found\]/,
  ],
  [/^cargo (?:\+\S+ )?clippy\b/, /^ += (?:note: .*(?:#\[deny\(|-D )|help: .*rust-clippy)[\s\S]*/, /^error\[E\d+\]/m],
  [/^golangci-lint run\b/, /^\S+\.go:\d+(?::\d+)?: .* \(\w+\)$[\s\S]*/, /\(typecheck\)$/m],
  [/^eslint\b/, /^✖ \d+ problems? \(/, / {2}Parsing error: /],
  [/^biome\b/, /^Checked \d+ files? in /, /^Diagnostics not shown: |^\S+ parse ━/m],
  [/^ruff (?!format)/, /^(?:Found \d+ errors?\b|All checks passed!)/, /\binvalid-syntax\b|\bSyntaxError: |\bE999 /],
  [/^flake8\b/, /^\S+\.py:\d+:\d+: [A-Z]+\d+ [\s\S]*/, /: E9\d\d /],
];

/** These check nothing, so no failure is hidden when they are not reached. */
const CHORE = /^(?:cd|pushd|popd|echo|printf|exit|export|set|unset|trap|true|:|mkdir|rm|rimraf|cp|mv|touch|test|\[)$/;
/** Whichever tool says so, the code behind the missing thing was not checked. */
const NOT_INSTALLED =
  /Cannot find (?:module|package) '|\bModuleNotFoundError: |No module named |^\S*sh: .*not found$|\] Error 12[67]$|No rule to make target/m;
const CHECKER =
  /lint|format|fmt|style|spell|prettier|type-?check|check[-:]types|\b(?:vet|grep|shellcheck|rubocop|black|isort|standard|xo|types|pyright|tsgo|flow|svelte-check|phpstan)\b/i;
const TESTS = /(?<![a-z])(?:(?:py|vi|unit)?test|spec\b|jest|mocha)/i;
const CUTS_SHORT = /^(?:head|tail|--?(?:bail|maxfail|exitfirst|fail-?fast|max-errors)(?!=(?:0|false)$)(?:=.*)?)$/;
const BUILDS = /^(?:make|cargo|g?cc|mvnw?|gradlew?)$/;
const stopsShort = anyOf(
  /^at .*:\d+:\d+\)?$|^Traceback \(|^panic: |^Node\.js v\d|^Bail out!/,
  /syntax ?error|pars(?:e|ing) error|fatal|\baborting\b|\bstopping\b|too many errors|\(typecheck\)|^vet: /i,
);

const wordsOf = ({ commands }: Step) => commands.flatMap(({ program, args }) => [program, ...args]);

/** Why this failed run may not have listed all that is wrong. Undefined if it has. */
export function whyNotWhole(gate: CommandGate, ran: ProcessResult, root: Folder): string | undefined {
  const { ending, exitCode, truncated } = ran;
  // From 126 on, the shell reports a command that it could not start or that a signal ended.
  if (ending !== 'exited' || !exitCode || (exitCode >= 126 && exitCode < 160)) return 'it did not run to its end';
  if (truncated) return 'it prints too much to compare';
  const lines = plainLines(ran.stdout).map((line) => line.slice(0, MAX_LINE_CHARS));
  const output = lines.join('\n');
  if (NOT_INSTALLED.test(output)) return 'something that it needs is not installed';

  const reached = trace(shellScriptOf(gate.run), root.open(gate.dir) ?? root);
  // `make -k` runs every target that it can, and names each one that fails.
  const targets = /^g?make -k [\w -]+$/.test(gate.run) ? (reached[0]?.tasks ?? []) : [];
  const failed = targets.filter(({ loneTarget }) => !loneTarget || output.includes(`${loneTarget}] `));
  const passed = new Set(targets.flatMap(({ scripts }) => scripts));
  for (const script of failed.flatMap(({ scripts }) => scripts)) passed.delete(script);
  const steps = reached.filter(
    ({ commands, tasks, script }) =>
      tasks.length === 0 && !CHORE.test(commands[0]?.program ?? '') && !passed.has(script),
  );
  if (steps.length === 0) return 'it runs no linter or type checker';
  if (steps.some(({ script }) => /\b(?:for|while)\s.*?[;\n]\s*do\b/s.test(script)))
    return 'a loop may have ended early';
  // Where each failure stops the rest, the last step vouches for those before it.
  for (const step of reached.every(stopsAtFailure) ? steps.slice(-1) : steps) {
    const linter = linterOf(step);
    // Without the folders of an absolute path, whose names say nothing of the step.
    const start = wordsOf(step)
      .slice(0, 2)
      .map((word) => word.replace(/^\/.*\//, ''))
      .join(' ');
    if (!linter && (!CHECKER.test(`${gate.name} ${start}`) || TESTS.test(start)))
      return 'a test or a build does not list all that is wrong';
    // Beside another step, the findings of a linter that we do not know may be that step's.
    const hasEnded = linter ? showsEnd(linter, steps, output) : steps.length === 1 && namesFiles(step, lines, root);
    if (!hasEnded || wordsOf(step).some((word) => CUTS_SHORT.test(word)))
      return `nothing shows that \`${start}\` ran to its end`;
    if (linter && (linter[2].test(output) || leavesSomeOut(step, output)))
      return `\`${start}\` could not check everything`;
  }
  return undefined;
}

function stopsAtFailure({ script, tasks }: Step): boolean {
  const isChain = /^\s*set -\w*e/m.test(script) ? !/\bset \+\w*e/.test(script) : !/[;\n]/.test(script.trim());
  // Of several tasks, only a script's `pre` and `post` scripts are sure to run in turn.
  const mainTasks = tasks.filter(({ isHook }) => !isHook);
  return isChain && !script.includes('||') && mainTasks.length <= 1;
}

function linterOf({ commands }: Step): Linter | undefined {
  // `node path/to/eslint.js` is eslint, unless that is a script of the project's own.
  const calls = commands
    .map(({ program, args }) => (program === 'node' ? args : [program, ...args]))
    .filter(([path = '']) => /node_modules|\bbin\//.test(path) || !/\.[cm]?[jt]s$|\.sh$/.test(path))
    .map(([path = '', ...args]) => [posix.parse(path).name, ...args].join(' '));
  return LINTERS.find(([command]) => calls.some((call) => command.test(call)));
}

/** Once for each step that may have printed it, as a script of the project's may. */
function showsEnd(linter: Linter, steps: readonly Step[], output: string): boolean {
  const mayPrintIt = (step: Step) =>
    linterOf(step) ? linterOf(step) === linter : /lint|check|types/i.test(wordsOf(step).slice(0, 3).join(' '));
  return (output.match(new RegExp(linter[1], 'gm'))?.length ?? 0) >= steps.filter(mayPrintIt).length;
}

/** These drop findings without a word: past a few of each kind, or in what builds on a project that has failed. */
function leavesSomeOut(step: Step, output: string): boolean {
  const [call, { folder }] = [wordsOf(step).join(' '), step];
  if (call.includes('golangci-lint'))
    return !/--max-issues-per-linter[= ]0/.test(call) || !/--max-same-issues[= ]0/.test(call);
  if (!call.includes('clippy')) return /\btsc\b.* (?:-b|--build)\b/.test(call);
  const hasProgram = folder.child('src').has('main.rs', 'bin');
  return /^\[(?:workspace|\[bin)/m.test(folder.text('Cargo.toml')) || (hasProgram && output.includes('(lib)'));
}

/** A linter that we do not know has no summary to look for. Its evidence is that it reports on the project's files. */
function namesFiles(step: Step, lines: readonly string[], root: Folder): boolean {
  if (wordsOf(step).some((word) => BUILDS.test(word)) || lines.some((line) => stopsShort(line.trim()))) return false;
  const isFile = (word: string) => {
    const path = word.startsWith(`${root.path}/`) ? posix.relative(step.folder.path, word) : word;
    return step.folder.open(posix.dirname(path))?.files.includes(posix.basename(path));
  };
  // Make echoes the command, which may name files too.
  const isEcho = (line: string) => isWrapper(line) || line.startsWith(`${step.commands[0]?.path} `);
  return lines.some((line) => !isEcho(line.trim()) && line.match(/[\w@./-]+\.\w+/g)?.some(isFile));
}
