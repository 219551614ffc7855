import type { Contents } from '../change/contents.ts';
import type { Repo } from '../change/git.ts';
import { hashOf } from '../findings/marks.ts';
import type { Part, Seat } from '../review/run.ts';
import type { Masker } from '../secrets/masker.ts';
import { digest } from '../system/digest.ts';
import type { Patch } from '../text/patch.ts';
import type { Masked } from '../text/words.ts';
import { chooseContext } from './context.ts';
import { partOf, pathsOf } from './panel.ts';
import { totalBytes } from './parts.ts';
import { buildReviewerPrompt } from './prompts.ts';
import { formatRules, type RuleFile } from './rules.ts';

/** What a run's prompts are made of. It is fixed once the gates have passed, and all of it is masked. */
export interface PromptInputs {
  rules: string;
  ruleFiles?: string[];
  scope?: Masked;
  /** A digest of it, for the ledger. */
  scopeKey?: string;
  /** The whole change. */
  patches: Patch[];
  /** What changed since the trees that reviewers have read. */
  rework: Patch[];
  parts: (Part & { prompt: string })[];
  /** The prompt of the requirements seat, if it is due. */
  requirements?: string;
  /** Digests of the rule files, for the ledger. */
  ruleKeys: string[];
}

export const NO_INPUTS: PromptInputs = { rules: '', patches: [], rework: [], parts: [], ruleKeys: [] };

/** What some reviewers have yet to read: the whole change, or what differs from a tree that they have read. */
export type ToRead = { seats: Seat[]; contents: Contents };
/** `isRework`: the change was sent back, and this is the answer to that. */
type Ingredients = { ruleFiles: RuleFile[]; whole: Contents; unread: ToRead[]; scope?: string; isRework: boolean };

export const scopeKey = (scope: string | undefined) => (scope ? digest(scope) : undefined);

export function ruleKeysOf(ruleFiles: readonly RuleFile[]): string[] {
  return [...new Set(ruleFiles.map(({ path, text }) => hashOf(`${path}\0${text}`)))];
}

export async function buildPromptInputs(repo: Repo, given: Ingredients, masker: Masker): Promise<PromptInputs> {
  const { whole, unread, isRework } = given;
  const allPaths = pathsOf(whole.patches);
  const rules: RuleFile[] = [];
  for (const rule of given.ruleFiles) rules.push({ ...rule, text: await masker.mask(rule.text) });
  const scope = given.scope ? await masker.mask(given.scope) : undefined;
  const later = isRework ? 'rework' : 'later-work';
  const parts: PromptInputs['parts'] = [];
  for (const { seats, contents } of unread) {
    const diffOf = contents === whole ? 'change' : later;
    // A later reading is cheap only if its context shrinks with its diff.
    const limit = contents === whole ? Infinity : Math.max(totalBytes(whole.patches) / 10, 2000);
    for (const context of await chooseContext(repo, contents, limit, masker)) {
      const part = partOf(seats, context.patches, contents.patches);
      const own = new Set(part.paths);
      const others = allPaths.filter((path) => !own.has(path));
      const prompt = buildReviewerPrompt(diffOf, formatRules(rules, part.paths), context, others);
      // A value that one file gave away as a secret may stand bare in another.
      if (part.seats.length > 0) parts.push({ ...part, prompt: masker.maskKnown(prompt) });
    }
  }
  const masked = (patch: Patch) => ({
    ...patch,
    hunks: patch.hunks.map((hunk) => ({ ...hunk, lines: masker.maskKnown(hunk.lines.join('\n')).split('\n') })),
  });
  return {
    rules: formatRules(rules, allPaths),
    ruleFiles: [...new Set(rules.map(({ path }) => path))],
    scope,
    scopeKey: scopeKey(given.scope),
    patches: whole.patches.map(masked),
    rework: unread.flatMap(({ contents }) => (contents === whole ? [] : contents.patches.map(masked))),
    ruleKeys: ruleKeysOf(given.ruleFiles),
    parts,
  };
}
