export * from './allow.ts'; // MOVED
