/** Follows a gate's command through package scripts, make targets, just recipes and shell scripts. */
import { type Folder, ManifestError, reachable, unlessBroken } from './folder.ts';
import * as packages from './packages.ts';
import { type Command, operands, optionValue, splitPipelines } from './shell.ts';
import { JUSTFILE, readJustfile, readMakefile } from './task-files.ts';

const FANS_OUT = /^(-r|--recursive|-F|--filter(=.*)?|-ws?|--workspaces?(=.*)?|workspaces?)$/;
const MAX_SCRIPTS = 5000;
const MAX_DEPTH = 30;

/** A package script, make target, just recipe or shell script that a command starts. */
interface Task {
  /** For messages, such as "the `prelint` script". */
  label: string;
  folder: Folder;
  /** Each runs in a shell of its own. */
  scripts: string[];
  /** Whether it is sure to run, with the gate's PATH. */
  certain?: boolean;
  /** A package's `pre` or `post` script. */
  isHook?: boolean;
  /** Those of its Makefile, with references left in. */
  variables?: ReadonlyMap<string, string>;
  /** A make target that waits for no other. */
  loneTarget?: string;
}

/** One pipeline of `script`, which belongs to the task labelled `within`. The steps of its `tasks` follow it. */
export type Step = { commands: Command[]; folder: Folder; within: string; script: string; tasks: Task[] };

/** Every pipeline that `run` may lead to. Throws a `ManifestError` if a script cannot be read. */
export function trace(run: string, start: Folder): Step[] {
  const seen = new Set<string>();
  function* follow(script: string, { folder, label, certain = false }: Task, depth: number): Generator<Step> {
    const key = `${folder.dir}\0${script}`;
    if (seen.has(key)) return;
    if (seen.add(key).size > MAX_SCRIPTS || depth > MAX_DEPTH)
      throw new ManifestError('it calls too many scripts to follow: name the gate in .tribunal.yaml');
    for (const commands of splitPipelines(script, certain)) {
      const step: Step = { commands, folder, within: label, script, tasks: [] };
      yield step;
      for (const command of commands) {
        // Scripts often begin with `cd "$(dirname "$0")/.."`, which leads back to where they were called.
        const [target = '$HOME'] = command.args;
        if (command.program === 'cd' && !target.includes('$')) folder = folder.open(target) ?? folder;
        for (const task of tasksCalledBy(command, folder)) {
          step.tasks.push(task);
          const called = { ...task, certain: task.certain && command.certain };
          for (const each of task.scripts) yield* follow(each, called, depth + 1);
        }
      }
    }
  }
  return [...follow(run, { label: 'the gate', folder: start, scripts: [run], certain: true }, 0)];
}

