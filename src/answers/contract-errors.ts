export * from './validate.ts'; // MOVED
