/** The project's rule files, such as CLAUDE.md, as the seats get them. */
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { git, type Repo, records } from '../change/git.ts';
import { readFilesAs } from '../change/objects.ts';
import { isPrivateFile } from '../secrets/private-files.ts';
import { splitGlobs } from '../system/globs.ts';
import { decodeText, isLegibleProse } from '../system/text.ts';
import { plainLineEnds } from '../system/user-files.ts';
import { attempt } from '../text/attempt.ts';
import { parseAgentFile } from './agent-file.ts';
import { fileHeading } from './blocks.ts';

export type RuleFile = { path: string; text: string; appliesTo: (path: string) => boolean };

const RULES_BUDGET_CHARS = 24_000;
/** As in Claude Code. */
const MAX_IMPORT_DEPTH = 5;
const MAX_IMPORTS_PER_FILE = 100;
const CODE = /^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1|`[^`\n]*`/gm;
const IMPORT = /(?<=^|[\s(*])@((?:\\ |[^\s`])+)/g;
const IN_ANY_FOLDER = ['REVIEW.md', 'CLAUDE.md', 'AGENTS.md', '.claude/CLAUDE.md', '.github/copilot-instructions.md'];
const SCOPED_FOLDERS = ['.github/instructions', '.claude/rules'];

/** The project's rules for `paths`. They are read from the base, so a change cannot go easy on itself. */
export function readRules(repo: Repo, baseTree: string, paths: readonly string[], warn?: (message: string) => void) {
  /** Those of `wanted` that are there, with their text. */
  const read = <Rule extends { path: string }>(wanted: Rule[]) => {
    const texts = new Map<string, string>();
    const files = wanted.map(({ path }) => path);
    for (const [path, bytes] of readFilesAs(repo, baseTree, files, (content) => content)) {
      const text = decodeText(bytes);
      if (isLegibleProse(bytes, text)) texts.set(path, plainLineEnds(text));
      else warn?.(`The rules in ${path} were left out, since it is not UTF-8 text. Save it as UTF-8 and commit it.`);
    }
    return wanted.map((rule) => ({ ...rule, text: texts.get(rule.path) ?? '' })).filter(({ text }) => text.trim());
  };
  const folders = [...new Set(paths.flatMap(foldersAbove))].sort((a, b) => a.length - b.length);
  const general = IN_ANY_FOLDER.flatMap((name) => folders.map((folder) => ({ path: folder + name, folder })));
  const listed = records(git(repo, ['ls-tree', '-r', '-z', '--name-only', baseTree, '--', ...SCOPED_FOLDERS]));
  const scoped = listed.filter((path) => path.endsWith('.md')).map((path) => ({ path, folder: undefined }));
  const rules = read([...general, ...scoped])
    .map(({ path, text, folder }) => (folder === undefined ? scopedRule(path, text) : folderRule(path, text, folder)))
    .filter(({ text, appliesTo }) => text !== '' && paths.some((path) => appliesTo(path)));

  // An imported file applies wherever a file that leads to it does.
  let level = rules.map((rule) => ({ ...rule, seen: new Set([rule.path]) }));
  for (let depth = 0; depth < MAX_IMPORT_DEPTH; depth++) {
    const imports = level.flatMap(({ seen, ...rule }) =>
      importsOf(rule).flatMap((path) => (seen.has(path) ? [] : { ...rule, path, seen: seen.add(path) })),
    );
    level = read(imports);
    rules.push(...level);
  }
  return rules;
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [''] : [...foldersAbove(folder), `${folder}/`];
}

function folderRule(path: string, text: string, folder: string): RuleFile {
  return { path, text, appliesTo: (file) => file.startsWith(folder) };
}

function scopedRule(path: string, text: string): RuleFile {
  const parsed = attempt((): RuleFile => {
    const { frontMatter, body } = parseAgentFile(text, path);
    if ([frontMatter.excludeAgent].flat().includes('code-review')) return { path, text, appliesTo: () => false };
    const globs = [frontMatter.applyTo ?? frontMatter.paths ?? []].flat().flatMap((list) => splitGlobs(String(list)));
    return { path, text: body, appliesTo: picomatch(globs.length > 0 ? globs : '**', { dot: true }) };
  });
  // A rule with broken front matter is still a rule.
  return parsed ?? { path, text, appliesTo: () => true };
}

/** The paths that `@path` in a rule file may stand for, as Claude Code reads it: from the file's folder, and not in code. */
function importsOf({ path, text }: RuleFile): string[] {
  const names = [...text.replace(CODE, '').matchAll(IMPORT)].slice(0, MAX_IMPORTS_PER_FILE).flatMap(([, word = '']) => {
    const name = word.slice(0, 500).replace(/#.*/, '').replaceAll('\\ ', ' ');
    return /^[/~]/.test(name) ? [] : [name, name.replace(/[.,;:!?)*]+$/, '')];
  });
  return names.map((name) => posix.join(posix.dirname(path), name)).filter((file) => !isPrivateFile(file));
}

/** The rules that apply to `paths`, once each. Short files stay whole, and the long ones share what is left. */
export function formatRules(rules: readonly RuleFile[], paths: readonly string[]): string {
  const applying = rules.filter(({ appliesTo }) => paths.some((path) => appliesTo(path)));
  // A scoped file that is also imported is there with and without its front matter.
  const firstLike = ({ path, text }: RuleFile) => applying.find((other) => other.path === path || other.text === text);
  const distinct = applying.filter((rule) => firstLike(rule) === rule);
  const shown = new Map<RuleFile, string>();
  let room = RULES_BUDGET_CHARS;
  for (const rule of distinct.toSorted((a, b) => a.text.length - b.text.length)) {
    let text = `${fileHeading(rule.path)}\n${rule.text.trim()}\n`;
    const share = Math.floor(room / (distinct.length - shown.size));
    if (text.length > share) text = `${text.slice(0, text.lastIndexOf('\n', share - 20) + 1)}[cut for length]\n`;
    shown.set(rule, text);
    room -= text.length;
  }
  return distinct.map((rule) => shown.get(rule)).join('');
}
