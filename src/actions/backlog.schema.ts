import { type Static, Type } from 'typebox';
import { JudgedFinding } from '../findings/finding.schema.ts';

/** A real finding that its task left unfixed: triage deferred it, or it did not block. */
export const BacklogEntry = Type.Object({
  id: Type.String(),
  finding: Type.Optional(Type.String({ description: "The finding's own id. Either will do." })),
  decision: Type.Optional(JudgedFinding.properties.decision),
  run: Type.String(),
  deferredAt: Type.String(),
  ...Type.Pick(JudgedFinding, ['severity', 'file', 'line', 'quote', 'title', 'scenario', 'fix', 'reason']).properties,
});
export type BacklogEntry = Static<typeof BacklogEntry>;
