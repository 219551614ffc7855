import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findJson } from '../../src/answers/find-json.ts';
import { validateFindings, validateTriage } from '../../src/answers/validate.ts';
import { cite, squeeze } from '../../src/findings/quotes.ts';
import { BUG } from '../support/project.ts';

const SEEDED = { seed: 20_261_226, numRuns: 400 };
const PIECES = [
  '{',
  '}',
  '[',
  ']',
  '"',
  '\\',
  ':',
  ',',
  '\n',
  ' ',
  '```',
  '"findings"',
  '"decisions"',
  '"ids"',
  'null',
  '1',
  'word',
  '{"findings":',
  '{"decisions":[',
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));
const answer = noise.map((fix) => JSON.stringify({ findings: [{ ...BUG, fix }] }));

test('prose, then a fenced object with another fence inside a string, is parsed', () => {
  const findings = [{ ...BUG, fix: '```js\nif (a) { b("}") }\n```' }];
  const text = `The form is {"findings": [...]}; \`{ "a": 1 }\` and {braces} are code.\n\`\`\`json\n${JSON.stringify({ findings }, null, 2)}\n\`\`\`\nDone.`;
  expect(validateFindings(text)).toEqual({ findings });
});

test('a remark that no change breaks anything is no failure', () => {
  expect(validateFindings('I cannot see any change that would break callers. {"read": true, "findings": []}')).toEqual({
    findings: [],
  });
});

test('a quote matches however its accents are composed', () => {
  const sources = new Map([['f', { path: 'f', text: 'caf\u00e9()', patches: [] }]]);
  expect(cite({ file: 'f', quote: 'cafe\u0301(' }, sources).found).toBe('in-code');
});

test('null stands for a field that is left out', () => {
  const { fix: _, ...rest } = BUG;
  expect(validateFindings(JSON.stringify({ findings: [{ ...BUG, fix: null }] }))).toEqual({ findings: [rest] });
});

test.each([
  `{"findings": [${JSON.stringify(BUG)}], "findings": []}`,
  `{"result": {"findings": []}}`,
  `{"findings": [], "error": "no access"}`,
  `{"findings": [null]}`,
  `{"findings": []} but really {'findings': [{'title': 'x'}]}`,
  `{"findings": []}\n{"findi`,
])('%s is not "no findings"', (text) => {
  expect(validateFindings(text)).toHaveProperty('errors');
});

test('an answer that raises something never reads as empty, whatever surrounds it', () => {
  fc.assert(
    fc.property(noise, answer, noise, fc.boolean(), (before, whole, after, hasEmpty) => {
      const result = validateFindings(`${hasEmpty ? '{"findings": []}' : ''}${before}${whole}${after}`);
      expect(result.findings).not.toEqual([]);
    }),
    SEEDED,
  );
});

test('an answer that is cut off is an error, even behind an empty one', () => {
  fc.assert(
    fc.property(answer, fc.nat(), fc.constantFrom('', '{"findings": []}\n'), (whole, cut, before) => {
      expect(validateFindings(before + whole.slice(0, 3 + (cut % (whole.length - 3))))).toHaveProperty('errors');
    }),
    SEEDED,
  );
});

test('no text or JSON value crashes the validator or decides a finding by accident', () => {
  const shapes = fc
    .jsonValue({ maxDepth: 3 })
    .chain((value) => fc.constantFrom(value, [value], [{ ids: value }], [{ ids: ['F1'], decision: value }]));
  fc.assert(
    fc.property(
      fc.oneof(
        noise,
        shapes.map((decisions) => JSON.stringify({ decisions })),
      ),
      (text) => {
        expect(
          validateTriage(text, [{ id: 'F1', severity: 'blocking', found: 'in-code' }], () => 'in-code'),
        ).toHaveProperty('errors');
      },
    ),
    SEEDED,
  );
});

test.each(['{"', '{"a":', '{"a":[', '{}', '{"a":"\\', ' ', '{ '])('a megabyte of %j is read to its end', (piece) => {
  expect(findJson(piece.repeat(1e6 / piece.length), 'findings').value?.findings).toBeUndefined();
});

test('a quote is found exactly when the file holds it, regardless of white space, and at a line that holds its start', () => {
  const code = fc
    .array(fc.constantFrom('a', 'b', '(', '*', 'é', '😀', ' ', '\t', '\n', '\r\n'), { maxLength: 40 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      code,
      code.map((text) => [...text].slice(0, 5).join('')),
      fc.nat(50),
      (text, quote, line) => {
        const cited = cite({ file: 'f', quote, line }, new Map([['f', { path: 'f', text, patches: [] }]]));
        expect(cited.found).toBe(
          squeeze(quote) !== '' && squeeze(text).includes(squeeze(quote)) ? 'in-code' : 'nowhere',
        );
        if (cited.found === 'nowhere') return;
        expect(squeeze(cited.code)).toContain(squeeze(quote));
        expect(text.split('\n')[cited.line - 1]).toContain([...squeeze(quote)][0]);
      },
    ),
    SEEDED,
  );
});
