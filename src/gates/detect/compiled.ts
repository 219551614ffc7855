import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import spawn from 'cross-spawn';
import { findProgram } from '../../system/programs.ts';
import {
  type Ecosystem,
  GATE_NAMES,
  type GateName,
  gate,
  nameItInSettings,
  notInstalled,
  placeIn,
  sourcesByProject,
  tablesIn,
} from './ecosystem.ts';
import { type Folder, perFolder } from './folder.ts';

const isWindows = process.platform === 'win32';
const unlessInstalled = (folder: Folder, tool: string) => (folder.hasProgram(tool) ? undefined : notInstalled(tool));

const gatesIn = (folder: Folder, commands: Partial<Record<GateName, string | false>>, skip: string | undefined) =>
  GATE_NAMES.flatMap((name) => (commands[name] ? gate(name, folder, commands[name], skip) : []));

function requireIn(folder: Folder, manifest: string, pattern: RegExp, what: string): void {
  folder.parse(manifest, (text) => {
    if (!pattern.test(text)) throw new Error(`it has no ${what}`);
  });
}

const GO: Ecosystem = {
  usualTest: 'go test',
  manifest: /^go\.mod$/,
  owns: /\.go$|^go\.(sum|work|work\.sum)$/,
  programs: /^(go|golangci-lint)$/,
  gates(folder) {
    requireIn(folder, 'go.mod', /^\s*module\b/m, '`module` line');
    const isSetUp = folder.lineage.some((above) => above.named(/^\.golangci\./).length > 0);
    const golangci = 'golangci-lint run --fix=false --max-issues-per-linter=0 --max-same-issues=0';
    const lint = isSetUp && folder.hasProgram('golangci-lint') ? golangci : 'go vet ./...';
    // Without -o, a module with one main package gets its binary dropped into the tree.
    const build = `go build -o ${isWindows ? 'NUL' : '/dev/null'} ./...`;
    return gatesIn(folder, { build, lint, test: 'go test ./...' }, unlessInstalled(folder, 'go'));
  },
  needs(projects, files) {
    const sourcesOf = sourcesByProject(projects, files, /\.go$/);
    const nameOf = perFolder((module) => /^\s*module\s+"?([^\s"]+)/m.exec(module.text('go.mod'))?.[1]);
    return (project) => {
      const replaced = [...project.text('go.mod').matchAll(/=>\s*"?(\.[^\s"]*)/g)];
      const uses = replaced.map(([, path = '']) => project.open(path));
      const workspace = project.nearestWith('go.work');
      const listed = workspace
        ?.text('go.work')
        .match(/[^\s"()]+/g)
        ?.map((path) => workspace.open(path));
      if (!listed?.includes(project)) return { uses };
      // Inside a workspace, a module may import another that its go.mod does not require.
      const sources = sourcesOf(project);
      const isImported = (other: Folder) =>
        sources.some(({ text }) => text.includes(`"${nameOf(other)}"`) || text.includes(`"${nameOf(other)}/`));
      return { uses: [...uses, ...projects.filter((other) => listed.includes(other) && isImported(other))], workspace };
    };
  },
};

const cargoRoot = (crate: Folder) => crate.lineage.find((above) => above.toml('Cargo.toml').workspace);

const RUST: Ecosystem = {
  usualTest: 'cargo test',
  manifest: /^Cargo\.toml$/,
  owns: /\.rs$|^Cargo\.lock$/,
  programs: /^cargo$/,
  gates(folder) {
    const root = cargoRoot(folder) ?? folder;
    let options = cargoRoot(folder) === folder ? ' --workspace' : '';
    if (root.has('Cargo.lock') && !ignores(root, 'Cargo.lock')) options += ' --locked';
    // One for each checkout: cargo judges freshness by time, and would take the base's build for the change's.
    if (!ignores(root, 'target') && !isWindows) options += ' --target-dir "$HOME/.cache/tribunal/cargo$PWD"';
    const skip = unlessInstalled(folder, 'cargo');
    const noClippy = hasClippy(folder) ? undefined : notInstalled('clippy', 'run `rustup component add clippy`');
    const commands = { build: `cargo check${options}`, test: `cargo test --no-fail-fast${options}` };
    return [...gatesIn(folder, commands, skip), gate('lint', folder, `cargo clippy${options}`, skip ?? noClippy)];
  },
  /** A workspace's root needs no link to its members, since its own gates cover them all. */
  needs: () => (project) => {
    const { workspace: _, ...manifest } = project.toml('Cargo.toml');
    const root = cargoRoot(project) ?? project;
    const shared = new Map(tablesIn(root.toml('Cargo.toml').workspace).filter(([, { path }]) => path));
    const tables = tablesIn(manifest);
    return {
      uses: tables.map(([name, own]) => (own.workspace ? placeIn(root, shared.get(name)) : placeIn(project, own))),
    };
  },
};

/** Whether a `.gitignore` here or above has a plain line for `name`. Other patterns are not understood. */
function ignores(folder: Folder, name: string): boolean {
  return folder.lineage.some((above) => {
    const forms = [name, `**/${name}`, `/${posix.relative(above.dir, posix.join(folder.dir, name))}`];
    const lines = above.text('.gitignore').split('\n');
    return lines.some((line) => forms.includes(line.trim().replace(/(\/\**|\*)$/, '')));
  });
}

