/** End to end, on public commits that brought in a bug and on commits that look clean. */
import { Type } from 'typebox';
import { openCheckout } from './checkout.ts';
import { scoreEndToEnd } from './end-to-end.ts';
import { regressionFigures } from './figures.ts';
import { gitAt } from './git.ts';
import { Bug, CommitId, checked, readJson } from './input.ts';
import { findSource, fromCommits } from './origins.ts';
import type { Bench } from './pipeline.ts';
import type { Case, Part } from './results.ts';

const Regressions = Type.Array(
  Type.Object({ id: Type.String(), repo: Type.String(), base: CommitId, commit: CommitId, bug: Type.Optional(Bug) }),
  { minItems: 1 },
);

export function regressionsPart(bench: Bench, file: string, repos: string): Part {
  const cases = checked(Regressions, readJson(file), file).map(({ id, repo, base, commit, bug }): Case => {
    const source = () => findSource(repos, repo, [base, commit]);
    return {
      id,
      hasBug: bug !== undefined,
      checkOut: () => openCheckout(bench.work, fromCommits(source(), base, commit)),
      score(checkout, prompts) {
        const scope = gitAt(source(), ['log', '-1', '--format=%B', commit]).trim();
        return scoreEndToEnd(bench, checkout, { scope, bug }, prompts);
      },
    };
  });
  return { name: 'regressions', cases, figures: regressionFigures };
}
