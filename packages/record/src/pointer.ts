import type { Bitmap, Point } from '@shotbox/core/internal';
import { copyBitmap, fillBox } from '@shotbox/pixels/internal';

/** Black with a white edge, to show on any background. Its tip is the top left dot. */
const arrow = `
o
oo
o#o
o##o
o###o
o####o
o#####o
o######o
o#######o
o########o
o#########o
o######ooooo
o###o##o
o##oo##o
o#o  o##o
oo   o##o
o     o##o
      o##o
       oo`
  .trim()
  .split('\n');

/** A copy with an arrow that points at `tip`. Captures have no pointer, on any back end. */
export function withPointer(bitmap: Bitmap, tip: Point): Bitmap {
  const copy = copyBitmap(bitmap);
  for (const [row, dots] of arrow.entries()) {
    for (const [column, dot] of [...dots].entries()) {
      const box = { x: tip.x + column, y: tip.y + row, width: 1, height: 1 };
      if (dot !== ' ') fillBox(copy, box, dot === '#' ? [0, 0, 0] : [255, 255, 255]);
    }
  }
  return copy;
}
