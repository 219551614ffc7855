import { posix } from 'node:path';
import picomatch from 'picomatch';
import { git, type Repo, records } from '../change/git.ts';
import { readFiles } from '../change/objects.ts';
import { splitGlobs } from '../system/globs.ts';
import { parseAgentFile } from './agent-file.ts';
import { fileHeading } from './blocks.ts';

const RULES_BUDGET_CHARS = 24_000;

const IN_ANY_FOLDER = ['REVIEW.md', 'CLAUDE.md', 'AGENTS.md', '.claude/CLAUDE.md', '.github/copilot-instructions.md'];
const SCOPED_FOLDERS = ['.github/instructions', '.claude/rules'];

export interface RuleFile {
  path: string;
  text: string;
  appliesTo: (path: string) => boolean;
}

/** The project's rules for `paths`. They are read from the base, so a change cannot go easy on itself. */
export function readRules(repo: Repo, baseTree: string, paths: readonly string[]): RuleFile[] {
  const folders = [...new Set(paths.flatMap(foldersAbove))].sort((a, b) => a.length - b.length);
  const general = IN_ANY_FOLDER.flatMap((name) => folders.map((folder) => ({ folder, path: folder + name })));
  const scoped = records(git(repo, ['ls-tree', '-r', '-z', '--name-only', baseTree, '--', ...SCOPED_FOLDERS])).filter(
    (path) => path.endsWith('.md'),
  );
  const texts = readFiles(repo, baseTree, [...general.map(({ path }) => path), ...scoped]);
  return [
    ...general.map(({ folder, path }) => ({
      path,
      text: texts.get(path) ?? '',
      appliesTo: (file: string) => file.startsWith(folder),
    })),
    ...scoped.flatMap((path) => scopedRule(path, texts.get(path) ?? '')),
  ].filter(({ text }) => text.trim() !== '');
}

/** The rules that apply to `paths`, once each. Short files stay whole, and the long ones share what is left. */
export function formatRules(rules: readonly RuleFile[], paths: readonly string[]): string {
  const applying = rules.filter(({ appliesTo }) => paths.some((path) => appliesTo(path)));
  const distinct = applying.filter(({ text }, index) => applying.findIndex((other) => other.text === text) === index);
  const shown = new Map<RuleFile, string>();
  let room = RULES_BUDGET_CHARS;
  for (const rule of distinct.toSorted((a, b) => a.text.length - b.text.length)) {
    const whole = `${fileHeading(rule.path)}\n${rule.text.replaceAll('\r\n', '\n').trim()}\n`;
    const share = Math.floor(room / (distinct.length - shown.size));
    const text =
      whole.length <= share ? whole : `${whole.slice(0, whole.lastIndexOf('\n', share - 20) + 1)}[cut for length]\n`;
    shown.set(rule, text);
    room -= text.length;
  }
  return distinct.map((rule) => shown.get(rule)).join('');
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [''] : [...foldersAbove(folder), `${folder}/`];
}

function scopedRule(path: string, text: string): RuleFile[] {
  try {
    const { frontMatter, body } = parseAgentFile(text, path);
    if ([frontMatter.excludeAgent].flat().includes('code-review')) return [];
    const globs = [frontMatter.applyTo ?? frontMatter.paths ?? '**'].flat().flatMap((list) => splitGlobs(String(list)));
    return [{ path, text: body, appliesTo: picomatch(globs, { dot: true }) }];
  } catch {
    // A rule with broken front matter is still a rule.
    return [{ path, text, appliesTo: () => true }];
  }
}
