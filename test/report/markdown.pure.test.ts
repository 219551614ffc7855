import { expect, test } from 'vitest';
import { fenced, formatMarkdown, prose } from '../../src/report/markdown.ts';
import { GATE_FAILED, INCOMPLETE, REWORK, report, saying, seat } from './reports.ts';

/** What a renderer still acts on, once code blocks, escapes and code spans are taken out. */
const liveText = (markdown) =>
  markdown.replace(/^(`{3,})\n[\s\S]*?\n\1`*$/gm, '').replace(/\\[^\w\s]|\\_|(`+)(?!`).*?(?<!`)\1(?!`)/g, '');

test('the verdict comes first, blockers stand in full, and the rest is folded', () => {
  const [open, folded] = formatMarkdown(REWORK).split('<details>');
  expect(open).toBe(`## Tribunal: REWORK, 1 blocker in 1 file, 1 not blocking

Change: the uncommitted work (base \`bbbbbbbb\`, round 1)

### F2 Prices are subtracted

\`src/pay.js:2\`

**Not reproduced:** no script shows it, so it rests on reading the code

\`\`\`
sum - item.price
\`\`\`

- **Failure:** One item at 5 gives a total of -5.
- **Fix:** Add the price.
- **Triage:** Checked against the code.
- **Found by:** security

`);
  expect(folded).toContain('<summary>3 findings not blocking</summary>');
  expect(folded).toContain('- **F3 rejected**, `src/pay.js:2`: Not so\n  - The caller checks it.');
  expect(folded).toContain('- **F4 deferred**, `src/pay.js:2` (outside the change): Old debt');
});

test('it says which models answered', () => {
  const seats = [seat(), seat({ name: 'quality', status: 'failed' }), seat({ name: 'triage', servedModel: null })];
  expect(formatMarkdown(report({ seats }))).toContain(
    '- security: `fable` answered as `claude-fable-5`\n- quality: `fable` **failed**\n- triage: `fable` answered (unverified)',
  );
});

test('a failed gate shows its output, and no path of the machine', () => {
  const text = formatMarkdown(GATE_FAILED);
  expect(text).toMatch(/^## Tribunal: GATES-FAILED, the test gate failed\n/);
  expect(text).toContain('(npm test, exit 1) failed, so no reviewer was called.\n\n```\nnot ok 1\n```');
  expect(text).not.toContain('/logs/test');
});

test('an incomplete review names its unread files outside any fold', () => {
  const [open, folded] = formatMarkdown(INCOMPLETE).split('<details>');
  expect(open).toMatch(/^## Tribunal: INCOMPLETE, .* no pass\n[\s\S]*1 file not read \(big\.sql\): too large\./);
  expect(folded).toContain('- `big.sql`: too large');
});

test.each([
  ['calls `a<b>(c)` twice', 'calls `a<b>(c)` twice'],
  ['ask @team about #12', 'ask `@team` about `#12`'],
  ['<b>a_b</b> &lt;', '\\<b\\>a\\_b\\</b\\> \\&lt;'],
  ['`a``b` `', '`ab` `` ` ``'],
  ['1. one\n# two', '1\\. one \\# two'],
])('prose turns %j into %j', (text, expected) => {
  expect(prose(text, 100)).toBe(expected);
});

test('a fence is longer than any that its text holds', () => {
  expect(fenced('a\n````\nb')).toBe('`````\na\n````\nb\n`````');
  expect(fenced('`'.repeat(300))).toMatch(/^`{21}\n`{20}…\n`{21}$/);
});

test.each([
  '</details><img src=evil> <!-- evil',
  '[a](evil) ![a](evil) [a]: evil',
  '@evil a@evil.example https://evil.example www.evil.example $evil$ :evil:',
  'a\n```\n@evil\n````\n<evil>\n\n# evil\n| evil |\n|---|',
  '` @evil `` \\`@evil` ``` <evil> \\',
])('%j stays text', (text) => {
  const live = liveText(formatMarkdown(saying(text)));
  expect(live.replace(/^<\/?details>$|^<summary>[\w ]+<\/summary>$|^#{2,3} (Tribunal|F1)/gm, '')).not.toMatch(
    /[<>[\]@$|#`]|:\/\/|www\.|:evil:/,
  );
  expect(live.match(/<\/?details>/g).join('')).toBe('<details></details>'.repeat(3));
});

test.each(['a-long-word ', '*'])('a huge report of %j fits in a comment and counts what it leaves out', (word) => {
  const one = saying(word.repeat(4000));
  const many = (name) => [name, Array(40).fill(one[name]).flat()];
  const lists = ['gates', 'seats', 'files', 'findings', 'shortfalls'].map(many);
  const text = formatMarkdown({ ...one, ...Object.fromEntries(lists) });
  const shown = text.match(/^### F1/gm).length;
  expect(text.length).toBeLessThanOrEqual(65_536);
  expect(text).toMatch(/^## Tribunal: REWORK, 40 blockers/);
  expect(text).toContain(`**${40 - shown} more did not fit.**`);
  expect(text).toMatch(/Run `20260101-120000-000abcd`, 2\.0 s$/);
});
