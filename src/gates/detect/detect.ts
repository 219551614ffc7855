import { posix } from 'node:path';
import type { CommandGate } from '../gate.ts';
import { bestOf, type Candidate, type Ecosystem, GATE_NAMES, gate } from './ecosystem.ts';
import { LANGUAGES, TASK_RUNNERS } from './ecosystems.ts';
import { type Folder, ManifestError, memoize, openRoot } from './folder.ts';

/** The gates that one manifest gives. */
interface Offer {
  ecosystem: Ecosystem;
  gates: Candidate[];
}

/** A folder with at least one manifest that gives gates. */
interface Project {
  languages: Offer[];
  taskRunners: Offer[];
}

/** The languages that a changed file may belong to: none for prose and data, two for Java. */
type Kind = readonly Ecosystem[];

/**
 * The build, lint and test gates for a change, from the manifest nearest to each changed file; with no changed
 * file, the root's. Reads files and PATH, and runs nothing.
 */
export async function detectGates(root: string, changedPaths: readonly string[]): Promise<CommandGate[]> {
  const rootFolder = openRoot(root);
  const projectIn = memoize(readProject);
  const gates = new Map<string, CommandGate>();
  for (const [folder, kinds] of kindsByFolder(rootFolder, changedPaths)) {
    const projects = (await Promise.all(folder.lineage.map(projectIn))).filter((project) => project !== undefined);
    for (const { programs: _, ...found } of [...kinds.values()].flatMap((kind) => gatesFor(kind, projects))) {
      gates.set(JSON.stringify([found.name, found.dir, found.run]), found);
    }
  }
  const sorted = [...gates].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, found]) => found);
  return GATE_NAMES.flatMap((name) => sorted.filter((found) => found.name === name));
}

function kindsByFolder(root: Folder, changedPaths: readonly string[]): Map<Folder, Map<string, Kind>> {
  if (changedPaths.length === 0) return new Map([[root, new Map([['', []]])]]);
  const kinds = new Map<Folder, Map<string, Kind>>();
  for (const path of changedPaths) {
    const folder = root.open(posix.dirname(path));
    if (!folder) continue;
    const name = posix.basename(path);
    // A sample in a fixture is data for whichever tests read it, whatever its language.
    const kind = LANGUAGES.filter((row) => folder.mayHoldProject && (row.owns?.test(name) || row.manifest.test(name)));
    const known = kinds.get(folder) ?? new Map<string, Kind>();
    kinds.set(folder, known.set(kind.map((row) => LANGUAGES.indexOf(row)).join(), kind));
  }
  return kinds;
}

async function readProject(folder: Folder): Promise<Project | undefined> {
  if (!folder.mayHoldProject) return undefined;
  const languages = await readOffers(folder, LANGUAGES);
  const taskRunners = await readOffers(folder, TASK_RUNNERS);
  return languages.length + taskRunners.length > 0 ? { languages, taskRunners } : undefined;
}

async function readOffers(folder: Folder, table: readonly Ecosystem[]): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const ecosystem of table) {
    if (!folder.files.some((name) => ecosystem.manifest.test(name))) continue;
    try {
      offers.push({ ecosystem, gates: await ecosystem.gates(folder) });
    } catch (error) {
      if (!(error instanceof ManifestError)) throw error;
      offers.push({ ecosystem, gates: [gate('test', folder, ecosystem.usualTest, { skip: error.message })] });
    }
  }
  return offers.filter((offer) => offer.gates.length > 0);
}

/** `projects` lie around the changed file, nearest first. */
function gatesFor(kind: Kind, projects: readonly Project[]): Candidate[] {
  const [nearest] = projects;
  if (!nearest) return [];
  const gates = gatesOf(nearest, kind);
  // A Go file among a web package's sources is still compiled by the module above it.
  const owner = projects.find((project) => project.languages.some((offer) => kind.includes(offer.ecosystem)));
  if (!owner || owner === nearest) return gates;
  const covered = nearest.languages.length > 0 ? [] : gates.filter((found) => !found.skip).map((found) => found.name);
  return [...gates, ...gatesOf(owner, kind).filter((found) => !covered.includes(found.name))];
}

/** One gate of each name for each language, since a Makefile's target mostly wraps the language's own command. */
function gatesOf({ languages, taskRunners }: Project, kind: Kind): Candidate[] {
  const own = languages.filter((offer) => kind.includes(offer.ecosystem));
  const chosen = own.length > 0 ? own : languages;
  return GATE_NAMES.flatMap((name) => {
    const named = (offer: Offer) => offer.gates.filter((found) => found.name === name);
    const tasks = taskRunners.flatMap(named);
    if (chosen.length === 0) return bestOf(tasks);
    return chosen.flatMap((offer) => {
      // A Makefile knows the flags that the tests need, but its `build` tends to package and to leave binaries.
      const languageFirst = offer.ecosystem.scripted || name === 'build';
      const fitting = tasks.filter((task) => !servesAnotherLanguage(task, offer.ecosystem));
      return bestOf(languageFirst ? [...named(offer), ...fitting] : [...fitting, ...named(offer)]);
    });
  });
}

/** A `make test` that only calls `go test` says nothing about the Python beside it. */
function servesAnotherLanguage({ programs = [] }: Candidate, language: Ecosystem): boolean {
  const served = LANGUAGES.filter(({ programs: pattern }) => programs.some((program) => pattern?.test(program)));
  return served.length > 0 && !served.includes(language);
}