function tasksCalledBy({ program, path, args }: Command, folder: Folder): Task[] {
  const inline = (script: string) =>
    script.startsWith('-') ? [] : [{ label: 'a shell command', folder, scripts: [script] }];
  const isManager = packages.PACKAGE_MANAGER.test(program);
  const fansOut = isManager && beforeDashes(args).some((word) => FANS_OUT.test(word));
  if (fansOut || /^(turbo|lerna|nx|wsrun)$/.test(program)) return workspaceScripts(args, folder);
  if (isManager || (program === 'node' && args.includes('--run'))) return packageScript(args, folder);
  if (/^(run-[sp]|npm-run-all2?)$/.test(program)) return args.flatMap((task) => scriptsMatching(task, folder));
  if (/^(concurrently|conc)$/.test(program)) {
    return args.flatMap((word) => {
      const shorthand = /^(?:npm|pnpm|yarn|bun|node):(.*)/.exec(word)?.[1];
      return shorthand ? scriptsMatching(shorthand, folder) : inline(word);
    });
  }
  if (/^g?make$/.test(program)) return makeTargets(args, folder);
  if (program === 'just') return justRecipes(args, folder);
  if (/^((ba|z|da)?sh|cross-env-shell)$/.test(program)) return args.flatMap(inline);
  // What is too large to read is a binary.
  const text = /\.sh$|\/[\w-]+$/.test(path) && folder.folderOf(path) && unlessBroken(() => folder.text(path));
  const isShell = typeof text === 'string' && (path.endsWith('.sh') || /^#!.*\b(ba|z|da)?sh\b/.test(text));
  return isShell ? [{ label: path, folder, scripts: [text] }] : [];
}

const beforeDashes = (args: string[]) => (args.includes('--') ? args.slice(0, args.indexOf('--')) : args);

function packageScript(args: string[], from: Folder): Task[] {
  const folder = from
    .open(optionValue(beforeDashes(args), packages.FOLDER_OPTIONS) ?? '.')
    ?.nearestWith('package.json');
  const name = operands(args, packages.VALUE_OPTIONS).find((word) => !/^run(-script)?$/.test(word));
  if (!folder || !name) return [];
  // pnpm takes a regular expression. Its literal start selects at least as much, and cannot take for ever.
  const literalStart = /^\/\^?([\w:-]*).*\/$/.exec(name)?.[1];
  if (literalStart !== undefined) return scriptsWhere(folder, (script) => script.includes(literalStart));
  const passedOn = args.slice(args.indexOf(name) + 1).filter((word) => word !== '--');
  return scriptsWhere(folder, (script) => script === (name === 't' ? 'test' : name), passedOn);
}

/** Each with its hooks. */
function scriptsWhere(folder: Folder, selects: (name: string) => boolean, passedOn: string[] = []): Task[] {
  const { scripts } = packages.readPackage(folder);
  const words = passedOn.map((word) => (/^[\w=:./-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
  const task = (name: string, isHook: boolean) => {
    const script = `${scripts.get(name)}${isHook ? '' : ` ${words}`}`;
    return scripts.has(name)
      ? [{ label: `the \`${name}\` script`, folder, scripts: [script], certain: true, isHook }]
      : [];
  };
  const names = [...scripts.keys()].filter(selects);
  return names.flatMap((name) => [...task(`pre${name}`, true), ...task(name, false), ...task(`post${name}`, true)]);
}

/** `lint:*` stops at the next colon, `lint:**` does not, and `lint:*(!fix)` leaves one out. */
function scriptsMatching(task: string, folder: Folder): Task[] {
  const [pattern = '', ...passedOn] = task.split(' ');
  const [, start = '', stars, omitted, end = ''] = /^([^*]*)(\*+)(?:\(!(.*)\))?([^*]*)/.exec(pattern) ?? [];
  const fits = (name: string) =>
    name.startsWith(start) &&
    name.endsWith(end) &&
    !(omitted && name.includes(omitted)) &&
    (stars !== '*' || !name.slice(start.length, name.length - end.length).includes(':'));
  return scriptsWhere(folder, stars ? fits : (name) => name === pattern, passedOn);
}

/** Filters are a language of their own, so all packages are taken to run unless some are plainly named. */
function workspaceScripts(args: string[], from: Folder): Task[] {
  const root = packages.workspaceRootOf(from) ?? from;
  const words = args.flatMap((word) => word.split(/[=,]/));
  const all = packages.workspacePackages(root);
  const named = all.filter((one) =>
    words.some((word) => word === packages.readPackage(one).name || root.open(word) === one),
  );
  // To pnpm, `-w` means the workspace's root.
  const unnamed = args.includes('-w') ? [root] : all;
  return (named.length > 0 ? named : unnamed)
    .flatMap((folder) => scriptsWhere(folder, (name) => words.includes(name)))
    .map((task) => ({ ...task, label: `${task.label} in ${task.folder.dir}`, certain: false }));
}

function makeTargets(args: string[], from: Folder): Task[] {
  const folder = from.open(optionValue(args, /^(-C|--directory)$/) ?? '.');
  if (!folder) return [];
  const { rulesFor, variables, defaultGoal } = readMakefile(folder, optionValue(args, /^(-f|--file)$/));
  const goals = operands(args, /^(-[Cf]|--directory|--file)$/).filter((word) => !/=|^\d+$/.test(word));
  const needsOf = (target: string) => rulesFor(target).flatMap(({ needs }) => needs);
  const tasks = new Map<string[], Task>();
  for (const target of reachable(goals.length > 0 ? goals : [defaultGoal], needsOf)) {
    // A target that is a file may be up to date.
    const certain = !variables.has('PATH') && !/[./]/.test(target) && !folder.files.includes(target);
    const loneTarget = needsOf(target).length === 0 ? target : undefined;
    for (const { scripts } of rulesFor(target).filter((rule) => !tasks.has(rule.scripts)))
      tasks.set(scripts, { label: `the \`${target}\` target`, folder, scripts, certain, variables, loneTarget });
  }
  return [...tasks.values()];
}

function justRecipes(args: string[], from: Folder): Task[] {
  const folder = from.lineage.find((above) => above.named(JUSTFILE).length > 0) ?? from;
  const { recipes, setsPath } = readJustfile(folder);
  return reachable(args, (name) => recipes.get(name)?.needs ?? []).flatMap((name) => {
    const lines = recipes.get(name)?.lines;
    if (!lines) return [];
    const isProgram = lines[0]?.startsWith('#!');
    const scripts = isProgram ? [lines.join('\n')] : lines;
    return { label: `the \`${name}\` recipe`, folder, scripts, certain: !setsPath && !isProgram };
  });
}
