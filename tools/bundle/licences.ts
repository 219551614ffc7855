import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each package that one of the bundle's `inputs` comes from. */
export function licences(root: string, inputs: readonly string[]): string {
  const dirs = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = [...dirs].map((dir) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, dir, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, dir)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${
      file
        ? readFileSync(join(root, dir, file), 'utf8')
            .replaceAll('\r', '')
            .trim()
        : ''
    }\n`;
  });
  return ['The bundle holds these packages.\n', ...notices.sort()].join(`\n${'-'.repeat(80)}\n`);
}
