export * from './replies.ts'; // MOVED
