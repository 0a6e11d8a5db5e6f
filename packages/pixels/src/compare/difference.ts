// The exact comparison, over pixels in memory.
import type { Bitmap, Rect, Size } from '@shotbox/core/internal';
import { bufferOf, sameSize } from '../bitmap.js';
import { Rows } from '../png/rows.js';
import { Tally } from './tally.js';

export interface DifferenceOptions {
  /** By how many levels of 255 a channel may be off. */
  tolerance?: number;
  /** Boxes in which nothing counts. */
  masks?: readonly Rect[];
}

export interface Difference {
  differing: number;
  regions: Rect[];
}

type Span = [start: number, end: number];

/** The smallest size that holds both pictures. */
export function sizeOfBoth(a: Size, b: Size): Size {
  return { width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) };
}

/** The stretches of row `y` that no mask covers. `masks` are sorted from the left. */
function openSpans(y: number, width: number, masks: readonly Rect[]): Span[] {
  const spans: Span[] = [];
  let x = 0;
  for (const mask of masks) {
    if (y < mask.y || y >= mask.y + mask.height || mask.x >= width) continue;
    if (mask.x > x) spans.push([x, Math.floor(mask.x)]);
    x = Math.max(x, Math.ceil(mask.x + mask.width));
  }
  if (x < width) spans.push([x, width]);
  return spans;
}

/** An RGB read takes in the byte before the pixel, which is always there: at the least, the row's filter. */
function pixelAt(view: DataView, at: number, channels: number): number {
  return channels === 4 ? view.getInt32(at, true) : (view.getInt32(at - 1, true) >> 8) | 0xff000000;
}

/** Pixels are little-endian RGBA. Two that are fully transparent look alike whatever their colours. */
export function pixelsDiffer(a: number, b: number, tolerance: number): boolean {
  if (a === b || (a | b) >>> 24 === 0) return false;
  for (let shift = 0; shift < 32; shift += 8) {
    if (Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255)) > tolerance) return true;
  }
  return false;
}

function tallySpan(a: Rows, b: Rows, y: number, [start, end]: Span, tolerance: number, tally: Tally): void {
  const { view: viewA, channels: stepA } = a;
  const { view: viewB, channels: stepB } = b;
  let atA = a.decode(y) + start * stepA;
  let atB = b.decode(y) + start * stepB;
  let runStart = -1;
  for (let x = start; x < end; x++, atA += stepA, atB += stepB) {
    if (pixelsDiffer(pixelAt(viewA, atA, stepA), pixelAt(viewB, atB, stepB), tolerance)) {
      if (runStart < 0) runStart = x;
    } else if (runStart >= 0) {
      tally.addRun(y, runStart, x);
      runStart = -1;
    }
  }
  if (runStart >= 0) tally.addRun(y, runStart, end);
}

/**
 * Adds the differing pixels to `tally`, stopping at the end of a row once there are `enough`. Pictures of two sizes are
 * laid top left on top left, and a pixel that only one of them has differs.
 */
export function tallyDifferences(a: Rows, b: Rows, options: DifferenceOptions, tally: Tally, enough = Infinity): Tally {
  const masks = options.masks?.toSorted((one, other) => one.x - other.x) ?? [];
  let sameAbove = true;
  for (let y = 0; y < Math.max(a.height, b.height) && tally.differing < enough; y++) {
    const [widthA, widthB] = [y < a.height ? a.width : 0, y < b.height ? b.width : 0];
    const shared = Math.min(widthA, widthB);
    sameAbove = shared > 0 && a.sameRow(b, y, sameAbove);
    if (sameAbove) continue;
    for (const [start, end] of openSpans(y, Math.max(widthA, widthB), masks)) {
      if (start < shared) tallySpan(a, b, y, [start, Math.min(end, shared)], options.tolerance ?? 0, tally);
      if (end > shared) tally.addRun(y, Math.max(start, shared), end);
    }
  }
  return tally;
}

/** How many pixels differ, and where. */
export function difference(a: Bitmap, b: Bitmap, options: DifferenceOptions = {}): Difference {
  const tally = tallyDifferences(Rows.of(a), Rows.of(b), options, new Tally(sizeOfBoth(a, b)));
  return { differing: tally.differing, regions: tally.regions() };
}

/** Whether they have one size and no differing pixel. It stops at the first row that has one. */
export function samePixels(a: Bitmap, b: Bitmap, options: DifferenceOptions = {}): boolean {
  if (!sameSize(a, b)) return false;
  if (bufferOf(a.data).equals(b.data)) return true;
  return tallyDifferences(Rows.of(a), Rows.of(b), options, new Tally(a), 1).differing === 0;
}
