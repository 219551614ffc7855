/** The report for other tools. SARIF, reviewdog and GitHub's annotations all want the same flat list. */
import manifest from '../../package.json' with { type: 'json' };
import { isBlocker } from '../findings/facts.ts';
import type { JudgedFinding } from '../findings/finding.schema.ts';
import { placeOf } from '../findings/finding.ts';
import type { Report } from '../review/report.schema.ts';
import { failedGates, isClear } from '../review/verdict-kinds.ts';
import { asLines } from '../text/join.ts';
import { shorten } from '../text/words.ts';
import { detailsOf, replacementOf, standing } from './finding.ts';
import { prose } from './markdown.ts';
import { oneLine, plain } from './plain.ts';
import { costAndTime, failedGateLine, requirementLine, requirementStatus, tally, verdictLine } from './wording.ts';

const RULES = {
  'gate-failed': { level: 'error', meaning: 'A gate failed, so no reviewer was called' },
  incomplete: { level: 'error', meaning: 'The review is not whole' },
  unread: { level: 'warning', meaning: 'No reviewer read this file' },
  blocking: { level: 'error', meaning: 'An accepted finding that sends the change back for rework' },
  important: { level: 'warning', meaning: 'An accepted finding that does not block' },
  suggestion: { level: 'note', meaning: 'An accepted suggestion' },
  deferred: { level: 'note', meaning: 'A finding that triage deferred' },
  requirements: { level: 'note', meaning: 'What the scope asks for, and what of it is there' },
} as const;
const REVIEWDOG_LEVELS = { error: 'ERROR', warning: 'WARNING', note: 'INFO' };
const GITHUB_LEVELS = { error: 'error', warning: 'warning', note: 'notice' };

interface Diagnostic {
  rule: keyof typeof RULES;
  title: string;
  message: string;
  /** Always a file of the repository. */
  file?: string;
  line?: number;
  finding?: JudgedFinding;
}

const field = (text: string) => shorten(oneLine(text), 1000);

/** What is wrong with the run itself comes first. */
export function diagnosticsOf({ verdict, gates, shortfalls, files, findings, requirements = [] }: Report) {
  const all: Diagnostic[] = failedGates(gates).map((gate) => {
    const message = `${field(failedGateLine(gate))}\n${plain((gate.output ?? '').slice(-3000))}`.trimEnd();
    return { rule: 'gate-failed', title: field(`The ${gate.name} gate failed`), message };
  });
  for (const text of shortfalls)
    all.push({ rule: 'incomplete', title: RULES.incomplete.meaning, message: field(text) });
  // After a failed gate every file is unread, and the gate has said why.
  for (const { path: file, status, reason = 'no reviewer read it' } of verdict === 'gates-failed' ? [] : files)
    if (status === 'unread')
      all.push({ rule: 'unread', title: 'Not read', message: field(`${file}: ${reason}.`), file });
  const open = findings.filter(({ decision }) => decision === 'accepted' || decision === 'deferred');
  open.sort((a, b) => Number(isBlocker(b)) - Number(isBlocker(a)));
  for (const finding of open) all.push(ofFinding(finding, files));
  const checklist = asLines(requirements.map((one) => field(`${requirementStatus(one)}: ${requirementLine(one)}`)));
  if (checklist) all.push({ rule: 'requirements', title: field(tally(requirements)), message: checklist });
  return all;
}

function ofFinding(finding: JudgedFinding, changed: Report['files']): Diagnostic {
  const { id, decision, severity, file, line, found, asked } = finding;
  const rule = decision === 'deferred' ? decision : severity;
  const title = shorten(oneLine(`${id} ${standing(finding)}: ${finding.title}`), 200);
  const details = asLines(detailsOf(finding).map(([label, text]) => `${label}: ${field(text)}`));
  if (found !== 'nowhere') return { finding, rule, title, message: details, file, line: line ?? undefined };
  // The place is then only a model's claim, and may lie outside the repository.
  const message = asLines(details, asked === undefined && `Its quote was not found at ${field(placeOf(finding))}.`);
  return { finding, rule, title, message, file: changed.find(({ path }) => path === file)?.path };
}

