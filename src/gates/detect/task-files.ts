/** Makefiles and justfiles. Read by hand because even `make -n` runs `$(shell …)` and remakes included files. */
import { posix } from 'node:path';
import { memoized } from '../../text/once.ts';
import { type Folder, ManifestError, perFolder } from './folder.ts';

export const JUSTFILE = /^\.?justfile$/i;
/** Stands for text that is only known when the script runs. A command behind it is not sure to be needed. */
const UNKNOWN = '$_';
const MAX_EXPANSION_STEPS = 200_000;
const MAX_EXPANDED_LENGTH = 1_000_000;
const ASSIGNMENT = /^\s*(?:(?:export|override) +)*([\w.-]+)\s*(:{1,3}|[?+!])?=\s*(.*)$/;
const REFERENCE = /\$\$|\$\(([^()$]*)\)|\$\{([^{}$]*)\}/g;

const joinContinued = (text: string) => text.replace(/\\\n\s*/g, ' ');
/** A line that starts with `-` may fail. */
const withoutPrefix = (line: string) => line.replace(/^[@+\s]*/, '').replace(/^-[@+\s]*/, `${UNKNOWN} `);
const wordsOf = (text: string) => text.split(/\s+/).filter((word) => word !== '' && word !== UNKNOWN);

const makefilesIn = perFolder((folder) => memoized((file: string) => parseMakefile(folder, file)));

/** It has no rules where there is no such file. */
export function readMakefile(folder: Folder, file = ['GNUmakefile', 'makefile'].find((name) => folder.has(name))) {
  return makefilesIn(folder)(file ?? 'Makefile');
}

