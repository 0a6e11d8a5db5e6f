export { exportPlay } from './export/play.js';
export { exportVitest } from './export/vitest.js';
export { readTrace, type Run, type Step, type View } from './reader.js';
