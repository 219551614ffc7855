import { posix } from 'node:path';
import { isDocumentation } from '../../text/file-kinds.ts';
import type { CommandGate } from '../gate.ts';
import { COMPILED } from './compiled.ts';
import { bestOf, type Candidate, type Ecosystem, GATE_NAMES, gate, type Needs } from './ecosystem.ts';
import { Folder, type Overlay, perFolder, reachable, unlessBroken } from './folder.ts';
import { NODE } from './node.ts';
import { PYTHON } from './python.ts';
import { TASK_RUNNERS } from './scripted-gate.ts';

const LANGUAGES = [NODE, PYTHON, ...COMPILED];
const ECOSYSTEMS = [...LANGUAGES, ...TASK_RUNNERS];
/** No code builds on the settings of editors, agents and CI. */
const BESIDE_THE_CODE = /^\.(github|claude|vscode|idea|changeset|tribunal)[/.]/;

/** Where a changed file is, and the languages that it may belong to: none for prose and data, two for Java. */
type Edit = { folder: Folder; languages: Ecosystem[] };

export interface DetectOptions {
  /** The paths of all the checkout's files, among which the projects that build on a changed one are found. */
  files?(): readonly string[];
  /** Whether the project in a folder was last built from other files than it has now. */
  isBuildStale?(dir: string): boolean;
  overlay?: Overlay;
}

/**
 * The build, lint and test gates for a change: those of the manifest nearest to each changed file, and of every
 * project that builds on it. With no changed file, the root's. Reads files and PATH, and runs nothing.
 */
export function detectGates(checkout: string, paths: readonly string[], options: DetectOptions = {}): CommandGate[] {
  const root = new Folder(checkout, options.overlay);
  // A file that belongs to no project, such as a shared schema, may bear on any.
  const isStray = (path: string) => root.folderOf(path)?.lineage.every((each) => each === root || !hasManifest(each));
  const bearsOnAll = !isProject(root) && paths.filter(isCode).some(isStray);
  const changed = [...paths, ...((bearsOnAll && options.files?.().filter(isManifest)) || [])];
  const edits = paths.length > 0 ? editsOf(root, changed) : [{ folder: root, languages: [] }];
  const own = [...new Set(edits.flatMap(gatesAround))];
  const depths = new Map<string, number>();
  const code = editsOf(root, changed.filter(isCode));
  const further = LANGUAGES.flatMap((language) => linkedGates(language, code, depths, options));

  // A root's script that runs the members' own need not be followed by them.
  const wide = [...own, ...further].filter(
    ({ skip, dir, runs }) => !skip && runs?.some((run) => run.folder.dir !== dir),
  );
  const isCovered = ({ name, dir }: Candidate) =>
    wide.some(
      (other) => other.name === name && isAbove(other.dir, dir) && other.runs?.some((run) => run.folder.dir === dir),
    );
  const keyOf = ({ name, dir, run }: CommandGate) => JSON.stringify([name, dir, run]);
  const depthOf = ({ dir }: CommandGate) => depths.get(dir) ?? 0;
  const all = [...own, ...further.filter((each) => !isCovered(each))];
  const gates = [...new Map(all.map(({ runs: _, ...found }) => [keyOf(found), found])).values()];
  gates.sort((a, b) => depthOf(a) - depthOf(b) || (keyOf(a) < keyOf(b) ? -1 : 1));
  return GATE_NAMES.flatMap((name) => gates.filter((found) => found.name === name));
}

const isCode = (path: string) => !isDocumentation(path) && !BESIDE_THE_CODE.test(path);
const isAbove = (outer: string, inner: string) => (outer === '.' ? inner !== '.' : inner.startsWith(`${outer}/`));
const isManifest = (path: string) => ECOSYSTEMS.some(({ manifest }) => manifest.test(posix.basename(path)));
const hasManifest = (folder: Folder) => offersIn(folder).size > 0;
/** A manifest that gives no gates is a mere marker. */
const isProject = (folder: Folder) => [...offersIn(folder).values()].some((gates) => gates.length > 0);
const languagesIn = (folder: Folder) => LANGUAGES.filter((language) => offersIn(folder).get(language)?.length);
const isOfKind = (folder: Folder, { manifest }: Ecosystem) =>
  folder.mayHoldProject && folder.named(manifest).length > 0;

/** The gates that each of a folder's manifests gives. */
const offersIn = perFolder((folder) => {
  const offers = new Map<Ecosystem, Candidate[]>();
  for (const ecosystem of ECOSYSTEMS.filter((each) => isOfKind(folder, each))) {
    const broken = (why: string) => [gate('test', folder, ecosystem.usualTest, why)];
    offers.set(ecosystem, unlessBroken(() => ecosystem.gates(folder), broken) ?? []);
  }
  return offers;
});

