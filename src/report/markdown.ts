/** The report as a pull request comment: the verdict, each blocker in full, and the rest folded. */
import type { SeatResult } from '../cost/cost.schema.ts';
import { isBlocker } from '../findings/facts.ts';
import type { JudgedFinding, Requirement } from '../findings/finding.schema.ts';
import { placeOf } from '../findings/finding.ts';
import type { GateResult, Report } from '../review/report.schema.ts';
import { failedGates } from '../review/verdict-kinds.ts';
import { asLines, asParagraphs } from '../text/join.ts';
import { count, gateStatus, listed, shorten } from '../text/words.ts';
import { commandLine, detailsOf, placeNote, standing, usefulScript } from './finding.ts';
import { oneLine, plain } from './plain.ts';
import { failedGateLine, lastLine, requirementLine, requirementStatus, verdictLine } from './wording.ts';

/** GitHub refuses a longer comment. */
export const MAX_COMMENT_CHARS = 65_536;
/** For the gaps, folds and counts between the parts. */
const MARGIN_CHARS = 1000;
const LIST_CHARS = 5000;
const GATE_CHARS = 12_000;
const FIELD_CHARS = 3000;
/** GitHub finds mentions, addresses, references, emoji and math after it has undone escapes, but never in code. */
const ACTIVE = /[@$`]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:/i;

export function formatMarkdown(report: Report, maxChars = MAX_COMMENT_CHARS): string {
  const { findings, gates, files, seats, rules = [], requirements = [], waiver, baseReason, base, round } = report;
  const ruleNames = rules.map((path) => code(path, 100));
  const filesFold = (status: string, words: string) => {
    const own = files.filter((file) => file.status === status);
    const items = own.map(({ path, reason }) => `- ${code(path)}${reason ? `: ${prose(reason, 300)}` : ''}`);
    return fold(`${count(own.length, 'file')} ${words}`, fit(items));
  };
  const head = [
    `## Tribunal: ${prose(verdictLine(report), 500)}`,
    `Change: ${prose(baseReason, 300)} (base ${code(base.slice(0, 8))}, round ${round})`,
    waiver && `**Waived by ${prose(waiver.by, 100)}:** ${prose(waiver.reason, 500)}`,
    ...[report.shortfalls, report.warnings].map((texts) => fit(texts.map((text) => `- ⚠️ ${prose(text, 800)}`))),
    fit(failedGates(gates).map(gateBlock), GATE_CHARS, '\n\n'),
  ];
  const foot = [
    requirements.length > 0 ? `**Requirements**\n${fit(requirements.map(requirementItem), 2 * LIST_CHARS)}` : '',
    filesFold('unread', 'not read'),
    filesFold('skipped', 'skipped'),
    seats.length > 0 ? `**Panel**\n${fit(seats.map(seatItem))}` : '**Panel:** no model was called',
    gates.length > 0 ? `**Gates:** ${fit(gates.map(gateItem), LIST_CHARS, ', ')}` : '',
    rules.length > 0 ? `**Rules:** ${listed(ruleNames, 12)}` : '',
    `Run ${lastLine(code(report.run), report)}`,
  ];
  const room = maxChars - MARGIN_CHARS - [...head, ...foot].join('').length;
  const blockers = fit(findings.filter(isBlocker).map(blockerBlock), room, '\n\n');
  const others = findings.filter((finding) => !isBlocker(finding)).map(findingItem);
  const rest = fold(`${count(others.length, 'finding')} not blocking`, fit(others, room - blockers.length));
  return asParagraphs(head, blockers, rest, foot);
}

/** The blocks that fit, each whole so that no fence is left open, and a count of those that do not. */
function fit(blocks: string[], room = LIST_CHARS, separator = '\n'): string {
  const shown = blocks.filter((block) => {
    const fits = block.length + separator.length <= room;
    if (fits) room -= block.length + separator.length;
    return fits;
  });
  const missing = blocks.length - shown.length;
  const note = missing > 0 && `**${missing} more did not fit.** \`tribunal show --json\` has them all.`;
  return asParagraphs(shown.join(separator), note);
}

