export * from './action.ts'; // MOVED
