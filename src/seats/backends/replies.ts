/** What a seat replies, whoever calls it. Claude Code's module loads this, so it uses nothing of Node. */
import type { Reported } from '../../cost/cost.ts';
import type { FailureCode } from '../../review/run.ts';

export interface Failure {
  unreachable: string;
  /** Left out when `unreachable` is a host's own words, from which it is then read. */
  code?: FailureCode;
  /** What it had written before it failed. */
  partial?: string;
}

export type Reply = ({ text: string } | Failure) & Reported & { servedModel?: string };

const STATUS = /(?:^|\b(?:HTTP|status|error|rejected):? \(?)([45]\d\d)\b/i;
/** What Copilot CLI puts in place of an answer that the provider has filtered. */
const FILTERED = /^The model returned no content because/;
/** In order: a spent quota may come as a 429, and a model outside the plan as a 403. */
const BY_WORDS: [FailureCode, RegExp][] = [
  ['cannot-serve', /safeguards flagged|usage policy|output token maximum|produced no response/i],
  ['old-program', /\b(unknown|unexpected|unrecognized) (option|argument)s?\b/i],
  ['passing', /temporarily (limiting|unavailable)|high (load|demand)|at capacity|another .* is refreshing/i],
  [
    'quota',
    /(hit|reached) your .{0,40}(limit|budget)|(usage|spend) limit|credit balance|out of .{0,20}credits|no quota|quota.exceeded|billing_error|insufficient_quota|exceeded your .{0,20}quota|exhausted your/i,
  ],
  [
    'no-model',
    /model.not.(found|supported)|issue with the selected model|(unknown|unsupported|invalid) model|access to (this |the )?(specified )?model|to enable this model|organization's allowlist|usage credits (are )?required|requires usage credits|\b(model|opus|fable)\b.{0,80}\b(not (available|supported|found|enabled)|does not exist|is restricted)/i,
  ],
  [
    'login',
    /\blog ?in\b|\blogged in|\bsign in\b|authenticat|unauthorized|api.key|auth method|oauth|organization has (been )?disabled|disabled organization|missing environment variable/i,
  ],
  [
    'passing',
    /overloaded|rate.limit|too many requests|server.error|service unavailable|bad gateway|request timed out|ECONNRESET|socket hang up|connection (lost|closed|dropped|reset)|stream disconnected/i,
  ],
];

/** The one place where an English error becomes a code. `status` is the HTTP status, where that is given apart. */
export function failureCode(message: string, status = Number(STATUS.exec(message)?.[1])): FailureCode {
  const [said = 'other'] = BY_WORDS.find(([, words]) => words.test(message)) ?? [];
  if (status === 401 || /IneligibleTier|Code Assist for individuals/.test(message)) return 'login';
  if (status === 402 || (said === 'quota' && status !== 404)) return 'quota';
  // A plan, a policy or a cloud account may forbid one model, whatever the program says of logging in.
  if (status === 403 || status === 404) return 'no-model';
  // Advice to switch the model or the login often follows an error that has nothing to do with either.
  return status === 408 || status === 429 || status >= 500 ? 'passing' : said;
}

export function saidFailure(message: string, status?: number): Failure {
  return { code: failureCode(message, status), unreachable: message };
}

export function outOfTurns({ maxTurns }: { maxTurns: number }): Failure {
  const unreachable = `it used its ${maxTurns} turns without an answer; review fewer paths at a time`;
  return { code: 'limit', unreachable };
}

/** A model that says nothing would say nothing again, so its stand-in is asked. */
export function unlessSilent(reply: Reply): Reply {
  if (!('text' in reply) || (reply.text.trim() !== '' && !FILTERED.test(reply.text))) return reply;
  const { text: _, ...spent } = reply;
  const unreachable = 'it gave no text, as when it refuses or thinks until its output is used up';
  return { ...spent, code: 'cannot-serve', unreachable };
}

/** Follows the words on a quota, in the user's own time. */
export function resetNote(resetsAt: string | number | undefined): string {
  const at = new Date(resetsAt ?? '');
  if (Number.isNaN(at.getTime())) return '';
  return `, and resets at ${at.toLocaleString('sv', { dateStyle: 'short', timeStyle: 'long' }).replace(/:\d\d /, ' ')}`;
}
