import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUG, createProject, TOKEN } from '../support/project.ts';
import { diffSent, untouched } from './looking.ts';

const NAMES = [
  'Ávila/pay ment.py',
  'q"t.ts',
  'two\nlines.js',
  '-rf',
  '[a]*?.js',
  ':(top)x',
  'back\\slash.js',
  'tab\t.js',
  ' edge ',
];

test('files with awkward names are scanned, reviewed and citable', () => {
  const text = (index, last) => `far(${index});\n${'\n'.repeat(10)}${last}\n`;
  const filled = (last) => Object.fromEntries(NAMES.map((name, index) => [name, text(index, last)]));
  const project = createProject({ files: filled('old();') });
  project.write(filled(`use("${TOKEN}");`));
  expect(project.review().gates[0].reason).toBe(`the change adds ${NAMES.length} secrets`);

  project.write(filled('changed();'));
  project.script({ quality: { findings: NAMES.map((file, index) => ({ ...BUG, file, quote: `far(${index});` })) } });
  const report = untouched(project, () => project.review());
  expect(report.files).toEqual(NAMES.toSorted().map((path) => ({ path, status: 'reviewed' })));
  expect(report.findings.map(({ file, line, decision }) => [file, line, decision]).sort()).toEqual(
    NAMES.map((name) => [name, 1, 'accepted']).sort(),
  );
});

test('a name that git refuses to store is unread', () => {
  const project = createProject();
  project.write({ 'git~1/hook.js': '1\n' });
  expect(project.review()).toMatchObject({ exit: 4, files: [{ path: 'git~1/hook.js', status: 'unread' }] });
});

// macOS refuses such names.
test.runIf(process.platform === 'linux')('names that are not UTF-8 do not stand in for each other', () => {
  const project = createProject();
  writeFileSync(Buffer.from(`${project.dir}/caf\xe8`, 'latin1'), Buffer.alloc(100));
  writeFileSync(Buffer.from(`${project.dir}/caf\xe9`, 'latin1'), 'source();\n');
  const { files } = project.review();
  expect(files.map(({ status }) => status).sort()).toEqual(['reviewed', 'skipped']);
  expect(diffSent(project)).toContain('+source();');
});
