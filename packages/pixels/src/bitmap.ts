import {
  checkLimit,
  formatRect,
  formatSize,
  intersect,
  limits,
  rectOf,
  ShotboxError,
  type Bitmap,
  type Rect,
  type Size,
} from '@shotbox/core/internal';

/** Red, green and blue from 0 to 255, and an alpha that is 255 when left out. */
export type Colour = readonly [red: number, green: number, blue: number, alpha?: number];

/** The same memory, for `Buffer`'s native compares and copies. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The same memory, to be read a pixel at a time whatever its alignment. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function checkSize(size: Size, name = 'the picture'): void {
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new ShotboxError('bad-input', `${name} cannot be ${formatSize(size)}: each side needs a whole pixel or more`);
  }
  checkLimit(`${name} (${formatSize(size)})`, size.width * size.height, limits.picturePixels, 'pixels');
}

export function checkBitmap(bitmap: Bitmap): void {
  checkSize(bitmap, 'the bitmap');
  const needed = bitmap.width * bitmap.height * 4;
  if (bitmap.data.length === needed) return;
  const has = bitmap.data.length;
  throw new ShotboxError('bad-input', `a ${formatSize(bitmap)} bitmap needs ${needed} bytes of RGBA; this has ${has}`);
}

/** A picture of one colour, transparent by default. */
export function createBitmap({ width, height }: Size, colour?: Colour): Bitmap {
  checkSize({ width, height });
  const data = Buffer.alloc(width * height * 4);
  if (colour) data.fill(Buffer.from([colour[0], colour[1], colour[2], colour[3] ?? 255]));
  return { width, height, data };
}

export function copyBitmap({ width, height, data }: Bitmap): Bitmap {
  return { width, height, data: new Uint8Array(data) };
}

/** Overwrites part of `target` with `source`, whose top left goes at `x`, `y`. What falls outside is left out. */
export function paste(target: Bitmap, source: Bitmap, x: number, y: number): void {
  const box = intersect(rectOf(target), { x, y, width: source.width, height: source.height });
  if (!box) return;
  for (let row = box.y; row < box.y + box.height; row++) {
    const from = ((row - y) * source.width + box.x - x) * 4;
    target.data.set(source.data.subarray(from, from + box.width * 4), (row * target.width + box.x) * 4);
  }
}

/** A copy of the part of `box` that lies in the picture. A box wholly outside it is an error. */
export function crop(bitmap: Bitmap, box: Rect): Bitmap {
  checkBitmap(bitmap);
  if (!Number.isInteger(box.x) || !Number.isInteger(box.y)) {
    throw new ShotboxError('bad-input', `the crop ${formatRect(box)} must start at a whole pixel`);
  }
  const inside = intersect(rectOf(bitmap), box);
  if (!inside) {
    throw new ShotboxError('bad-input', `the crop ${formatRect(box)} is outside the ${formatSize(bitmap)} picture`);
  }
  const part = createBitmap(inside);
  paste(part, bitmap, -inside.x, -inside.y);
  return part;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
