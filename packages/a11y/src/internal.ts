export * from './reading.js';
export * from './judging.js';
export type { Fitted } from './snapshot/fit.js';
