import { anyOf } from '../output.ts';

const GUTTER = /^(?:> *)?(?:\d+ *|\d+ +\d+ +)?[|│]|^(?:\d+ +)?(?=[-+] )/;
const isFramed = anyOf(GUTTER);
const isUnderline = anyOf(/^[|│]?\s*[\^~]+(?:\s|$)/);
const provesFrame = anyOf(/^[|│]\s*(?:[\^~]|$)|^\d+ +\d+ +│/);

/** Indented beyond any real line, so that the width of a gutter does not decide what a line belongs to. */
const DEEPEST = ' '.repeat(64);

/** Keeps of each code frame the lines that it points at. Their neighbours change with any edit nearby. */
export function trimCodeFrames(lines: readonly string[]): string[] {
  const result = [...lines];
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (isFramed(lines[end]?.trim() ?? '')) end++;
    const frame = lines.slice(start, end).map((line) => line.trim());
    if (frame.some(provesFrame)) {
      for (const [at, line] of frame.entries()) {
        const code = line.replace(GUTTER, '').trim();
        const isNeighbour = /^\d/.test(line) && !/^[-+] /.test(code) && !isUnderline(frame[at + 1] ?? '');
        result[start + at] = isNeighbour ? '' : DEEPEST + code;
      }
    } else if (isUnderline(lines[start + 1]?.trim() ?? '')) {
      // A gutter with no bar, as tsc prints it.
      result[start] = lines[start]?.replace(/^\d+ /, DEEPEST) ?? '';
    }
    start = end;
  }
  return result;
}
