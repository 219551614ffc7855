/** Leaves plots, images and the like out of text, so that the code around them can be reviewed. Lines keep their numbers. */
import { isUtf8 } from 'node:buffer';
import { digest } from '../system/digest.ts';
import { attempt } from '../text/attempt.ts';

const MIN_DATA_CHARS = 4000;
/** With the backslash of a line end or a slash that JSON has escaped. */
const BASE64 = /[\w+/\\-]{40}[\w+/\\-]*={0,2}/g;
const MEDIA_URI = /data:(image|font|audio|video)\/[\w.+;=-]+;base64,$/;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

export function withoutEmbeddedData(path: string, text: string): string {
  if (linesOver(MIN_DATA_CHARS, text).length === 0) return text;
  // What does not parse as a notebook is text like any other.
  const notebook = isNotebook(path) ? attempt(() => withoutLongOutputs(text)) : undefined;
  return (notebook ?? text).replace(BASE64, (run, at: number, whole: string) =>
    run.length >= MIN_DATA_CHARS && isData(run, whole.slice(Math.max(at - 100, 0), at)) ? placeholder(run) : run,
  );
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

export function linesOver(chars: number, text: string): string[] {
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    if (end - start > chars) lines.push(text.slice(start, end));
    start = end;
  }
  return lines;
}

/** Base64 that holds text may hold a script, so it stays. */
function isData(run: string, before: string): boolean {
  if (MEDIA_URI.test(before)) return true;
  if (!/[a-z]/.test(run) || !/[A-Z]/.test(run)) return false;
  return !isUtf8(Buffer.from(run.replace(/\\[nr]/g, ''), 'base64'));
}

/** Of a notebook, only the cells' sources are the author's. */
function withoutLongOutputs(text: string): string {
  const { cells }: { cells: { source?: string | string[] }[] } = JSON.parse(text);
  const sources = new Set(cells.flatMap(({ source = [] }) => source));
  return text.replace(JSON_STRING, (literal) =>
    literal.length >= MIN_DATA_CHARS && !sources.has(JSON.parse(literal)) ? `"${placeholder(literal)}"` : literal,
  );
}

/** With a digest, so that the diff still shows that the data changed. */
function placeholder(data: string): string {
  return `[${Math.round(data.length / 1000)} kB of embedded data left out, ${digest(data).slice(0, 8)}]`;
}
