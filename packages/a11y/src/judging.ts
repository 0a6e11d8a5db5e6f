// Pure functions of a tree and its pictures.
export * from './checks/finding.js';
export * from './checks/lint.js';
export * from './refs/ref-table.js';
export * from './snapshot/diff.js';
export { defaultMaxChars, smallestMaxChars } from './snapshot/fit.js';
export type { SnapshotEntry } from './snapshot/lines.js';
export * from './snapshot/snapshot.js';
export * from './checks/contrast.js';
export * from './checks/tab-order.js';
export type { Check, Criterion } from './report/advice.js';
export * from './report/audit-report.js';
export * from './report/html.js';
export * from './checks/focus-ring.js';
