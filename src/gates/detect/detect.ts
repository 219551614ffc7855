import { posix } from 'node:path';
import { unique } from '../../text/collections.ts';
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
type Links = ReadonlyMap<Folder, Needs>;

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
  const own = unique(edits.flatMap(gatesAround));
  const code = editsOf(root, changed.filter(isCode));
  const linked = LANGUAGES.flatMap((language) => {
    const touching = code.filter(({ languages }) => languages.length === 0 || languages.includes(language));
    const links = readLinks(language, touching, options);
    return links.size > 0 ? { gates: linkedGates(language, touching, links, options), depths: depthsIn(links) } : [];
  });
  const further = linked.flatMap(({ gates }) => gates);

  // A root's script that runs the members' own need not be followed by them.
  const wide = [...own, ...further].filter(
    ({ skip, dir, runs }) => !skip && runs?.some((run) => run.folder.dir !== dir),
  );
  const isCovered = ({ name, dir }: Candidate) =>
    wide.some(
      (other) => other.name === name && isAbove(other.dir, dir) && other.runs?.some((run) => run.folder.dir === dir),
    );
  const keyOf = ({ name, dir, run }: CommandGate) => JSON.stringify([name, dir, run]);
  const depthOf = ({ dir }: CommandGate) => Math.max(0, ...linked.map(({ depths }) => depths.get(dir) ?? 0));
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
    const folder = root.folderOf(path);
    const name = posix.basename(path);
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

/** One language's projects, and what each needs. Empty unless an edit may bear on that language. */
function readLinks(language: Ecosystem, edits: Edit[], { files }: DetectOptions): Links {
  const root = edits[0]?.folder.root;
  if (!root || !language.needs || !files) return new Map();
  const manifests = files().filter((path) => language.manifest.test(posix.basename(path)));
  const folders = unique(manifests.flatMap((path) => root.folderOf(path) ?? []));
  const projects = folders.filter((folder) => isOfKind(folder, language));
  const needsOf = language.needs(projects, files());
  return new Map(projects.map((project) => [project, unlessBroken(() => needsOf(project)) ?? { uses: [] }]));
}

const usedBy = (project: Folder, links: Links) =>
  (links.get(project)?.uses ?? []).flatMap((used) => (used && links.has(used) ? used : []));

/** An edit belongs to its folder and those above it, up to its project. */
function homesOf({ folder, languages }: Edit, links: Links): Folder[] {
  const isHome = (above: Folder) =>
    links.get(above)?.workspace || ((links.has(above) || languages.length === 0) && isProject(above));
  const home = folder.lineage.findIndex(isHome);
  return home < 0 ? folder.lineage : folder.lineage.slice(0, home + 1);
}

/** The gates of the projects that are linked to an edited one. */
function linkedGates(language: Ecosystem, edits: Edit[], links: Links, { isBuildStale }: DetectOptions): Candidate[] {
  const where = (holds: (needs: Needs) => unknown) =>
    [...links].flatMap(([project, needs]) => (holds(needs) ? project : []));
  const edited = new Set(edits.flatMap((edit) => homesOf(edit, links)));
  const members = where(({ workspace }) => workspace && edited.has(workspace));
  const reached = reachable([...edited, ...members], (used) =>
    where(({ uses, mayRead }) => uses.includes(used) || (links.has(used) && mayRead?.(used))),
  );
  const dependents = reached.filter((each) => !edited.has(each) && (isProject(each) || links.get(each)?.workspace));
  // Cargo and Go build what they need by themselves. A package's script leaves output that others load as it is.
  const needed = language === NODE ? reachable(reached, (each) => usedBy(each, links)).slice(reached.length) : [];
  const stale = needed.filter(({ dir }) => isBuildStale?.(dir));
  const gatesAt = (folder: Folder) => gatesAround({ folder, languages: [language] });
  return [...dependents.flatMap(gatesAt), ...stale.flatMap(gatesAt).filter(({ name }) => name === 'build')];
}

/** The length of the longest chain of projects that each builds on. Those with a shorter one go first. */
function depthsIn(links: Links): Map<string, number> {
  const depths = new Map<string, number>();
  function depthOf(project: Folder): number {
    if (!depths.has(project.dir)) {
      // Projects may need each other in a circle.
      depths.set(project.dir, -1);
      depths.set(project.dir, 1 + Math.max(-1, ...usedBy(project, links).map(depthOf)));
    }
    return depths.get(project.dir) ?? 0;
  }
  for (const project of links.keys()) depthOf(project);
  return depths;
}
