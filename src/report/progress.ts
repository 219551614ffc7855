import { createSpinner } from 'nanospinner';
import type { Progress } from '../pipeline/request.ts';
import { shorten } from '../text/words.ts';
import { oneLine } from './plain.ts';
import { terminalStyle } from './style.ts';
import { seconds } from './wording.ts';

/** A line for each gate and job that ends. On a terminal, a spinner names those that are running. */
export function showProgress(stream: NodeJS.WriteStream): Progress & { close(): void } {
  const { dim, green, red, width } = terminalStyle(stream);
  // The spinner divides by the width, and some terminals report none.
  const isLive = stream.isTTY && stream.columns > 0 && process.env.TERM !== 'dumb' && !process.env.CI;
  const spinner = isLive ? createSpinner('', { stream }) : undefined;
  const marks = { skipped: dim('-'), good: green('✓'), bad: red('✗') };
  const running = new Map<string, number>();
  const print = (line?: string) => {
    spinner?.clear().reset();
    if (line) stream.write(`${line}\n`);
    if (running.size > 0) spinner?.start({ text: shorten([...running.keys()].map(oneLine).join(', '), width - 4) });
  };
  return {
    begin(label) {
      running.set(label, Date.now());
      print(spinner ? undefined : `… ${oneLine(label)}`);
    },
    end(label, outcome, mark) {
      const since = running.get(label);
      running.delete(label);
      print(`${marks[mark]} ${oneLine(label)}: ${outcome}${since ? dim(` ${seconds(Date.now() - since)}`) : ''}`);
    },
    // The spinner hides the cursor.
    close: () => spinner?.clear().reset().write('\x1b[?25h\n'),
  };
}
