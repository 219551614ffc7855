import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);

export const PROGRAMS = {
  claude: join(dirname(require.resolve('@anthropic-ai/claude-code/package.json')), 'bin/claude.exe'),
  copilot: createRequire(require.resolve('@github/copilot/package.json')).resolve(
    `@github/copilot-${process.platform}-${process.arch}`,
  ),
};

export const CACHE = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));
