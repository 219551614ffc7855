/** The actions that the terminal, the slash commands and MCP share. Each loads its code only when it runs. */
import type { Repo } from '../change/git.ts';
import { targetOf } from '../change/target.ts';
import { HOST_NAMES, type HostName } from '../config/hosts.ts';
import type { OptionSpec, OptionsOf } from '../pipeline/review-options.ts';
import { asJson, FORMATS } from '../report/output.ts';
import { plain } from '../report/plain.ts';
import type { Style } from '../report/style.ts';
import { UsageError } from '../system/errors.ts';

export const EXIT_BY_VERDICT = { pass: 0, empty: 0, rework: 1, 'gates-failed': 3, incomplete: 4 };

/** Who asks for an action. `host` is set inside a session. */
export interface Caller {
  /** Throws outside a repository. */
  repo(): Repo;
  cwd: string;
  /** Once this is called, Ctrl-C fires the signal and no longer ends the process. */
  signal(): AbortSignal;
  warn(message: string): void;
  /** Shows text before the action has ended. */
  announce(text: string): void;
  style?: Style;
  host?: HostName;
  deadline?: number;
}

export type Specs = Record<string, OptionSpec & { isRepeated?: boolean }>;
export type Given<Options> = {
  [Name in keyof Options]?: Options[Name] extends { isRepeated: true } ? string[] : OptionsOf<Options>[Name];
};
export type Answer = string | { text?: string; exit?: number };

export interface Action<Options = Specs, Result = Answer> {
  /** For the list of commands, where the description is too long. */
  summary?: string;
  description: string;
  argument?: [name: string, description: string];
  options: Options;
  run(caller: Caller, options: Given<Options>, words: string[]): Promise<Result>;
}

export const action = <const Options extends Specs, Result extends Answer>(spec: Action<Options, Result>) => spec;

export const json = { description: 'print one JSON document' };
export const format = { value: 'format', choices: FORMATS, description: 'how to print the report' };

export const status = action({
  summary: 'say what is unreviewed, what is open, and what to do next',
  description: 'say what is unreviewed on this branch, what is open, and what to do next',
  options: { json },
  async run({ repo, host, style }, options) {
    const { formatStatus, statusOf } = await import('../actions/status.ts');
    const result = await statusOf(repo(), host !== undefined);
    return { result, text: options.json ? asJson(result) : formatStatus(result, style) };
  },
});

export const show = action({
  summary: 'print a report, or one finding',
  description: 'print a stored report, or one finding and its history',
  argument: ['[id]', "a finding's id such as F2, or the start of a report's (default: the latest report)"],
  options: { list: { description: 'list the latest reports' }, json, format },
  run: async ({ repo, warn, style }, options, [id]) =>
    (await import('../actions/show.ts')).show(repo(), id, options, warn, style),
});

export const repro = action({
  description: 'print or run the script that shows a blocker',
  argument: ['<id>', "the finding's id, such as F1"],
  options: {
    run: { description: 'run it on your files, in the sandbox; exit 1 if it shows the defect' },
    save: { value: 'path', description: 'write it to a new file' },
    json,
  },
  async run({ repo, cwd, signal }, options, [id]) {
    const place = { repo: repo(), cwd, signal: signal() };
    const { text, outcome } = await (await import('../actions/repro.ts')).repro(place, id, options);
    return { text, exit: EXIT_BY_VERDICT[outcome] };
  },
});

export const dismiss = action({
  summary: 'close a finding that is wrong',
  description: 'dismiss findings, until their code changes',
  argument: ['[ids...]', "the findings' ids, such as F2"],
  options: {
    reason: { value: 'text', description: 'why it is no defect' },
    share: { description: 'also write it to .tribunal/dismissed.yaml, to be committed' },
    list: { description: 'list the dismissals' },
    undo: { value: 'dismissal', description: 'take one back, by its id in that list' },
    json,
  },
  run: async ({ repo, warn, host }, options, ids) =>
    (await import('../actions/dismiss.ts')).dismiss(repo(), ids, { ...options, inHost: host !== undefined }, warn),
});

const FILES = "whatever is found in these files, by a pattern from the repository's root; can be repeated";

export const allow = action({
  summary: 'get past a false secret alarm, or an old test failure',
  description: 'allow false alarms of the secret scan, or a gate that fails on the base too, in .tribunal.yaml',
  argument: ['[fingerprints...]', 'as the secret scan printed them'],
  options: {
    all: { description: 'all that the latest review blocked on' },
    path: { value: 'pattern', isRepeated: true, description: FILES },
    red: {
      value: 'gate',
      isRepeated: true,
      description: 'a gate that may fail as it does on the base; can be repeated',
    },
  },
  run: async ({ repo }, options, words) => (await import('../actions/allow.ts')).allow(repo(), words, options),
});

export const backlog = action({
  summary: 'list the findings that were put off',
  description: 'list the findings that were deferred, or left unfixed by a task',
  argument: ['[ids...]', 'with --clear, only these entries'],
  options: { clear: { description: 'take entries off the list' }, json },
  run: async ({ repo, warn }, options, ids) =>
    (await import('../actions/backlog.ts')).backlog(repo(), ids, options, warn),
});

export const doctor = action({
  summary: 'check the set-up, and say how to fix it',
  description: 'check the hosts, models, gates and sandbox, and say how to fix what is wrong',
  options: {
    live: { description: 'also send a tiny planted bug through every seat, which spends a little' },
    host: { value: 'host', choices: HOST_NAMES, description: 'whose models to check (default: the first on PATH)' },
    json,
  },
  async run({ repo, signal, warn, announce, style, host, deadline }, options) {
    const { doctor: check } = await import('../actions/doctor/doctor.ts');
    const besideAnswer = options.json ? warn : announce;
    const live = options.live ? { announce: besideAnswer, signal: signal(), deadline } : undefined;
    const { text, canReview } = await check(repo, { host, ...options, live }, style);
    return { text, exit: canReview ? 0 : 1 };
  },
});

export const stats = action({
  summary: 'show what each reviewer has found and cost',
  description: 'show what each seat and model has found, and at what cost',
  options: {
    since: { value: 'when', description: 'only reviews since a date (2026-12-01), or within a span (12h, 7d, 4w)' },
    pullRequests: { description: "read the summaries of this repository's pull requests on GitHub instead" },
    json,
  },
  run: async ({ repo, warn, style }, options) =>
    (await import('../actions/stats.ts')).stats(repo(), options, warn, style),
});

export const verify = action({
  summary: 'exit 0 only if the change has passed review',
  description: 'exit 0 only if the whole change has passed review; calls no model',
  options: {
    base: { value: 'ref', description: 'everything since the merge base with REF' },
    staged: { description: 'what is staged, for a pre-commit hook' },
    tip: { value: 'rev', description: 'up to this commit in place of your files, for a pre-push hook' },
    samePatch: {
      description: 'also accept a pass from before an edit to prose, or a rebase that left the patch the same',
    },
    json,
  },
  async run(caller, { tip, ...options }) {
    const repo = caller.repo();
    let target = targetOf(options);
    if (tip !== undefined && target.kind === 'staged')
      throw new UsageError('--tip and --staged each say what to check. Give only one of them.');
    if (tip !== undefined) target = target.kind === 'base' ? { ...target, tip } : { kind: 'branch', tip };
    const found = await (await import('../pipeline/verify.ts')).verify(repo, target, options);
    found.warnings.forEach(caller.warn);
    const result = { version: 1 as const, ...found };
    return { result, text: options.json ? asJson(result) : plain(found.message), exit: found.verified ? 0 : 1 };
  },
});
