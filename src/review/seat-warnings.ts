/** What the report says of who really sat. */
import type { SeatResult } from '../cost/cost.schema.ts';
import { TRIAGE } from '../findings/finding.ts';
import { REQUIREMENTS } from '../findings/requirements.ts';
import { sentences, unique } from '../text/collections.ts';
import { listed } from '../text/words.ts';
import type { Report } from './report.schema.ts';
import type { Run, Seat } from './run.ts';
import { allowedModels, attemptsOf, hasAnswered, isStoppedByBudget, missedQuorum, seatNamed } from './seats.ts';

const PROVIDERS = {
  Anthropic: /claude|fable|opus|sonnet|haiku/i,
  OpenAI: /gpt|codex/i,
  Google: /gemini/i,
  xAI: /grok/i,
};

export function seatWarnings(run: Run, seats: readonly SeatResult[], triage: Report['triage']): string[] {
  // Each cause is given once. Without a quorum, the reviewers' stand in the shortfall.
  const lacksQuorum = missedQuorum(run) !== undefined && !isStoppedByBudget(run);
  const inShortfall = lacksQuorum ? seats.filter(({ name }) => seatNamed(run, name).role === 'reviewer') : [];
  const given = new Set(inShortfall.map(({ error }) => error));
  return seats.flatMap((seat) => {
    const { name, model, status, error } = seat;
    if (status !== 'failed') return standInWarnings(run, seat);
    if (inShortfall.includes(seat)) return [];
    const failed = given.has(error) ? 'failed, for the same cause as above.' : `failed: ${error}.`;
    given.add(error);
    if (name === REQUIREMENTS)
      return `The change was not checked against its scope: the requirements seat (${model}) ${failed}`;
    if (name !== TRIAGE) return `The ${name} reviewer (${model}) ${failed}`;
    const untriaged = ' The findings are untriaged: all count as accepted. Review again to repeat only triage.';
    return `Triage ${failed}${triage === 'fallback' ? untriaged : ''}`;
  });
}

export function standInWarnings(run: Run, { name }: SeatResult): string[] {
  const seat = seatNamed(run, name);
  const models = allowedModels(seat);
  const attempts = attemptsOf(run, name);
  const why = (skipped: string) => {
    const failure = [...run.attempts, ...attempts].findLast((one) => one.model === skipped && !hasAnswered(one));
    if (failure?.outcome.kind === 'unreachable' && failure.outcome.error) return failure.outcome.error;
    const lacked = 'the account lacked it within the last day, and --fresh asks for it again';
    return seat.lacked?.includes(skipped) ? lacked : 'it answered in an earlier review';
  };
  const earlier = run.answeredBefore.filter((one) => one.seat === name);
  return (attempts.length > 0 ? attempts.filter(hasAnswered) : earlier).flatMap(({ model = '', servedModel }) => {
    const warnings = models
      .slice(0, Math.max(models.indexOf(model), 0))
      .map((skipped) => `The ${name} seat's model ${skipped} was unavailable, so ${model} stood in: ${why(skipped)}.`);
    const isOther = servedModel && !isSameModel(model, servedModel);
    return sentences(warnings, isOther && `The ${name} seat asked for ${model}, but the host served ${servedModel}.`);
  });
}

/** `fable` is served as `claude-fable-5-2`, `gpt-5.4` may be served with a date behind it, and `auto` as anything. */
export function isSameModel(asked: string, served: string): boolean {
  const suffix = /\[.*\]$|-\d{4}-?\d\d-?\d\d$|-customtools$/;
  const plain = (model: string) => model.toLowerCase().replace(suffix, '').replaceAll('.', '-');
  if (asked === 'auto') return true;
  return /\d/.test(asked) ? plain(served).endsWith(plain(asked)) : plain(served).includes(plain(asked));
}

/** Models of one provider tend to miss the same things. */
export function mixWarning(run: Run, seats: readonly SeatResult[]): string | undefined {
  const providerOf = (seat: Seat, model = '') =>
    Object.entries(PROVIDERS).find(([, names]) => names.test(model === 'default' ? seat.backend.via : model))?.[0];
  const all = seats.map((result) => ({ ...seatNamed(run, result.name), ...result }));
  const called = all.filter(({ role }) => role === 'reviewer');
  const planned = unique(called.flatMap((seat) => providerOf(seat, seat.models[0]) ?? []));
  const answered = called.filter(({ status }) => status === 'answered');
  const sat = unique(answered.map((seat) => providerOf(seat, seat.servedModel ?? seat.model)));
  if (planned.length < 2 || sat.length === 0 || sat.filter(Boolean).length > 1) return undefined;
  const mix = `its mix of providers (${listed(planned)})`;
  return sat.includes(undefined)
    ? `The panel may have lost ${mix}: it is not known whose model some reviewers got.`
    : `The panel lost ${mix}: every reviewer that answered was a model from ${sat[0]}.`;
}
