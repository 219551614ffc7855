/** The report for a person: the verdict, each blocker in full, and the rest in brief. */
import type { SeatResult } from '../cost/cost.schema.ts';
import { isBlocker } from '../findings/facts.ts';
import type { JudgedFinding, Requirement } from '../findings/finding.schema.ts';
import { isLesser, placeOf } from '../findings/finding.ts';
import type { GateResult, Report } from '../review/report.schema.ts';
import { failedGates, isClear } from '../review/verdict-kinds.ts';
import { asLines, asParagraphs, withCommas } from '../text/join.ts';
import { gateStatus, listed, shorten } from '../text/words.ts';
import { commandLine, placeNote, reproDetail, standing, usefulScript } from './finding.ts';
import { oneLine, quoted } from './plain.ts';
import { hang, type Style, table, UNSTYLED } from './style.ts';
import * as wording from './wording.ts';

const STANDINGS = ['important', 'suggestion', 'deferred', 'fixed', 'dismissed', 'rejected'];

export function formatReport(report: Report, style = UNSTYLED): string {
  const { verdict, findings, gates, waiver, baseReason, base, round, requirements = [] } = report;
  const { bold, dim, green, yellow, red, wrap } = style;
  const alarm = verdict === 'incomplete' ? yellow : red;
  const name = (isClear(verdict) ? green : alarm)(verdict.toUpperCase());
  const titled = (title: string, lines: string[]) => lines.length > 0 && asLines(bold(title), lines);
  const others = findings
    .filter((finding) => !isBlocker(finding))
    .sort((a, b) => STANDINGS.indexOf(standing(a)) - STANDINGS.indexOf(standing(b)))
    .map((finding) => inBrief(finding, style));
  const checklist = requirements.map((one) => checklistLine(one, style));
  return asParagraphs(
    asLines(
      `${bold(name)}  ${bold(wrap(wording.headline(report), '', verdict.length + 2))}`,
      dim(wrap(`Change: ${baseReason}${wording.limitOf(report)} (base ${base.slice(0, 8)}, round ${round})`)),
      waiver && wrap(`Waived by ${waiver.by}: ${waiver.reason}`),
      [...report.shortfalls, ...report.warnings].map((warning) => wrap(warning, yellow('! '), 2)),
    ),
    failedGates(gates).map((gate) => asLines(wrap(describeFailedGate(gate)), quoted(gate.output ?? '', '  '))),
    findings.filter(isBlocker).map((blocker) => inFull(blocker, style)),
    titled('Not blocking', others),
    titled('Requirements', checklist),
    footer(report, style),
  );
}

/** A few lines for a host's notice. A plain pass is one. */
export function formatSummary(report: Report): string {
  const { round, verdict, findings, shortfalls, warnings, cost } = report;
  const deferred = findings.filter(({ decision }) => decision === 'deferred').length;
  const headline = withCommas(oneLine(wording.headline(report)), wording.counted({ deferred }));
  const more = deferred > 0 || findings.some(isLesser) ? ': /tribunal:show' : '';
  const title = (finding: JudgedFinding) => oneLine(`${placeOf(finding)} ${shorten(finding.title, 200)}`);
  const blockers = findings.filter(isBlocker).slice(0, 10);
  const important = findings.filter((finding) => isClear(verdict) && standing(finding) === 'important');
  const details = asLines(
    blockers.flatMap((blocker) => [`  ${blocker.id} ${title(blocker)}`, reproLine(blocker, 5, UNSTYLED)]),
    important.slice(0, 3).map((finding) => `  ${finding.id} important ${title(finding)}`),
    [...shortfalls, ...warnings].slice(0, 12).map((warning) => `! ${oneLine(warning)}`),
  );
  const text = asLines(`Tribunal, round ${round}: ${verdict.toUpperCase()}, ${headline}${more}`, details);
  if (!cost) return text;
  return `${text}${details ? '\n' : '. '}Cost: ${oneLine(wording.costAndTime(report))}`;
}

export function describeFailedGate(gate: GateResult): string {
  return oneLine(`${wording.failedGateLine(gate)}${gate.log ? ` Full output: ${gate.log}` : ''}`);
}

