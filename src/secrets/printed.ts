export * from './masker.ts'; // MOVED
