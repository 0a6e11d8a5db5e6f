export { tracePage } from './trace-page.js';
export { watch, type Viewer, type WatchOptions } from './watch.js';
