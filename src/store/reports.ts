export * from './runs.ts'; // MOVED
