export * from './trees.ts'; // MOVED
