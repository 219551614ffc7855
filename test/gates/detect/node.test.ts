import { describe, expect, it } from 'vitest';
import { type Files, PROGRAM, project } from './project.ts';

const TOOLS =
  'npm pnpm yarn bun node npx tsc eslint prettier jest vitest run-s npm-run-all concurrently turbo cross-env';
const ALL = { build: 'tsc', lint: 'eslint .', test: 'jest' };
const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';

const withScripts = (scripts: object, files: Files = {}) => project({ 'package.json': { scripts }, ...files }, TOOLS);

describe('a Node project', () => {
  it('gets build, lint and test in that order', async () => {
    expect(await withScripts(ALL).gates('src/a.js', 'src/b.js')).toEqual([
      { name: 'build', run: 'npm run build', dir: '.', origin: 'detected' },
      { name: 'lint', run: 'npm run lint', dir: '.', origin: 'detected' },
      { name: 'test', run: 'npm test', dir: '.', origin: 'detected' },
    ]);
  });

  it.each([
    ['package-lock.json', 'npm test'],
    ['pnpm-lock.yaml', 'pnpm test'],
    ['yarn.lock', 'yarn test'],
    ['bun.lock', 'bun run test'],
  ])('with %s runs `%s`', async (lock, run) => {
    expect(await withScripts({ test: 'jest' }, { [lock]: '' }).commands()).toEqual([`.: ${run}`]);
  });

  it('goes by the lock file when `packageManager` names none that is known', async () => {
    const files = { 'package.json': { packageManager: 'other@1', scripts: { test: 'jest' } }, 'yarn.lock': '' };
    expect(await project(files, TOOLS).commands()).toEqual(['.: yarn test']);
  });

  it('reads the same with a byte order mark and CRLF', async () => {
    const text = '\uFEFF{\r\n"packageManager": "pnpm@10.0.0",\r\n"scripts": {"test": "jest"}\r\n}\r\n';
    expect(await project({ 'package.json': text }, TOOLS).commands()).toEqual(['.: pnpm test']);
  });

  it('runs bare vitest with CI set and no stdin, so that it ends', async () => {
    const vitest = `${PROGRAM}[ -n "$CI" ] && ! read line && echo once`;
    const files = { 'package.json': { scripts: { test: 'vitest' } }, 'node_modules/.bin/vitest': vitest };
    const result = await project(files, '', ['node', 'npm', 'sh']).run('test');
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('once') });
  });

  it.each([PLACEHOLDER, "echo 'no tests yet'", 'echo TODO; exit 1'])('skips the placeholder `%s`', async (test) => {
    expect(await withScripts({ test }).skipOf('test')).toContain('placeholder');
  });

  it('names the install command when node_modules is missing', async () => {
    const files = { 'package.json': { scripts: ALL, devDependencies: { jest: '1' } }, 'yarn.lock': '' };
    expect(await project(files, TOOLS).skipOf('test')).toBe('node_modules is missing: run `yarn install`');
    expect(await project({ ...files, '.pnp.cjs': '' }, 'yarn').skipOf('test')).toBeUndefined();
  });

  it('skips a gate whose package manager or tool is not installed', async () => {
    const files = { 'package.json': { scripts: ALL } };
    expect(await project(files, 'jest').skipOf('test')).toContain('npm is not installed');
    expect(await project(files, 'npm').skipOf('test')).toContain('jest is not installed');
  });
});

