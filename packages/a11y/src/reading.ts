// The node model, and the client that reads it.
export * from './model/node.js';
export * from './model/relatives.js';
export * from './model/roles.js';
