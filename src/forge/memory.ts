/** A pull request's memory lies in markers, the hidden first lines of our comments. This writes and reads them. */
import { deflateSync, inflateSync } from 'node:zlib';
import { type Fact, isBlocker } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import type { Finding } from '../findings/finding.ts';
import { asJudged } from '../findings/open-findings.ts';
import { upgradedSummary, upgradedThread } from '../migration/pull-request.ts';
import { digest } from '../system/digest.ts';
import { attempt } from '../text/attempt.ts';
import { shorten } from '../text/words.ts';
import { type Forge, orWarn, type Warn } from './forge.ts';
import { isMemory, isSubject } from './memory.checks.ts';
import type { Memory, Subject } from './memory.schema.ts';

/** `more` holds what the summary has no room for. An `answer` names the comment that it answers. */
type Kind = 'summary' | 'more' | 'thread' | 'answer';
/** `subjects` are findings that are known without their facts. */
type Remembered = { memory: Memory; subjects: Subject[] };
export type Conversation = Awaited<ReturnType<typeof readConversation>>;
export type Thread = Conversation['threads'][number];

/** A comment holds 65,536 characters. In the summary, the rest is for the reader. */
const MAX_MARKER_CHARS = { summary: 32_000, more: 60_000 };
const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;

export const pack = (data: unknown) => deflateSync(JSON.stringify(data), { level: 9 }).toString('base64');

/** Undefined when it is damaged. */
export function unpack(packed: string): unknown {
  const options = { maxOutputLength: MAX_UNPACKED_BYTES };
  return attempt(() => JSON.parse(inflateSync(Buffer.from(packed, 'base64'), options).toString()));
}

export const markerOf = (kind: Kind, data: unknown) => `<!-- tribunal:${kind} 2 ${pack(data)} -->`;

/** Only a comment's very start counts, which no quoted text can reach. */
export const isMarked = (body: string, kind?: Kind) => body.startsWith(`<!-- tribunal:${kind ? `${kind} ` : ''}`);

export function readMarker(kind: Kind, body: string, version = 2): unknown {
  return unpack(new RegExp(`^<!-- tribunal:${kind} ${version} ([\\w+/=]+) -->`).exec(body)?.[1] ?? '');
}

/** The comments, as far as they concern a review. With `onFailure`, it gives what could be read. */
export async function readConversation(forge: Forge, knownAccount?: string, onFailure?: Warn) {
  const read = <T>(step: Promise<T>) => (onFailure ? orWarn('The comments could not be read', onFailure, step) : step);
  const lists = await Promise.all([read(forge.comments('conversation')), read(forge.comments('threads'))]);
  const all = lists.flatMap((list) => list ?? []).filter(({ author }) => author !== '');
  const marked = all.filter(({ body }) => isMarked(body));
  const account = knownAccount ?? (await read(forge.account(marked.map(({ author }) => author))));
  // Anyone can write our marker, so it counts only in our own account's comments.
  const own = marked.filter(({ author }) => author === account);
  // There are several only while two runs race.
  const summaries = own.filter(({ body, thread }) => thread === undefined && isMarked(body, 'summary'));
  const more = own.filter(({ body }) => isMarked(body, 'more'));
  const bodies = more.map(({ body }) => body);
  const remembered = summaries[0] && readSummary(summaries[0].body, forge.name, bodies);
  const threads = own.flatMap((comment) => {
    const { id, thread, body } = comment;
    const subject = upgradedThread(readMarker('thread', body, 1), forge.name) ?? readMarker('thread', body);
    return thread === id && isSubject(subject) ? { ...comment, subject } : [];
  });
  const remarks = all.filter(({ body }) => !isMarked(body));
  const answered = new Set(own.map(({ body }) => readMarker('answer', body)));
  return { account, summaries, more, remembered, threads, remarks, answered };
}

