/** Which programs a shell script calls. This reading is never used to run anything. */
import { forEachChild, parse, type SyntaxNode } from 'unbash';

/** One simple command of a script. */
export interface Command {
  /** Without its folder when that is a `bin`, so `./node_modules/.bin/eslint` is `eslint`. */
  program: string;
  /** The program as it was written. */
  path: string;
  args: string[];
  /** It always runs, and its program is looked up on the gate's PATH. */
  certain: boolean;
}

/** Every command inside these runs, unless one before it fails. */
const STRAIGHT = /^(Script|Statement|CompoundList|AndOr|Pipeline|Subshell|BraceGroup|Redirected|Command)$/;
const MOVES_PATH = /\b(source|eval|\w*PATH)\b|(^|[\s;&])\.\s+\S*\//;
const WRAPPERS =
  /^(env|cross-env|dotenv|time|timeout|nice|exec|sudo|xargs|find|xvfb-run|c8|nyc|coverage|npx|bunx|python[\d.]*|py|corepack)$/;
const RUNNERS = /^(npm (exec|x)|(pnpm|yarn|bun) .*|(uv|poetry|pdm|pipenv|rye) run|bundle exec|go tool)$/;
const MAX_SYNTAX_ERRORS = 100;
const MAX_WRAPPER_WORDS = 24;

/** The commands of each pipeline, with those that they may wrap. `isReached`: the script itself is certain to run. */
export function splitPipelines(script: string, isReached = true): Command[][] {
  const pipelines = new Map<SyntaxNode, Command[]>();
  let isStraight = isReached && !MOVES_PATH.test(script);
  const visit = (node: SyntaxNode, outer?: SyntaxNode, mayBranch = false): void => {
    const pipeline = outer ?? (node.type === 'Pipeline' || node.type === 'Command' ? node : undefined);
    if (pipeline && node.type === 'Command' && node.name) {
      const words = [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text));
      // A variable may stand for a wrapper, or for nothing.
      const start = words.findIndex((word) => !/^(\w+=.*|\$[^/]*)$/s.test(word));
      const command = toCommand(words.slice(start), start === 0 && !/[$/]/.test(node.name.value));
      pipelines.set(pipeline, [...(pipelines.get(pipeline) ?? []), command, ...wrappedBy(command)]);
      isStraight &&= !mayBranch;
    }
    const branches = !STRAIGHT.test(node.type) || (node.type === 'AndOr' && node.operators.includes('||'));
    forEachChild(node, (child) => visit(child, pipeline, mayBranch || branches));
  };
  // The parser stops at a syntax error, which make's variables or another shell's dialect can cause. We go on from there.
  for (let rest = script, errors = 0; rest !== '' && errors < MAX_SYNTAX_ERRORS; errors++) {
    const parsed = parse(rest);
    visit(parsed);
    isStraight &&= !parsed.errors;
    rest = parsed.errors ? rest.slice(parsed.errors.at(-1)?.pos).replace(/^(\w+|.)/s, '') : '';
  }
  return [...pipelines.values()].map((all) => all.map((one) => ({ ...one, certain: one.certain && isStraight })));
}

function toCommand([path = '', ...args]: readonly string[], certain: boolean): Command {
  return { path, program: path.replace(/^(.*bin|\$[^/]*|)\/(?=[^/]+$)/i, '').replace(/(?<=.)@.*/, ''), args, certain };
}

/** Each wrapper has options of its own, so any of its words may start the command that it runs. */
function wrappedBy({ program, args }: Command): Command[] {
  if (!WRAPPERS.test(program) && !RUNNERS.test(`${program} ${args[0]}`)) return [];
  // `yarn black` and `pnpm run black` may name a script, which is read for what it does.
  if (/^(pnpm|yarn|bun)$/.test(program) && args.includes('run')) return [];
  return args.slice(0, MAX_WRAPPER_WORDS).map((_, index) => toCommand(args.slice(index), false));
}

/** The words that are not options, nor the values of the options in `takesValue`. */
export const operands = (args: readonly string[], takesValue: RegExp) =>
  args.filter((word, index) => !word.startsWith('-') && !takesValue.test(args[index - 1] ?? ''));

export function optionValue(args: readonly string[], option: RegExp): string | undefined {
  const words = args.flatMap((word) => (word.startsWith('--') ? word.split('=') : [word]));
  return words.find((_, index) => option.test(words[index - 1] ?? ''));
}
