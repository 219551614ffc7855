export * from './status.ts'; // MOVED
