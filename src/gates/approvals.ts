export * from './plan.ts'; // MOVED
