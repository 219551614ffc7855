import { generateKeyPairSync } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffSent, like, lines, look } from '../change/looking.ts';
import { BUG, BUGGY, createProject, GOOD, TOKEN } from '../support/project.ts';

/** Reviews, and checks that no prompt, output or stored file holds any of the values. */
function reviewHiding(project, values, args = []) {
  const { stdout, stderr } = project.run(['review', '--json', ...args]);
  const written = { stdout, stderr, stored: project.stored(), prompts: JSON.stringify(project.calls()) };
  for (const [place, text] of Object.entries(written)) {
    for (const value of values) expect(text.includes(value), `${value} in ${place}`).toBe(false);
  }
  return JSON.parse(stdout);
}

const token = (index) => `${TOKEN.slice(0, -2)}${index}Q`;

test('a token in an untracked .env fails the gate, until its fingerprint is allowed', () => {
  const project = createProject({ settings: { gates: { test: 'true' } } });
  project.write({ '.env': `GITHUB_TOKEN=${TOKEN}\n` });
  expect(look(project).gates[0].reason).toBe('it will fail, as the change adds 1 secret');
  const { verdict, gates } = reviewHiding(project, [TOKEN]);
  expect([verdict, gates[0].output, gates[1].status]).toEqual(['gates-failed', like('.env:1: '), 'skipped']);
  expect(project.calls()).toEqual([]);

  const [, fingerprint] = /fingerprint (\w+)/.exec(gates[0].output);
  project.write({ '.tribunal.yaml': project.settings({ allowSecrets: [fingerprint] }) });
  expect(reviewHiding(project, [TOKEN]).verdict).toBe('pass');
});

test('old secrets do not block, and are masked wherever they stand', () => {
  const values = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(token);
  const [context, removed, moved, rule, scope, command, seatFile, answer, error] = values;
  const project = createProject({
    files: {
      'src/pay.js': `// ${context}\n${GOOD}// ${removed}\n`,
      'from.js': `${lines(9)}use("${moved}");\n`,
      'REVIEW.md': `Log in with ${rule}\n`,
      'seat.md': `Log in with ${seatFile}\n`,
    },
  });
  const panel = { third: { command: project.seatCommand, prompt: 'seat.md' } };
  project.commit({ '.tribunal.yaml': project.settings({ gates: { test: `KEY=${command} true` }, panel }) });
  project.write({ 'src/pay.js': `// ${context}\n${BUGGY}`, 'from.js': lines(9), 'to.js': `use("${moved}");\n` });
  project.script({
    quality: { findings: [{ ...BUG, scenario: `It leaks ${answer}` }] },
    security: { error: `401 for ${error}` },
  });
  const report = reviewHiding(project, values, ['--scope', `Use ${scope}`]);
  expect(report).toMatchObject({ verdict: 'rework', degraded: true });
  expect(project.calls('third')).toHaveLength(1);
});

test("an old fixture's private key near the change does not block, and is masked without its header", () => {
  const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
  const project = createProject({ files: { 'test/keys.js': `const key = \`\n${key}\`; old();\n` } });
  project.write({ 'test/keys.js': `const key = \`\n${key}\`; changed();\n` });
  expect(reviewHiding(project, key.split('\n').slice(1, -2)).verdict).toBe('pass');
  expect(diffSent(project)).toContain('changed();');
});

test('what a gate prints from ignored files is masked, with or without its name', () => {
  const values = ['k8Vq2mXw9Lp4Zr', 'Tn5bH7cJ3sYd6G', 'Rf4gW8uE2aQx7M'];
  const project = createProject({
    files: { '.gitignore': '.env*\nprivate/\n' },
    settings: {
      gates: { test: `cut -d= -f2 .env .env.local private/.env; cat ../token; ! grep -q "sum -" src/pay.js` },
    },
  });
  const [own, linked, nested] = values.map((value) => `DB_PASSWORD=${value}\n`);
  project.write({ '.env': own, '../shared': linked, 'private/.env': nested, '../token': TOKEN, 'src/pay.js': BUGGY });
  symlinkSync('../shared', join(project.dir, '.env.local'));
  expect(reviewHiding(project, [...values, TOKEN]).verdict).toBe('gates-failed');
});
