export * from './diagnostics.ts'; // MOVED
