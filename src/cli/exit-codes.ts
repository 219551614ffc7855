import type { Verdict } from '../review/report.schema.ts';

export const EXIT_BY_VERDICT: Record<Verdict, number> = {
  pass: 0,
  empty: 0,
  rework: 1,
  'gates-failed': 3,
  incomplete: 4,
};
export const EXIT_USAGE = 2;
export const EXIT_BUG = 70;
export const EXIT_INTERRUPTED = 130;
