/** Tells whether text that is no valid answer tried to report something: by its shape, and beside an empty list by its words. */
import { squeeze } from '../findings/quotes.ts';
import { asClause } from '../text/words.ts';
import type { RaisedFinding } from './answers.schema.ts';
import { SEVERITY_WORDS } from './normalise.ts';

/** What a seat wrote that could not be read. Until the seat restates it, the review cannot pass. */
export interface Unread {
  text: string;
  /** How many findings it seems to hold. With 0 it only speaks about the code, and any valid answer settles it. */
  findings: number;
  blocking: boolean;
}

type Titled = Pick<RaisedFinding, 'title' | 'severity'>;

const MAX_SHOWN_CHARS = 1000;
/** A refusal or a host's error message is shorter. */
const MAX_REMARK_CHARS = 400;

const GRAVE = `(?<![\\w-])(?:${SEVERITY_WORDS.blocking.join('|')})\\b`;
/** A field of a finding, as JSON in any quoting, YAML, XML, a table or Markdown would label it. */
const labelOf = (name: string) =>
  new RegExp(String.raw`(?:\b|\\[nt])${name}(?:&\w{1,5};|[\\"'“”‘’*_\x60 ]){0,12}[:=|]|<${name}>`, 'gi');
const LABELS = ['severity', 'title', 'scenario', 'quote'].map(labelOf);
/** Summaries say "the fix:" too, so this one counts only beside another. */
const FIX_LABEL = labelOf('fix');
const GRAVE_LABEL = new RegExp(String.raw`severity\W{1,12}${GRAVE}`, 'i');
/** `Blocking: …`, `[blocker] …` or `**Critical** …`, unless what follows says that there is none. */
const GRAVE_HEADING =
  /(?:(?<![\w-])(?:blocking|blocker|critical|must[ -]fix)(?: (?:issue|bug|finding|defect|problem)s?)?\**(?::| [-–—] )|(?:\[|\*\*|# )(?:blocking|blocker|critical|must[ -]fix)\b[\]*]*)(?![\W_]{0,8}(?:(?:issues?|findings?)\W{1,8})?(?:none|no|0|n\/a|false)\b)/gi;
const NAMES = 'findings?|issues?|problems?|bugs?|defects?|blockers?|blocking|concerns|vulnerabilities';
/** A list that has an entry, under a name for findings. */
const NAMED_LIST = new RegExp(String.raw`(?:${NAMES})[\\"'“”‘’]{0,4}\s{0,20}:[\s\\"]{0,20}\[\s{0,200}[{"'“\\]`, 'i');
/** What is left of a finding whose start is lost. */
const LAST_FIELD = /\bfix\\{0,4}["'“”]:/;
const EMPTY_LIST = /"findings":\[\]/;
const LINE_REFERENCE = /\w\.[a-z]{1,10}(?::|#L)\d|\blines? \d/i;
const CODE_REFERENCE = /`|\w\(|\w\/[\w.-]{1,100}\.\w|\w\.[a-z]{2}|[{[]\s{0,20}["'{]/;

const DEFECT =
  /\b(?:bugs?|defects?|flaws?|vulnerab\w+|injection|crash\w*|broken|breaks|wrong\w*|incorrect\w*|leaks?|unsafe|insecure|regressions?|problems?|(?:an?|one|\w+ous) (?:issue|concern)|off.by.one|race condition|(?:must|should|needs? to) be|(?:will|would) (?:throw|fail|hang|lose|never)|fix this|note that)\b/i;
const ALL_CLEAR = [
  /\b(?:no|not an?|without|zero)(?: (?!(?:an?|the|is|so|which|this|that) )[\w,/-]+){0,5} (?:issue|problem|bug|defect|finding|concern|blocker|vulnerabilit|regression|flaw)/i,
  /\b(?:nothing (?:to|wrong|that|of|blocking|stands)|found nothing|lgtm)\b|: none\b/i,
  /\b(?:is|are|looks?|seems?|all) (?:\w+ly |still )?(?:fine|correct|right|sound|safe|good|ok|okay|clean|harmless|unchanged)\b/i,
  /(?:\bnot|n't|\bcannot) (?:see|find|spot)\b/i,
  /(?<!(?:not|n't|never)(?: \w+){0,4}) (?:correctly|properly|safely)\b|\bfixes\b/i,
];
const WHAT_WAS_READ =
  /^\W*(?:I (?:have |also )?)?(?:checked|read|reviewed|traced|examined|looked at)\b(?!.*\b(?:it|which)\b)/i;
/** "No other issues" clears nothing. */
const EXCEPTION = /\b(?:other|otherwise|else|further|rest|besides|apart|except|but|however|(?:al)?though|yet)\b/i;
const CLAUSE_END = /[.!?;]\s|[\n。]|, and\b|\b(?:but|however|(?:al)?though|yet|except)\b/i;
const MAX_CLAUSE_CHARS = 2000;

const countOf = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;
const labelCounts = (text: string) => LABELS.map((label) => countOf(label, text));
const hasBlocker = (findings: readonly Titled[]) => findings.some(({ severity }) => severity === 'blocking');

export const namesBlocker = (text: string) => GRAVE_LABEL.test(text) || countOf(GRAVE_HEADING, text) > 0;

export const hasFindingFields = (text: string) =>
  [...LABELS, FIX_LABEL].filter((label) => countOf(label, text) > 0).length >= 2 || GRAVE_LABEL.test(text);

/** Whether `rest`, the text beside a valid list, holds more findings. Honest summaries quote code, so only form counts. */
export function holdsMore(rest: string, listed: readonly Titled[]): boolean {
  if (!hasBlocker(listed) && GRAVE_LABEL.test(rest)) return true;
  const labelled = hasFindingFields(rest) ? Math.max(1, ...labelCounts(rest)) : 0;
  const headed = hasBlocker(listed) ? 0 : countOf(GRAVE_HEADING, rest);
  return Math.max(labelled, headed, Number(NAMED_LIST.test(rest))) > mentionedIn(rest, listed);
}

/** What is left of a faulty answer once its `valid` findings are taken out. */
export function unreadIn(rest: string, valid: readonly Titled[], faultyEntries: number): Unread | undefined {
  // Beside a list, prose that points at a line is a summary of it. With no list, it is the report itself.
  const isProseReport = valid.length === 0 && !EMPTY_LIST.test(rest) && LINE_REFERENCE.test(rest);
  const isReported = isProseReport || [NAMED_LIST, GRAVE_LABEL, LAST_FIELD].some((shape) => shape.test(rest));
  const seen = Math.max(...labelCounts(rest), countOf(GRAVE_HEADING, rest), Number(isReported));
  const findings = Math.max(faultyEntries, seen - mentionedIn(rest, valid));
  if (findings > 0) return unread(rest, findings);
  const remarks = rest.replace(/\{?\s{0,20}"(?:findings|read)"\s{0,20}:\s{0,20}(?:\[\s*\]|\w+)|`{3}\w*/g, '');
  const isAboutCode = CODE_REFERENCE.test(remarks) || remarks.trim().length > MAX_REMARK_CHARS;
  return valid.length === 0 && isAboutCode ? unread(rest, 0) : undefined;
}

/** Whether `added`, the findings that only later answers gave, account for the unread text. */
export function isRestated({ text, findings, blocking }: Unread, added: readonly Titled[]): boolean {
  return added.length >= findings && (!blocking || hasBlocker(added) || mentionedIn(text, added) >= findings);
}

/** Beside an empty list, prose about the code must say that all is well. A defect at a line must be restated as a finding. */
export function unreadProse(prose: string): Unread | undefined {
  const clauses = prose.split(CLAUSE_END).map((clause) => clause.slice(0, MAX_CLAUSE_CHARS));
  const open = clauses.filter((clause) => !ALL_CLEAR.some((words) => words.test(clause)) || EXCEPTION.test(clause));
  const defects = open.filter((clause) => DEFECT.test(clause));
  if (defects.length > 0) return unread(prose, Number(defects.some((clause) => LINE_REFERENCE.test(clause))));
  if (open.length < clauses.length && !EXCEPTION.test(prose)) return undefined;
  const points = (clause: string) => LINE_REFERENCE.test(clause) || CODE_REFERENCE.test(clause);
  return open.some((clause) => points(clause) && !WHAT_WAS_READ.test(clause)) ? unread(prose, 0) : undefined;
}

/** Whether a field beside an empty list may hold a finding in a form of the seat's own. A list of paths does not. */
export function mayHoldFinding([name, value]: [string, unknown]): boolean {
  if (Array.isArray(value)) return value.some((item) => typeof item !== 'string' || /\s/.test(item));
  const isNothing = /^(?:0|false|\{\}|""|"no(?:ne)?\b.*)$/i.test(JSON.stringify(value));
  return !isNothing && new RegExp(`(?:${NAMES})$`).test(name);
}

export function unread(text: string, findings: number): Unread {
  const blocking = namesBlocker(text);
  const labelPattern = blocking ? GRAVE_LABEL : /severity|title/i;
  const label = text.length > MAX_SHOWN_CHARS ? text.search(labelPattern) : 0;
  return { text: asClause(text.slice(Math.max(label - MAX_SHOWN_CHARS / 5, 0)), MAX_SHOWN_CHARS), findings, blocking };
}

/** How many of them the text names. A title of a few letters stands in any text. */
function mentionedIn(text: string, findings: readonly Titled[]): number {
  const squeezed = squeeze(text.slice(0, 100_000));
  return findings.filter(({ title }) => title.length >= 8 && squeezed.includes(squeeze(title))).length;
}
