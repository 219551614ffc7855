/** `tribunal init`. What it writes gets committed, so it names no path of this machine. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, sep } from 'node:path';
import type { Repo } from '../change/git.ts';
import { HOST_NAMES } from '../config/hosts.ts';
import { type Config, loadConfig } from '../config/load.ts';
import type { CommandGate } from '../gates/gate.ts';
import { projectGates } from '../gates/plan.ts';
import { defaultHost } from '../pipeline/request.ts';
import { oneLine } from '../report/plain.ts';
import { offerBackends } from '../seats/backends/programs.ts';
import { resolvePanel } from '../seats/panel.ts';
import { UsageError } from '../system/errors.ts';
import { pluginPath } from '../system/plugin-root.ts';
import { groupBy, unique } from '../text/collections.ts';
import { SETTINGS_FILES } from '../text/file-kinds.ts';
import { asLines } from '../text/join.ts';
import { gateLabel } from '../text/words.ts';
import { writeUserFile } from './write-file.ts';

const SCHEMA = './node_modules/tribunal/schemas/settings.schema.json';
const WORKFLOWS = ['.github/workflows/review.yml', '.github/workflows/review-comments.yml'];
const MAX_GATES_LISTED = 30;

const PYTHON = 'uses: actions/setup-python@v6';
const withPip = (args: string) => [PYTHON, `run: pip install ${args}`];
/** For each language, the steps of the first file that is there. The tools of the others fetch what they need. */
const INSTALLS: Record<string, string[]>[] = [
  {
    'pnpm-lock.yaml': ['run: npm install -g pnpm && pnpm install --frozen-lockfile'],
    'yarn.lock': ['run: corepack enable && yarn install --frozen-lockfile'],
    'bun.lock': ['run: npm install -g bun && bun install --frozen-lockfile'],
    'bun.lockb': ['run: npm install -g bun && bun install --frozen-lockfile'],
    'package-lock.json': ['run: npm ci'],
    'package.json': ['run: npm install --no-package-lock'],
  },
  {
    'uv.lock': ['run: pipx install uv && uv sync --locked'],
    'poetry.lock': ['run: pipx install poetry && poetry install'],
    Pipfile: ['run: pipx install pipenv && pipenv install --dev'],
    'requirements-dev.txt': withPip('pytest -r requirements-dev.txt'),
    'requirements.txt': withPip('pytest -r requirements.txt'),
    'pyproject.toml': withPip('pytest -e .'),
    'setup.py': withPip('pytest -e .'),
  },
  { 'go.mod': ['run: go mod download'] },
  { 'Cargo.toml': ['run: cargo fetch'] },
];

export function init(repo: Repo, { ci }: { ci?: boolean } = {}): string {
  const has = (...path: string[]) => existsSync(join(repo.root, ...path));
  const create = (name: string, text: string) => {
    writeUserFile(join(repo.root, name), text, 'wx');
    return oneLine(join(repo.root, name));
  };
  const existing = (ci ? WORKFLOWS : SETTINGS_FILES).find((name) => has(name));
  if (existing) throw new UsageError(`${existing} is already there and was left alone. Edit it, or delete it first.`);
  const config = loadConfig(repo);
  const gates = projectGates(repo, config);
  if (ci) {
    const files = WORKFLOWS.map((name) => create(name, workflow(name, installSteps(gates, has))));
    return `Wrote ${files.join(' and ')}. Before you commit them:
  1. In place of OWNER/tribunal@main, put the repository that you have Tribunal from, and a commit of it.
  2. Add the secret ANTHROPIC_API_KEY to this repository.
  3. Check that the job \`gates\` installs all that your build, lint and tests need.
To only advise at first, set \`fail-on: never\` in both of its jobs. Later, require the check \`review\`.`;
  }
  const isPortable = ({ run, skip = '' }: CommandGate) =>
    [repo.root, homedir()].every((dir) => !(run + skip).includes(dir + sep));
  const forEditors = has(SCHEMA) && `# yaml-language-server: $schema=${SCHEMA}`;
  const file = create(SETTINGS_FILES[0], asLines(forEditors, settingsTemplate(gates.filter(isPortable), config)));
  const offers = offerBackends(resolvePanel(defaultHost(), config));
  return asLines(`Wrote ${file}. It is all comments, so nothing changes until you edit it.`, offers);
}

