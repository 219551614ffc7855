import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/unpack-copilot.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The tests mostly wait for processes, and share no state.
    maxWorkers: 3,
    isolate: false,
  },
});
