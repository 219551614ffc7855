/** `tribunal doctor`. It runs no gate, and calls no model unless it is `live`. */
import type { Repo } from '../../change/git.ts';
import type { HostName } from '../../config/hosts.ts';
import { defaultHost, type Watcher } from '../../pipeline/request.ts';
import { asJson } from '../../report/output.ts';
import { type Style, UNSTYLED } from '../../report/style.ts';
import { unlessUsageError } from '../../system/errors.ts';
import { asLines } from '../../text/join.ts';
import { count } from '../../text/words.ts';
import { type Check, checkAll } from './checks.ts';

/** `announce` hears the checks so far and what will be spent, before any model is called. */
type Options = { json?: boolean; host?: HostName; live?: Watcher & { announce(text: string): void } };

const COLUMN = 14;

export async function doctor(openRepo: () => Repo, { json, host = defaultHost(), live }: Options, style = UNSTYLED) {
  const checks = await checkAll(openRepo, host);
  const problems = checks.filter(({ status }) => status === 'problem');
  const marked = () => `the ${count(problems.length, 'problem')} marked ✗.`;
  const answer = (text: string, trial?: object) => {
    const canReview = problems.length === 0;
    return { text: json ? asJson({ version: 1, canReview, checks, live: trial }) : text, canReview };
  };
  // Without git, or with wrong settings, there is no panel to try.
  if (!live || problems.some(({ topic }) => topic === 'git' || topic === 'settings')) {
    const untested = 'No model was called, so logins and model names are untested: `doctor --live` tries them.';
    const ending = problems.length > 0 ? `A review cannot run here: fix ${marked()}` : `A review can run. ${untested}`;
    return answer(format(checks, ending, style));
  }
  const announce = (text: string) => live.announce(json ? text : `${format(checks, text, style)}\n`);
  const { trySeats } = await import('./live.ts');
  const { seats, cost, spent } = await trySeats(unlessUsageError(openRepo), host, { ...live, announce });
  problems.push(...seats.filter(({ status }) => status === 'problem'));
  const ending = problems.length > 0 ? `Fix ${marked()}` : 'Every seat answered.';
  return answer(format(seats, `${ending} Cost: ${spent}.`, style), { seats, cost });
}

function format(checks: readonly Check[], ending: string, { green, dim, yellow, red, wrap }: Style): string {
  const marks = { ok: green('✓'), absent: dim('-'), warning: yellow('!'), problem: red('✗') };
  const lines = checks.flatMap(({ topic, status, found, mend }) => [
    wrap(found, `${marks[status]} ${topic.padEnd(COLUMN - 2)}`, COLUMN),
    mend && wrap(mend, ' '.repeat(COLUMN)),
  ]);
  return `${asLines(lines)}\n\n${wrap(ending)}`;
}
