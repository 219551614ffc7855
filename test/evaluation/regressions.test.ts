import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUG, BUGGY } from '../support/project.ts';
import { createSource, ratios, statuses } from './evaluate.ts';

const bug = { file: 'src/pay.js', line: 2, description: 'The known fault.' };

test('scores by the judge, names what is missing, and asks nothing twice', async () => {
  const source = createSource('shop/pay');
  const buggy = source.commit({ 'src/pay.js': BUGGY }, 'Total the basket');
  const clean = source.commit({ 'src/tax.js': 'export const tax = 0;\n' });
  const file = source.writeJson('cases.json', [
    { id: 'caught', repo: 'shop/pay', base: source.start, commit: buggy, bug },
    { id: 'clean', repo: 'shop/pay', base: buggy, commit: clean },
    { id: 'no-clone', repo: 'shop/other', base: buggy, commit: clean },
    { id: 'no-commit', repo: 'shop/pay', base: buggy, commit: 'f'.repeat(40), bug },
  ]);
  source.script({
    security: { findings: [BUG, { ...BUG, title: 'Something else on that line' }], ifShown: true },
    judge: [{ text: '{"matches": ["F9"]}' }, { text: '{"matches": ["F1"]}' }],
  });

  const { exit, parts } = await source.evaluate('--regressions', file, '--json', ...source.scripted);
  expect(exit).toBe(4);
  expect(Object.values(statuses(parts[0]))).toEqual(['scored', 'scored', 'missing-checkout', 'missing-commit']);
  expect(ratios(parts[0])).toEqual(['1/2', '1/2', '0/2']);
  expect(parts[0].figures[2].target.isMet).toBe(false);
  expect(source.calls('triage')[0].prompt).toContain('Total the basket');
  const calls = source.calls();
  expect(calls.filter(({ prompt }) => prompt.includes(bug.description)).map(({ seat }) => seat)).toEqual([
    'judge',
    'judge',
  ]);

  const again = await source.evaluate('--regressions', file, '--only', 'caught,clean', ...source.scripted);
  expect(again.exit).toBe(0);
  expect(again.stdout).toMatch(/known bugs that block +1\/1 .* met/);
  expect(source.calls()).toHaveLength(calls.length);
});

test('the mailbox lists open prompts of a blind checkout, and goes on once they are answered', async () => {
  const source = createSource('shop/pay', { 'large.bin': 'absent from the mirror' });
  const commit = source.commit({ 'src/pay.js': BUGGY });
  source.commit({ 'later.txt': 'The mend.' });
  const blob = source.git('rev-parse', 'HEAD:large.bin');
  rmSync(join(source.dir, '.git/objects', blob.slice(0, 2), blob.slice(2)));
  const file = source.writeJson('cases.json', [{ id: 'telling', repo: 'shop/pay', base: source.start, commit, bug }]);
  const evaluate = () => source.evaluate('--regressions', file, '--mailbox', '--wait', '0', '--json');

  const first = await evaluate();
  expect(statuses(first.parts[0])).toEqual({ telling: 'unanswered' });
  expect(first.open).toHaveLength(2);
  expect(first.open.join()).not.toContain('telling');
  const folders = first.open.map((line) => line.split(' ')[0]);
  const cwd = readFileSync(join(folders[0], 'checkout.txt'), 'utf8').trim();
  const git = (...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  expect(git('log', '--all', '--format=%s')).toBe('Change\nBase\n');
  expect(git('status', '--short') + git('remote')).toBe('');
  for (const path of ['later.txt', '.git/tribunal', '.git/objects/info/alternates']) {
    expect(existsSync(join(cwd, path))).toBe(false);
  }

  for (const folder of folders) writeFileSync(join(folder, 'answer.txt'), JSON.stringify({ findings: [BUG] }));
  // Untriaged, the finding would block. That is no catch.
  const second = await evaluate();
  expect(second.parts[0].cases[0]).toMatchObject({ status: 'unanswered', reason: expect.stringContaining('triage') });
  expect(ratios(second.parts[0])[0]).toBe('0/1');
  expect(readFileSync(join(source.work, 'open.txt'), 'utf8').trim().split('\n')).toHaveLength(1);
});
