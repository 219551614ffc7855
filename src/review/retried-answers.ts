export * from './findings.ts'; // MOVED
