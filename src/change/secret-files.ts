export * from './project-masker.ts'; // MOVED
