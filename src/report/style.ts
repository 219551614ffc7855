type Paint = (text: string) => string;

export interface Style extends Record<'bold' | 'dim' | 'red' | 'green' | 'yellow', Paint> {
  /** Where prose wraps. */
  width: number;
}

function styleOf(hasColour: boolean, width: number): Style {
  const paint = (on: number, off: number) => (text: string) => (hasColour ? `\x1b[${on}m${text}\x1b[${off}m` : text);
  return {
    width,
    bold: paint(1, 22),
    dim: paint(2, 22),
    red: paint(31, 39),
    green: paint(32, 39),
    yellow: paint(33, 39),
  };
}

export const UNSTYLED = styleOf(false, Infinity);

export function terminalStyle(stream: NodeJS.WriteStream): Style {
  if (!stream.isTTY) return UNSTYLED;
  return styleOf(
    !process.env.NO_COLOR && process.env.TERM !== 'dumb',
    Math.max(Math.min(stream.columns || 80, 110), 40),
  );
}

/** `lead`, then `text` wrapped so that its later lines start at `column`. */
export function hang(lead: string, column: number, text: string, { width }: Style): string {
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
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map(
    (row) =>
      indent +
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
  );
}
