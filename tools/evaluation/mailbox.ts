/** Seats that are answered from outside: each prompt has a folder, named by its text, where its answer is put. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Reply } from '../../src/seats/backends/replies.ts';
import { digest } from '../../src/system/digest.ts';
import { count } from '../../src/text/words.ts';
import { blindDir, labelledDir } from './layout.ts';
import { type Letter, PROMPT_KINDS, type PromptKind, type Trail } from './results.ts';

interface Question {
  kind: PromptKind;
  seat: string;
  instructions: string;
  prompt: string;
  cwd: string;
}

export interface OpenPrompt {
  kind: PromptKind;
  case: string;
  seat: string;
  prompt: string;
  checkout: string;
  answer: string;
}

const [PROMPT, ANSWER, OPENED] = ['prompt.md', 'answer.txt', 'opened.txt'];

const textOf = ({ instructions, prompt }: Question) => `${instructions}\n\n${prompt}\n`;

/** The judge's prompts name the bug. */
function folderOf(work: string, question: Question): string {
  const place = question.kind === 'judge' ? labelledDir : blindDir;
  return place(work, 'mailbox', digest(textOf(question)).slice(0, 16));
}

function read(folder: string, name: string): string | undefined {
  return existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined;
}

function stampOf(folder: string): string {
  return digest(read(folder, ANSWER), read(folder, OPENED));
}

/** Leaves the prompt, and gives its answer if that is there. */
export function post(work: string, question: Question, { letters }: Trail): Reply {
  const { kind, seat, cwd } = question;
  const folder = folderOf(work, question);
  mkdirSync(folder, { recursive: true });
  if (read(folder, PROMPT) !== textOf(question)) writeFileSync(join(folder, PROMPT), textOf(question));
  letters.push({ kind, seat, folder, checkout: cwd, stamp: stampOf(folder) });
  const text = read(folder, ANSWER);
  return text?.trim() ? { text } : { unreachable: 'no answer yet' };
}

/** The file lists one path on each line, or holds their number. */
export function filesOpened(work: string, question: Question): number | undefined {
  const text = read(folderOf(work, question), OPENED)?.trim();
  if (text === undefined) return undefined;
  return /^\d+$/.test(text) ? Number(text) : new Set(text.match(/\S(.*\S)?/g)).size;
}

export function isUnchanged({ folder, checkout, stamp }: Letter): boolean {
  return existsSync(checkout) && existsSync(join(folder, PROMPT)) && stampOf(folder) === stamp;
}

/** Writes one list for each kind into `dir`, in an order that says nothing of the cases. */
export function listOpen(dir: string, letters: (Letter & { case: string })[]): OpenPrompt[] {
  const open = [...new Map(letters.map((letter) => [letter.folder, letter])).values()]
    .filter(({ folder }) => !read(folder, ANSWER)?.trim())
    .sort((a, b) => (a.folder < b.folder ? -1 : 1))
    .map(({ kind, seat, folder, checkout, case: id }) => {
      return { kind, case: id, seat, prompt: join(folder, PROMPT), checkout, answer: join(folder, ANSWER) };
    });
  mkdirSync(dir, { recursive: true });
  for (const kind of PROMPT_KINDS) {
    const rows = open.filter((one) => one.kind === kind);
    const lines = rows.map((one) => `${[one.case, one.seat, one.prompt, one.checkout, one.answer].join('\t')}\n`);
    writeFileSync(join(dir, `${kind}.tsv`), lines.join(''));
  }
  return open;
}

export function formatOpen(dir: string, open: OpenPrompt[]): string {
  const lists = PROMPT_KINDS.flatMap((kind) => {
    const { length } = open.filter((one) => one.kind === kind);
    return length > 0 ? [`  ${length} in ${join(dir, `${kind}.tsv`)}`] : [];
  });
  return [
    `${count(open.length, 'open prompt')}, one a line: case, seat, prompt, checkout, answer.`,
    ...lists,
    `Write each answer and run this again. An ${OPENED} beside it may list the files that were read, one a line.`,
  ].join('\n');
}