function editsOf(root: Folder, paths: readonly string[]): Edit[] {
  return paths.flatMap((path) => {
    const [folder, name] = [root.folderOf(path), posix.basename(path)];
    // A sample in a fixture is data for whichever tests read it, whatever its language.
    const fits = ({ owns, manifest }: Ecosystem) => folder?.mayHoldProject && (owns?.test(name) || manifest.test(name));
    return folder ? { folder, languages: LANGUAGES.filter(fits) } : [];
  });
}

function gatesAround({ folder, languages }: Edit): Candidate[] {
  const nearest = folder.lineage.find(isProject);
  const gates = nearest ? gatesOf(nearest, languages) : [];
  // A Go file among a web package's sources is still compiled by the module above it.
  const owner = folder.lineage.find((above) => languages.some((language) => languagesIn(above).includes(language)));
  if (!nearest || !owner || owner === nearest) return gates;
  const covered = languagesIn(nearest).length > 0 ? [] : gates.filter(({ skip }) => !skip).map(({ name }) => name);
  return [...gates, ...gatesOf(owner, languages).filter(({ name }) => !covered.includes(name))];
}

/** One gate of each name for each language, since a Makefile's target mostly wraps the language's own command. */
function gatesOf(project: Folder, edited: Ecosystem[]): Candidate[] {
  const own = languagesIn(project).filter((language) => edited.includes(language));
  const languages = own.length > 0 ? own : languagesIn(project);
  return GATE_NAMES.flatMap((name) => {
    const offered = (by: Ecosystem) => (offersIn(project).get(by) ?? []).filter((found) => found.name === name);
    const tasks = TASK_RUNNERS.flatMap(offered);
    if (languages.length === 0) return bestOf(tasks);
    return languages.flatMap((language) => {
      // A `make test` that only calls `go test` says nothing about the Python beside it.
      const fitting = tasks.filter((task) => serves(task, language) || !LANGUAGES.some((other) => serves(task, other)));
      // A Makefile knows the flags that the tests need, but its `build` tends to package and to leave binaries.
      // A package's scripts are the project's own word.
      const comesFirst = language === NODE || name === 'build';
      return bestOf(comesFirst ? [...offered(language), ...fitting] : [...fitting, ...offered(language)]);
    });
  });
}

const serves = ({ runs }: Candidate, { programs }: Ecosystem) => runs?.some(({ program }) => programs?.test(program));

/** The gates of the projects that are linked to an edited one. Notes in `depths` each folder's place in the order of builds. */
function linkedGates(language: Ecosystem, edits: Edit[], depths: Map<string, number>, options: DetectOptions) {
  const touching = edits.filter(({ languages }) => languages.length === 0 || languages.includes(language));
  const root = touching[0]?.folder.root;
  if (!root || !language.needs || !options.files) return [];
  const manifests = options.files().filter((path) => language.manifest.test(posix.basename(path)));
  const folders = new Set(manifests.flatMap((path) => root.folderOf(path) ?? []));
  const projects = [...folders].filter((folder) => isOfKind(folder, language));
  const needsOf = language.needs(projects, options.files());
  const links = new Map(projects.map((project) => [project, unlessBroken(() => needsOf(project)) ?? { uses: [] }]));
  const usedBy = (project: Folder) =>
    (links.get(project)?.uses ?? []).flatMap((used) => (used && links.has(used) ? used : []));
  const where = (holds: (needs: Needs) => unknown) =>
    [...links].flatMap(([project, needs]) => (holds(needs) ? project : []));

  // An edit belongs to its folder and those above it, up to its project.
  const edited = new Set<Folder>();
  for (const { folder, languages } of touching) {
    for (const above of folder.lineage) {
      edited.add(above);
      const isOwnKind = links.has(above) || languages.length === 0;
      if (links.get(above)?.workspace || (isOwnKind && isProject(above))) break;
    }
  }
  const start = [...edited, ...where(({ workspace }) => workspace && edited.has(workspace))];
  const reached = reachable(start, (used) =>
    where(({ uses, mayRead }) => uses.includes(used) || (links.has(used) && mayRead?.(used))),
  );
  const gatesAt = (folder: Folder) => gatesAround({ folder, languages: [language] });
  const dependents = reached.filter((each) => !edited.has(each) && (isProject(each) || links.get(each)?.workspace));
  // Cargo and Go build what they need by themselves. A package's script leaves output that others load as it is.
  const needed = language === NODE ? reachable(reached, usedBy).slice(reached.length) : [];
  const stale = needed.filter(({ dir }) => options.isBuildStale?.(dir));

  // The length of the longest chain that a project builds on. Projects may need each other in a circle.
  const chains = new Map<Folder, number>();
  const chainOf = (project: Folder): number => {
    if (!chains.has(project)) chains.set(project, -1).set(project, 1 + Math.max(-1, ...usedBy(project).map(chainOf)));
    return chains.get(project) ?? 0;
  };
  for (const project of projects) depths.set(project.dir, Math.max(chainOf(project), depths.get(project.dir) ?? 0));
  return [...dependents.flatMap(gatesAt), ...stale.flatMap(gatesAt).filter(({ name }) => name === 'build')];
}
