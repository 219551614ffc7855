/** Asks triage why a change does away with a gate that the base had, as when it renames the `test` script. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Repo } from '../change/git.ts';
import { readBlobs } from '../change/objects.ts';
import { loadSources } from '../change/sources.ts';
import { listChangedFiles } from '../change/trees.ts';
import { type Config, loadConfigFromTree } from '../config/load.ts';
import { tag } from '../findings/facts.ts';
import { type Finding, locateFinding } from '../findings/finding.ts';
import type { CommandGate } from '../gates/gate.ts';
import { projectGates } from '../gates/plan.ts';
import { unlessUsageError } from '../system/errors.ts';
import { groupBy } from '../text/collections.ts';
import { isSettings } from '../text/file-kinds.ts';
import { changedLines, type Patch } from '../text/patch.ts';
import { gateLabel, listed } from '../text/words.ts';
import type { Reading } from './read-change.ts';
import type { Review } from './review.ts';

/** One finding for each folder that loses gates. */
export async function lostGateFindings({ repo, run, masker }: Review, reading: Reading) {
  const { range, config, policy, contents } = reading;
  const paths = contents.files.map(({ path }) => path);
  if (!reading.isInCheckout || range.tree === range.baseTree) return [];
  const editsSettings = policy.settingsFrom === 'tree' && paths.some(isSettings);
  const before = (editsSettings && unlessUsageError(() => loadConfigFromTree(repo, range.baseTree))) || config;
  const { lost, consulted } = findLostGates(repo, reading, before, paths);

  const findings: (Finding & { key: string })[] = [];
  const settingOf = ({ gates }: Config, name: string) => JSON.stringify(gates[name]);
  for (const [dir, here] of groupBy(lost, (gate) => gate.dir)) {
    const bySettings = here.some(({ name }) => settingOf(before, name) !== settingOf(config, name));
    const suspects = contents.patches.filter(({ path, oldPath = path, kind }) =>
      bySettings ? isSettings(path) : consulted.has(oldPath) || kind === 'deleted' || path !== oldPath,
    );
    const [place = { file: paths[0] ?? dir, quote: '' }] = causes(here, suspects.length ? suspects : contents.patches);
    const labels = here.map(({ name }) => gateLabel({ name, dir: dir === '.' ? undefined : dir }));
    const commands = listed(here.map((gate) => `\`${gate.run}\``));
    const why = here.find(({ skip }) => skip)?.skip ?? 'no such command is found';
    const scenario = `The base is checked by ${commands}. With this change that no longer runs (${why}), so what it would catch goes unseen.`;
    const claim = {
      ...place,
      // An edit to the settings is how a user turns a gate off. Triage can still raise it.
      severity: bySettings ? ('important' as const) : ('blocking' as const),
      origin: 'rework-check' as const,
      seats: [],
      title: `The change does away with the ${listed(labels)}`,
      scenario: await masker.mask(scenario),
      fix: 'Restore it, or name the command that takes its place under `gates` in .tribunal.yaml.',
    };
    const sources = await loadSources({ repo, tree: range.tree, masker, patches: contents.patches }, [place.file]);
    const key = tag('lost gate', range.baseTree, ...labels, place.file, place.quote);
    findings.push({ ...locateFinding(claim, sources, run.dismissals), key });
  }
  return findings;
}

/** A lost gate has a `skip` unless it is gone. `consulted` are the changed files that the base's gates were read from. */
function findLostGates(repo: Repo, { range, config, gates }: Reading, before: Config, paths: string[]) {
  const consulted = new Set<string>();
  const reader = (path: string, id: string) => () => {
    consulted.add(path);
    return readBlobs(repo, [id]).get(id) ?? Buffer.of();
  };
  const changed = listChangedFiles(repo, range.baseTree, range.tree, { renames: false });
  // A link's blob is not its file's text, so that is read from the checkout.
  const plain = changed.filter(({ oldMode = '100644' }) => oldMode.startsWith('100'));
  const overlay = new Map(plain.map(({ path, oldId }) => [path, oldId ? reader(path, oldId) : undefined]));
  // Only a changed project can lose a gate, so none that builds on it is looked for.
  const files = () => [];
  const onBase = (where: string[]) => projectGates(repo, before, where, { overlay, files }).filter(({ skip }) => !skip);
  const alike = (old: CommandGate, all: CommandGate[]) =>
    all.filter(({ name, dir }) => name === old.name && dir === old.dir);
  const planned = gates.filter(({ skip, skipCode }) => !skip || (skipCode && skipCode !== 'turned-off'));
  const missing = onBase(paths).filter(
    (old) => existsSync(join(repo.root, old.dir)) && !alike(old, planned).some(({ run }) => run === old.run),
  );
  if (missing.length === 0) return { lost: [], consulted };

  // The change may only have moved files out of a gate's reach, so each side is asked about the very same folders.
  const probes = missing.map(({ dir }) => `${dir}/-`);
  const had = onBase(probes);
  const has = projectGates(repo, config, probes, { files });
  const lost = missing.flatMap((old) => {
    const wasSet = old.origin === 'settings';
    const now = [...has, ...(wasSet ? planned : [])].filter(({ name, skip }) => name === old.name && !skip);
    const isReplaced = now.some(({ origin }) => wasSet || origin === 'settings');
    if (isReplaced || alike(old, now).length >= alike(old, had).length) return [];
    return { ...old, skip: has.find(({ name, skip }) => name === old.name && skip)?.skip };
  });
  return { lost, consulted };
}

/** The changed lines, the likeliest cause first: in the gate's own folder, naming the gate, and still there. */
function causes(lost: readonly CommandGate[], patches: readonly Patch[]) {
  const lines = patches.flatMap((patch) => changedLines(patch).map((line) => ({ ...line, file: patch.path })));
  const rank = ({ file, text, sign }: (typeof lines)[number]) =>
    4 * Number(lost.some(({ dir }) => `./${file}`.includes(`${dir}/`))) +
    2 * Number(lost.some(({ name }) => text.includes(name))) +
    Number(sign === '+');
  const ranked = lines.filter(({ text }) => text.trim()).sort((a, b) => rank(b) - rank(a));
  return ranked.map(({ file, newLine, text }) => ({ file, line: newLine, quote: text.trim() }));
}
