/** What people's comments ask of a review: dismissals, disputes and a waiver. Each takes write access. */
import { isBlocker } from '../findings/facts.ts';
import { idNumber } from '../findings/finding.ts';
import { type Comment, type Forge, orWarn, type Warn } from './forge.ts';
import type { Subject } from './memory.schema.ts';
import { type Conversation, isMarked } from './memory.ts';

export type Overrule = { comment: Comment } & (
  | { is: 'dismissal' | 'dispute'; key: string; subject?: Subject; reason: string }
  | { is: 'waiver'; reason: string }
  /** `what` it was meant to be, and `why` it does not count. */
  | { is: 'refused'; what: string; why: string }
);

/** At the start of a line or a sentence. In the middle of one it is being talked about. */
const COMMAND =
  /(?<=^[ \t]{0,3}|[.!?][ \t]{1,3}|[。！？][ \t]{0,3})(`?)\/tribunal(?![^\s:`])[ :]{0,3}([a-z]*)[:\s]*/gim;
const MISPLACED = /\s\/tribunal (dismiss|waive)\b/i;
/** A quotation, a block of code and a hidden comment are not the author's word. */
const QUOTED =
  /^ {0,3}>.*|^ {0,3}(`{3,}|~{3,})[^`\n]*\n[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))|<!--[\s\S]*?(?:-->|(?![\s\S]))/gm;

export function commandsIn(body: string) {
  const text = isMarked(body) ? '' : body.replace(QUOTED, '');
  const matches = [...text.matchAll(COMMAND)];
  return matches.map(({ 0: start, 1: tick, 2: verb = '', index }, at) => {
    const rest = text.slice(index + start.length, matches[at + 1]?.index);
    return { verb: verb.toLowerCase(), rest: (tick ? rest.replace('`', '') : rest).trim() };
  });
}

export async function readOverrules(forge: Forge, said: Conversation, head: string, warn: Warn): Promise<Overrule[]> {
  const asked = said.remarks.flatMap((comment) => overrulesIn(comment, said, head));
  const rights = new Map<string, boolean | undefined>();
  for (const author of new Set(asked.map(({ comment }) => comment.author)))
    rights.set(author, await orWarn(`A comment by ${author} could not be checked`, warn, forge.canWrite(author)));
  return asked.flatMap((overrule): Overrule[] => {
    const { comment, is } = overrule;
    if (rights.get(comment.author)) return [overrule];
    if (rights.get(comment.author) === undefined || is === 'dispute') return [];
    const what = overrule.is === 'refused' ? overrule.what : is;
    return [{ is: 'refused', comment, what, why: 'it takes write access to the repository' }];
  });
}

function overrulesIn(comment: Comment, said: Conversation, head: string): Overrule[] {
  const subject = said.threads.find(({ id }) => id === comment.thread)?.subject;
  const commands = commandsIn(comment.body);
  const refused = (what: string, why: string) => ({ is: 'refused', comment, what, why }) as const;
  if (commands.length === 0) {
    if (subject && isBlocker(subject.finding) && !said.remembered?.memory.closed.includes(comment.thread ?? 0))
      return [{ is: 'dispute', comment, key: subject.key, reason: comment.body.trim() }];
    const isMisplaced = MISPLACED.test(comment.body.replace(QUOTED, ''));
    return isMisplaced ? [refused('command', 'it stands inside a sentence. Write it at the start of a line')] : [];
  }

  return commands.map(({ verb, rest }): Overrule => {
    const waive = `\`${waiverLine(head)}\``;
    const dismiss = `\`/tribunal dismiss ${subject ? '' : 'ID '}REASON\``;
    if (verb === 'waive') {
      const [, commit, reason] = /^`?([\da-f]{7,64})`?(?![^\s:,])[:,\s]*(.*)/is.exec(rest) ?? [];
      if (!commit) return refused('waiver', `it names no commit. Write ${waive}`);
      if (!head.startsWith(commit.toLowerCase()))
        return refused('waiver', `it is for another commit, ${commit.slice(0, 8)}. For this one, write ${waive}`);
      return reason ? { is: 'waiver', comment, reason } : refused('waiver', `it gives no reason. Write ${waive}`);
    }
    if (verb !== 'dismiss') return refused('command', `the commands are ${dismiss} and ${waive}`);
    const [, id = '', reason] = /^(?:(F\d{1,6})\b[:,\s]*)?(.*)/is.exec(rest) ?? [];
    const key = subject?.key ?? keyNamed(id.toUpperCase(), comment, said);
    if (!key) return refused('dismissal', `it names no finding of the summary. Write a new comment, ${dismiss}`);
    if (!reason) return refused('dismissal', `it gives no reason. Write ${dismiss}`);
    return { is: 'dismissal', comment, key, subject, reason };
  });
}

/** Ids are the summary's, so a comment cannot have meant one that came after it. */
function keyNamed(id: string, comment: Comment, { summaries, remembered }: Conversation): string | undefined {
  if (!remembered || (comment.thread === undefined && comment.id < (summaries[0]?.id ?? 0))) return undefined;
  const { findings, lastId, lastIdAt } = remembered.memory;
  return idNumber({ id }) <= (lastIdAt[comment.id] ?? lastId) ? findings.find((one) => one.id === id)?.key : undefined;
}

export const waiverLine = (head: string) => `/tribunal waive ${head} REASON`;

export function refusalsIn(overrules: readonly Overrule[]): string[] {
  return overrules.flatMap((one) =>
    one.is === 'refused' ? `A ${one.what} by ${one.comment.author} does not count: ${one.why}.` : [],
  );
}
