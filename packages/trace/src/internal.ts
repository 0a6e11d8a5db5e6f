export * from './format.js';
export * from './links.js';
export { readStored, storedPath, TraceReader } from './reader.js';
export * from './retention.js';
export { TraceWriter } from './writer.js';
