/** What our comments say, and where in the diff a finding's thread can stand. */
import { sumCosts } from '../cost/cost.ts';
import { isBlocker } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { squeeze } from '../findings/quotes.ts';
import { detailsOf, replacementOf } from '../report/finding.ts';
import { code, fenced, formatMarkdown, MAX_COMMENT_CHARS, prose, scriptFold } from '../report/markdown.ts';
import { priceOfSeats } from '../report/wording.ts';
import type { Report } from '../review/report.schema.ts';
import { asParagraphs } from '../text/join.ts';
import { numberLines, type Patch } from '../text/patch.ts';
import { count } from '../text/words.ts';
import type { Comment } from './forge.ts';
import type { Memory, Subject } from './memory.schema.ts';
import { briefly, markerOf, packMemory } from './memory.ts';

const FIELD_CHARS = 3000;
const MAX_LISTED = 15;
const HOW_TO_OVERRULE =
  'To overrule a finding, reply `/tribunal dismiss REASON` in its thread, or comment `/tribunal dismiss ID REASON` here. That takes write access, and counts from the next run. For the whole repository, use `tribunal dismiss ID --reason TEXT --share`.';

/** What our marker, or a command to Tribunal or another bot, begins with. */
const OBEYED = /<!--(?=\s*tribunal)|^[ \t]*\/(?=[a-z][\w-]*(?:[ \t]|$))/gim;
/** Code keeps its lines in a fence, where a program that reads the raw comment would still find them. */
const disarm = (text: string) => text.replace(OBEYED, '$&\u200b');

/** `more` are the comments that hold what the summary's marker has no room for. */
export function summaryText(report: Report, memory: Memory): { summary: string; more: string[] } {
  const [marker, ...more] = packMemory(memory);
  const fixed = memory.findings
    .toReversed()
    .flatMap(({ id, fixed: one }) =>
      one ? `${id} ${code(one.file, 100)}: ${prose(one.title, 100)} (fixed in ${one.head.slice(0, 8)})` : [],
    );
  if (fixed.length > MAX_LISTED) fixed.splice(MAX_LISTED, Infinity, `and ${fixed.length - MAX_LISTED} more`);
  const cost = priceOfSeats(sumCosts(memory.spent.map((seat) => seat.cost)), memory.spent);
  const foot = asParagraphs(
    fixed.length > 0 && ['**Fixed**', ...fixed].join('\n- '),
    `**Cost** of all runs on this pull request: ${cost.replaceAll('$', '\\$')}`,
    `Reviewed commit ${memory.head.slice(0, 8)}. ${HOW_TO_OVERRULE}`,
  );
  const room = MAX_COMMENT_CHARS - marker.length - foot.length - 10;
  return {
    summary: `${marker}\n${disarm(formatMarkdown({ ...report, cost: undefined }, room)).slice(0, room)}\n\n${foot}`,
    more: more.map((one) => `${one}\nTribunal keeps blockers here that its summary has no room for.`),
  };
}

/** `isExact`: it covers the finding's whole lines and no other, so a suggestion may replace them. */
export function anchorOf({ file, line, found, quote, code: cited = quote }: JudgedFinding, patches: readonly Patch[]) {
  if (line === null || found === 'nowhere') return undefined;
  const end = line + cited.split('\n').length - 1;
  const words = squeeze(cited);
  const overlaps = (text: string) => text !== '' && (words.includes(text) || text.includes(words));
  for (const hunk of patches.flatMap((patch) => (patch.path === file ? patch.hunks.map(numberLines) : []))) {
    if (found === 'removed') {
      const near = hunk.filter(({ sign, newLine }) => sign === '-' && Math.max(newLine, 1) >= line && newLine <= end);
      const removed = near.find(({ text }) => overlaps(squeeze(text)))?.oldLine;
      if (removed) return { lines: { file, first: removed, last: removed, isRemoved: true }, isExact: false };
      continue;
    }
    const shown = hunk.filter(({ sign, newLine }) => sign !== '-' && newLine >= line && newLine <= end);
    const [first, last] = [shown[0]?.newLine, shown.at(-1)?.newLine];
    const isExact = first === line && last === end && squeeze(shown.map(({ text }) => text).join('')) === words;
    if (first && last) return { lines: { file, first, last, isRemoved: false }, isExact };
  }
  return undefined;
}

export function threadText(subject: Subject, maySuggest: boolean): string {
  const { finding } = subject;
  const replacement = maySuggest ? replacementOf(finding) : undefined;
  const details = detailsOf(finding).map(([label, text]) => `- **${label}:** ${prose(text, FIELD_CHARS)}`);
  const text = asParagraphs(
    `**${finding.id} ${finding.severity}: ${prose(finding.title, 500)}**`,
    details.join('\n'),
    replacement !== undefined && disarm(replacement) === replacement && suggestion(replacement),
    scriptFold(finding),
    `To overrule this, reply \`/tribunal dismiss REASON\`.${isBlocker(finding) ? ' Triage weighs any other reply.' : ''}`,
  );
  return `${markerOf('thread', { ...subject, finding: briefly(finding) })}\n${disarm(text)}`;
}

/** An empty one deletes the lines. */
const suggestion = (text: string) => (text === '' ? '```suggestion\n```' : fenced(text).replace('\n', 'suggestion\n'));

export function reviewText(threads: readonly { finding: JudgedFinding }[], head: string): string {
  const blocking = threads.filter(({ finding }) => isBlocker(finding)).length;
  return `Tribunal has ${count(threads.length, 'new finding')} in ${head.slice(0, 8)}, ${blocking} blocking. Its summary comment has the verdict.`;
}

export function answerText({ id }: Comment, text: string): string {
  return `${markerOf('answer', id)}\n${disarm(prose(text, FIELD_CHARS))}`;
}

/** Triage's word on a dispute. */
export function weighed({ id, decision, severity, reason }: JudgedFinding): string {
  const accepted = severity === 'blocking' ? 'still blocks' : `is now ${severity}`;
  const now = { rejected: 'is closed', deferred: 'is deferred', dismissed: 'is dismissed', accepted }[decision];
  return `Triage has weighed this, and ${id} ${now}: ${reason}`;
}
