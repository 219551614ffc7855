import { type Static, Type } from 'typebox';
import { HOST_NAMES } from '../hosts/hosts.ts';
import { BacklogEntry } from '../store/backlog.schema.ts';

// Closed, so that an argument such as `clear` is refused and not silently dropped.
const closed = { additionalProperties: false };
/** Text that may become an argument of git, which cannot hold a NUL. */
const word = (description: string) => Type.String({ pattern: '^[^\\x00]+$', description });

const project = word('The absolute path of the project, or of a folder in it.');
const base = Type.Optional(word('Everything since the merge base with this ref, uncommitted work included.'));
const staged = Type.Optional(Type.Boolean({ description: 'What is staged.' }));
const warnings = Type.Array(Type.String());

export const ReviewInput = Type.Object(
  {
    project,
    scope: Type.Optional(Type.String({ description: 'The task and its plan. Only triage sees it.' })),
    base,
    commit: Type.Optional(word('One commit against its parent.')),
    staged,
    paths: Type.Optional(Type.Array(word('Relative to `project`.'), { description: 'Only these files and folders.' })),
    host: Type.Optional(Type.Enum(HOST_NAMES, { description: 'Whose models sit. Default: the first found.' })),
    trust: Type.Optional(
      Type.Enum(['tree', 'base'], {
        description: "`base` is for other people's changes: the base's settings, and none of the change's code is run.",
      }),
    ),
    fresh: Type.Optional(Type.Boolean({ description: 'Ignore stored answers, and pay for new ones.' })),
  },
  closed,
);
export type ReviewInput = Static<typeof ReviewInput>;

export const ShowInput = Type.Object(
  { project, run: Type.Optional(word("A run's id or its start. Default: the latest.")) },
  closed,
);
export type ShowInput = Static<typeof ShowInput>;

export const VerifyInput = Type.Object({ project, base, staged }, closed);
export type VerifyInput = Static<typeof VerifyInput>;

export const VerifyOutput = Type.Object({
  version: Type.Literal(1),
  verified: Type.Boolean(),
  message: Type.String(),
  tree: Type.String(),
  base: Type.String(),
  runs: Type.Array(Type.String(), { description: 'The runs that cover the change, oldest first.' }),
  warnings,
});

export const BacklogInput = Type.Object({ project }, closed);
export type BacklogInput = Static<typeof BacklogInput>;

export const BacklogOutput = Type.Object({ version: Type.Literal(1), entries: Type.Array(BacklogEntry), warnings });