function workflow(path: string, install: string): string {
  const example = readFileSync(pluginPath('examples', basename(path)), 'utf8');
  return example.replace(/^# Copy to .*\r?\n/, '').replace(/^ +- run: npm ci\r?\n/m, () => install);
}

/** For the root, and for each folder with gates whose language the root does not install. */
function installSteps(gates: readonly CommandGate[], has: (dir: string, file: string) => boolean): string {
  const dirs = unique(gates.map(({ dir }) => dir));
  return INSTALLS.map((byFile) => {
    const stepsIn = (dir: string) => {
      const [, steps = []] = Object.entries(byFile).find(([file]) => has(dir, file)) ?? [];
      const place = dir === '.' ? '' : `        working-directory: ${JSON.stringify(dir)}\n`;
      return steps.map((step) => `      - ${step}\n${step === PYTHON ? '' : place}`).join('');
    };
    return stepsIn('.') || dirs.map(stepsIn).join('');
  }).join('');
}

function settingsTemplate(gates: readonly CommandGate[], defaults: Config): string {
  return `## Tribunal's settings. All are optional: take away a single # to use one.

## Gates pass before any model is called. Left unnamed, build, lint and test are detected from
## the manifest nearest to each changed file. A gate named here always runs, from the root.
## \`false\` turns one off, and \`{ run: COMMAND, timeout: SECONDS }\` gives it more time.
# gates:
${gateLines(gates)}

## The reviewers and triage. In a list of models, the next is asked when one is unavailable.
## \`false\` removes a reviewer, \`{ via: codex }\` has another program called for it, and with
## \`{ paths: ["db/**"] }\` it is called only when those files change.
# panel:
${seatLines(defaults)}

## When an agent's stop starts a review: changes, plans or off.
# auto: ${defaults.auto}

## Whether blockers go to the agent at once (auto), or wait for /tribunal:fix (ask).
# fix: auto

## Unplanned changes of fewer lines wait for more.
# minLines: ${defaults.minLines}

## The most reviews of one task.
# rounds: ${defaults.rounds}

## Limits on spending, such as { usd: 2, usdPerDay: 20, tokens: 400000 }. usd and tokens are for one review.
# budget: {}

## Files that no reviewer reads, such as "vendor/**".
# ignore: []
`;
}

function gateLines(gates: readonly CommandGate[]): string {
  if (gates.length === 0) return '##  None was detected. One of your own looks like `test: make check`.';
  const lines = gates.slice(0, MAX_GATES_LISTED).map(({ name, run, dir, env = {}, skip }) => {
    const isOnly = gates.filter((other) => other.name === name).length === 1;
    // Named in the settings, any other would run where or when it should not, or put the packages' own gates aside.
    if (isOnly && dir === '.' && !skip && Object.keys(env).length === 0) return `#   ${name}: ${JSON.stringify(run)}`;
    const label = gateLabel({ name, command: run, dir: dir === '.' ? undefined : dir });
    return `##  ${oneLine(`Detected: the ${label}${skip ? `, skipped: ${skip}` : ''}.`)}`;
  });
  return asLines(lines, gates.length > lines.length && '##  `tribunal doctor` lists the rest.');
}

/** Models are given by host, since one settings file serves them all. */
function seatLines(config: Config): string {
  const seats = HOST_NAMES.flatMap((host) => resolvePanel(host, config).map((seat) => ({ ...seat, host })));
  const lines = [...groupBy(seats, ({ name }) => name)].map(([name, ofHosts]) => {
    const models = ofHosts.map(({ host, models }) => `${host}: [${models.join(', ')}]`);
    return `#   ${name}: { model: { ${models.join(', ')} } }`;
  });
  return asLines(lines);
}
