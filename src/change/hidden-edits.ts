export * from './ignored.ts'; // MOVED