describe('a script that does more than check', () => {
  it.each<[string, object, string]>([
    ['eslint . --fix', {}, 'rewrites'],
    ['eslint . && prettier -w .', {}, 'rewrites'],
    ['cross-env A=1 ./node_modules/.bin/jest -u', {}, 'rewrites'],
    ['npm run js -- --fix', { js: 'eslint .' }, 'rewrites'],
    ['npm run -s js -- -w', { js: 'tsc' }, 'watching'],
    ['eslint .', { postlint: 'yarn format', format: 'prettier --write .' }, 'rewrites'],
    ['run-s lint:*', { 'lint:js': 'eslint .', 'lint:fix': 'eslint --fix .' }, 'rewrites'],
    ['npm-run-all -p a "b --fix"', { a: 'tsc', b: 'eslint .' }, 'rewrites'],
    ['concurrently "npm:lint:*"', { 'lint:types': 'tsc --watch' }, 'watching'],
    ['pnpm run "/^lint:.*/"', { 'lint:js': 'eslint --fix' }, 'rewrites'],
    ['turbo run a#b && eslint --fix', {}, 'rewrites'],
    ['sh -c "eslint --fix ."', {}, 'rewrites'],
    ['vue-cli-service lint', {}, 'rewrites'],
    ['jest --watchAll', {}, 'watching'],
    ['vitest watch', {}, 'watching'],
    ['tsc', { prelint: 'npm ci' }, 'installs'],
    ['cd web && yarn --frozen-lockfile && tsc', {}, 'installs'],
    ['npm -w web install', {}, 'installs'],
    ['npx -y some-linter', {}, 'installs'],
    ['pnpm dlx some-linter', {}, 'installs'],
  ])('is skipped: %s %j', async (lint, others, harm) => {
    expect(await withScripts({ lint, ...others }).skipOf('lint')).toContain(harm);
  });

  it.each<[string, object]>([
    ['eslint . --fix-dry-run && prettier --check .', {}],
    ['jest -w 2 --watchAll=false', {}],
    ['eslint . || echo "try npm run lint -- --fix, or npm install"', {}],
    ['run-s lint:*', { 'lint:js': 'eslint .', 'lint:js:fix': 'eslint --fix .' }],
    ['npx local-tool', {}],
    ['npm run again', { again: 'npm run lint' }],
    ['eslint "${" \'', {}],
  ])('is not confused with: %s', async (lint, others) => {
    const { skipOf } = withScripts({ lint, ...others }, { 'node_modules/.bin/local-tool': PROGRAM });
    expect(await skipOf('lint')).toBeUndefined();
  });

  it('is followed into a shell script', async () => {
    const { skipOf } = withScripts({ lint: './bin/lint' }, { 'bin/lint': `${PROGRAM}set -e\neslint \\\n  --fix .\n` });
    expect(await skipOf('lint')).toContain('./bin/lint runs `eslint --fix`');
  });

  it('gives way to its checking form', async () => {
    const scripts = { lint: 'eslint --fix', 'lint:check': 'eslint', test: 'jest --watch', 'test:ci': 'jest' };
    expect(await withScripts(scripts).commands()).toEqual(['.: npm run lint:check', '.: npm run test:ci']);
  });

  it('is skipped when it calls itself with ever more arguments', async () => {
    expect(await withScripts({ lint: 'npm run lint -- x' }).skipOf('lint')).toContain('too many');
  });
});

describe('a workspace', () => {
  const workspace = {
    'package.json': { workspaces: ['packages/*'], scripts: { lint: 'eslint .', test: 'jest' } },
    'packages/own/package.json': { scripts: { test: 'jest' }, dependencies: { left: '1' } },
    'packages/bare/package.json': { name: 'bare' },
    'packages/new/package.json': { scripts: { test: PLACEHOLDER } },
    'node_modules/left/index.js': '',
  };

  it("runs a package's own scripts with hoisted modules, and the root's for the rest", async () => {
    const { commands } = project(workspace, TOOLS);
    expect(await commands('packages/own/a.js')).toEqual(['.: npm run lint', 'packages/own: npm test']);
    expect(await commands('packages/bare/a.js', 'packages/new/a.js')).toEqual(['.: npm run lint', '.: npm test']);
  });

  it("does not let a sibling's broken manifest hide a package's own scripts", async () => {
    const { 'node_modules/left/index.js': _, ...uninstalled } = workspace;
    const files = { ...uninstalled, 'packages/all/package.json': { scripts: ALL }, 'packages/bare/package.json': '{' };
    expect(await project(files, TOOLS).skipOf('test', 'packages/all/a.js')).toBeUndefined();
  });

  it("takes pnpm's list of packages and the root's lock file", async () => {
    const list = '\uFEFFpackages:\r\n  - ./packages/**\r\n  - "!packages/out"\r\n';
    const files = {
      ...workspace,
      'pnpm-workspace.yaml': list,
      'packages/out/package.json': { scripts: { test: 'jest' } },
    };
    const { commands } = project(files, TOOLS);
    expect(await commands('packages/own/a.js')).toEqual(['.: pnpm run lint', 'packages/own: pnpm test']);
    expect(await commands('packages/out/a.js')).toEqual(['packages/out: pnpm test']);
  });

  it("does not count the root's node_modules for a package outside it", async () => {
    const files = { ...workspace, 'site/package.json': { scripts: { test: 'jest' }, dependencies: { right: '1' } } };
    expect(await project(files, TOOLS).skipOf('test', 'site/a.js')).toContain('run `npm install` in site');
  });

  it.each([
    'turbo run lint',
    'pnpm -r lint',
    'npm run lint --workspaces',
    'yarn workspace a lint',
    'npm --prefix packages/a run lint',
  ])('follows `%s` into the packages', async (lint) => {
    const files = {
      'package.json': { workspaces: { packages: ['packages/*'] }, scripts: { lint } },
      'packages/a/package.json': { name: 'a', scripts: { lint: 'eslint --fix' } },
    };
    expect(await project(files, TOOLS).skipOf('lint')).toContain('--fix');
  });
});

it.each(['next build', 'nuxt build'])(
  'takes a type check in place of `%s`, which breaks a dev server',
  async (build) => {
    const scripts = { build, typecheck: 'tsc --noEmit' };
    expect(await project({ 'package.json': { scripts } }, 'npm next nuxt tsc').commands()).toEqual([
      '.: npm run typecheck',
    ]);
    expect(await project({ 'package.json': { scripts: { build } } }, 'npm next nuxt').skipOf('build')).toContain(
      'dev server',
    );
  },
);
