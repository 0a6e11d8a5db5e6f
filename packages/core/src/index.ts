export type { Bitmap } from './bitmap.js';
export { ShotboxError, type ErrorCode } from './errors.js';
export type { Point, Rect, Size } from './geometry.js';
export { Pattern } from './pattern.js';
export type { CallOptions } from './deadline.js';
