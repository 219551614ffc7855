/** Looks at a task's rework for what may silence a check instead of fixing the code. */
import { hasObject } from '../change/git.ts';
import { loadSources } from '../change/sources.ts';
import { tag } from '../findings/facts.ts';
import { locateFinding, placeOf } from '../findings/finding.ts';
import { checkRework } from '../findings/rework-check.ts';
import type { Reading } from './read-change.ts';
import type { Review } from './review.ts';

const SCENARIO =
  'It was done while a blocker or a failed gate was open, and may hide the failure instead of fixing it.';

/** `flagged` go to triage. `flags` are the task's warnings so far. */
export async function checkTaskRework({ repo, run, masker }: Review, reading: Reading) {
  const { request, range, contents, gates, readSince } = reading;
  const loop = request.task?.loop;
  const from = loop?.reworkedFrom && (loop.checked ?? loop.reworkedFrom);
  // `git gc` may have dropped an old snapshot.
  if (!from || !hasObject(repo, from)) return { flagged: [], flags: loop?.flags ?? [] };
  const { patches } = await readSince(from);
  // A pull in mid-task also differs from the earlier tree, and is not the agent's doing.
  const isOwn = new Set([...contents.files, ...(loop.followedHead ? [] : patches)].map(({ path }) => path));
  const commands = gates.map(({ run: command }) => command);
  const flags = checkRework(patches, commands).filter(
    ({ file }) => isOwn.has(file) && (loop.rewritten?.includes(file) ?? true),
  );
  const files = flags.map(({ file }) => file);
  const sources = await loadSources({ repo, tree: range.tree, masker, patches }, files);
  const claim = { severity: 'important', scenario: SCENARIO, origin: 'rework-check' } as const;
  const warnings = flags.map(({ title, file, line = null }) => `${title}: ${placeOf({ file, line })}.`);
  return {
    flagged: flags.map((flag) => ({
      ...locateFinding({ ...flag, ...claim, seats: [] }, sources, run.dismissals),
      key: tag(from, flag.file, flag.title, flag.quote),
    })),
    flags: [...new Set([...loop.flags, ...warnings])],
  };
}
