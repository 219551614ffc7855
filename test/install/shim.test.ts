import { execFileSync } from 'node:child_process';
// On Windows npm installs a host as a `.cmd` shim. Linux cannot show cmd.exe's own quoting, or `taskkill`.
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOSTS, installHost, runAsync } from '../support/hosts.ts';
import { startModel } from '../support/model.ts';
import { BUGGY, CLI, createProject, ROOT, scratchDir } from '../support/project.ts';

/** cmd.exe takes no longer line. */
const MAX_COMMAND_CHARS = 8191;

test("finds `claude.cmd` by Windows' rules", () => {
  const dir = scratchDir();
  writeFileSync(join(dir, 'claude.cmd'), '@echo off\r\n');
  // In a process of its own, since the library reads the platform as it loads.
  const script = `Object.defineProperty(process, 'platform', { value: 'win32' });
    Object.assign(process.env, { PATH: process.argv[1], PATHEXT: '.cmd' });
    console.log((await import('./src/system/programs.ts')).findProgram('claude'));`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, dir];
  expect(execFileSync('node', args, { cwd: ROOT, encoding: 'utf8' }).trim()).toBe(join(dir, 'claude.cmd'));
});

test.each(HOSTS)(
  '%s behind a shim gets the change on stdin, and only arguments that cmd.exe can carry',
  async (host) => {
    const project = createProject({ seats: [], settings: { panel: { quality: false, 'edge-cases': false } } });
    const model = await startModel();
    installHost(project, host, model);
    const [shim, real, calls] = [join(project.base, 'bin', host), join(project.base, host), scratchDir()];
    renameSync(shim, real);
    writeFileSync(shim, `#!/bin/sh\nprintf '%s ' "$@" > '${calls}'/$$\nexec '${real}' "$@"\n`, { mode: 0o755 });
    const text = `"%PATH%" & echo ^ | ${'long '.repeat(20)}`;
    project.write({ 'src/pay.js': BUGGY + `// ${text}\n`.repeat(100) });

    const { stdout } = await runAsync(project, 'node', [CLI, 'review', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: 'pass', seats: [{ name: 'security', status: 'answered' }] });
    expect(model.of('security')[0].text).toContain(text);
    const [words] = readdirSync(calls).map((name) => readFileSync(join(calls, name), 'utf8'));
    expect(words).toContain('--model');
    expect(words).not.toMatch(/[\n"%&^|]/);
    expect(words.length).toBeLessThan(MAX_COMMAND_CHARS);
  },
);
