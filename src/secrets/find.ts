export * from './scan.ts'; // MOVED
