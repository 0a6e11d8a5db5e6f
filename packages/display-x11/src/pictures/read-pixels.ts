import type { Bitmap, Size } from '@shotbox/core/internal';
import type { Connection } from '../wire/connection.js';

const zPixmap = 2;
const allPlanes = 0xffffffff;

/** A reply that the socket cannot take at once is shifted along the server's buffer after every partial write. */
const stripBytes = 96 * 1024;
const stripsInFlight = 2;

/** From the server's blue, green, red and a spare byte. Both views are aligned. */
function copyAsRgba(from: Int32Array, to: Int32Array, offset: number): void {
  for (let index = 0; index < from.length; index++) {
    const pixel = from[index]!;
    to[offset + index] = (pixel & 0xff00) | ((pixel & 0xff) << 16) | ((pixel >> 16) & 0xff) | (0xff << 24);
  }
}

/** The whole of a pixmap of depth 24 that nobody else draws on. */
export async function readPixels(x: Connection, pixmap: number, { width, height }: Size): Promise<Bitmap> {
  const data = Buffer.allocUnsafeSlow(width * height * 4);
  const pixels = new Int32Array(data.buffer);
  const stripRows = Math.ceil(stripBytes / (width * 4));
  let nextRow = 0;
  const readStrips = async (): Promise<void> => {
    while (nextRow < height) {
      const [top, rows] = [nextRow, Math.min(stripRows, height - nextRow)];
      nextRow += rows;
      const { data: strip } = await x.ask('GetImage', zPixmap, pixmap, 0, top, width, rows, allPlanes);
      copyAsRgba(new Int32Array(strip.buffer, strip.byteOffset, rows * width), pixels, top * width);
    }
  };
  await Promise.all(Array.from({ length: stripsInFlight }, readStrips));
  return { width, height, data };
}
