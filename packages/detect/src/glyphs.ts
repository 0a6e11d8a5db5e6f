// The shapes of a line's characters. Tesseract leans on English, and reads `scan10` as `scanl10` and `note8` as `notes`.
import { centreOf, type Rect } from '@shotbox/core/internal';
import type { Grey } from './lines.js';

/** A run of columns with ink in them: a character, or several that touch. */
export interface Glyph extends Rect {
  /** A `one` has a flag. A `bar` is an l or an I with no serifs. A `typed` is a 1, or else a typewriter's l. */
  shape?: 'one' | 'bar' | 'typed';
}

/** Lighter than this is the soft edge of a stroke, which may touch the next. */
const maxInkLevel = 150;
const minStemPx = 7;

/** The first and last column with ink, and how many have it. */
interface Row {
  left: number;
  right: number;
  count: number;
}

function shapeOf(rows: readonly Row[], width: number): Glyph['shape'] {
  const { length: height } = rows;
  if (height < minStemPx || rows.some(({ count }) => count === 0)) return undefined;
  const waist = rows.slice(Math.ceil(0.5 * height), Math.floor(0.8 * height));
  const stem = waist[0]!;
  const isStem = ({ left, right }: Row): boolean => left === stem.left && right === stem.right;
  if (stem.right - stem.left >= 0.3 * height || !waist.every(isStem)) return undefined;
  if (rows.every(isStem)) return 'bar';
  const [head, foot] = [rows.slice(0, height >> 1), rows.at(-1)!];
  const tip = Math.min(...head.map(({ left }) => left));
  // The serif of an l is shorter than a flag, but for a typewriter's, which is level.
  const hasFlag = stem.left - tip >= 0.18 * height && head.slice(1).every(({ right }) => right >= stem.left);
  if (!hasFlag || head.some(({ right }) => right > stem.right)) return undefined;
  if (isStem(foot)) return head[0]!.left > tip ? 'one' : undefined;
  const isEven = Math.abs(stem.left - foot.left - (foot.right - stem.right)) <= 1;
  return isEven && width >= 0.5 * height && width < 0.7 * height ? 'typed' : undefined;
}

/** A digit is a little lower than a b or a d, and an l is not. Nor are a typewriter's letters ever close together. */
function isOne({ y, height }: Glyph, line: readonly Glyph[]): boolean {
  const standing = line.filter((other) => other.y + other.height === y + height);
  const isClose = (other: Glyph, at: number): boolean =>
    at > 0 && centreOf(other).x - centreOf(standing[at - 1]!).x < 0.65 * height;
  return standing.some((other) => other.y < y && other.y >= y - 0.3 * height) || standing.some(isClose);
}

/** From left to right, measured from the picture's corner. */
export function glyphsOf({ box: { width, height }, data }: Grey): Glyph[] {
  const isInk = (x: number, y: number): boolean => data[y * width + x]! <= maxInkLevel;
  const ys = Array.from({ length: height }, (_, y) => y);
  const glyphs: Glyph[] = [];
  for (let x = 0; x < width; x++) {
    const xs: number[] = [];
    for (; x < width && ys.some((y) => isInk(x, y)); x++) xs.push(x);
    if (xs.length === 0) continue;
    const all = ys.map((y): Row => {
      const inked = xs.filter((column) => isInk(column, y));
      return { left: inked[0] ?? 0, right: inked.at(-1) ?? 0, count: inked.length };
    });
    const y = all.findIndex(({ count }) => count > 0);
    const rows = all.slice(y, all.findLastIndex(({ count }) => count > 0) + 1);
    glyphs.push({ x: xs[0]!, y, width: xs.length, height: rows.length, shape: shapeOf(rows, xs.length) });
  }
  return glyphs.map((glyph) => (glyph.shape === 'typed' && isOne(glyph, glyphs) ? { ...glyph, shape: 'one' } : glyph));
}
