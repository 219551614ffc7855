export * from './story.ts'; // MOVED
