export * from './baseline.ts'; // MOVED
