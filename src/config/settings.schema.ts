/** The settings file, for us and for editors. A `title` finishes the sentence "it must be …" in error messages. */
import { type Static, type TProperties, Type } from 'typebox';
import { PROGRAM_NAMES } from '../review/run.ts';

/** Any of its keys may be left out, and no other is allowed. */
const map = <Keys extends TProperties>(keys: Keys, options: object = {}) =>
  Type.Partial(Type.Object(keys), { additionalProperties: false, ...options });
const text = (title: string, description?: string) => Type.String({ pattern: '\\S', title, description });
const patterns = (example: string, description: string, limits: object = {}) =>
  Type.Array(text('a pattern'), { ...limits, title: `a list of patterns, such as \`["${example}"]\``, description });
const seconds = (description: string) =>
  Type.Number({ exclusiveMinimum: 0, maximum: 1800, title: 'a number of seconds, at most 1800', description });
const dollars = (description: string) =>
  Type.Number({ exclusiveMinimum: 0, title: 'a number of dollars above 0, such as `2` or `0.5`', description });
const Off = Type.Literal(false);

const GateSettings = map({
  run: text('a command', 'One line for the shell. Left out, the detected command runs.'),
  timeout: seconds('How long it may run. Default: 600.'),
});
const Gate = Type.Union([text('a command'), Off, GateSettings], {
  title: 'a command, `false`, or `{ run, timeout }`',
  description: '`false` turns it off. A new name adds a gate, which runs after build, lint and test.',
});

const ModelName = Type.String({ pattern: '^[^\\s-]\\S*$', title: "a model's name" });
const ModelList = Type.Array(ModelName, { minItems: 1, maxItems: 3 });
const Models = Type.Union([ModelName, ModelList], { title: "a model's name, or a list of at most three" });

export const SeatSettings = map({
  via: Type.Enum([...PROGRAM_NAMES], { description: 'The program that is called for the seat. Default: the host.' }),
  paths: patterns('db/**', 'The reviewer is called only when one of these files changes.', { minItems: 1 }),
  model: Type.Union([ModelName, ModelList, map({ claude: Models, copilot: Models, codex: Models, gemini: Models })], {
    title: "a model's name, a list of at most three, or `{ claude, copilot }`",
    description: 'In a list, the later models are fallbacks for the first.',
  }),
  effort: Type.Enum(['low', 'medium', 'high', 'xhigh', 'max'], {
    description: 'How hard the model thinks, where its program lets that be set.',
  }),
  command: Type.Array(Type.Union([Type.String(), Type.Number(), Type.Boolean()], { title: 'a word' }), {
    minItems: 1,
    title: 'a list of a program and its arguments, such as `[codex, exec, "-"]`',
    description: 'Any program: it gets the instructions and the prompt on stdin, and answers on stdout.',
  }),
  prompt: text("a Markdown file's path", "The seat's instructions, relative to the repository's root."),
  timeout: seconds('For a seat that runs as a process. Default: 900.'),
});
export type SeatSettings = Static<typeof SeatSettings>;

const Seat = Type.Union([Off, SeatSettings], {
  title: '`false`, or a map such as `{ model: opus }`',
  description: '`false` removes a reviewer.',
});

const budgetKeys = {
  usd: dollars('The most that one review may spend.'),
  usdPerDay: dollars("The most that the reviews in this clone's worktrees may spend in one day."),
  tokens: Type.Integer({
    minimum: 1,
    title: 'a whole number above 0, in digits alone, such as `400000`',
    description: 'The most tokens, in and out, that one review may use.',
  }),
};

const keys = {
  gates: Type.Record(Type.String(), Gate, {
    title: 'a map from names to commands',
    description: 'Commands that must pass before any model is called. Build, lint and test are detected when absent.',
  }),
  panel: Type.Record(Type.String(), Seat, {
    title: 'a map from seats to their settings',
    description:
      "Adjusts the host's panel: security, edge-cases, quality, requirements, triage, or a seat of your own.",
  }),
  auto: Type.Enum(['changes', 'plans', 'off'], {
    description:
      'Whether a review starts by itself after any change of the agent, only after a plan, or never. Default: changes.',
  }),
  minLines: Type.Integer({
    minimum: 0,
    title: 'a whole number',
    description: 'With no plan, the fewest changed lines that start a review. Default: 10.',
  }),
  fix: Type.Enum(['auto', 'ask'], {
    description: 'Whether blockers go to the agent at once, or wait for /tribunal:fix. Default: auto.',
  }),
  language: Type.String({
    pattern: '^\\S[^\\n]{0,59}$',
    title: 'the name or code of a language, such as `ja` or `Deutsch`',
    description: "The language that findings are written in. Default: the host's own setting, if it has one.",
  }),
  holdPush: Type.Boolean({
    title: '`true` or `false`',
    description: "Whether an agent's `git push` or `gh pr create` waits for the review. Default: true.",
  }),
  rounds: Type.Integer({
    minimum: 1,
    maximum: 10,
    title: 'a whole number from 1 to 10',
    description: 'The most reviews of one task. Default: 3.',
  }),
  ignore: patterns('vendor/**', 'Files that no reviewer reads, as in .gitignore. They are still scanned for secrets.'),
  allowSecrets: Type.Array(text('a fingerprint'), {
    title: 'a list of fingerprints',
    description: 'False alarms of the secret scan, as `tribunal allow` writes them.',
  }),
  allowSecretsIn: patterns(
    'test/fixtures/**',
    'Files in which what the secret scan finds is masked, and does not block.',
  ),
  allowRedGates: Type.Array(text("a gate's name"), {
    title: "a list of gates' names, such as `[test]`",
    description: 'Gates that may fail on the base too, though an old failure could hide a new one.',
  }),
  budget: map(budgetKeys, {
    title: 'a map such as `{ usd: 2, usdPerDay: 20, tokens: 400000 }`',
    description: 'Checked before each call to a model. A review that it stops is incomplete.',
  }),
  reproduce: Type.Enum(['auto', 'off', 'require'], {
    description: "Whether a blocker's script is run, and whether it must show the defect. Default: auto.",
  }),
};

// As in Compose files, a key that starts with `x-` is a place for anchors.
const Filled = map(keys, { patternProperties: { '^x-': {} }, title: 'a map of settings, such as `rounds: 3`' });
export type Settings = Static<typeof Filled>;

/** YAML reads a key with nothing after it as null. Such values are dropped once the file has been checked. */
export const Settings = orNull(Filled);

interface Schema {
  type?: unknown;
  enum?: readonly unknown[];
  anyOf?: readonly Schema[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
}

function orNull(schema: Schema): Schema {
  const inner = withNullableKeys(schema);
  if (inner.anyOf) return { ...inner, anyOf: [...inner.anyOf, { type: 'null' }] };
  return { ...inner, type: inner.type && [inner.type, 'null'], enum: inner.enum && [...inner.enum, null] };
}

function withNullableKeys(schema: Schema): Schema {
  const [properties, patternProperties] = [schema.properties, schema.patternProperties].map(
    (named) => named && Object.fromEntries(Object.entries(named).map(([key, value]) => [key, orNull(value)])),
  );
  return { ...schema, anyOf: schema.anyOf?.map(withNullableKeys), properties, patternProperties };
}
