import { openRepo } from '../../src/change/git.ts';
import { reportFile } from '../../src/store/reports.ts';
import { writeRecord } from '../../src/store/writing.ts';
import { pluginPath } from '../../src/system/plugin-root.ts';
import { CLI } from '../sandbox.ts';
import { node, type Row, ratio, run, seatedSandbox, sideBySide, sourceFiles } from './measure.ts';

export function commands(): Row[] {
  const { dir, write } = seatedSandbox({}, { severity: 'important' });
  write(sourceFiles(10, 10));
  const report = JSON.parse(node(dir, [CLI, 'review', '--json']));
  const repo = openRepo(dir);
  for (let copy = 1; copy < 1000; copy++)
    writeRecord(reportFile(repo, `${report.run}-${copy}`), { ...report, run: `${report.run}-${copy}` });
  const cli = (command: string) => () => node(dir, [CLI, command]);
  const times = sideBySide(21, {
    start: () => node(dir, ['-e', '0']),
    help: cli('--help'),
    show: cli('show'),
    stats: cli('stats'),
  });
  const [{ size }] = JSON.parse(run(pluginPath(), ['npm', 'pack', '--dry-run', '--json']));
  return [
    ratio('`--help` against `node -e 0`', times.help, times.start, 3),
    ratio('`show` against `node -e 0`', times.show, times.start, 3),
    ratio('`stats` over 1,000 runs against `node -e 0`', times.stats, times.start, 10),
    { measure: 'The tarball', value: size / 1e6, target: 2, unit: ' MB', detail: '' },
  ];
}
