import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { namesIn } from '../../change/disk.ts';
import { type Candidate, type Ecosystem, gate, notInstalled, placeIn, tablesIn, WAY_UP } from './ecosystem.ts';
import { type Folder, holdsProgram, perFolder, unlessBroken } from './folder.ts';

const { env, platform } = process;
const MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|(tox|pytest)\.ini|\.?ruff\.toml|Pipfile|manage\.py|requirements.*\.txt)$/;
/** `--maxfail=0` undoes a `-x` in the project's settings. */
const PYTEST = 'pytest --maxfail=0 --continue-on-collection-errors';
const TEST_FILE = /^test.*\.py$|_test\.py$/;
const MAX_TEST_DEPTH = 3;
const INSTALL_COMMANDS = [
  ['uv.lock', 'uv sync'],
  ['poetry.lock', 'poetry install'],
  ['pdm.lock', 'pdm install'],
  ['Pipfile', 'pipenv install --dev'],
] as const;

type Ruff = { fix?: unknown; 'fix-only'?: unknown };
type Pyproject = { project?: { name?: unknown }; tool?: { ruff?: Ruff } };
const pyproject = (folder: Folder): Pyproject => folder.toml('pyproject.toml');

export const PYTHON: Ecosystem = {
  usualTest: 'pytest',
  manifest: MANIFEST,
  owns: /\.(py[ix]?|ipynb)$|^(uv|poetry|pdm|Pipfile)\.lock$/,
  programs: /^(python[\d.]*|pytest|ruff|flake8|mypy|uv|poetry|tox)$/,
  /** A package with no tests of its own is tested by the project around it. */
  gates(folder) {
    const own = ownGates(folder);
    const isTest = ({ name }: Candidate) => name === 'test';
    const around = folder.parent?.lineage.find((above) => above.named(MANIFEST).length > 0);
    return around && own.length > 0 && !own.some(isTest) ? [...own, ...PYTHON.gates(around).filter(isTest)] : own;
  },
  /** As uv, Poetry and pip write them: by path, or by the name of another project here. */
  needs(projects) {
    const spelling = (name: unknown) => `${name}`.toLowerCase().replace(/[-_.]+/g, '-');
    const byName = new Map(projects.map((each) => [spelling(unlessBroken(() => pyproject(each).project?.name)), each]));
    const requiredIn = (list: unknown[]) => list.map((entry) => typeof entry === 'string' && entry.split(/[^\w.-]/)[0]);
    return (project) => {
      const paths = project.named(/^requirements.*\.txt$/).flatMap((name) => project.text(name).match(WAY_UP) ?? []);
      const tables = tablesIn(pyproject(project));
      const names = tables.flatMap(([key, table]) => (Array.isArray(table) ? requiredIn(table) : key));
      const named = names.map((name) => byName.get(spelling(name))).filter((other) => other !== project);
      const placed = tables.map(([, table]) => placeIn(project, table));
      return { uses: [...named, ...placed, ...paths.map((path) => project.open(path))] };
    };
  },
};