/** `others` are the texts of our other comments. */
export function readSummary(body: string, of: string, others: readonly string[] = []): Remembered | undefined {
  const upgraded = upgradedSummary(readMarker('summary', body, 1));
  const { memory, subjects } = upgraded ?? { memory: readMarker('summary', body), subjects: [] };
  if (!isMemory(memory) || memory.of !== of) return undefined;
  const more = memory.more.flatMap((wanted) => {
    const text = others.find((other) => digest(other.split(/\r?\n/)[0]) === wanted);
    const whole = { ...memory, facts: readMarker('more', text ?? '') };
    return isMemory(whole) ? whole.facts : [];
  });
  const facts = [...more, ...memory.facts];
  return { memory: { ...memory, facts }, subjects: subjects.filter((one) => isSubject(one)) };
}

/** What is left of a memory that cannot be trusted: each finding that ever blocked, and no word of its end. */
export function onlyBlockers({ memory, subjects }: Remembered): Remembered {
  const ids = new Map(memory.findings.map(({ key, id }) => [key, id]));
  const stated = memory.facts.flatMap((fact) => {
    if (!('finding' in fact)) return [];
    const head = memory.commits[fact.site?.tree] ?? memory.head;
    return { key: fact.key, finding: asJudged(fact, ids.get(fact.key) ?? ''), head };
  });
  const blockers = [...subjects, ...stated].filter((subject) => isSubject(subject) && isBlocker(subject.finding));
  return { memory: { ...memory, facts: [], closed: [], unresolved: [] }, subjects: blockers };
}

export function briefly<F extends Finding | JudgedFinding>(finding: F): F {
  const { title, scenario, quote, code } = finding;
  return {
    ...finding,
    title: shorten(title, 1500),
    scenario: shorten(scenario, 300),
    quote: shorten(quote, 2000),
    code: code && shorten(code, 2000),
    fix: undefined,
    replacement: undefined,
    repro: undefined,
    ...('reason' in finding && { reason: shorten(finding.reason, 200), merged: [] }),
  };
}

function briefFact(fact: Fact): Fact {
  if (!('finding' in fact)) return fact;
  const site = { ...fact.site, code: shorten(fact.site.code, 2000), edits: fact.site.edits.slice(0, 10) };
  return { ...fact, site, finding: briefly(fact.finding) } as Fact;
}

/**
 * The summary's marker, and then those of further comments. Details go first. Then the lesser findings go, and with
 * them every reading, so that they are found again. Blockers that still do not fit go into further comments.
 */
export function packMemory(memory: Memory): [string, ...string[]] {
  const { facts, findings } = memory;
  const needed = new Set([
    ...facts.flatMap((fact) => ('finding' in fact && isBlocker(asJudged(fact, '')) ? fact.key : [])),
    ...findings.flatMap(({ key, outcome }) => (outcome === 'dismissed' ? key : [])),
  ]);
  const isNeeded = (fact: Fact) => 'key' in fact && needed.has(fact.key);
  const shorter = { ...memory, facts: facts.map((fact) => (isNeeded(fact) ? fact : briefFact(fact))) };
  const brief = { ...memory, facts: facts.map(briefFact) };
  const least = {
    ...memory,
    facts: brief.facts.filter((fact) => isNeeded(fact) || fact.kind === 'gates'),
    findings: findings.filter(({ key, outcome }) => needed.has(key) || outcome === 'fixed'),
  };
  for (const form of [memory, shorter, brief, least]) {
    const marker = markerOf('summary', form);
    if (marker.length <= MAX_MARKER_CHARS.summary) return [marker];
  }
  const more = inMarkers(least.facts);
  return [markerOf('summary', { ...least, facts: [], more: more.map((one) => digest(one)) }), ...more];
}

function inMarkers(facts: Fact[]): string[] {
  const marker = markerOf('more', facts);
  if (marker.length <= MAX_MARKER_CHARS.more || facts.length < 2) return [marker];
  const half = Math.ceil(facts.length / 2);
  return [...inMarkers(facts.slice(0, half)), ...inMarkers(facts.slice(half))];
}
