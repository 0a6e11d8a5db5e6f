// Finding a small picture in a large one.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { contains, intersect, ShotboxError, type Bitmap, type Rect } from '@shotbox/core/internal';
import { viewOf } from './bitmap.js';
import { pixelsDiffer, type DifferenceOptions } from './compare/difference.js';

export interface SearchOptions extends DifferenceOptions {
  /** How many pixels may differ. */
  max?: number;
  signal?: AbortSignal;
}

export interface Match extends Rect {
  differing: number;
}

/** The pixels that must match: where each lies from the top left, in bytes of the large picture, and its colour. */
interface Probes {
  offsets: Int32Array;
  colours: Int32Array;
}

const maxMatches = 5;

/** How many pixels are compared before other work gets a turn. */
const pixelsPerTurn = 2_000_000;

/** Those on an edge come first, since a flat area cannot match both of its sides. */
function probesOf(wanted: Bitmap, strideBytes: number, masks: readonly Rect[]): Probes {
  const pixels = viewOf(wanted.data);
  const colourAt = (index: number): number => pixels.getInt32(index * 4, true);
  const count = wanted.width * wanted.height;
  const [offsets, colours] = [new Int32Array(count), new Int32Array(count)];
  let length = 0;
  for (const onEdge of [true, false]) {
    for (let index = 0; index < count; index++) {
      const colour = colourAt(index);
      const flat = colourAt(Math.max(index - 1, 0)) === colour && colourAt(Math.min(index + 1, count - 1)) === colour;
      if (flat === onEdge || colour >>> 24 === 0) continue;
      const point = { x: index % wanted.width, y: Math.floor(index / wanted.width) };
      if (masks.some((mask) => contains(mask, point))) continue;
      offsets[length] = point.y * strideBytes + point.x * 4;
      colours[length++] = colour;
    }
  }
  return { offsets: offsets.subarray(0, length), colours: colours.subarray(0, length) };
}

/**
 * Where `wanted` lies in `scene`: the few places with the fewest differing pixels, none overlapping another, in reading
 * order. Its fully transparent pixels, and those under `masks`, match anything.
 */
export async function search(scene: Bitmap, wanted: Bitmap, options: SearchOptions = {}): Promise<Match[]> {
  const { tolerance = 0, masks = [], signal } = options;
  const { offsets, colours } = probesOf(wanted, scene.width * 4, masks);
  let allowed = options.max ?? 0;
  if (offsets.length <= allowed) {
    throw new ShotboxError(
      'bad-input',
      `that would match anywhere: only ${offsets.length} of the picture's pixels count`,
    );
  }
  const pixels = viewOf(scene.data);
  let matches: Match[] = [];
  let compared = 0;
  for (let y = 0; y + wanted.height <= scene.height; y++) {
    for (let x = 0; x + wanted.width <= scene.width; x++) {
      const origin = (y * scene.width + x) * 4;
      let differing = 0;
      let probe = 0;
      for (; probe < offsets.length && differing <= allowed; probe++) {
        if (pixelsDiffer(pixels.getInt32(origin + offsets[probe]!, true), colours[probe]!, tolerance)) differing++;
      }
      if (differing <= allowed) {
        const match = { x, y, width: wanted.width, height: wanted.height, differing };
        if (differing < (matches[0]?.differing ?? Infinity)) matches = [];
        if (matches.length < maxMatches && !matches.some((other) => intersect(other, match))) matches.push(match);
        if (matches.length === maxMatches && differing === 0) return matches;
        allowed = differing;
      }
      if ((compared += probe) < pixelsPerTurn) continue;
      compared = 0;
      await letOthersRun();
      signal?.throwIfAborted();
    }
  }
  return matches;
}
