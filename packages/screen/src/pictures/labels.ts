// A snapshot's refs, drawn on a picture.
import { centreOf, contains, grow, intersect, type Bitmap, type Deadline, type Rect } from '@shotbox/core/internal';
import { drawLabel, labelSize, outlineBox } from '@shotbox/pixels/internal';
import { takeSnapshot } from '../observe/snapshot.js';
import type { Screen } from '../screen.js';

/** Each ref of a snapshot, with where on the screen its thing can be seen. */
export async function labelsFor(screen: Screen, window: number | undefined, deadline: Deadline): Promise<Label[]> {
  const { entries } = await takeSnapshot(screen, { window: window, maxChars: 100_000 }, deadline);
  const windows = await screen.display.windows.list();
  return entries.flatMap(({ ref, bounds, states }) => {
    if (!ref || !bounds || states.includes('out-of-view')) return [];
    const at = windows.findIndex(({ id }) => id === screen.refs.targetOf(ref).windowId);
    const covered =
      window === undefined && windows.slice(0, Math.max(at, 0)).some((cover) => contains(cover, centreOf(bounds)));
    return covered ? [] : [{ ref, bounds }];
  });
}

export interface Label {
  ref: string;
  bounds: Rect;
}

/** `bitmap` shows the part of the screen that is `shown`, at any scale. */
export function drawLabels(bitmap: Bitmap, shown: Rect, labels: readonly Label[]): void {
  const scaled = (length: number): number => Math.round((length * bitmap.width) / shown.width);
  const place = ({ x, y, width, height }: Rect): Rect => ({
    x: scaled(x - shown.x),
    y: scaled(y - shown.y),
    width: scaled(width),
    height: scaled(height),
  });
  const boxes = labels
    .filter(({ bounds }) => intersect(bounds, shown))
    .map(({ ref, bounds }) => ({ ref, box: grow(place(bounds), bounds.height < 20 ? 2 : 0) }));
  for (const { box } of boxes) outlineBox(bitmap, box, undefined, 1);
  for (const { ref, box } of boxes) {
    // In a low box, a label would hide the words that it is for.
    const text = ref.slice(1);
    const zoom = box.height >= 3 * labelSize(text).height ? 2 : 1;
    drawLabel(
      bitmap,
      text,
      { x: box.x, y: box.y - (box.height < 24 ? labelSize(text, { zoom }).height : 0) },
      { zoom },
    );
  }
}
