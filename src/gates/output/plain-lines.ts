// biome-ignore lint/suspicious/noControlCharactersInRegex: links and titles, colours and cursor moves, other escapes
const ESCAPES = /\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\[[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: moving to the first column redraws, like a carriage return
const FIRST_COLUMN = /\x1b\[[01]?G/g;
const CONTROLS = /[^\P{Cc}\t\n\r]|[\u2028-\u202e\u2066-\u2069]/gu;

/** The lines that a terminal would be left showing. */
export function plainLines(output: string): string[] {
  const text = output.replace(FIRST_COLUMN, '\r').replace(ESCAPES, '').replace(CONTROLS, '');
  return text.split('\n').map((line) => {
    const drawn = line.trimEnd();
    return drawn.slice(drawn.lastIndexOf('\r') + 1);
  });
}
