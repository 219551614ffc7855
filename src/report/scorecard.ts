export * from '../actions/stats.ts'; // MOVED
