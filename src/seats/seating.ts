export * from './panel.ts'; // MOVED
