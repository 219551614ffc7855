export * from './prompts.ts'; // MOVED
