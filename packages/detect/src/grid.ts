// A drawing program rules its canvas like graph paper, which cuts each word's ground into pieces.
import type { Bitmap } from '@shotbox/core/internal';
import { colourDistance } from './regions.js';

/** Of 765. A grid is faint, so as not to be taken for the drawing. */
const maxGridContrast = 160;
/** A dotted line has gaps. */
const minLineShare = 0.3;
const minLines = 5;
const samples = 2000;

/** A pixel of the colour that most have. */
function groundPixel({ width, height, data }: Bitmap): number {
  const counts = new Map<number, number>();
  let [best, most] = [0, 0];
  for (let sample = 0; sample < samples; sample++) {
    const pixel = (sample * 7919) % (width * height);
    const colour = (data[4 * pixel]! << 16) | (data[4 * pixel + 1]! << 8) | data[4 * pixel + 2]!;
    const count = (counts.get(colour) ?? 0) + 1;
    counts.set(colour, count);
    if (count > most) [best, most] = [pixel, count];
  }
  return best;
}

function thinLines(counts: Int32Array, length: number): Set<number> {
  const isLine = (at: number): boolean => (counts[at] ?? 0) >= minLineShare * length;
  return new Set([...counts.keys()].filter((at) => isLine(at) && !isLine(at - 2) && !isLine(at + 2)));
}

/** A copy with the grid painted out, or the same bitmap if it has none. */
export function withoutGrid(bitmap: Bitmap): Bitmap {
  const { width, height, data } = bitmap;
  const ground = groundPixel(bitmap);
  const isFaint = (pixel: number): boolean => {
    const contrast = colourDistance(data, pixel, ground);
    return contrast > 0 && contrast <= maxGridContrast;
  };
  const [inColumns, inRows] = [new Int32Array(width), new Int32Array(height)];
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (!isFaint(pixel)) continue;
      inColumns[x]!++;
      inRows[y]!++;
    }
  }
  const [columns, rows] = [thinLines(inColumns, height), thinLines(inRows, width)];
  if (Math.min(columns.size, rows.size) < minLines) return bitmap;
  const [plain, colour] = [Uint8Array.from(data), data.subarray(4 * ground, 4 * ground + 4)];
  const paint = (pixel: number): void => void (isFaint(pixel) && plain.set(colour, 4 * pixel));
  for (const x of columns) for (let y = 0; y < height; y++) paint(y * width + x);
  for (const y of rows) for (let x = 0; x < width; x++) paint(y * width + x);
  return { width, height, data: plain };
}
