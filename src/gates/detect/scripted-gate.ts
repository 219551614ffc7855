/** Gates that run the project's own script, target or recipe. They are skipped if anything that they reach does harm. */
import { trace } from './calls.ts';
import {
  bestOf,
  type Ecosystem,
  GATE_NAMES,
  type GateName,
  gate,
  nameItInSettings,
  notInstalled,
} from './ecosystem.ts';
import { type Folder, unlessBroken } from './folder.ts';
import { FOLDER_OPTIONS, hasNodeTool, missingModules, PACKAGE_MANAGER, VALUE_OPTIONS } from './packages.ts';
import { pythonEnvironment, ruffFixes } from './python.ts';
import { type Command, operands, optionValue } from './shell.ts';
import { JUSTFILE, readJustfile, readMakefile } from './task-files.ts';

/** The program, a word among its arguments that makes it harmful (none: it always is), and a word that tames it. */
type Rule = [program: RegExp, when?: RegExp, unless?: RegExp];

const ANY = /./;
const CHECK_ONLY = /^--?(check|check-only|diff|dry-run|test|verify-no-changes|lint|version|c)$/;

const HAZARDS: Record<string, Rule[]> = {
  'rewrites files': [
    [ANY, /^--(fix|fix-only|autofix|auto-?correct(-all)?|in-place|write|apply|apply-unsafe)(=true)?$/, /^--diff$/],
    [ANY, /^--(update-?[sS]napshots?|snapshot-update|test-update-snapshots)$/],
    [/^(jest|vitest|ava|playwright)$/, /^(-u|--update)$/],
    [/^(prettier|gofmt|gofumpt|goimports|golines|shfmt|buf|codespell)$/, /^-[a-z]?w[a-z]?$/],
    [/^(clang-format|autopep8|yapf|autoflake|sed|perl)$/, /^-p?i/, /^(\.\/)?(dist|build|out|lib)\//],
    [/^rubocop$/, /^-[aA]$/],
    [/^(black|isort|rustfmt|swiftformat|pyupgrade|sort-package-json|oxfmt|doctoc)$/, undefined, CHECK_ONLY],
    [/^(ruff|cargo|dotnet|deno|gts|dprint|terraform|taplo|golangci-lint|swift)$/, /^(fmt|format|fix)$/, CHECK_ONLY],
    [/^go$/, /^(fmt|fix|generate|tidy|vendor)$/, /^(-diff|-mod|test|vet|build)$/],
    [/^(mvnw?|gradlew?)$/, /spotless:?[aA]pply$|[:a-z][fF]ormat$/],
    [/^vue-cli-service$/, /^lint$/, /^--no-fix$/],
    [/^(lint-staged|pre-commit|prek)$/],
    [/^git$/, /^(add|commit|checkout|restore|reset|stash|clean|pull|submodule)$/, /^(diff|status|log)$/],
  ],
  'keeps watching': [
    [ANY, /^--watch(All|-all)?(=true)?$/, /^(false|--no-watch|--watch(All)?=false|--run)$/],
    [/^(tsc|vue-tsc|mocha|ava|tap|vitest|rollup|webpack|babel|sass|vite|tailwindcss|postcss)$/, /^-w$/],
    [/^(vitest|vite|next|nuxt|astro|tsx|cargo|dotnet|parcel|webpack)$/, /^(watch|dev|serve)$/, /^(build|run|test)$/],
    [/^cypress$/, /^open$/],
    [/^ng$/, /^test$/, /^(--no-watch|--watch=false|false)$/],
    [/^(nodemon|watchexec|onchange|chokidar|entr|ptw|pytest-watch|tsc-watch|webpack-dev-server)$/],
  ],
  // Both write into the folder that the dev server serves from.
  'breaks a running dev server': [[/^(next|nux[ti])$/, /^(build|generate)$/]],
  'installs packages': [
    [/^(pip[\d.]*|pipenv|poetry|pdm|rye|conda|(micro)?mamba)$/, /^(install|sync|add|update|lock)$/, /^(run|--check)$/],
    [/^uv$/, /^(run|sync|add|install|lock|build)$/, /^(--no-sync|--check)$/],
    [/^(uvx|pipx|pnpx|tox|nox|hatch|pip-sync)$/, undefined, /^--version$/],
    [/^python[\d.]*$/, /^(venv|develop|install)$/],
    [/^python[\d.]*$/, /^build$/, /\.py$|^(-n|--no-isolation)$/],
    [/^go$/, /^(get|install|download|[^-].*@(latest|v\d.*))$/],
    [/^(cargo|rustup|gem|bundle|composer|pod|dotnet)$/, /^(b?install|add|update|bootstrap)$/, /^test$/],
    [/^(playwright|lerna)$/, /^(b?install|add|update|bootstrap)$/, /^test$/],
    [/^(apt|apt-get|apk|dnf|yum|brew|choco)$/, /^(install|add)$/],
  ],
  publishes: [[/^(git|docker|cargo|twine|poetry)$/, /^(--)?(push|publish|upload)$/, /^--dry-run$/]],
};
const NPM_VALUE_OPTIONS = new RegExp(`${VALUE_OPTIONS.source}|^-w$`);
const PRINTS = /^(echo|printf|grep|which|type|test|\[)$/;
const PACKAGE_COMMANDS =
  /^(i|install|ci|it|install-test|add|up|update|upgrade|remove|dedupe|link|dlx|publish|version)$/;
const BUILT_IN =
  /^(cd|pushd|popd|echo|printf|exit|export|set|unset|test|true|false|exec|command|type|trap|wait|read|umask|ulimit|time|hash|shopt|del|rd|rmdir|mkdir|copy|call|run|node-gyp)$/;

type Call = Command & { folder: Folder; within: string };
/** `bin` is the folder that `env` puts in front of PATH. */
type Environment = { env?: Record<string, string>; bin?: string };

export function scriptedGate(name: GateName, folder: Folder, run: string, { env, bin }: Environment) {
  const runs: Call[] = [];
  function whyNot() {
    for (const step of trace(run, folder)) runs.push(...step.commands.map((command) => ({ ...step, ...command })));
    const harmful = runs.find(hazardOf);
    if (harmful) return `${harmful.within} runs ${hazardOf(harmful)}: ${nameItInSettings(name)}`;
    const unready = runs.find(whyUnready);
    if (unready) return whyUnready(unready);
    const missing = runs.find((call) => isMissing(call, bin));
    return missing && notInstalled(missing.program, `install it, since ${missing.within} runs it`);
  }
  return { ...gate(name, folder, run, unlessBroken(whyNot, String), env), runs };
}

/** Why a command is no gate, such as "`eslint --fix`, which rewrites files". It quotes no other argument. */
function hazardOf({ program, args, folder }: Call): string | undefined {
  if (PRINTS.test(program)) return undefined;
  const given = (pattern: RegExp) => args.find((word) => pattern.test(word));
  for (const [harm, rules] of Object.entries(HAZARDS)) {
    for (const [name, when, unless] of rules) {
      if (!name.test(program) || (unless && given(unless))) continue;
      if (!when || given(when)) return `\`${when ? `${program} ${given(when)}` : program}\`, which ${harm}`;
    }
  }
  const [first = '', second] = operands(args, program === 'npm' ? NPM_VALUE_OPTIONS : VALUE_OPTIONS);
  if (PACKAGE_MANAGER.test(program)) {
    if (PACKAGE_COMMANDS.test(first)) return `\`${program} ${first}\`, which installs or publishes packages`;
    if (first === 'audit' && second === 'fix') return `\`${program} audit fix\`, which installs packages`;
    if (program === 'yarn' && !first && !given(/^(-v|--version)$/)) return '`yarn`, which installs packages';
  }
  const tool = /^(npx|bunx)$/.test(program) ? first : /^(npm|bun) (exec|x)$/.test(`${program} ${first}`) && second;
  if (tool && !given(/^--no(-install)?$/) && !hasNodeTool(folder, tool))
    return `\`${program} ${tool}\`, which installs a package that node_modules lacks`;
  const fixes = program === 'ruff' && !given(/^(format|--no-fix|--diff|--version)$/) && ruffFixes(folder);
  return fixes ? '`ruff`, which rewrites files since its settings have `fix = true`' : undefined;
}

/** A make target, or another package's script, may lead to a package that could not be a gate itself. */
function whyUnready({ program, args, folder, within }: Call): string | undefined {
  if (program === 'echo' && args[0] === 'Error: no test specified')
    return `${within} is a placeholder: give it a real command`;
  if (!PACKAGE_MANAGER.test(program)) return undefined;
  return missingModules(folder.open(optionValue(args, FOLDER_OPTIONS) ?? '.') ?? folder, program);
}

function isMissing({ program, certain, folder }: Call, bin?: string): boolean {
  const isLookedUp = certain && /^[a-z][\w+-]*$/.test(program) && !BUILT_IN.test(program);
  return isLookedUp && !folder.hasProgram(program, bin) && !hasNodeTool(folder, program);
}

/** The usual name first, then those that projects give to the form that only checks. */
const TASKS = {
  build: ['build'],
  lint: ['lint', 'lint-check', 'check-lint', 'lint-ci'],
  test: ['test', 'tests', 'test-ci', 'test-unit', 'unit-test'],
};

function taskGates(command: string, folder: Folder, canRun: (task: string) => boolean | undefined, tasks = TASKS) {
  const gateOf = (name: GateName, task: string) =>
    scriptedGate(name, folder, `${command} ${task}`, pythonEnvironment(folder));
  return GATE_NAMES.flatMap((name) => bestOf(tasks[name].filter(canRun).map((task) => gateOf(name, task))));
}

/** These serve any language, and are weighed against the language's own commands in the same folder. */
export const TASK_RUNNERS: Ecosystem[] = [
  {
    usualTest: 'just test',
    manifest: JUSTFILE,
    gates(folder) {
      const { recipes } = readJustfile(folder);
      return taskGates('just', folder, (name) => recipes.has(name) && !recipes.get(name)?.needsInput);
    },
  },
  {
    usualTest: 'make test',
    manifest: /^(GNUmakefile|[mM]akefile)$/,
    gates(folder) {
      const { rulesOf } = readMakefile(folder);
      const doesWork = (target: string) =>
        rulesOf(target).some(({ scripts, needs }) => scripts.length + needs.length > 0);
      // GNU's names. Elsewhere `all` and `check` often mean "run everything", which would run the other gates twice.
      const unlessItRuns = (target: string, others: RegExp) =>
        rulesOf(target).some(({ needs }) => others.test(needs.join())) ? [] : [target];
      const build = [...TASKS.build, ...unlessItRuns('all', /test|lint|check|fmt|format/)];
      const test = [...TASKS.test, ...unlessItRuns('check', /lint|fmt|format/)];
      return taskGates('make -k', folder, doesWork, { ...TASKS, build, test });
    },
  },
];
