export * from './plan.ts'; // MOVED
export * from './private-files.ts'; // MOVED
