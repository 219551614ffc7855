import { expect, test } from 'vitest';
import { formatRules } from '../../src/seats/rules.ts';

test('a scoped rule file that is also imported is given once, wherever either applies', () => {
  const path = '.claude/rules/db.md';
  const scoped = { path, text: 'RULE', appliesTo: (file) => file.startsWith('db/') };
  const imported = { path, text: '---\npaths: ["db/**"]\n---\nRULE\n', appliesTo: () => true };
  for (const file of ['db/a.sql', 'src/pay.js'])
    expect(formatRules([scoped, imported], [file]).match(/RULE/g)).toHaveLength(1);
});
