// The node model, and the client that reads it.
export * from './model/node.js';
export * from './model/relatives.js';
export * from './model/roles.js';
export * from './accessibility.js';
export type { Announcement } from './atspi/announcements.js';
export { movesWhenHovered } from './toolkits/traits.js';
export * from './tree/format.js';
export type { ReadOptions } from './tree/read-tree.js';
