export * from './account.ts'; // MOVED
