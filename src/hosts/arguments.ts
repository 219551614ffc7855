/** A slash command's arguments. They are prose as much as flags, and never reach a shell. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { nearest } from '../config/nearest.ts';
import { flagOf, type OptionSpec } from '../pipeline/review-options.ts';
import { UsageError } from '../system/errors.ts';
import type { Given, Specs } from './actions.ts';

/** Takes only the options that are `offered`. `rest` has the words behind `--`. */
export function parseSlashArguments<Known extends Record<string, Partial<Specs[string]>>>(
  text: string,
  specs: Known,
  offered: readonly (keyof Known & string)[] = Object.keys(specs),
) {
  // A quote counts only around a whole word, so that "it's" stays a word.
  const tokens = [...text.matchAll(/(--[\w-]+=)?(?:"([^"]*)"|'([^']*)')(?=\s|$)|\S+/g)].map(
    ([whole, flag = '', double, single]) => ((double ?? single) === undefined ? whole : flag + (double ?? single)),
  );
  const nameByFlag = new Map(offered.map((name) => [flagOf(name), name]));
  const options: Record<string, unknown> = {};
  const words: string[] = [];
  for (let token = tokens.shift(); token !== undefined && token !== '--'; token = tokens.shift()) {
    const [, flag = '', inline] = /^--([\w-]+)(?:=([\s\S]*))?$/.exec(token) ?? [];
    const name = nameByFlag.get(flag);
    if (name) {
      const value = specs[name]?.value ? checked(flag, inline ?? tokens.shift(), specs[name]) : true;
      options[name] = specs[name]?.isRepeated ? [options[name] ?? [], value].flat() : value;
    } else if (flag && words.length === 0)
      throw new UsageError(`There is no option --${flag}. Did you mean --${nearest(flag, [...nameByFlag.keys()])}?`);
    else words.push(token);
  }
  return { options: options as Given<Known>, words, rest: tokens };
}

function checked(flag: string, value: string | undefined, { choices }: Partial<OptionSpec>): string {
  if (value === undefined) throw new UsageError(`--${flag} needs a value.`);
  if (!choices || choices.includes(value)) return value;
  throw new UsageError(`--${flag} is ${choices.map((choice) => `\`${choice}\``).join(' or ')}, not "${value}".`);
}

/** Words are the scope, except for leading ones that plainly name files: "fix the test" must not mean `test/`. */
export function splitPathsAndScope(words: readonly string[], cwd: string): { paths: string[]; scope?: string } {
  const exists = (word: string) => word !== '' && word.length < 250 && existsSync(resolve(cwd, word));
  const first = words.every(exists) ? words.length : words.findIndex((word) => !(exists(word) && /[./]/.test(word)));
  return { paths: words.slice(0, first), scope: words.slice(first).join(' ') || undefined };
}

/** A lone number, URL or `A..B` names the change. Before other words, only what cannot be the start of a sentence does. */
export function splitTarget(words: readonly string[], cwd: string): { pr?: string; range?: string; words: string[] } {
  const [first = '', ...others] = words;
  const isLone = splitPathsAndScope(others, cwd).scope === undefined;
  const pullRequest = isLone ? /^(#?\d+$|https?:\/\/)/i : /^https?:\/\/\S+\/pull\/\d+/i;
  const range = isLone ? /^[^.].*(?<!\/)\.\.(?!\/)/ : /^[^.].*(?<![./])\.\.[^./]/;
  if (pullRequest.test(first)) return { pr: first, words: others };
  if (range.test(first) && !existsSync(resolve(cwd, first.slice(0, 250)))) return { range: first, words: others };
  return { words: [...words] };
}
