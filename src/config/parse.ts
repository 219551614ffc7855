/** YAML that people write by hand. Each refusal names its line and what to do about it. */
import type { ErrorObject } from 'ajv';
import { type Alias, type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit } from 'yaml';
import { messageOf, UsageError } from '../system/errors.ts';
import { shorten } from '../text/words.ts';
import { nearest } from './nearest.ts';
import { isSettings } from './settings.checks.ts';
import type { Settings } from './settings.schema.ts';

/** `path` has the keys that lead to it. */
export type Problem = { path: string[]; message: string };
type YamlFile = { name: string; text: string };

// What a merge, a web page or a word processor leaves behind. The parser would misread it, or blame something else.
const STRAY_LINES = [
  { pattern: /^<{7} /m, message: 'this is a merge conflict. Resolve it, and delete its markers.' },
  { pattern: /^```/m, message: 'this is a Markdown fence. Delete it and the closing one.' },
];
const PASTED_CHARACTERS = [
  { pattern: /\u00a0/, message: 'there is a no-break space here. Type an ordinary space in its place.' },
  { pattern: /^[“”‘’„]/, message: 'these quotes are curly. Type straight ones: ".' },
];
const SYNTAX_ADVICE =
  'Fix the YAML there: indent with spaces, and quote a value that holds `: ` or starts with `*` or `!`.';

const lineAt = (text: string, offset = 0) => text.slice(0, offset).split('\n').length;

export function refusalAt(file: YamlFile, offset: number | undefined, message: string) {
  return new UsageError(`${file.name}, line ${lineAt(file.text, offset)}: ${message}`);
}

/** Pasted characters are looked for only with a `document`. In straight quotes they are taken as meant. */
export function refuseSlips(file: YamlFile, document?: Document): void {
  const stray = STRAY_LINES.find(({ pattern }) => pattern.test(file.text));
  if (stray) throw refusalAt(file, file.text.search(stray.pattern), stray.message);
  visit(document ?? null, {
    Scalar(_, { type, source = '', range }) {
      const pasted = type === 'PLAIN' && PASTED_CHARACTERS.find(({ pattern }) => pattern.test(source));
      if (pasted) throw refusalAt(file, range?.[0], pasted.message);
    },
  });
}

/** `findProblems` adds the checks that a schema cannot make. */
export function parseSettings(text: string, name: string, findProblems: (settings: Settings) => Problem[]): Settings {
  const file = { name, text };
  const document = parseDocument(text, { prettyErrors: false, merge: true });
  refuseSlips(file, document);
  const [error] = [...document.errors, ...document.warnings];
  if (error) throw refusalAt(file, error.pos[0], `${shorten(error.message, 120)}. ${SYNTAX_ADVICE}`);
  const { raw, settings } = valuesOf(file, document);
  const problems = isSettings(raw) ? findProblems(settings) : explain(isSettings.errors ?? []);
  if (problems.length === 0) return settings;
  const lines = problems
    .slice(0, 10)
    .map(({ path, message }) => refusalAt(file, offsetOf(document, path), message).message);
  throw new UsageError(lines.join('\n'));
}

function valuesOf(file: YamlFile, document: Document): { raw: unknown; settings: Settings } {
  // In a list of words, YAML would turn `4.10` into 4.1 and `007` into 7. It would also read `tokens: 400.000` as 400.
  visit(document, {
    Scalar(key, node) {
      if (typeof key === 'number' && ['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
    },
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === 'tokens' && isScalar(value) && /\.\d{3}$/.test(value.source ?? ''))
        value.value = value.source;
    },
  });
  try {
    const raw = document.toJS();
    // A key whose entries are all commented out is null.
    return { raw, settings: JSON.parse(JSON.stringify(raw ?? {}), (_, inner) => inner ?? undefined) };
  } catch (error) {
    // A pattern such as `*.snap` reads as an alias when it is not quoted.
    const aliases: Alias[] = [];
    visit(document, { Alias: (_, alias) => void aliases.push(alias) });
    const offset = aliases.find((alias) => !alias.resolve(document))?.range?.[0];
    throw refusalAt(file, offset, `${shorten(messageOf(error), 120)}. Quote a value that starts with \`*\`.`);
  }
}

/** Ajv reports every branch of a union. Only the deepest error at each place is of use. */
export function explain(errors: readonly ErrorObject[]): Problem[] {
  const problems = errors.map(problemOf).filter(({ message }) => message);
  const byPlace = [...new Map(problems.map((problem) => [`${problem.path.join('\0')}\0`, problem]))].slice(0, 100);
  const isDeepest = (place: string) => !byPlace.some(([other]) => other !== place && other.startsWith(place));
  return byPlace.filter(([place]) => isDeepest(place)).map(([, problem]) => problem);
}

function problemOf({ instancePath, keyword, params, parentSchema, data }: ErrorObject): Problem {
  const [, ...path] = instancePath.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  if (keyword === 'additionalProperties') {
    const key = params.additionalProperty;
    const advice =
      /^\d+$/.test(key) && path[0] === 'budget'
        ? ': a comma ends a value here. Write a number as `400000` or `2.5`.'
        : `. Did you mean \`${nearest(key, Object.keys(parentSchema?.properties))}\`?`;
    return { path: [...path, key], message: `\`${shorten(key, 60)}\` is not a setting${advice}` };
  }
  const subject = path.length > 0 ? `\`${path.join('.')}\`` : 'the file';
  if (keyword !== 'enum') return { path, message: parentSchema?.title && `${subject} must be ${parentSchema.title}.` };
  const choices = params.allowedValues.filter(Boolean);
  const advice = `Did you mean \`${nearest(data, choices)}\`? It is one of ${choices.join(', ')}.`;
  return { path, message: `${subject} cannot be ${shorten(JSON.stringify(data) ?? 'empty', 40)}. ${advice}` };
}

/** The line of the setting that `path` leads to. */
export function lineOf(text: string, path: readonly string[]): number {
  return lineAt(text, offsetOf(parseDocument(text), path));
}

function offsetOf(document: Document, path: readonly string[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const name of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === name) : undefined;
    node = isSeq(node) ? node.items[Number(name)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
