import { formatSize, type Bitmap, type Size } from '@shotbox/core/internal';
import { checkBitmap, copyBitmap, createBitmap, sameSize } from './bitmap.js';
import { EarlierPictures } from './earlier-pictures.js';

/** The source pixels that make one pixel of the result, along one axis. */
interface Taps {
  first: number;
  weights: number[];
}

function catmullRom(distance: number): number {
  const d = Math.abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((2.5 - 0.5 * d) * d - 4) * d + 2 : 0;
}

/** Shrinking averages by area, so no thin line is skipped. Enlarging is cubic, which keeps text smooth. */
function tapsFor(from: number, to: number): Taps[] {
  const ratio = from / to;
  const reach = ratio >= 1 ? ratio / 2 : 2;
  return Array.from({ length: to }, (_, index) => {
    const centre = (index + 0.5) * ratio;
    const first = Math.max(0, Math.floor(centre - reach));
    const weights = Array.from({ length: Math.min(from, Math.ceil(centre + reach)) - first }, (_, tap) => {
      const at = first + tap;
      return ratio >= 1
        ? Math.min(at + 1, centre + reach) - Math.max(at, centre - reach)
        : catmullRom(at + 0.5 - centre);
    });
    const total = weights.reduce((sum, weight) => sum + weight);
    return { first, weights: weights.map((weight) => weight / total) };
  });
}

/** Colours count in proportion to their alpha, so that what is transparent does not bleed into its neighbours. */
function addRow(sums: Float32Array, data: Uint8Array, at: number, weight: number): void {
  for (let i = 0; i < sums.length; i += 4, at += 4) {
    const share = weight * data[at + 3]!;
    sums[i]! += share * data[at]!;
    sums[i + 1]! += share * data[at + 1]!;
    sums[i + 2]! += share * data[at + 2]!;
    sums[i + 3]! += share;
  }
}

function writeRow(out: Uint8ClampedArray, to: number, sums: Float32Array, columns: readonly Taps[]): void {
  for (const { first, weights } of columns) {
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let tap = 0, at = first * 4; tap < weights.length; tap++, at += 4) {
      const weight = weights[tap]!;
      red += weight * sums[at]!;
      green += weight * sums[at + 1]!;
      blue += weight * sums[at + 2]!;
      alpha += weight * sums[at + 3]!;
    }
    const unshare = alpha > 0 ? 1 / alpha : 0;
    out[to++] = red * unshare;
    out[to++] = green * unshare;
    out[to++] = blue * unshare;
    out[to++] = alpha;
  }
}

/** Draws the rows of `scaled` that are made of a row of `bitmap` that is new. */
function scaleInto(scaled: Bitmap, bitmap: Bitmap, isNew: (row: number) => boolean): Bitmap {
  const out = new Uint8ClampedArray(scaled.data.buffer, scaled.data.byteOffset, scaled.data.length);
  const columns = tapsFor(bitmap.width, scaled.width);
  const sums = new Float32Array(bitmap.width * 4);
  for (const [y, { first, weights }] of tapsFor(bitmap.height, scaled.height).entries()) {
    if (!weights.some((_, tap) => isNew(first + tap))) continue;
    sums.fill(0);
    for (const [tap, weight] of weights.entries()) addRow(sums, bitmap.data, (first + tap) * sums.length, weight);
    writeRow(out, y * scaled.width * 4, sums, columns);
  }
  return scaled;
}

/** A copy at another size, larger or smaller. */
export function scale(bitmap: Bitmap, size: Size): Bitmap {
  checkBitmap(bitmap);
  return sameSize(bitmap, size) ? copyBitmap(bitmap) : scaleInto(createBitmap(size), bitmap, () => true);
}

/** Gives the pixels that `scale` does, and shrinks only the rows that differ from the last picture of that size. */
export class Scaler {
  readonly #earlier = new EarlierPictures<Bitmap>();

  scale(bitmap: Bitmap, size: Size): Bitmap {
    checkBitmap(bitmap);
    const shrinks = size.width * size.height < bitmap.width * bitmap.height;
    const earlier = shrinks ? this.#earlier.like(bitmap, formatSize(size)) : undefined;
    if (!earlier) return scale(bitmap, size);
    const changed = Array.from({ length: bitmap.height }, (_, y) => earlier.update(bitmap, y, 1) || !earlier.made);
    earlier.made = scaleInto(earlier.made ?? createBitmap(size), bitmap, (row) => changed[row]!);
    return copyBitmap(earlier.made);
  }
}

/** The largest size of the same shape that is within every limit given. It is never larger than `size`. */
export function fitWithin({ width, height }: Size, most: Partial<Size> & { pixels?: number }): Size {
  const bySides = Math.min(1, (most.width ?? Infinity) / width, (most.height ?? Infinity) / height);
  const byArea = Math.sqrt((most.pixels ?? Infinity) / (width * height));
  const shrink = (side: number, round: (exact: number) => number): number =>
    Math.max(1, round(side * Math.min(bySides, byArea)));
  const nearest = { width: shrink(width, Math.round), height: shrink(height, Math.round) };
  if (nearest.width * nearest.height <= (most.pixels ?? Infinity)) return nearest;
  return { width: shrink(width, Math.floor), height: shrink(height, Math.floor) };
}
