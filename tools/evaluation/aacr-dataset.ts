/** Reads AACR-Bench (GitHub: alibaba/aacr-bench), whose authors' experts confirmed or rejected each comment. */
import { join } from 'node:path';
import { type Static, Type } from 'typebox';
import { CommitId, checked, readJson } from './input.ts';

/** Every other repository of the data set is held back. */
export const SPLITS = {
  tune: ['cline/cline', 'gofr-dev/gofr', 'browser-use/browser-use'],
  score: ['google-gemini/gemini-cli', 'sveltejs/svelte', 'ollama/ollama'],
};
export type Split = keyof typeof SPLITS;

const FILES = { positive: 'real', negative: 'false' } as const;
const CATEGORIES = ['Code Defect', 'Security Vulnerability'];

const Line = Type.Optional(Type.Union([Type.Integer(), Type.Null()]));
const Listed = Type.Array(Type.Object({ githubPrUrl: Type.String() }));
const RawComment = Type.Object({
  note: Type.String(),
  path: Type.String(),
  side: Type.Optional(Type.Union([Type.String(), Type.Null()])),
  from_line: Line,
  to_line: Line,
  category: Type.String(),
});
const Sample = Type.Object({ source_commit: CommitId, target_commit: CommitId, comments: Type.Array(RawComment) });

export type Comment = Static<typeof RawComment> & { id: string; label: 'real' | 'false' };

export interface PullRequest {
  id: string;
  repo: string;
  /** The data set's `source_commit` is on the branch that was merged into, and its `target_commit` is the tip. */
  mainline: string;
  tip: string;
  comments: Comment[];
}

/** The split's pull requests that have a defect or security comment, with those of both files. */
export function readPullRequests(dir: string, split: Split): PullRequest[] {
  const pulls = new Map<string, PullRequest>();
  for (const [kind, label] of Object.entries(FILES)) {
    const file = join(dir, 'dataset', `${kind}_samples.json`);
    for (const listed of checked(Listed, readJson(file), file)) {
      const [, repo = '', number] = /github\.com\/([^/]+\/[^/]+)\/pull\/(\d+)/.exec(listed.githubPrUrl) ?? [];
      if (!SPLITS[split].includes(repo)) continue;
      const { source_commit: mainline, target_commit: tip, comments } = checked(Sample, listed, file);
      const key = `${repo} ${mainline} ${tip}`;
      const pull = pulls.get(key) ?? { id: `${repo.split('/')[1]}-${number}`, repo, mainline, tip, comments: [] };
      pulls.set(key, pull);
      for (const [index, comment] of comments.entries()) {
        if (CATEGORIES.includes(comment.category)) pull.comments.push({ ...comment, id: `${kind}-${index}`, label });
      }
    }
  }
  return [...pulls.values()].filter(({ comments }) => comments.length > 0).sort((a, b) => (a.id < b.id ? -1 : 1));
}
