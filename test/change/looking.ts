// Ways to look at what Tribunal makes of a repository.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { expect } from 'vitest';

/** Every file of the checkout and of git's own state, less git's objects and our store. */
function stateOf(project) {
  const script = `find . \\( -name objects -o -name tribunal \\) -prune -o -type f -print0 | sort -z | xargs -0 cksum`;
  const listing = execFileSync('sh', ['-c', script], { cwd: project.dir });
  return createHash('sha256').update(listing).digest('hex');
}

/** Runs `work`, and checks that the index, HEAD, refs, stash and files are as they were. */
export function untouched(project, work) {
  const before = stateOf(project);
  const result = work();
  expect(stateOf(project), 'the repository was changed').toBe(before);
  return result;
}

/** A dry run, with `statuses` by path: `reviewed`, or the status and its reason. */
export function look(project, args = [], options = undefined) {
  const { status, stdout, stderr } = untouched(project, () =>
    project.run(['review', '--dry-run', '--json', ...args], options),
  );
  expect(status, stdout + stderr).toBe(0);
  const plan = JSON.parse(stdout);
  return { ...plan, statuses: statusesOf(plan), paths: plan.files.map(({ path }) => path) };
}

export function statusesOf({ files }) {
  return Object.fromEntries(files.map(({ path, status, reason }) => [path, reason ? `${status}: ${reason}` : status]));
}

/** The message of a refusal with exit 2. */
export function refusal(project, args = [], options = undefined) {
  const { status, stderr } = project.run(['review', ...args], options);
  expect(status, stderr).toBe(2);
  return stderr;
}

/** The diff that a reviewer was sent. */
export function diffSent(project) {
  return /<diff[^>]*>\n(.*)<\/diff/s.exec(project.calls('quality').at(-1).prompt)[1];
}

export const like = (text) => expect.stringContaining(text);

export function lines(count, word = 'value') {
  return Array.from({ length: count }, (_, index) => `export const ${word}${index} = ${index};\n`).join('');
}
