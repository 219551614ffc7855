import type { Report } from '../review/report.schema.ts';
import { plain } from './plain.ts';
import { type Style, terminalStyle } from './style.ts';

export const FORMATS = ['text', 'json', 'markdown', 'sarif', 'github', 'rdjson'] as const;

export type FormatOptions = { json?: boolean; format?: (typeof FORMATS)[number] };
export type Warn = typeof warn;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${plain(message)}\n`);
}

/** JSON that a terminal can show too: what `JSON.stringify` leaves raw and a terminal would obey is escaped. */
export function asJson(value: unknown): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped);
}

export async function renderReport(report: Report, options: FormatOptions, style: Style): Promise<string> {
  const { json, format = json ? 'json' : 'text' } = options;
  if (format === 'json') return asJson(report);
  if (format === 'text') return (await import('./text.ts')).formatReport(report, style);
  if (format === 'markdown') return (await import('./markdown.ts')).formatMarkdown(report);
  const { formatAnnotations, toRdjson, toSarif } = await import('./diagnostics.ts');
  if (format === 'github') return formatAnnotations(report);
  return asJson(format === 'sarif' ? toSarif(report) : toRdjson(report));
}

export async function printReport(report: Report, options: FormatOptions): Promise<void> {
  print(await renderReport(report, options, terminalStyle(process.stdout)));
}
