export * from './answer-hook.ts'; // MOVED
