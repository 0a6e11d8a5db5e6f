export * from './reading.js';
export * from './judging.js';