/** SARIF 2.1.0. Most viewers show only results, so a failed gate or a shortfall is a result too. */
export function toSarif(report: Report): object {
  const { run, verdict, tree, base, stale, degraded, triage, files, shortfalls, warnings, cost, durationMs } = report;
  const isWhole = verdict !== 'gates-failed' && verdict !== 'incomplete' && shortfalls.length === 0;
  // Even in plain text, `{0}` is a placeholder (section 3.11.5 of the standard) and `[text](target)` a link (3.11.6).
  const messageOf = (text: string) => ({ text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });
  const rules = Object.entries(RULES).map(([id, { level, meaning }]) => {
    return { id, shortDescription: { text: meaning }, defaultConfiguration: { level } };
  });
  const toolExecutionNotifications = [
    { level: isWhole ? 'note' : 'error', message: messageOf(verdictLine(report)) },
    ...warnings.map((warning) => ({ level: 'warning', message: messageOf(oneLine(warning)) })),
    ...(cost ? [{ level: 'note', message: messageOf(`Cost: ${costAndTime(report)}`) }] : []),
  ];
  // GitHub refuses a result with no location.
  const results = diagnosticsOf(report).map(({ rule, title, message, file = files[0]?.path ?? '.', line = 1 }) => {
    // `encodeURIComponent` throws on half a surrogate pair.
    const uri = file.replace(/\p{Cs}/gu, '\ufffd').replace(/[^/]+/g, encodeURIComponent);
    const physicalLocation = { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region: { startLine: line } };
    const locations = [{ physicalLocation }];
    return { ruleId: rule, level: RULES[rule].level, message: messageOf(`${title}\n${message}`), locations };
  });
  const tool = { driver: { name: 'Tribunal', version: manifest.version, rules } };
  const invocations = [{ executionSuccessful: isWhole, toolExecutionNotifications }];
  const properties = { run, verdict, tree, base, stale, degraded, triage, cost, durationMs };
  const runs = [{ tool, invocations, results, properties }];
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs };
}

/** reviewdog's diagnostic format, which it posts to GitLab, Bitbucket, Gitea and others. */
export function toRdjson(report: Report): object {
  // It is posted as Markdown, where GitLab runs a line that starts with a slash.
  const inert = (line: string) => prose(line, 1200).replace(/^\//, '\\/');
  const diagnostics = diagnosticsOf(report).map(({ rule, title, message, file, line = 1, finding }) => {
    const text = finding && replacementOf(finding);
    const end = { line: line + (finding?.code ?? '').split('\n').length - 1 };
    const range = { start: { line }, end: text === undefined ? undefined : end };
    return {
      message: [title, ...message.split('\n')].map(inert).join('  \n'),
      location: { path: file ?? report.files[0]?.path ?? '.', range },
      severity: REVIEWDOG_LEVELS[RULES[rule].level],
      code: { value: rule },
      suggestions: text === undefined ? undefined : [{ range, text }],
    };
  });
  return { source: { name: 'Tribunal' }, diagnostics };
}

/** GitHub's workflow commands. A step shows ten of each level, so the verdict comes first, and the cost is a plain line. */
export function formatAnnotations(report: Report): string {
  const { verdict, failsOn, waiver, cost } = report;
  const warnings = report.warnings.map(oneLine).join('\n');
  return asLines(
    annotation((isClear(verdict) && !failsOn) || waiver ? 'notice' : 'error', { message: verdictLine(report) }),
    warnings && annotation('warning', { message: warnings }),
    diagnosticsOf(report).map((diagnostic) => annotation(GITHUB_LEVELS[RULES[diagnostic.rule].level], diagnostic)),
    cost && `Cost: ${costAndTime(report)}`,
  );
}

function annotation(level: string, { file, line, title = 'Tribunal', message = '' }: Partial<Diagnostic>): string {
  // The runner obeys `::` only at the start of a line, but its older `##[` anywhere, and has no escape for that.
  const escaped = (text: string) => plain(text).replace(/[%\n]/g, encodeURIComponent).replaceAll('##[', '## [');
  const pairs = Object.entries({ file, line, title }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escaped(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${pairs.join(',')}::${escaped(message)}`;
}
