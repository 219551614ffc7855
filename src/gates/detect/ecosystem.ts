/** What each language and task runner tells detection. */
import type { CommandGate } from '../gate.ts';
import { type Folder, unlessBroken } from './folder.ts';

export const GATE_NAMES = ['build', 'lint', 'test'] as const;
export type GateName = (typeof GATE_NAMES)[number];

/** `runs` is what a script or target runs in the end, and where. */
export type Candidate = CommandGate & { runs?: { program: string; folder: Folder }[] };

export interface Ecosystem {
  /** Shown as the skipped gate's command when the manifest is broken. */
  usualTest: string;
  /** The file names that make a folder a project of this kind. */
  manifest: RegExp;
  /** The names of the source and lock files that belong to it. */
  owns?: RegExp;
  /** The programs that test or lint it, by which a Makefile's target is known to serve it. */
  programs?: RegExp;
  /** None for a mere marker. A command goes on after a failure where it can, so that an old one hides no new one. */
  gates(folder: Folder): Candidate[];
  /** Absent where the gates run on the whole build. No tool is asked, since it might run the change's code. */
  needs?(projects: Folder[], files: readonly string[]): (project: Folder) => Needs;
}

/** How one project of the checkout stands on others. */
export interface Needs {
  /** The projects whose code it builds on. */
  uses: (Folder | undefined)[];
  /** Whether its files may also reach into that project, in a way that sets no order of builds. */
  mayRead?(other: Folder): boolean;
  /** The root of its workspace, whose own files may bear on every member. */
  workspace?: Folder;
}

export function gate(name: GateName, { dir }: Folder, run: string, skip?: string, env?: CommandGate['env']): Candidate {
  return { name, run, dir, origin: 'detected', skip, env };
}

/** The first that can run, or else the first, whose reason the user then sees. */
export const bestOf = (gates: Candidate[]) => gates.find(({ skip }) => !skip) ?? gates.slice(0, 1);

export const notInstalled = (program: string, remedy = 'install it') => `${program} is not installed: ${remedy}`;
export const nameItInSettings = (name: GateName) =>
  `name a command that only checks as \`gates.${name}\` in .tribunal.yaml`;

/** A relative path that leaves its folder. */
export const WAY_UP = /\.\.\/[\w@./-]+/g;

/** Reads a project's files of some kinds, without those of the projects inside it. A lone project needs none read. */
export function sourcesByProject(projects: Folder[], files: readonly string[], ...kinds: RegExp[]) {
  const [first, second] = projects;
  const byProject = new Map(projects.map((project) => [project, new Map<string, Folder>()]));
  for (const path of second ? files.filter((each) => kinds.some((kind) => kind.test(each))) : []) {
    const folder = first?.root.folderOf(path);
    const project = folder?.lineage.find((above) => byProject.has(above));
    if (project && folder?.mayHoldProject) byProject.get(project)?.set(path, folder);
  }
  return (project: Folder) =>
    [...(byProject.get(project) ?? [])].map(([path, folder]) => ({
      folder,
      text: unlessBroken(() => folder.root.text(path)) ?? '',
    }));
}

/** Every table of a TOML document, at any depth, with its key. */
export function tablesIn(value: unknown): [key: string, table: Record<string, unknown>][] {
  const tables = Object.entries(value ?? {}).filter(([, inner]) => typeof inner === 'object');
  return tables.flatMap((entry) => [entry, ...tablesIn(entry[1])]);
}

/** The folder that a dependency's table gives as its `path`. */
export const placeIn = (folder: Folder, { path }: Record<string, unknown> = {}) =>
  typeof path === 'string' ? folder.open(path) : undefined;
