// Programs with no accessible tree.
export * from './detection.js';
export * from './drawn-target.js';
