/** Where seats that are processes run. Exports are made on first use, outside the repository. */
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { findSecretFiles } from '../change/project-masker.ts';
import type { PathTest } from '../change/selection.ts';
import { trustedTreeOf } from '../change/target.ts';
import { exportTree } from '../change/trees.ts';
import type { Backend, ProgramName } from '../review/run.ts';
import type { Call } from '../seats/backends/command.ts';
import { type ReadPolicy, readPolicyOfReview, steersHost } from '../seats/read-policy.ts';
import { makeScratchDir, removeDir } from '../system/scratch.ts';
import { once } from '../text/once.ts';
import type { Review } from './review.ts';

/** Where a seat's program runs, and for a command, with which words. */
interface Place extends Pick<Call, 'cwd' | 'project'> {
  backend: Backend;
  /** The root of the code under review, when that is not `cwd`. */
  codeDir?: string;
}

/** Writes the code under review into `dir`. Of an untrusted change, nothing goes there that could steer a host. */
export function exportForSeats(review: Review, dir: string, isGuarded = false): void {
  const { repo, run } = review;
  exportTree(repo, run.change.tree, dir, { links: false });
  const { settings, isDenied } = policyOf(review);
  if (settings.denied.length > 0) removeFiles(dir, isDenied);
  if (isGuarded || run.policy.seatsRead === 'guarded-export') removeFiles(dir, steersHost);
}

function removeFiles(root: string, isRemoved: PathTest, folder = ''): void {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (isRemoved(path)) removeDir(join(root, path));
    // A name that is not UTF-8 does not come back from its text.
    else if (entry.isDirectory() && existsSync(join(root, path))) removeFiles(root, isRemoved, `${path}/`);
  }
}

function policyOf({ repo, home = repo, run }: Review): ReadPolicy {
  return readPolicyOfReview(home, run.policy, run.change);
}

export type SeatDirs = ReturnType<typeof openSeatDirs>;

export function openSeatDirs(review: Review) {
  const { repo, home, run, masker } = review;
  const made: string[] = [];
  const exports = new Map<string, Promise<string>>();
  const exported = (name: string, write: (dir: string) => void | Promise<void>) => {
    const make = async () => {
      const dir = makeScratchDir();
      made.push(dir);
      await write(dir);
      return dir;
    };
    const dir = exports.get(name) ?? make();
    exports.set(name, dir);
    return dir;
  };
  const secretFiles = once(() => findSecretFiles(repo, review.run.change.tree, masker.files));
  const readsWorkingTree = run.policy.seatsRead === 'working-tree';

  async function placeProgram(via: ProgramName): Promise<Omit<Place, 'backend'>> {
    // Neither can be kept from a file, or from the project's settings, other than by its absence.
    const isBare = via === 'codex' || via === 'gemini';
    if (readsWorkingTree && via === 'copilot') return { cwd: repo.root };
    const hiding = (files: string[]) => ({ ...policyOf(review).settings, secretFiles: files });
    if (readsWorkingTree && !isBare) return { cwd: repo.root, project: hiding([...(await secretFiles()).keys()]) };
    const cwd = await exported(isBare ? 'bare' : 'masked', async (dir) => {
      exportForSeats(review, dir, isBare);
      // Gemini CLI would take its provider's address from it.
      if (isBare) removeDir(join(dir, '.env'));
      for (const [path, text] of await secretFiles())
        if (existsSync(join(dir, path))) writeFileSync(join(dir, path), await masker.mask(text, path));
    });
    return { cwd, project: via === 'claude' ? hiding([]) : undefined };
  }

  async function placeCommand(words: string[]): Promise<Place> {
    const codeDir = readsWorkingTree ? repo.root : await exported('change', (dir) => exportForSeats(review, dir));
    const backend = { via: 'command', command: words } as const;
    if (home) return { cwd: home.root, codeDir, backend };
    // In the change's files, a seat such as `[node, tools/seat.js]` would run the change's script.
    if (run.policy.settingsFrom === 'base') {
      const cwd = await exported('base', (dir) => exportTree(repo, trustedTreeOf(run.change), dir, { links: true }));
      return { cwd, codeDir, backend };
    }
    const isOnlyAtRoot = (word: string) =>
      /[./]/.test(word) && !isAbsolute(word) && !existsSync(join(codeDir, word)) && existsSync(join(repo.root, word));
    const command = words.map((word) => (isOnlyAtRoot(word) ? join(repo.root, word) : word));
    return { cwd: codeDir, backend: { ...backend, command } };
  }

  return {
    place: async (backend: Backend): Promise<Place> =>
      backend.via === 'command' ? placeCommand(backend.command) : { ...(await placeProgram(backend.via)), backend },
    close: () => made.forEach(removeDir),
  };
}
