import type { Size } from './geometry.js';

/** An image in memory: rows from the top, four bytes a pixel (red, green, blue, straight alpha), with no padding. */
export interface Bitmap extends Size {
  data: Uint8Array;
}
