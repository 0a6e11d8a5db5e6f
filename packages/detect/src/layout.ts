// Tells the regions that things are drawn on (windows, buttons, fields) from the things themselves.
import { rectOf, type Bitmap, type Rect } from '@shotbox/core/internal';
import { colourDistance, columnGap, regionsOf, rowOverlap, type Patch, type Patches } from './regions.js';

export interface Layout {
  regions: Patches;
  /** By region id: 1 where text may be drawn on it. */
  isGround: Uint8Array;
  /** The insides of buttons, fields, check boxes and panels. */
  boxes: Rect[];
}

/** No letter is larger. */
export const maxLetterSize = 160;

interface Shape {
  /** Whether it runs along all four sides of its box. Round corners are allowed for. */
  square: boolean;
  /** The share of its box that lies within its outline. */
  fill: number;
  /** Whether something is drawn inside it. */
  hasContent: boolean;
}

function shapeOf(region: Patch, ids: Int32Array, stride: number): Shape {
  const { id, x, y, width, height } = region;
  let spanned = 0;
  let [leftSide, rightSide, topSide, bottomSide] = [0, 0, 0, 0];
  for (let row = 0; row < height; row++) {
    const line = ids.subarray((y + row) * stride + x, (y + row) * stride + x + width);
    const [first, last] = [line.indexOf(id), line.lastIndexOf(id)];
    spanned += last - first + 1;
    if (first <= 1) leftSide++;
    if (last >= width - 2) rightSide++;
  }
  for (let column = x; column < x + width; column++) {
    const at = (row: number): boolean => ids[row * stride + column] === id;
    if (at(y) || at(y + 1)) topSide++;
    if (at(y + height - 1) || at(y + height - 2)) bottomSide++;
  }
  const fill = spanned / (width * height);
  const square =
    fill > 0.9 && Math.min(leftSide, rightSide) > 0.6 * height && Math.min(topSide, bottomSide) > 0.6 * width;
  return { square, fill, hasContent: spanned - region.area > 4 };
}

/** A large bold B or I is as solid as a button, but stands close beside other letters of its colour. */
function standsInWord(region: Patch, letters: readonly Patch[], data: Uint8Array): boolean {
  return letters.some(
    (letter) =>
      letter !== region &&
      rowOverlap(letter, region) > 0.6 * Math.max(letter.height, region.height) &&
      columnGap(letter, region) > -0.2 * region.width &&
      columnGap(letter, region) < 0.6 * region.height &&
      colourDistance(data, letter.seed, region.seed) < 40,
  );
}

export function layoutOf(bitmap: Bitmap): Layout {
  const regions = regionsOf(bitmap);
  const isGround = new Uint8Array(regions.list.length + 1);
  const boxes: Rect[] = [];
  const letters: Patch[] = [];
  const solids: [Patch, Shape][] = [];
  for (const region of regions.list) {
    const { width, height, area } = region;
    if (height < 8 || width < 3) continue;
    const large = Math.max(width, height) > maxLetterSize || area > (bitmap.width * bitmap.height) / 3;
    // An outline has a large box too, but few pixels for its length.
    const thick = width >= 8 && area >= (large ? 5 : 3.9) * (width + height);
    const shape = thick ? shapeOf(region, regions.ids, bitmap.width) : undefined;
    if (shape && large) {
      isGround[region.id] = 1;
      if (shape.square) boxes.push(rectOf(region));
    } else if (shape && area > 0.55 * width * height && (shape.square || (shape.hasContent && shape.fill > 0.75))) {
      solids.push([region, shape]);
      if (!shape.square && width < 0.95 * height) letters.push(region);
    } else if (!large && height >= 14 && area > 0.2 * width * height) {
      letters.push(region);
    }
  }
  for (const [region, { hasContent }] of solids) {
    const wide = region.width >= Math.max(1.6 * region.height, 36);
    if (!wide && standsInWord(region, letters, bitmap.data)) continue;
    if (wide || (hasContent && region.height >= 16)) isGround[region.id] = 1;
    // What is small, empty and not square is the hole in a letter, or part of an icon.
    if (isGround[region.id] || Math.abs(region.width - region.height) <= 2) boxes.push(rectOf(region));
  }
  return { regions, isGround, boxes };
}
