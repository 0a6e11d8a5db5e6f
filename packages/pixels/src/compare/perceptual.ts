import type { Bitmap } from '@shotbox/core/internal';
import { Tally } from './tally.js';

/** pixelmatch reads whole pixels, so they must start on a multiple of four. */
function aligned({ data }: Bitmap): Uint8Array {
  return data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
}

/** Of the pixels in `marks`, those that pixelmatch counts too: it forgives anti-aliasing and slight shifts of colour. */
export async function keepNoticeable(a: Bitmap, b: Bitmap, marks: Uint8Array): Promise<Tally> {
  const { default: pixelmatch } = await import('pixelmatch');
  const { width, height } = a;
  const counted = new Uint8Array(a.data.length);
  const ignoreMask = marks.map((mark) => mark ^ 1);
  pixelmatch(aligned(a), aligned(b), counted, width, height, { diffMask: true, ignoreMask });
  const tally = new Tally(a, true);
  for (let at = marks.indexOf(1); at >= 0; at = marks.indexOf(1, at + 1)) {
    if (counted[at * 4 + 3]) tally.addRun(Math.floor(at / width), at % width, (at % width) + 1);
  }
  return tally;
}
