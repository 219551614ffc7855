import { type Static, Type } from 'typebox';
import { Cost, SeatResult } from '../cost/cost.schema.ts';
import { JudgedFinding, Requirement } from '../findings/finding.schema.ts';

const { Optional, Enum } = Type;
const Text = Type.String();
const text = (description: string) => Type.String({ description });
const flag = (description: string) => Type.Boolean({ description });
const list = <Item extends Type.TSchema>(item: Item, description: string) => Type.Array(item, { description });

const SKIPS = [
  'turned-off',
  'cannot-run',
  'not-working-tree',
  'untrusted',
  'not-approved',
  'earlier-gate-failed',
] as const;
const OLD_FAILURES = ['base-fails-too', 'allowed-red'] as const;

const GateResult = Type.Object({
  name: Text,
  status: Enum(['passed', 'failed', 'inherited', 'skipped'], {
    description: '`inherited`: the base fails too, and that does not count against the change.',
  }),
  command: Optional(Text),
  dir: Optional(text('Where it ran, when that is not the root.')),
  code: Optional(
    Enum([...SKIPS, ...OLD_FAILURES], { description: 'Why it was skipped, or what sets its failure apart.' }),
  ),
  reason: Optional(text('Why it failed or was skipped, as a clause.')),
  output: Optional(text('The useful end of what it printed, masked.')),
  log: Optional(text('The file that holds its output.')),
  durationMs: Optional(Type.Number()),
  reused: Optional(flag('The result was stored by an earlier run.')),
});

const FileResult = Type.Object({
  path: Text,
  status: Enum(['reviewed', 'skipped', 'unread'], {
    description: '`skipped` needs no review. `unread` does, and prevents a pass.',
  }),
  code: Optional(
    Enum(['cannot-be-held'], { description: 'Git cannot record it, as with an edit inside a submodule.' }),
  ),
  reason: Optional(Text),
});

export const Report = Type.Object({
  version: Type.Literal(1),
  run: text("The review's id, for `tribunal show`."),
  verdict: Enum(['pass', 'empty', 'rework', 'gates-failed', 'incomplete']),
  tree: text('The id of the git tree that holds the reviewed code.'),
  base: text('The commit or tree that it was compared with.'),
  lineage: Optional(text('The same for each review of one piece of work.')),
  baseReason: text('What was compared, in words.'),
  paths: list(Text, 'The paths that the review was limited to.'),
  round: Type.Number({ description: "Which review of an agent's task it is. Otherwise 1." }),
  startedAt: text('In ISO 8601.'),
  durationMs: Type.Number(),
  cost: Optional(Cost),
  stale: flag('Files changed during the review. The verdict is about `tree`.'),
  degraded: flag('A seat failed. The review can still pass if two reviewers answered.'),
  triage: Enum(['done', 'skipped', 'fallback'], {
    description: "`fallback`: triage failed, so each finding counts at its reviewer's severity.",
  }),
  gates: Type.Array(GateResult),
  seats: list(SeatResult, 'Those that had something to do, so triage is absent when nothing was found.'),
  files: list(FileResult, 'Every changed file.'),
  rules: Optional(list(Text, "The project's rule files that the seats were given.")),
  findings: list(JudgedFinding, 'Duplicates that triage merged are one entry.'),
  requirements: Optional(
    list(Requirement, 'What the scope asks for. Absent when nothing was checked against a scope.'),
  ),
  shortfalls: list(Text, 'Why the review is not whole, each with what to do.'),
  warnings: Type.Array(Text),
  failsOn: Optional(
    Type.Literal('important', { description: 'With --fail-on important: it passed, and fails all the same.' }),
  ),
  waiver: Optional(
    Type.Object(
      { by: Text, reason: Text },
      { description: 'On a pull request: who let this commit through, and why.' },
    ),
  ),
  history: Optional(list(Type.Object({ at: Text, event: Text }), 'From `show ID`: what happened to that finding.')),
});

export type Report = Static<typeof Report>;
export type Verdict = Report['verdict'];
export type GateResult = Static<typeof GateResult>;
export type FileResult = Static<typeof FileResult>;
