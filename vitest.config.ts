import { defineConfig } from 'vitest/config';

// This one pretends to be Windows, so it needs modules of its own. The others share theirs, which is faster.
const ISOLATED = ['test/install/shim.test.ts'];
const common = { testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: 4 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: 'shared', include: ['test/**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { test: { ...common, name: 'isolated', include: ISOLATED } },
    ],
  },
});
