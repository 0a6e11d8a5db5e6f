import type { Size } from './geometry.js';

/** A picture in memory: rows from the top, four bytes a pixel (red, green, blue, straight alpha), with no padding. */
export interface Bitmap extends Size {
  data: Uint8Array;
}
