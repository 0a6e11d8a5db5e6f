export { ShotboxError, type Bitmap, type Rect, type Size } from '@shotbox/core';
export { crop } from './bitmap.js';
export { compare, type CompareOptions, type Comparison } from './compare/compare.js';
export type { CompareRules } from './compare/rules.js';
export type { Picture } from './picture.js';
export { decodePng, readPng } from './png/decode.js';
export { encodePng, writePng } from './png/encode.js';
export { scale } from './scale.js';
export { vision, type VisionKind } from './vision.js';