const fold = (summary: string, body: string) =>
  body && `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;

const place = (finding: JudgedFinding) => code(placeOf(finding)) + placeNote(finding);

const gateBlock = (gate: GateResult) =>
  asParagraphs(prose(failedGateLine(gate), 500), gate.output?.trim() && fenced(gate.output.slice(-FIELD_CHARS)));

const gateItem = (gate: GateResult) =>
  `${prose(gate.name, 100)}${gate.dir ? ` in ${code(gate.dir)}` : ''} ${gateStatus(gate)}`;

const requirementItem = (one: Requirement) =>
  `- [${one.status === 'met' ? 'x' : ' '}] **${requirementStatus(one)}** ${prose(requirementLine(one), 600)}`;

function blockerBlock(blocker: JudgedFinding): string {
  const [repro, ...details] = detailsOf(blocker).map(([label, text]) => `**${label}:** ${prose(text, FIELD_CHARS)}`);
  const heading = `### ${blocker.id} ${prose(blocker.title, 500)}`;
  const quote = blocker.quote && fenced(shorten(blocker.code ?? blocker.quote, FIELD_CHARS));
  const list = asLines(details.map((detail) => `- ${detail}`));
  return asParagraphs(heading, place(blocker), repro, quote, list, scriptFold(blocker));
}

/** A finding's script with its command, or nothing. */
export function scriptFold(finding: JudgedFinding): string {
  const script = usefulScript(finding);
  if (!script) return '';
  const how = `As ${code(script.path)}, from the root: ${code(commandLine(script))}`;
  return fold('The script', `${how}\n\n${fenced(shorten(script.content, LIST_CHARS))}`);
}

function findingItem(finding: JudgedFinding): string {
  const { id, decision, title, scenario, reason } = finding;
  const detail = prose(decision === 'accepted' ? scenario : reason, 500);
  return `- **${id} ${standing(finding)}**, ${place(finding)}: ${prose(title, 300)}${detail && `\n  - ${detail}`}`;
}

function seatItem({ name, status, model, servedModel }: SeatResult): string {
  const other = servedModel === null ? ' (unverified)' : ` as ${code(servedModel, 100)}`;
  const answered = `answered${servedModel === model ? '' : other}`;
  return `- ${prose(name, 100)}: ${code(model, 100)} ${status === 'failed' ? '**failed**' : answered}`;
}

/** Untrusted text as one line. Its own code spans are kept, and a word that GitHub would act on becomes one. */
export function prose(text: string, maxChars: number): string {
  const pieces: { text: string; isCode: boolean }[] = [];
  for (const [word, quoted] of shorten(oneLine(text), maxChars).matchAll(/`([^`]+)`|[^ `]+|[ `]/g)) {
    const piece = { text: quoted ?? word, isCode: ACTIVE.test(word) };
    const last = pieces.at(-1);
    // The backticks of two spans that touch would run together.
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else pieces.push(piece);
  }
  const escaped = (words: string) => words.replace(/[\\*_[\]<>&~|#]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');
  return pieces.map((piece) => (piece.isCode ? span(piece.text) : escaped(piece.text))).join('');
}

export const code = (text: string, maxChars = 300) => span(shorten(oneLine(text), maxChars));

export function fenced(text: string): string {
  const { inner, ticks } = delimit(plain(text.trimEnd()), 3);
  return `${ticks}\n${inner}\n${ticks}`;
}

function span(text: string): string {
  const { inner, ticks } = delimit(text, 1);
  return ticks.length > 1 || inner === '' ? `${ticks} ${inner} ${ticks}` : ticks + inner + ticks;
}

/** More backticks than the text has in a row. GitHub's parser counts only so far, so very long rows are cut. */
function delimit(text: string, least: number): { inner: string; ticks: string } {
  const inner = text.replace(/(`{20})`+/g, '$1…');
  const length = (inner.match(/`+/g) ?? []).reduce((most, row) => Math.max(most, row.length + 1), least);
  return { inner, ticks: '`'.repeat(length) };
}
