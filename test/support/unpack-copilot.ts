// Copilot CLI unpacks 200 MB on first use. That is done once here, and not by several tests at a time.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, PROGRAMS } from './programs.ts';

export default function unpackCopilot() {
  if (existsSync(join(CACHE, 'copilot'))) return;
  execFileSync(PROGRAMS.copilot, ['--help'], { env: { HOME: CACHE, XDG_CACHE_HOME: CACHE, COPILOT_OFFLINE: 'true' } });
}
