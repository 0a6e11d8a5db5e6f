// Cuts a screenshot into regions of one colour. Programs draw on flat ground, so its edges are where regions meet.
import type { Bitmap, Rect } from '@shotbox/core/internal';

/** Pixels that are joined, and the box around them. */
export interface Patch extends Rect {
  id: number;
  area: number;
  /** The index of one of its pixels. */
  seed: number;
}

export interface Patches {
  /** For each pixel, the id of its patch, or 0. */
  ids: Int32Array;
  /** The patch with id N is at N - 1. */
  list: Patch[];
}

interface Joining {
  /** Whether a pixel belongs to any patch. */
  counts?: (pixel: number) => boolean;
  joined: (pixel: number, neighbour: number) => boolean;
  diagonals?: boolean;
}

/** Connected components, by flood fill. */
export function patchesOf(width: number, height: number, { counts, joined, diagonals }: Joining): Patches {
  const ids = new Int32Array(width * height);
  const stack = new Int32Array(width * height);
  const list: Patch[] = [];
  let [size, id] = [0, 0];
  const visit = (from: number, to: number): void => {
    if (ids[to] !== 0 || !joined(from, to)) return;
    ids[to] = id;
    stack[size++] = to;
  };
  for (let seed = 0; seed < ids.length; seed++) {
    if (ids[seed] !== 0 || (counts && !counts(seed))) continue;
    ids[seed] = ++id;
    stack[size++] = seed;
    let [left, top, right, bottom, area] = [width, height, 0, 0, 0];
    while (size > 0) {
      const pixel = stack[--size]!;
      const y = (pixel / width) | 0;
      const x = pixel - y * width;
      area++;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
      if (y > 0) visit(pixel, pixel - width);
      if (y < height - 1) visit(pixel, pixel + width);
      if (x > 0) visit(pixel, pixel - 1);
      if (x < width - 1) visit(pixel, pixel + 1);
      if (!diagonals) continue;
      if (y > 0 && x > 0) visit(pixel, pixel - width - 1);
      if (y > 0 && x < width - 1) visit(pixel, pixel - width + 1);
      if (y < height - 1 && x > 0) visit(pixel, pixel + width - 1);
      if (y < height - 1 && x < width - 1) visit(pixel, pixel + width + 1);
    }
    list.push({ id, area, seed, x: left, y: top, width: right - left + 1, height: bottom - top + 1 });
  }
  return { ids, list };
}

/** The sum of the differences of two pixels' channels, from 0 to 765. */
export function colourDistance(data: Uint8Array, a: number, b: number): number {
  return (
    Math.abs(data[a * 4]! - data[b * 4]!) +
    Math.abs(data[a * 4 + 1]! - data[b * 4 + 1]!) +
    Math.abs(data[a * 4 + 2]! - data[b * 4 + 2]!)
  );
}

/** The steps of a gradient are smaller than this, and the faintest edge of a button is larger. */
const minEdgeContrast = 12;

export function regionsOf({ width, height, data }: Bitmap): Patches {
  return patchesOf(width, height, { joined: (a, b) => colourDistance(data, a, b) < minEdgeContrast });
}

export function holds(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** How far two boxes share rows; less than 0 is the gap between them. */
export function rowOverlap(a: Rect, b: Rect): number {
  return Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
}

/** The columns between two boxes; less than 0 when they share some. */
export function columnGap(a: Rect, b: Rect): number {
  return Math.max(a.x, b.x) - Math.min(a.x + a.width, b.x + b.width);
}
