import { expect, test } from 'vitest';
import { fixMadeAgain } from '../../src/actions/story.ts';
import { sidesOf } from '../../src/findings/sides.ts';
import { fixOf, siteOf } from '../../src/findings/sites.ts';
import { finding } from '../report/reports.ts';

const FILE = 'src/pay.js';
const RETURNS = { base: 'sum + price', bug: 'sum - price', fix: 'price + sum', bugAgain: 'sum - price * 1' };
const textOf = (tree) => `function total(sum, price) {\n  return ${RETURNS[tree]};\n}\n`;
const code = {
  changed: (from, to) => (from === to ? [] : [{ path: FILE }]),
  texts: (files) => files.map(([tree]) => textOf(tree)),
};
const sidesAt = (tree) => sidesOf(code, { base: 'base', baseTree: 'base', tree, branch: 'main' });

function accepted(tree) {
  const blocker = finding({ code: `  return ${RETURNS[tree]};` });
  return { kind: 'decided', finding: blocker, site: siteOf(blocker, sidesAt(tree), true) };
}

test('a finding that came back is fixed where the code has the earlier fix, and nowhere else', () => {
  const first = accepted('bug');
  const closed = finding({ decision: 'rejected', fixed: true });
  const fixed = { ...first, finding: closed, site: accepted('fix').site, fix: fixOf(first.site, sidesAt('fix')) };
  const story = [first, fixed, accepted('bugAgain')].map((fact, seq) => ({ fact, seq }));
  expect(fixMadeAgain(story, sidesAt('fix'))).toBe(fixed);
  expect(fixMadeAgain(story, sidesAt('bugAgain'))).toBeUndefined();
  expect(fixMadeAgain(story, sidesAt('base'))).toBeUndefined();
});
