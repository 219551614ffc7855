export * from './secret-gate.ts'; // MOVED
