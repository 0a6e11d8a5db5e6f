// Ink is how far a pixel is from the ground that it is drawn on, so light and dark themes come out the same.
import { grow, type Bitmap, type Rect } from '@shotbox/core/internal';
import { maxLetterSize, type Layout } from './layout.js';
import { colourDistance, holds, patchesOf, type Patch } from './regions.js';

/** A letter, or a part of one, or an icon. */
export interface Mark extends Patch {
  ground: number;
}

export interface Ink {
  width: number;
  /** For each pixel, 0 to 255. */
  strength: Uint8Array;
  /** For each pixel, the id of its mark. */
  ids: Int32Array;
  marks: Mark[];
  /** Where there is no flat ground: a photograph, or a game's scenery. */
  busy: Rect[];
}

/** Fainter than this is a shadow, or the soft edge of a letter. */
const minInk = 20;

/** Gives each pixel that has the same ground above it and below it to that ground. A frame has different ones. */
function lift({ width, height, data }: Bitmap, { regions, isGround }: Layout): [Uint8Array, Int32Array] {
  const strength = new Uint8Array(width * height);
  const grounds = new Int32Array(width * height);
  const lastGround = new Int32Array(width).fill(-1);
  const fill = (from: number, to: number, sample: number): void => {
    if (to - from > maxLetterSize * width) return;
    for (let pixel = from; pixel < to; pixel += width) {
      strength[pixel] = colourDistance(data, pixel, sample) / 3;
      grounds[pixel] = regions.ids[sample]!;
    }
  };
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const id = regions.ids[pixel]!;
      if (!isGround[id]) continue;
      const above = lastGround[x]!;
      lastGround[x] = pixel;
      if (above < 0) fill(x, pixel, pixel);
      else if (above !== pixel - width && regions.ids[above] === id) fill(above + width, pixel, above);
    }
  }
  for (const above of lastGround) if (above >= 0) fill(above + width, width * height, above);
  return [strength, grounds];
}

/** No stroke of a letter that fills its row is wider, or longer. */
const [maxStemWidth, maxStemHeight] = [8, 24];

/**
 * The stems of letters that reach the edge of their ground, as a g does in a selected row. Those have different grounds
 * above and below, so they are given to the ground on both of their sides.
 */
function liftStems(
  { width, data }: Bitmap,
  { regions, isGround }: Layout,
  strength: Uint8Array,
  grounds: Int32Array,
): Set<number> {
  const stems = new Set<number>();
  const { ids } = regions;
  const isShort = (pixel: number): boolean => {
    let [top, bottom] = [pixel, pixel];
    const limit = maxStemHeight * width;
    while (top >= 0 && !isGround[ids[top]!] && pixel - top <= limit) top -= width;
    while (bottom < ids.length && !isGround[ids[bottom]!] && bottom - top <= limit) bottom += width;
    return bottom - top <= limit;
  };
  for (let pixel = 0, left = -Infinity; pixel < ids.length; pixel++) {
    if (!isGround[ids[pixel]!]) continue;
    if (
      pixel - left > 1 &&
      pixel - left <= maxStemWidth + 1 &&
      ids[left] === ids[pixel] &&
      left % width < pixel % width
    ) {
      for (let at = left + 1; at < pixel; at++) {
        if (grounds[at] !== 0 || !isShort(at)) continue;
        strength[at] = colourDistance(data, at, left) / 3;
        grounds[at] = ids[left]!;
        stems.add(at);
      }
    }
    left = pixel;
  }
  return stems;
}

/** The side of a frame has its ground above and below, as a letter has, but another ground beside it. */
function bordersOtherGround(mark: Mark, { regions, isGround }: Layout, stride: number): boolean {
  const row = (mark.y + (mark.height >> 1)) * stride;
  const beside = [mark.x - 1, mark.x - 2, mark.x + mark.width, mark.x + mark.width + 1];
  return beside.some((x) => {
    const id = x >= 0 && x < stride ? regions.ids[row + x]! : 0;
    return isGround[id] === 1 && id !== mark.ground;
  });
}

function couldBeText(mark: Mark, layout: Layout, stride: number): boolean {
  const isRule = (mark.height <= 4 && mark.width > 40) || (mark.width <= 4 && mark.height > 48);
  // A frame that its title leaves open has the same ground inside and out.
  const isOutline = mark.width > 100 && mark.height > 16 && mark.area < 5 * (mark.width + mark.height);
  if (isRule || isOutline || mark.height > maxLetterSize) return false;
  if (mark.height > 3 * mark.width && bordersOtherGround(mark, layout, stride)) return false;
  const isCheckBox = (box: Rect): boolean =>
    box.width * box.height > 0.45 * mark.width * mark.height && holds(grow(mark, 3), box);
  return mark.height < 8 || !layout.boxes.some(isCheckBox);
}

const cell = 16;

function busyAreas({ width, height }: Bitmap, { regions, isGround }: Layout): Rect[] {
  const [columns, rows] = [Math.floor(width / cell), Math.floor(height / cell)];
  const busy = new Uint8Array(columns * rows).fill(1);
  for (let y = 0; y < rows * cell; y += 2) {
    for (let x = 0; x < columns * cell; x += 2) {
      if (isGround[regions.ids[y * width + x]!]) busy[((y / cell) | 0) * columns + ((x / cell) | 0)] = 0;
    }
  }
  const counts = (at: number): boolean => busy[at] === 1;
  return patchesOf(columns, rows, { counts, joined: (_, to) => counts(to) })
    .list.filter((area) => area.area >= 24 && area.height >= 2)
    .map((area) => ({ x: area.x * cell, y: area.y * cell, width: area.width * cell, height: area.height * cell }));
}

export function inkOf(bitmap: Bitmap, layout: Layout): Ink {
  const { width, height } = bitmap;
  const [strength, grounds] = lift(bitmap, layout);
  const stems = liftStems(bitmap, layout, strength, grounds);
  const counts = (pixel: number): boolean => strength[pixel]! >= minInk;
  const { ids, list } = patchesOf(width, height, { counts, joined: (_, to) => counts(to), diagonals: true });
  // What is all stem is a rule between two cells.
  const stemAreas = new Int32Array(list.length + 1);
  for (const pixel of stems) stemAreas[ids[pixel]!]!++;
  const marks = list
    .filter(({ id, area }) => stemAreas[id]! < area)
    .map((patch) => ({ ...patch, ground: grounds[patch.seed]! }))
    .filter((mark) => couldBeText(mark, layout, width));
  return { width, strength, ids, marks, busy: busyAreas(bitmap, layout) };
}
