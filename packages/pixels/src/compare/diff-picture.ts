import { grow, type Bitmap, type Rect } from '@shotbox/core/internal';
import { createBitmap, paste, viewOf } from '../bitmap.js';
import { fillBox, outlineBox } from '../draw.js';
import { sizeOfBoth } from './difference.js';

const red = 0xff0000ff;

/**
 * The new picture in faint gray, with differing pixels in red and masks tinted blue. Each region has a box around it,
 * since one red pixel is easy to miss.
 */
export function diffPicture(
  before: Bitmap,
  after: Bitmap,
  { marks, regions, masks }: { marks: Uint8Array | undefined; regions: readonly Rect[]; masks: readonly Rect[] },
): Bitmap {
  const picture = createBitmap(sizeOfBoth(before, after));
  paste(picture, before, 0, 0);
  paste(picture, after, 0, 0);
  const pixels = viewOf(picture.data);
  for (let at = 0; at < picture.data.length; at += 4) {
    const pixel = pixels.getInt32(at, true);
    const gray = (54 * (pixel & 255) + 183 * ((pixel >> 8) & 255) + 19 * ((pixel >> 16) & 255)) >> 8;
    const faint = 255 - (((255 - gray) * (pixel >>> 24)) >> 10);
    pixels.setInt32(at, (faint * 0x010101) | 0xff000000, true);
  }
  for (const mask of masks) fillBox(picture, mask, [40, 110, 255, 48]);
  for (const region of regions) outlineBox(picture, grow(region, 4), [255, 160, 0], 1);
  for (let at = marks?.indexOf(1) ?? -1; marks && at >= 0; at = marks.indexOf(1, at + 1)) {
    pixels.setUint32(at * 4, red, true);
  }
  return picture;
}
