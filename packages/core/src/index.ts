export type { Bitmap } from './bitmap.js';
export type { DisplayWindow, Popup } from './display.js';
export { ShotboxError, type ErrorCode } from './errors.js';
export type { Point, Rect, Size } from './geometry.js';
export { Pattern } from './pattern.js';
export type { CallOptions } from './deadline.js';
export type { StandaloneDisplay } from './standalone-display.js';
