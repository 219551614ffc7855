import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { CommanderError } from 'commander';
import { count } from '../../src/review/words.ts';
import { isAbort, StoreError, UsageError } from '../../src/system/errors.ts';
import { aacrPart } from './aacr.ts';
import { configFor } from './config.ts';
import { openMailbox } from './mailbox.ts';
import { type Options, parseOptions } from './options.ts';
import type { Bench } from './pipeline.ts';
import { plantedPart } from './planted.ts';
import { regressionsPart } from './regressions.ts';
import type { Part } from './results.ts';
import { buildCheckouts, runCases } from './run-cases.ts';
import { formatSummary, type Summary, scoresOf, summarize } from './summary.ts';

const EXIT = { met: 0, missed: 1, usage: 2, incomplete: 4, bug: 70, interrupted: 130 };

const asJson = (value: object) => JSON.stringify({ version: 1, ...value }, null, 2);

function chooseParts(bench: Bench, { regressions, aacr, split, planted, repos, only }: Options): Part[] {
  const parts = [
    ...(regressions ? [regressionsPart(bench, regressions, resolve(repos))] : []),
    ...(aacr ? [aacrPart(bench, aacr, split, resolve(repos))] : []),
    ...(planted ? [plantedPart(bench)] : []),
  ];
  if (parts.length === 0) throw new UsageError('Name the cases: --regressions FILE, --aacr DIR or --planted.');
  if (!only) return parts;
  const ids = parts.flatMap(({ cases }) => cases.map(({ id }) => id));
  const unknown = only.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new UsageError(`There is no case "${unknown}". Choose from: ${ids.join(', ')}.`);
  return parts
    .map((part) => ({ ...part, cases: part.cases.filter(({ id }) => only.includes(id)) }))
    .filter(({ cases }) => cases.length > 0);
}

async function evaluate(options: Options, signal: AbortSignal): Promise<number> {
  const { host, command } = options;
  mkdirSync(options.work, { recursive: true });
  const work = realpathSync(options.work);
  const mailbox = options.mailbox ? openMailbox(work, options.wait) : undefined;
  const config = configFor(host, command ? { command: ['sh', '-c', command] } : mailbox?.seat);
  const bench: Bench = { work, host, config, fresh: mailbox !== undefined, signal };
  const parts = chooseParts(bench, options);

  if (options.checkoutsOnly) {
    const checkouts = buildCheckouts(parts.flatMap(({ cases }) => cases));
    const lines = checkouts.map(({ id, status, detail }) => `${id}: ${status}: ${detail}`);
    console.log(options.json ? asJson({ checkouts }) : lines.join('\n'));
    return checkouts.every(({ status }) => status === 'built') ? EXIT.met : EXIT.incomplete;
  }

  const summaries: Summary[] = [];
  for (const part of parts) {
    summaries.push(summarize(part, await runCases(part.cases, options.jobs, bench.signal), options.details ?? false));
  }
  const open = mailbox?.close();
  const seats = { host, answeredBy: mailbox ? 'mailbox' : command ? 'command' : 'host' };
  if (options.json) console.log(asJson({ ...seats, parts: summaries, open: open?.lines }));
  else {
    console.log(summaries.map(formatSummary).join('\n\n'));
    if (open?.lines.length) {
      console.log(`\n${count(open.lines.length, 'open prompt')} (folder, then checkout), also listed in ${open.file}.`);
      console.log(`Put an answer.txt beside each prompt.md and run this again.\n${open.lines.join('\n')}`);
    }
  }
  if (options.scores) {
    mkdirSync(dirname(options.scores), { recursive: true });
    writeFileSync(options.scores, `${asJson({ ...seats, parts: summaries.map(scoresOf) })}\n`);
  }
  if (summaries.some(({ cases }) => cases.some(({ status }) => status !== 'scored'))) return EXIT.incomplete;
  return summaries.some(({ figures }) => figures.some(({ target }) => target?.isMet === false))
    ? EXIT.missed
    : EXIT.met;
}

function exitFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode && EXIT.usage;
  if (isAbort(error)) {
    console.error('Interrupted. The answers so far are kept: run the same command to go on.');
    return EXIT.interrupted;
  }
  const isExpected = error instanceof UsageError || error instanceof StoreError;
  console.error(isExpected ? error.message : error);
  return isExpected ? EXIT.usage : EXIT.bug;
}

/** Runs the command line and gives its exit code. */
export async function main(args: string[], signal: AbortSignal): Promise<number> {
  try {
    // Outside this project, whose own rules a host would otherwise find above each checkout.
    const defaultWork = join(homedir(), '.cache', 'tribunal-evaluation');
    return await evaluate(parseOptions(args, defaultWork), signal);
  } catch (error) {
    return exitFor(error);
  }
}
