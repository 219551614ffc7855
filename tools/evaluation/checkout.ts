/** A blind checkout: a new repository that holds one base and one change, under a name that tells nothing. */
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Repo } from '../../src/change/git.ts';
import { digest } from '../../src/system/digest.ts';
import { gitAt } from './git.ts';

export interface Entry {
  mode: string;
  id: string;
  path: string;
}

export interface Origin {
  /** Equal keys give equal checkouts. */
  key: unknown;
  /** Writes the blobs into a new repository and lists both sides. `leftOut` are changed files that it lacks. */
  fill(gitDir: string): { base: Entry[]; change: Entry[]; leftOut: string[] };
}

export interface Checkout {
  repo: Repo;
  leftOut: string[];
}

export const BASE = 'HEAD~1';

export function openCheckout(work: string, origin: Origin): Checkout {
  const name = digest(origin.key).slice(0, 16);
  const root = join(work, 'checkouts', name);
  // Runs and answers are stored in the git directory. The pipeline gets its own, so no seat can read another's answer.
  const gitDir = join(work, 'stores', name);
  const note = join(gitDir, 'left-out.json');
  if (!existsSync(root) || !existsSync(note)) {
    const draft = `${root}.${process.pid}.draft`;
    try {
      const leftOut = build(draft, origin);
      const objects = join(draft, '.git', 'objects');
      cpSync(join(draft, '.git'), gitDir, { recursive: true, filter: (path) => path !== objects });
      mkdirSync(join(gitDir, 'objects', 'info'), { recursive: true });
      writeFileSync(join(gitDir, 'objects', 'info', 'alternates'), `../../../checkouts/${name}/.git/objects\n`);
      writeFileSync(note, JSON.stringify(leftOut));
      // The checkout appears last and whole, so an interrupted build is simply made again.
      rmSync(root, { recursive: true, force: true });
      renameSync(draft, root);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  const repo = { root, gitDir, commonDir: gitDir, index: join(gitDir, 'index') };
  return { repo, leftOut: JSON.parse(readFileSync(note, 'utf8')) };
}

function build(root: string, origin: Origin): string[] {
  const gitDir = join(root, '.git');
  const attributes = join(gitDir, 'info', 'attributes');
  mkdirSync(dirname(attributes), { recursive: true });
  gitAt(gitDir, ['init', '-q', '--template=', '--initial-branch=main']);
  // Without conversions the files on disk are the blobs, and the diff is the commit's own.
  writeFileSync(attributes, '* -text -filter -ident -working-tree-encoding\n');
  const commit = (entries: Entry[], args: string[]) => {
    gitAt(gitDir, ['read-tree', '--empty']);
    const list = entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join('');
    gitAt(gitDir, ['update-index', '-z', '--index-info'], list);
    return gitAt(gitDir, ['commit-tree', gitAt(gitDir, ['write-tree']).trim(), ...args]).trim();
  };
  const { base, change, leftOut } = origin.fill(gitDir);
  gitAt(gitDir, ['update-ref', 'HEAD', commit(change, ['-m', 'Change', '-p', commit(base, ['-m', 'Base'])])]);
  gitAt(gitDir, ['--work-tree', root, 'checkout-index', '--all', '--index']);
  return leftOut;
}
