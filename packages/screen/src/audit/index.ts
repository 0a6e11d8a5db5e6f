export * from './audit.js';
export * from './checks.js';
export { walkTabs, type TabWalkOptions } from './tab-walk.js';
