export { detect, type DetectOptions } from './detect.js';
export type { Detected } from './detector.js';
