export * from './notes.ts'; // MOVED
