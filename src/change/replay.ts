export * from './merging.ts'; // MOVED
