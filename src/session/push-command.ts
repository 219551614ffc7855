/** Reads an agent's shell command. A guard rail for honest commands, not a shell. The idle hook loads it. */
import type { ToolCall } from '../loop/authorship.ts';

const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[\s\S]*?\n\s*\2(?=\s|\)|$)/g;
const TOKEN =
  /\d?>>?&[\d-]|[&\d]?>>?|[;&|\n(){}`]|(?:"(?:\\[\s\S]|[^"\\])*"|'[^']*'|\\[\s\S]|\$\{[^}]*\}|@\{[^}]*\}|[^\s;&|(){}`>'"\\])+/g;
const SEPARATOR = /^[;&|\n(){}`]$/;
const REDIRECTION = /^[&\d]?>>?$/;
const KEYWORD = /^(\w+=.*|!|if|then|else|elif|do|while|until)$/s;
/** Any other program that has `git` or a shell among its words is taken to run that, as `nice` and `env` do. */
const PRINTS_WORDS = /^(echo|printf|grep|rg|man|which|type|for|case)$/;
const SHELL = /^(ba|z|da)?sh$|^eval$|^pwsh$|^powershell$/;
const TAKES_VALUE = /^(-C|-c|-R|--repo|--git-dir|--work-tree|--namespace)$/;
const CURRENT_BRANCH =
  /(?:\$\(|`)git (?:branch --show-current|rev-parse (?:--abbrev-ref )?HEAD|symbolic-ref --short HEAD)[)`]/g;
const TOP_LEVEL = /\$\(git rev-parse --show-toplevel\)/g;

const READS =
  /^(git (status|log|diff|show|blame|grep|ls-files|rev-parse|fetch) |(cd|pwd|ls|echo|cat|head|tail|grep|rg|wc|date|sleep) )/;
const RESTORES_HEAD = /^git ((stash|restore|checkout|switch|reset|clean) |.*--autostash)/;
const RESTORES_COMMIT =
  /^git (checkout [^-\s]\S* \S|restore (.* )?(--source|-s)|(cherry-pick|merge) (.* )?(-n|--no-commit|--squash) )/;
/** Programs and checks that leave the code as it is. */
const LEAVES_FILES =
  /^(git (?!apply|mv|rm|restore|stash|clean)|(gh|cd|pushd|popd|pwd|ls|echo|printf|cat|head|tail|grep|wc|tr|cut|date|true|false|set|unset|export|sleep|exit|test|\[\[?|fi|done|pytest) |(npm|pnpm|yarn|bun|cargo|go|make|dotnet|mvn)( run)? (test|check|lint|vet|typecheck) (?!.*--(fix|write)))/;

/** These can put commits that no remote holds under a ref. A pull, or a merge from a remote, brings none. */
const MOVES_REFS =
  /^git (am |revert |cherry-pick |reset |update-ref |filter-|pull (-\S+ )*[./]|(merge|rebase) (?!.*\b(origin|upstream)\/)|branch (.* )?-[fmMcC] |fetch .*:|(checkout|switch) (?!(-\S+ )*-[bBcC] \S+ (-\S+ )*$))/;

export interface Invocation {
  program: string;
  /** Git's or gh's command, and the words behind it. For any other program, its first operand and the rest. */
  verb: string;
  args: string[];
  /** Those three as the patterns above take them, with a space behind each word. */
  line: string;
  /** The folders that lead from the command's own to the one that it acts in. */
  dirs: string[];
  /** Its repository or some of its words are only known when it runs. */
  isUnclear: boolean;
  writesFile: boolean;
}

export function publishes(command: string): boolean {
  return /\b(push|pr)\b/.test(command) && invocationsIn(command).some(isPush);
}

export function natureOf(command: string): Pick<ToolCall, 'onlyReads' | 'restores'> {
  // Reading a command word by word costs an idle hook a twentieth more, and most need none of that.
  const beginsWithRead = READS.test(`${command} `);
  if (beginsWithRead && !/[;&|\n(`>]/.test(command)) return { onlyReads: true };
  if (!beginsWithRead && !command.includes('git')) return {};
  const calls = invocationsIn(command.slice(0, 20_000));
  if (calls.every(({ line, writesFile }) => READS.test(line) && !writesFile)) return { onlyReads: true };
  const isOnlyGit = calls.every(({ program, line }) => program === 'git' || READS.test(line));
  if (isOnlyGit && calls.some(({ line }) => RESTORES_COMMIT.test(line))) return { restores: 'commit' };
  return calls.some(({ line }) => RESTORES_HEAD.test(line)) ? { restores: 'head' } : {};
}

/** Each push, with the calls before it. Undefined if one of those may bring in code that cannot be foreseen. */
export function pushesIn(command: string): { push: Invocation; before: Invocation[] }[] | undefined {
  const calls = invocationsIn(command);
  const before = calls.slice(0, Math.max(calls.findLastIndex(isPush), 0));
  // A file that is written gets into the push only by a later commit.
  const lastCommit = before.findLastIndex(({ line }) => line.startsWith('git commit '));
  const writes = before.some(
    ({ line, writesFile }, at) =>
      MOVES_REFS.test(line) || (at < lastCommit && (writesFile || !LEAVES_FILES.test(line))),
  );
  return writes ? undefined : calls.flatMap((push, at) => (isPush(push) ? { push, before: calls.slice(0, at) } : []));
}