function parseMakefile(folder: Folder, file: string) {
  const variables = new Map([['MAKE', 'make']]);
  const expand = expander(variables, posix.join(folder.dir, file));
  const written: { header: string; recipe: string[] }[] = [];
  const included = new Set<string>();

  /** Both sides of an `if` count. */
  function read(path: string): void {
    included.add(path);
    let recipe: string[] | undefined;
    let defining: string | undefined;
    let conditions = 0;
    for (const raw of joinContinued(folder.text(path)).split('\n')) {
      const line = raw.replace(/(?<!\\)#.*/, '').trim();
      const doubt = conditions > 0 ? `${UNKNOWN} ` : '';
      if (defining !== undefined) {
        if (line === 'endef') defining = undefined;
        else variables.set(defining, `${variables.get(defining) ?? ''}\n${line}`);
      } else if (raw.startsWith('\t') && recipe) recipe.push(doubt + line.replace(/^[@+\s]+/, ''));
      else if (/^ifn?(eq|def)\b/.test(line)) conditions += 1;
      else if (line === 'endif') conditions -= 1;
      else if (/^define\s/.test(line)) defining = line.split(/[\s=:]+/)[1];
      else if (/^[-s]?include\s/.test(line)) {
        for (const each of wordsOf(expand(line)).slice(1)) if (!included.has(each)) read(each);
      } else if (ASSIGNMENT.test(line)) {
        const [, key = '', operator, value] = ASSIGNMENT.exec(line) ?? [];
        if (operator === '+') variables.set(key, `${variables.get(key) ?? ''} ${value}`);
        else if (operator === '!') variables.set(key, UNKNOWN);
        else if (operator !== '?' || !variables.has(key)) variables.set(key, doubt + value);
        recipe = undefined;
      } else if (line.includes(':') && !/^\$\((info|warning|error)\b/.test(line)) {
        const [header = '', ...inline] = line.split(';');
        recipe = inline.length > 0 ? [inline.join(';')] : [];
        written.push({ header, recipe });
      }
    }
  }
  read(file);

  const rules = written.flatMap(({ header, recipe }) => {
    const [targets = '', ...rest] = expand(header).split(':');
    // `test: FLAGS = -v` sets a variable, and is no rule.
    if (rest.length === 0 || rest.join().includes('=')) return [];
    const scripts = recipe.flatMap((line) => expand(line).split('\n')).map(withoutPrefix);
    return { targets: wordsOf(targets), needs: wordsOf(rest.join(' ')), scripts };
  });
  const rulesOf = memoized((_target: string): typeof rules => []);
  for (const rule of rules) for (const target of rule.targets) rulesOf(target).push(rule);
  const patternRules = rules.filter(({ targets }) => targets.some((each) => each.includes('%')));
  /** A target with no recipe of its own takes those of the patterns that it fits. */
  const rulesFor = memoized((target: string) => {
    const fits = ([start = '', end = '']: string[]) => start + end && target.startsWith(start) && target.endsWith(end);
    const own = rulesOf(target);
    if (own.some(({ scripts }) => scripts.length > 0)) return own;
    return [...own, ...patternRules.filter(({ targets }) => targets.some((each) => fits(each.split('%'))))];
  });
  const firstTarget = rules.flatMap(({ targets }) => targets).find((target) => !/^\.|%/.test(target)) ?? '';
  return {
    rulesOf,
    rulesFor,
    variables,
    defaultGoal: expand('$(.DEFAULT_GOAL)').replace(UNKNOWN, '').trim() || firstTarget,
  };
}

/** Fills in variables and `$(call …)`. Other functions, and names from the environment, are unknown. */
function expander(variables: ReadonlyMap<string, string>, path: string): (text: string) => string {
  let steps = 0;
  function expand(text: string, open: readonly string[]): string {
    let result = text;
    // Innermost references first. A dollar that is no reference is parked as NUL meanwhile.
    for (let previous = ''; previous !== result; ) {
      previous = result;
      result = result.replace(/\$\$|\$(?![({])/g, '\0').replace(REFERENCE, (_, round?: string, curly?: string) => {
        const name = (round ?? curly ?? '').replace(/^call\s+([^,]*).*/s, '$1');
        const value = open.includes(name) ? undefined : variables.get(name);
        steps += 1 + (value?.length ?? 0) / 50;
        if (steps > MAX_EXPANSION_STEPS || open.length > 100 || result.length > MAX_EXPANDED_LENGTH)
          throw new ManifestError(`${path} expands too far to be read: name the gates in .tribunal.yaml`);
        return value === undefined ? '\0_ ' : expand(value, [...open, name]);
      });
    }
    return result;
  }
  return (text) => expand(text, []).replaceAll('\0', '$');
}

/** A recipe that `needsInput` takes a required argument or asks for consent, so it cannot run unattended. */
export const readJustfile = perFolder((folder) => {
  const text = joinContinued(withImports(folder, folder.named(JUSTFILE)[0] ?? 'justfile'));
  const assigned = (source: string, pattern: RegExp) =>
    [...source.matchAll(pattern)].map(([, key, , value]) => [key, value] as const);
  const variables = assigned(text, /^(?:export +)?([\w-]+) *:= *(["'])(.*)\2 *$/gm);
  const recipes = new Map<string, { needs: string[]; lines: string[]; needsInput?: boolean }>();
  let confirms = false;
  for (const [head = '', ...body] of text.split(/\n(?=\S)/).map((block) => block.split('\n'))) {
    const bare = head.replace(/"[^"]*"|'[^']*'/g, '""').replace(/#.*/, '');
    const [, alias, target] = /^alias +([\w-]+) *:= *([\w-]+)/.exec(bare) ?? [];
    if (alias && target) recipes.set(alias, { needs: [target], lines: [] });
    const [, name, parameters = '', after = ''] = /^@?([\w-]+)( [^:]*)?:(?!=)(.*)/.exec(bare) ?? [];
    confirms ||= /^\[.*\bconfirm\b/.test(bare);
    if (!name) continue;
    const values = new Map([...variables, ...assigned(head, /([\w-]+)=(["'])(.*?)\2/g)]);
    const fill = (line: string) => line.replace(/\{\{([^{}]*)\}\}/g, (_, key) => values.get(key.trim()) ?? UNKNOWN);
    // A recipe may be written once for each system.
    const { needs, lines } = recipes.get(name) ?? { needs: [], lines: [] };
    needs.push(...(after.match(/[\w-]+/g) ?? []));
    for (const line of body) if (line.trim()) lines.push(withoutPrefix(fill(line)));
    recipes.set(name, { needs, lines, needsInput: confirms || / [+$]*[\w-]+( |$)/.test(parameters) });
    confirms = false;
  }
  return { recipes, setsPath: /^export +PATH\b/m.test(text) };
});

function withImports(folder: Folder, file: string, seen = new Set<string>()): string {
  if (seen.has(file)) return '';
  seen.add(file);
  const imported = (path: string) => withImports(folder, posix.join(posix.dirname(file), path), seen);
  return folder.text(file).replace(/^import\?? +["'](.*)["'].*/gm, (_, path) => imported(path));
}
