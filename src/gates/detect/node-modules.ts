import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { detect } from 'package-manager-detector/detect';
import { type Folder, has, holdsProgram } from './folder.ts';
import { PACKAGE_MANAGER, readPackage, workspacePackages, workspaceRootOf } from './package-json.ts';

export async function packageManagerOf(folder: Folder): Promise<string> {
  const found = await detect({
    cwd: folder.path,
    stopDir: folder.lineage.at(-1)?.path,
    packageJsonParser: (text) => JSON.parse(text.replace(/^\uFEFF/, '')),
  });
  return found && PACKAGE_MANAGER.test(found.name) ? found.name : 'npm';
}

/** The reason to skip a package's scripts when it has dependencies and they are not installed. */
export async function missingModules(folder: Folder, manager: string): Promise<string | undefined> {
  const root = (await workspaceRootOf(folder)) ?? folder;
  if ([folder, root].some((each) => has(each, 'node_modules') || has(each, '.pnp.cjs') || has(each, '.pnp.js'))) {
    return undefined;
  }
  const needs = [folder, root, ...(await workspacePackages(folder))].flatMap(
    (each) => readPackage(each)?.dependencies ?? [],
  );
  const isHoisted = (name: string) =>
    folder.lineage.some((above) => existsSync(join(above.path, 'node_modules', name)));
  if (needs.every(isHoisted)) return undefined;
  return `node_modules is missing: run \`${manager} install\`${root.dir === '.' ? '' : ` in ${root.dir}`}`;
}

/** Whether a script here finds this program or package without a download. */
export function hasNodeTool(folder: Folder, tool: string): boolean {
  return folder.lineage.some(
    (above) =>
      // Yarn's Plug'n'Play keeps programs inside archives, where they cannot be seen.
      above.files.includes('.pnp.cjs') ||
      holdsProgram(join(above.path, 'node_modules', '.bin'), tool) ||
      holdsProgram(join(above.path, 'node_modules'), tool),
  );
}