/** Rustup puts a `cargo-clippy` on PATH whether or not the project's toolchain has clippy. */
function hasClippy(folder: Folder): boolean {
  const clippy = findProgram('cargo-clippy');
  if (!clippy) return false;
  const rustup = findProgram(join(dirname(clippy), 'rustup'));
  const options = { env: { ...process.env, RUSTUP_AUTO_INSTALL: '0' }, timeout: 10_000, windowsHide: true };
  // In the project, only a question that starts nothing: its rust-toolchain.toml may name programs of its own.
  const { status, stderr } = rustup
    ? spawn.sync(rustup, ['which', 'cargo-clippy'], { ...options, cwd: folder.path })
    : spawn.sync(clippy, ['--version'], { ...options, cwd: tmpdir() });
  // A whole toolchain that is missing is installed by the first gate, as a rule with clippy.
  return status === 0 || /toolchain '[^']*' is not installed/.test(`${stderr}`);
}

const MAVEN: Ecosystem = {
  usualTest: 'mvn test',
  manifest: /^pom\.xml$/,
  owns: /\.(java|kt|scala|groovy)$/,
  programs: /^mvnw?$/,
  /** A module needs its siblings, so the gates run at the top of the reactor. */
  gates(module) {
    requireIn(module, 'pom.xml', /<\/project\s*>|<project\b[^<>]*\/>/, 'whole `project` element');
    const poms = module.lineage.map((each) => each.text('pom.xml').replace(/<!--.*?-->/gs, ''));
    const folder = module.lineage.findLast((_, index) => poms[index]?.includes('<module>')) ?? module;
    const [mvn, skip] = jvmLauncher(folder, 'mvn', isWindows ? 'mvnw.cmd' : 'mvnw');
    const goal = /<goal>\s*(apply|format|sort)\s*<\/goal>/.exec(poms.join())?.[1];
    const rewrites = goal && `pom.xml binds the \`${goal}\` goal, which rewrites files: ${nameItInSettings('test')}`;
    const lint = poms.join().includes('spotless-maven-plugin') && `${mvn} -B spotless:check`;
    const commands = { build: `${mvn} -B test-compile`, lint, test: `${mvn} -B --fail-at-end test` };
    return gatesIn(folder, commands, rewrites ?? skip);
  },
};

const GRADLE: Ecosystem = {
  usualTest: 'gradle test',
  manifest: /^(build|settings)\.gradle(\.kts)?$/,
  owns: /\.(java|kts?|scala|groovy|gradle)$/,
  programs: /^gradlew?$/,
  gates(module) {
    const folder = module.nearestWith('settings.gradle', 'settings.gradle.kts') ?? module;
    const script = [module, folder].flatMap((each) => ['build.gradle', 'build.gradle.kts'].map(each.text)).join('\n');
    const [launcher, skip] = jvmLauncher(folder, 'gradle', isWindows ? 'gradlew.bat' : 'gradlew');
    const task = /dependsOn\b.{0,40}?(spotlessApply|ktlintFormat)/.exec(script)?.[1];
    const rewrites = task && `the build depends on \`${task}\`, which rewrites files: ${nameItInSettings('test')}`;
    // A daemon would be killed with the gate's process group anyway.
    const gradle = `${launcher} --no-daemon`;
    const lint = script.includes('spotless') && `${gradle} spotlessCheck`;
    return gatesIn(folder, { build: `${gradle} assemble`, lint, test: `${gradle} --continue test` }, rewrites ?? skip);
  },
};

/** The project's wrapper if it has one, since that pins the version. */
function jvmLauncher(folder: Folder, tool: string, wrapper: string): [command: string, skip: string | undefined] {
  const levels = folder.lineage.findIndex((above) => above.has(wrapper));
  if (levels < 0) return [tool, unlessInstalled(folder, tool)];
  const path = `${'../'.repeat(levels) || './'}${wrapper}`;
  const skip = process.env.JAVA_HOME ? undefined : unlessInstalled(folder, 'java');
  if (isWindows) return [path.replaceAll('/', '\\'), skip];
  // A wrapper committed from Windows has no executable bit.
  return [findProgram(join(folder.path, path)) ? path : `sh ${path}`, skip];
}

const DOTNET: Ecosystem = {
  usualTest: 'dotnet test',
  manifest: /\.(slnx?|(cs|fs|vb)proj)$/,
  owns: /\.(cs|fs|vb|razor|cshtml|xaml)$/,
  programs: /^dotnet$/,
  /** A project's tests live in another project, so the gates run on the nearest solution. */
  gates(project) {
    const folder = project.lineage.find((above) => above.named(/\.slnx?$/).length > 0) ?? project;
    const [solution = '', another] = folder.named(/\.slnx?$/);
    // dotnet refuses to choose among several files. A name is put in the command only if it is harmless to a shell.
    const hasSeveral = folder.named(/\.(slnx?|\w*proj)$/).length > 1;
    const target = hasSeveral && !another && /^\w[\w.-]*$/.test(solution) ? ` ${solution}` : '';
    const ambiguous = `${folder.parent ? folder.dir : 'the root'} has several solutions or projects: name one in \`gates\` in .tribunal.yaml`;
    const skip = hasSeveral && !target ? ambiguous : unlessInstalled(folder, 'dotnet');
    return gatesIn(folder, { build: `dotnet build${target}`, test: `dotnet test${target}` }, skip);
  },
};

const SWIFT: Ecosystem = {
  usualTest: 'swift test',
  manifest: /^Package\.swift$/,
  owns: /\.swift$/,
  programs: /^swift(lint)?$/,
  gates(folder) {
    // `swift test` fails when the package has no tests.
    const test = folder.text('Package.swift').includes('.testTarget') && 'swift test';
    const gates = gatesIn(folder, { build: 'swift build', test }, unlessInstalled(folder, 'swift'));
    const lint = gate('lint', folder, 'swiftlint lint', unlessInstalled(folder, 'swiftlint'));
    return folder.has('.swiftlint.yml') ? [...gates, lint] : gates;
  },
};

export const COMPILED = [GO, RUST, MAVEN, GRADLE, DOTNET, SWIFT];
