import { expect, test } from 'vitest';
import { allow, dismiss } from '../../src/hosts/actions.ts';
import { parseSlashArguments } from '../../src/hosts/arguments.ts';

test('an option that can be repeated keeps each of its values', () => {
  const { options } = parseSlashArguments('--red test --path "a b/**" --red=lint --path c', allow.options);
  expect(options).toEqual({ red: ['test', 'lint'], path: ['a b/**', 'c'] });
});

test('an option that the slash command does not offer is refused', () => {
  expect(() => parseSlashArguments('--json', dismiss.options, ['list'])).toThrow('There is no option --json.');
});
