import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchDir } from '../system/scratch.ts';
import { git, type Repo } from './git.ts';
import { languageOf } from './languages.ts';

/** `marks` are indexes into `lines`. */
type MarkedFile = { path: string; lines: readonly string[]; marks: ReadonlySet<number> };

const MARK = '\x01';
/** A function's first line is known by its start, and git's patterns are slow on a very long line. */
const LINE_CHARS = 300;
const NAME = '[A-Za-z_$#][A-Za-z0-9_$]*';
/** Git has no driver for JavaScript. These are its patterns: POSIX, one for each line, and `!` rules a line out. */
const JAVASCRIPT = [
  '!^[ \t]*(if|else|for|while|switch|catch|return|await|do|try)[ (]',
  '^[ \t]*(export +)?(default +)?(abstract +)?(async +)?(function|class)[ *(].*',
  '^[A-Za-z_$].*',
  `^[ \t]*((const|let) +)?${NAME} *[=:] *(async +)?(function[ *(]|\\(.*=> *\\{).*`,
  `^[ \t]*([a-z]+ +)*\\*?${NAME} *(<.*>)?\\([^'"\`]*\\)(:.*)? *\\{${MARK}?$`,
  '^[ \t]*(test|it|describe)[.(].*',
].join('\n');

/**
 * For each file, the indexes of the lines of the functions that hold a mark. Git reads copies outside any repository,
 * so that the driver follows from the language and not from the project's attributes.
 */
export function functionLines(repo: Repo, files: readonly MarkedFile[]): Set<number>[] {
  const found = files.map(() => new Set<number>());
  if (files.every(({ marks }) => marks.size === 0)) return found;
  const output = withScratchDir((dir) => {
    const drivers = files.map(({ path }) => languageOf(path)?.driver ?? 'default');
    for (const [index, { lines, marks }] of files.entries()) {
      const copy = lines.map((line, at) => plain(line) + (marks.has(at) ? MARK : ''));
      writeFileSync(join(dir, `${index}.${drivers[index]}`), `${copy.join('\n')}\n`);
    }
    const attributes = join(dir, 'attributes');
    writeFileSync(attributes, [...new Set(drivers)].map((driver) => `*.${driver} diff=${driver}\n`).join(''));
    const flags = ['--no-index', '--function-context', '--text', '-n', '--no-color', '--no-column', '--no-heading'];
    return git({ ...repo, root: dir, gitDir: dir }, ['grep', ...flags, '-F', '-e', MARK], {
      settings: [`core.attributesFile=${attributes}`, `diff.javascript.xfuncname=${JAVASCRIPT}`],
    });
  });
  for (const line of output.split('\n')) {
    const [, index, number] = /^(\d+)\.\w+[:=-](\d+)/.exec(line) ?? [];
    found[Number(index)]?.add(Number(number) - 1);
  }
  return found;
}

function plain(line: string): string {
  return line.slice(0, LINE_CHARS).replaceAll(MARK, '').trimEnd();
}
