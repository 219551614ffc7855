import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv, type ValidateFunction } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';

/** Replaces each `*.checks.ts` with its compiled validators, so that no schema is compiled at run time. */
export const standaloneChecks: Plugin = {
  name: 'standalone-checks',
  setup(build) {
    build.onLoad({ filter: /\.checks\.ts$/ }, async ({ path }) => {
      const checks: [string, ValidateFunction][] = Object.entries(await import(pathToFileURL(path).href));
      const verbose = basename(path).startsWith('settings');
      const ajv = new Ajv({ allErrors: true, strict: false, verbose, code: { source: true, esm: true } });
      for (const [name, { schema }] of checks) ajv.addSchema(schema, name);
      return {
        contents: standaloneCode(ajv, Object.fromEntries(checks.map(([name]) => [name, name]))),
        resolveDir: dirname(path),
      };
    });
  },
};

/**
 * For the hook's entry: what it loads lazily stays in the main bundle, and Node's modules are required.
 * Importing `node:fs` would load all of its lazy parts, which costs more than the rest of an idle hook.
 */
export const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /\/(driver|headless)\.ts$/ }, () => ({ path: './hook-driver.mjs', external: true }));
    build.onResolve({ filter: /^node:/ }, ({ path, namespace }) =>
      namespace === 'builtin' ? { path, external: true } : { path, namespace: 'builtin' },
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}')`,
    }));
  },
};
