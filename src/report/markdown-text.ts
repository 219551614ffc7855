export * from './markdown.ts'; // MOVED