export function operandsOf(args: readonly string[], takesValue: RegExp): string[] {
  return args.filter((arg, at) => !arg.startsWith('-') && !takesValue.test(args[at - 1] ?? ''));
}

function isPush({ program, verb, args }: Invocation): boolean {
  if (args.some((arg) => /^(--dry-run|--help|-h)$/.test(arg))) return false;
  if (program === 'git') return verb === 'push' && !args.some((arg) => /^(-n|-d|--delete)$/.test(arg));
  return program === 'gh' && verb === 'pr' && /^(create|new)$/.test(operandsOf(args, TAKES_VALUE)[0] ?? '');
}

function invocationsIn(command: string, from: string[] = []): Invocation[] {
  const text = command.replace(HERE_DOCUMENT, '$3').replaceAll('\\\n', ' ').replace(CURRENT_BRANCH, 'HEAD');
  const calls: Invocation[] = [];
  const variables = new Map<string, string>();
  const outerDirs: string[][] = [];
  let dirs = from;
  let tokens: string[] = [];
  let isComment = false;
  for (const [token] of `${text.replace(TOP_LEVEL, '.')}\n`.matchAll(TOKEN)) {
    isComment = token !== '\n' && (isComment || token.startsWith('#'));
    if (isComment) continue;
    if (!SEPARATOR.test(token)) {
      tokens.push(token);
      continue;
    }
    // A substitution ends its word, which is then only known when it runs.
    if (token === '`' && tokens.length > 0) tokens.push('$');
    const own = readInvocation(tokens, dirs, variables);
    calls.push(...own);
    const [{ program = '', verb = '' } = {}] = own;
    if (program === 'cd' || program === 'pushd') dirs = [...dirs, verb === '-' ? '$' : verb || '~'];
    if (program === 'popd') dirs = dirs.slice(0, -1);
    if (token === '(') outerDirs.push(dirs);
    if (token === ')') dirs = outerDirs.pop() ?? dirs;
    tokens = [];
  }
  return calls;
}

function readInvocation(tokens: string[], dirs: string[], variables: Map<string, string>): Invocation[] {
  const isTarget = (at: number) => REDIRECTION.test(tokens[at - 1] ?? '');
  const writesFile = tokens.some((token, at) => isTarget(at) && !/^\/(dev|tmp)\//.test(token));
  const words = tokens
    .filter((token, at) => !isTarget(at) && !/^[&\d]?>/.test(token))
    .map((token) => token.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'|\\( )/gs, '$1$2$3'))
    .map((word) => word.replace(/\$\{?(\w+)\}?/g, (whole, name) => variables.get(name) ?? whole));
  const names = words.map((word) => word.replace(/^.*[\\/]/, '').replace(/\.exe$/, ''));
  const first = words.findIndex((word) => !KEYWORD.test(word));
  if (first < 0) {
    for (const [, name = '', value = ''] of words.map((word) => /^(\w+)=(.*)/s.exec(word) ?? []))
      variables.set(name, value);
    return words.flatMap((word) => invocationsIn(/^\w+=\$\((.*)\)$/s.exec(word)?.[1] ?? '', dirs).filter(isPush));
  }
  const isRun = (name: string, at: number) => at >= first && (name === 'git' || name === 'gh' || SHELL.test(name));
  const start = PRINTS_WORDS.test(names[first] ?? '') ? first : Math.max(names.findIndex(isRun), first);
  const program = names[start] ?? '';
  const rest = words.slice(start + 1);
  const runsScript = SHELL.test(program) || (/^(su|flock|script)$/.test(program) && rest.includes('-c'));
  const script = runsScript && (program === 'eval' ? rest.join(' ') : rest.find((arg) => /\s/.test(arg)));
  if (script) return invocationsIn(script, dirs);

  const verbAt = rest.findIndex(
    (arg, at) => (!arg.startsWith('-') || arg === '-') && !TAKES_VALUE.test(rest[at - 1] ?? ''),
  );
  const options = rest.slice(0, Math.max(verbAt, 0));
  const ownDirs = [...dirs, ...(program === 'git' ? options.filter((_, at) => options[at - 1] === '-C') : [])];
  const isElsewhere = /^(GIT_(DIR|WORK_TREE)=|--git-dir|--work-tree|xargs$|ssh$|find$|remote\..*\.push=)/;
  const isUnclear =
    [...words.slice(0, start), ...options].some((word) => isElsewhere.test(word)) || ownDirs.join().includes('$');
  const verb = rest[verbAt] ?? '';
  const args = rest.slice(verbAt + 1);
  const line = `${[program, verb, ...args].join(' ').trim()} `;
  return [{ program, verb, args, line, dirs: ownDirs, isUnclear, writesFile }];
}
