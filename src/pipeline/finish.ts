export * from './remember.ts'; // MOVED
