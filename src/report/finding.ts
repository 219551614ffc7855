/** What every format says of one finding. */
import type { JudgedFinding, Repro } from '../findings/finding.schema.ts';
import { defectLine, isShown } from '../findings/repro.ts';
import { MASK } from '../secrets/span.ts';
import { shorten } from '../text/words.ts';
import { plain } from './plain.ts';

const MAX_REPLACEMENT_CHARS = 5000;

/** `important`, `deferred` and so on. */
export function standing({ decision, severity, fixed }: JudgedFinding): string {
  if (fixed) return 'fixed';
  return decision === 'accepted' ? severity : decision;
}

/** What sets a finding's place apart, if anything does. */
export function placeNote({ found, origin, inChange, fixed, asked }: JudgedFinding): string {
  if (fixed || asked !== undefined) return '';
  if (found === 'removed') return ' (removed line)';
  if (found === 'nowhere') return origin === 'earlier-round' ? ' (no longer in the code)' : ' (quote not found)';
  return inChange ? '' : ' (outside the change)';
}

/** What a blocker says beyond its title, by label. */
export function detailsOf(finding: JudgedFinding): [label: string, text: string][] {
  const { scenario, fix = '', reason, seats } = finding;
  const repro = reproDetail(finding);
  const details = { Failure: scenario, Fix: fix, Triage: reason, 'Found by': seats.join(', ') };
  return [...(repro ? [repro] : []), ...Object.entries(details).filter(([, text]) => text.trim() !== '')];
}

/** Whether it was reproduced: with expected and got, or else with the reason. Nothing for a lesser finding with no script. */
export function reproDetail(finding: Partial<JudgedFinding>): [label: string, text: string] | undefined {
  const { repro, fixed, decision, severity } = finding;
  if (isShown(repro)) {
    const shown = shorten(defectLine(repro) || 'its script fails', 500);
    return ['Reproduced', repro.status === 'also-on-base' ? `${shown} (on the base too)` : shown];
  }
  const blocks = decision === 'accepted' && severity === 'blocking';
  if (fixed || decision === 'dismissed' || !(repro || blocks)) return undefined;
  return ['Not reproduced', repro?.reason ?? 'no script shows it, so it rests on reading the code'];
}

/** A script that is worth handing on: one that has not been found to pass. */
export function usefulScript({ repro }: Partial<JudgedFinding>): Repro | undefined {
  return repro?.content && repro.status !== 'refuted' && repro.command.length > 0 ? repro : undefined;
}

/** The command as one line that a POSIX shell reads back as the same words. */
export function commandLine({ command }: Repro): string {
  return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

/** The new text of a finding's lines, if it can be applied as it stands. Prose under `fix` never is. */
export function replacementOf({ replacement, code, found, decision }: JudgedFinding): string | undefined {
  const isOffered = replacement !== undefined && code !== undefined && found === 'in-code' && decision === 'accepted';
  if (!isOffered) return undefined;
  const [text = '', old] = [replacement, code].map((lines) => lines.replaceAll('\r', '').trimEnd());
  const isWhole = text.length <= MAX_REPLACEMENT_CHARS && plain(text) === text && !(text + old).includes(MASK);
  return isWhole && !/`{20}/.test(text) && text !== old ? text : undefined;
}
