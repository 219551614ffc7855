import { oneLine } from './plain.ts';

export type Style = ReturnType<typeof styleOf>;

function styleOf(hasColour: boolean, width: number) {
  const paint = (on: number, off: number) => (text: string) => (hasColour ? `\x1b[${on}m${text}\x1b[${off}m` : text);
  const colours = { red: paint(31, 39), green: paint(32, 39), yellow: paint(33, 39) };
  /** Untrusted text as one paragraph. A painted `lead` is longer than it looks, so it needs its `column`. */
  const wrap = (text: string, lead = '', column = lead.length) => hang(lead, column, oneLine(text), { width });
  return { width, wrap, bold: paint(1, 22), dim: paint(2, 22), ...colours };
}

export const UNSTYLED = styleOf(false, Infinity);

export function terminalStyle({ isTTY, columns }: NodeJS.WriteStream): Style {
  const hasColour = !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return isTTY ? styleOf(hasColour, Math.max(Math.min(columns || 80, 110), 40)) : UNSTYLED;
}

/** `lead`, then `text` wrapped so that its later lines start at `column`. */
export function hang(lead: string, column: number, text: string, { width }: { width: number }): string {
  const lines = [''];
  for (const word of text.split(' ')) {
    const line = lines.pop() ?? '';
    if (line && column + line.length + 1 + word.length > width) lines.push(line, word);
    else lines.push(line ? `${line} ${word}` : word);
  }
  return lead + lines.join(`\n${' '.repeat(column)}`);
}

/** Pads each column but the last to its widest cell. */
export function table(rows: readonly string[][], indent = '  '): string[] {
  const pad = (cell: string, column: number) => cell.padEnd(Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) => indent + row.map(pad).join('  ').trimEnd());
}