/** One finding in full, with its script. */
export function formatFinding(finding: JudgedFinding, style: Style): string {
  const { repro, title } = finding;
  const listing = (heading: string, text: string) => `    ${oneLine(heading)}\n${quoted(text, '    ')}`;
  return asParagraphs(
    inFull({ ...finding, title: `${standing(finding)}: ${title}` }, style),
    repro?.content && listing(`${repro.path}, run with: ${commandLine(repro)}`, repro.content),
    repro?.output && listing('Its output', repro.output),
  );
}

function inFull(finding: JudgedFinding, style: Style): string {
  const { id, title, quote, code = quote, scenario, fix, decision, reason, seats } = finding;
  const { bold, dim, red, wrap } = style;
  const field = (name: string, text: string | undefined) => text && wrap(text, `    ${dim(name.padEnd(9))}`, 13);
  const lines = code.split('\n', 8).map((line) => shorten(line, 300));
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const script = usefulScript(finding);
  return asLines(
    wrap(title, `${bold(red(id.padEnd(3)))} `, 4),
    `    ${bold(oneLine(placeOf(finding)) + placeNote(finding))}`,
    reproLine(finding, 4, style),
    quote && quoted(lines.map((line) => line.slice(indent)).join('\n'), '    '),
    field('Failure', scenario),
    field('Fix', fix),
    field(decision === 'dismissed' ? 'Reason' : 'Triage', reason),
    field('Script', script && `${commandLine(script)} (see: tribunal repro ${id})`),
    field('Found by', seats.join(', ')),
  );
}

function inBrief(finding: JudgedFinding, style: Style): string {
  const { id, title, decision, scenario, reason, fix } = finding;
  const [paint, why] = decision === 'accepted' ? [style.yellow, scenario] : [style.dim, reason];
  const heading = `${oneLine(placeOf(finding))}${placeNote(finding)} ${oneLine(shorten(title, 300))}`;
  const detail = (text: string) => style.dim(style.wrap(shorten(text, 300), ' '.repeat(15)));
  return asLines(
    hang(paint(`${id.padEnd(3)} ${standing(finding).padEnd(10)} `), 15, heading, style),
    reproLine(finding, 15, style),
    detail(why),
    standing(finding) === 'important' && fix && detail(`Fix: ${fix}`),
  );
}

function reproLine(finding: JudgedFinding, column: number, style: Style): string | undefined {
  const [label, text = ''] = reproDetail(finding) ?? [];
  return label && hang(' '.repeat(column), column, `${style.bold(`${label}:`)} ${oneLine(text)}`, style);
}

function checklistLine(one: Requirement, { green, red, yellow, wrap }: Style): string {
  const paint = { met: green, missing: red, postponed: yellow, unclear: yellow }[one.status];
  return wrap(wording.requirementLine(one), `    ${paint(wording.requirementStatus(one).padEnd(10))} `, 15);
}

function footer(report: Report, { dim, wrap }: Style): string {
  const { gates, seats, files, rules = [], run } = report;
  const label = (name: string) => dim(name.padEnd(9));
  const row = (name: string, text: string) => text && wrap(text, label(name), 9);
  const skipped = files.filter(({ status }) => status === 'skipped').map(({ path, reason }) => `${path} (${reason})`);
  return asLines(
    row(
      'Gates',
      gates.map((gate) => `${gate.name}${gate.dir ? ` in ${gate.dir}` : ''} ${gateStatus(gate)}`).join(', '),
    ),
    table(seats.map(seatRow), '').map((line, index) => label(index === 0 ? 'Panel' : '') + line),
    row('Rules', listed(rules, 12)),
    row('Skipped', listed(skipped, 12)),
    label('Run') + oneLine(wording.lastLine(run, report)),
  );
}

function seatRow({ name, status, model, servedModel, tokens, durationMs, calls }: SeatResult): string[] {
  if (status === 'failed') return [name, oneLine(model), 'failed'];
  const served = servedModel === model ? model : `${model} → ${servedModel ?? 'unverified'}`;
  const spent = tokens.input !== undefined && `${wording.thousands(tokens.input + (tokens.output ?? 0))} tokens`;
  return [name, oneLine(served), calls === 0 ? 'answered before' : withCommas(wording.seconds(durationMs), spent)];
}