function ownGates(folder: Folder): Candidate[] {
  // `app/setup.py` is a module, and `tests/requirements.txt` belongs to the project above.
  const isInner = folder.has('__init__.py') || /(^|\/)(tests?|docs?)$/.test(folder.dir);
  if (isInner && folder.parent && !folder.has('pyproject.toml')) return [];
  const tests = findTests(folder);
  const manifests = folder.named(MANIFEST);
  // A list of requirements with no tests beside it is no project.
  if (!tests && manifests.every((name) => name.startsWith('requirements'))) return [];

  const ruff = ruffSettings(folder);
  const { env, bin } = pythonEnvironment(folder);
  const text = manifests.map(folder.text).join('\n');
  const uses = (tool: string) => new RegExp(`\\b${tool}\\b`).test(text) || holdsProgram(bin, tool);
  const gates: Candidate[] = [];
  const add = (name: 'lint' | 'test', run: string) => {
    const [tool = ''] = run.split(' ');
    // A test runner from outside the environment would not find the project's dependencies.
    const isFound =
      name === 'test' && (bin || isManaged(folder)) ? holdsProgram(bin, tool) : folder.hasProgram(tool, bin);
    gates.push(gate(name, folder, run, isFound ? undefined : notInstalled(tool, remedy(folder, tool)), env));
  };

  const hasFlake8 = folder.has('.flake8') || /^\[flake8\]/m.test(text);
  const ruffCheck = `ruff check --no-fix${ruff?.['fix-only'] ? ' --no-fix-only' : ''} .`;
  if (ruff || (!hasFlake8 && uses('ruff'))) add('lint', ruffCheck);
  else if (hasFlake8 || uses('flake8')) add('lint', `flake8${bin ? ' --extend-exclude=.venv,venv' : ''}`);

  const python = bin || !folder.hasProgram('python3') ? 'python' : 'python3';
  const hasPytestSettings = folder.has('pytest.ini') || /^\[(tool[.:])?pytest\b/m.test(text);
  if (hasPytestSettings || (tests && uses('pytest'))) add('test', PYTEST);
  else if (tests && folder.has('manage.py')) add('test', `${python} manage.py test`);
  else if (tests) add('test', unittestCommand(python, folder, tests) ?? PYTEST);
  return gates;
}

/** The nearest settings, in ruff's own order. */
function ruffSettings(folder: Folder): Ruff | undefined {
  const inPyproject = pyproject(folder).tool?.ruff;
  const file = ['.ruff.toml', 'ruff.toml'].find((name) => folder.has(name));
  return file ? folder.toml(file) : (inPyproject ?? (folder.parent && ruffSettings(folder.parent)));
}

export const ruffFixes = (folder: Folder) => Boolean(ruffSettings(folder)?.fix || ruffSettings(folder)?.['fix-only']);

/** The first folder with a test file. With none, pytest would exit 5 and fail the gate. */
function findTests(folder: Folder, depth = MAX_TEST_DEPTH): Folder | undefined {
  if (folder.named(TEST_FILE).length > 0) return folder;
  for (const name of folder.subfolders.filter((each) => depth > 0 && !each.startsWith('.'))) {
    const found = folder.child(name).mayHoldProject && findTests(folder.child(name), depth - 1);
    if (found) return found;
  }
  return undefined;
}

/** Only if the tests are written for `unittest`, and lie where it can find them. */
function unittestCommand(python: string, folder: Folder, tests: Folder): string | undefined {
  const texts = tests.named(TEST_FILE).map((name) => (name.startsWith('test') ? tests.text(name) : ''));
  if (!texts.every((text) => /\bunittest\b|TestCase\b/.test(text)) || !/TestCase\b/.test(texts.join()))
    return undefined;
  const isPackage = tests.lineage.slice(0, tests.lineage.indexOf(folder)).every((each) => each.has('__init__.py'));
  const start = isPackage ? '.' : ['tests', 'test'].find((name) => folder.child(name) === tests);
  return start && `${python} -m unittest discover -s ${start}`;
}

function remedy(folder: Folder, tool: string): string {
  if (tool.startsWith('python') && !isManaged(folder)) return 'install Python';
  const usual = isManaged(folder) ? 'poetry install' : `pip install ${tool}`;
  const command = INSTALL_COMMANDS.find(([lock]) => folder.nearestWith(lock))?.[1] ?? usual;
  return `run \`${command}\`, and keep the environment in .venv or activate it`;
}

/** What a gate needs to use the project's environment, here and in a copy. Asking a tool could load the change's plugins. */
export const pythonEnvironment = perFolder((folder) => {
  const inProject = folder.lineage.flatMap(({ path }) => [join(path, '.venv'), join(path, 'venv')]);
  const venvs = [...inProject, ...managersOf(folder).flatMap(environmentsOf)];
  const bin = venvs.flatMap((venv) => [join(venv, 'bin'), join(venv, 'Scripts')]).find(existsSync);
  if (!bin && folder.named(MANIFEST).length === 0) return {};
  const isSrcLayout = folder.has('src') && folder.child('src').named(/\.py$/).length === 0;
  // Relative and first: an editable install points at this checkout, so a copy of the base would test the change.
  const PYTHONPATH = [isSrcLayout && 'src', '.', env.PYTHONPATH].filter(Boolean).join(delimiter);
  const PATH = [bin, env.PATH].filter(Boolean).join(delimiter);
  return { bin, env: { PYTHONDONTWRITEBYTECODE: '1', PYTHONPATH, ...(bin && { PATH }) } };
});

/** Poetry and Pipenv keep an environment in a `home` outside the project, under a name that holds a hash of `path`. */
function managersOf(folder: Folder): { home: string; path: string }[] {
  const isConda = env.CONDA_PREFIX && env.CONDA_DEFAULT_ENV !== 'base';
  if (env.VIRTUAL_ENV || isConda || env.POETRY_VIRTUALENVS_CREATE === 'false') return [];
  const isWindows = platform === 'win32';
  const poetry = env.POETRY_VIRTUALENVS_PATH ?? join(env.POETRY_CACHE_DIR ?? poetryCache(), 'virtualenvs');
  const data = env.XDG_DATA_HOME ?? join(homedir(), '.local/share');
  const pipenv = env.WORKON_HOME ?? (isWindows ? join(homedir(), '.virtualenvs') : join(data, 'virtualenvs'));
  return folder.lineage.flatMap((above) => {
    // A project of the base may be gone from the checkout.
    const path = join(realpathSync(folder.root.path), above.dir);
    const usesPoetry = above.has('poetry.lock') || /^\[tool\.poetry[\].]/m.test(above.text('pyproject.toml'));
    const poetryPath = isWindows ? path.toLowerCase() : path;
    const managers = usesPoetry ? [{ home: poetry, path: poetryPath }] : [];
    return above.has('Pipfile') ? [...managers, { home: pipenv, path: join(path, 'Pipfile') }] : managers;
  });
}

const isManaged = (folder: Folder) => managersOf(folder).length > 0;

function poetryCache(): string {
  if (platform === 'win32') return join(env.LOCALAPPDATA ?? homedir(), 'pypoetry/Cache');
  if (platform === 'darwin') return join(homedir(), 'Library/Caches/pypoetry');
  return join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'pypoetry');
}

/** That of the latest Python comes first. */
function environmentsOf({ home, path }: { home: string; path: string }): string[] {
  const hash = createHash('sha256').update(path).digest('base64url').slice(0, 8);
  const names = namesIn(home).filter((name) => name.includes(`-${hash}`));
  return names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })).map((name) => join(home, name));
}
