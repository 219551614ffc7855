import { expect, test } from 'vitest';
import { indexRow, ledgerOver } from '../../src/findings/ledger-index.ts';

test('a search ends in an index whose start was wiped, as by a power cut', () => {
  const index = Float64Array.from([1, 2].flatMap((seq) => indexRow(seq, 10 * seq, { kind: 'void', reason: '' })));
  index.fill(0, 0, 2);
  const ledger = ledgerOver(index, 2, () => ({ kind: 'void', reason: '' }));
  // No entry has the count 0, so the store rebuilds the index when that one is read.
  for (const entries of [ledger.tagged('void'), ledger.taggedAny(new Set(['void']))])
    expect(entries.map(({ seq }) => Math.abs(seq))).toEqual([2, 0]);
});
