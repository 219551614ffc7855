import { posix } from 'node:path';
import { type Folder, perFolder, readText } from './folder.ts';
import { UNKNOWN } from './shell.ts';

export const JUSTFILE = /^\.?justfile$/i;

const QUOTED = /"[^"]*"|'[^']*'/g;

export interface Recipe {
  dependencies: string[];
  /** Shell lines, with plain variables and defaults filled in. */
  body: string[];
  /** It takes a required argument or asks for consent, so it cannot run unattended. */
  needsInput: boolean;
}

export interface Justfile {
  recipes: Map<string, Recipe>;
  setsPath: boolean;
}

export const readJustfile = perFolder((folder): Justfile | undefined => {
  const name = folder.files.find((each) => JUSTFILE.test(each));
  if (name === undefined) return undefined;
  const text = withImports(folder, name, new Set()).replace(/\\\n\s*/g, ' ');
  const variables = stringsAssigned(text, /^(?:export +)?([\w-]+) *:= *(["'])(.*)\2 *$/gm);
  const recipes = new Map<string, Recipe>();
  let current: Recipe | undefined;
  let values = variables;
  let confirms = false;
  for (const line of text.split('\n')) {
    if (/^\s|^$/.test(line)) {
      const filled = line.replace(/\{\{([^{}]*)\}\}/g, (_, key: string) => values.get(key.trim()) ?? UNKNOWN);
      if (line.trim()) current?.body.push(filled.replace(/^[\s@]+/, '').replace(/^-@?/, `${UNKNOWN} `));
      continue;
    }
    const bare = line.replace(QUOTED, '""').replace(/#.*/, '');
    const [, alias, target] = /^alias +([\w-]+) *:= *([\w-]+)/.exec(bare) ?? [];
    if (alias && target) recipes.set(alias, { dependencies: [target], body: [], needsInput: false });
    const [, recipe, parameters = '', after = ''] = /^@?([\w-]+)( [^:]*)?:(?!=)(.*)/.exec(bare) ?? [];
    if (recipe === undefined) {
      confirms ||= /^\[.*\bconfirm\b/.test(bare);
      current = undefined;
      continue;
    }
    // A recipe may be written once for each system.
    current = recipes.get(recipe) ?? { dependencies: [], body: [], needsInput: false };
    current.dependencies.push(...(after.match(/[\w-]+/g) ?? []));
    current.needsInput = confirms || parameters.split(' ').some((word) => /^[+$]*[\w-]+$/.test(word));
    recipes.set(recipe, current);
    values = new Map([...variables, ...stringsAssigned(line, /([\w-]+)=(["'])(.*?)\2/g)]);
    confirms = false;
  }
  return { recipes, setsPath: /^export +PATH\b/m.test(text) };
});

function withImports(folder: Folder, name: string, seen: Set<string>): string {
  seen.add(posix.join(folder.dir, name));
  return readText(folder, name).replace(/^import\?? +["'](.*)["'].*/gm, (_, path: string) => {
    const home = folder.open(posix.dirname(path));
    return home && !seen.has(posix.join(folder.dir, path)) ? withImports(home, posix.basename(path), seen) : '';
  });
}

function stringsAssigned(text: string, pattern: RegExp): Map<string, string> {
  return new Map([...text.matchAll(pattern)].map(([, key = '', , value = '']) => [key, value]));
}
