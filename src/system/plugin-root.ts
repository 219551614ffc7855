import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the plugin. This module lies at different depths in the source and in the bundle. */
export function pluginPath(...parts: string[]): string {
  let dir = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(dir, 'plugin.json')) && dir !== dirname(dir)) dir = dirname(dir);
  return join(dir, ...parts);
}
