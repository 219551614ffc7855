export * from './secret-scan.ts'; // MOVED
