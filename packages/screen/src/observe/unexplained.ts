// Pixels that changed where nothing in the tree did, as on a canvas that was redrawn beside a label.
import { describeNode, type A11yNode } from '@shotbox/a11y/internal';
import {
  centreOf,
  contains,
  enclose,
  grow,
  intersect,
  liesWithin,
  rectOf,
  relativeTo,
  shifted,
  type Bitmap,
  type Point,
  type Rect,
} from '@shotbox/core/internal';
import { crop, difference, samePixels } from '@shotbox/pixels/internal';
import type { ScreenState } from '../action-observer.js';
import { explained, isCanvas, isSurface } from './explained.js';

export interface PixelChange {
  box: Rect;
  /** The canvas or the like that it is in. */
  surface?: A11yNode;
}

/** A caret, an underline or a border is no thicker. */
const maxLinePx = 3;
/** Themes shade a window that loses the keyboard by less than this, of 255. */
const backdropLevels = 12;
const maxPlaces = 3;

function surfaceAt({ tree: { nodes }, windows }: ScreenState, box: Rect): A11yNode | undefined {
  const windowId = windows.find((window) => contains(window, centreOf(box)))?.id;
  return nodes.findLast(
    (node) =>
      node.windowId === windowId &&
      node.visibleBounds &&
      liesWithin(box, grow(node.visibleBounds, 2)) &&
      isSurface(nodes, node),
  );
}

/** A caret, or a line that is no drawing: under a mnemonic, or round a control. */
function isOrnament({ width, height }: Rect, surface: A11yNode | undefined): boolean {
  if (!surface) return Math.min(width, height) <= maxLinePx;
  return !isCanvas(surface) && width <= maxLinePx && height >= 8 && height <= 48;
}

/** Where a surface that has moved differs from how it looked in its old place. */
function redrawn(
  old: Bitmap,
  now: Bitmap,
  [was, node]: [A11yNode, A11yNode],
  covers: readonly Rect[],
  tolerance: number,
): Rect[] {
  const by = relativeTo({ x: node.bounds!.x, y: node.bounds!.y }, was.bounds!);
  const box = intersect(node.visibleBounds!, shifted(was.visibleBounds!, by));
  if (!box || !liesWithin(box, rectOf(now)) || !liesWithin(relativeTo(box, by), rectOf(old))) return [];
  const masks = covers.flatMap((cover) => [cover, shifted(cover, by)]).map((cover) => relativeTo(cover, box));
  const { regions } = difference(crop(old, relativeTo(box, by)), crop(now, box), { masks, tolerance });
  return regions.map((region) => shifted(region, box));
}

/** `pointers` are where the pointer was at each look. */
export function unexplainedRegions(
  before: ScreenState,
  after: ScreenState,
  pointers: Record<'before' | 'after', Point>,
): Rect[] {
  const [old, now] = [before.frame.bitmap, after.frame.bitmap];
  if (samePixels(old, now)) return [];
  const focusOf = ({ windows }: ScreenState): number | undefined => windows.find(({ focused }) => focused)?.id;
  const tolerance = focusOf(before) === focusOf(after) ? 0 : backdropLevels;
  const { boxes, covers, shifted: pushed } = explained(before, after, pointers);
  return [
    ...difference(old, now, { masks: boxes, tolerance }).regions,
    ...pushed.flatMap((surface) => redrawn(old, now, surface, covers, tolerance)),
  ].filter((box) => !isOrnament(box, surfaceAt(after, box)));
}

/** The largest first, and those of one surface together. */
export function bySurface(state: ScreenState, regions: readonly Rect[]): PixelChange[] {
  const changes: PixelChange[] = [];
  for (const box of regions) {
    const surface = surfaceAt(state, box);
    const together = surface && changes.find((change) => change.surface === surface);
    if (together) together.box = enclose(together.box, box);
    else changes.push({ box, surface });
  }
  return changes.sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
}

/** Empty when there are none. */
export function pixelsLine(changes: readonly PixelChange[], shown: (box: Rect) => string): string {
  if (changes.length === 0) return '';
  const rest = changes.slice(maxPlaces - 1).map(({ box }) => box);
  const places = rest.length > 1 ? [...changes.slice(0, maxPlaces - 1), { box: rest.reduce(enclose) }] : changes;
  const words = places.map(({ box, surface }: PixelChange) => {
    const isTelling = surface && (surface.name ? surface.name.length <= 60 : isCanvas(surface));
    return isTelling ? `${shown(box)} (${describeNode(surface)})` : shown(box);
  });
  return `Pixels also changed within ${words.join(', ')}.`;
}
