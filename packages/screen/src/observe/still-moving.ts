// A spinner that turned before an action, and turns still, is no news. One that has stopped or gone is.
import { ChangeWatch, recycle, type Bitmap, type Deadline, type Rect } from '@shotbox/core/internal';
import { crop, samePixels, sameSize } from '@shotbox/pixels/internal';
import type { Screen } from '../screen.js';
import { restlessOf } from '../settle/restless.js';
import { fixedTiming } from '../timing.js';

const maxSpinnerPx = 128;
const maxBarPx = 40;

/** Anything larger, such as a game or a video, may show the action's result among its own changes. */
function isIndicator({ width, height }: Rect): boolean {
  return height <= maxBarPx || Math.max(width, height) <= maxSpinnerPx;
}

/** `regions` of changed pixels, less those that were changing before the action and change again after `shown`. */
export async function withoutStillMoving(
  screen: Screen,
  regions: readonly Rect[],
  shown: Bitmap,
  deadline: Deadline,
): Promise<readonly Rect[]> {
  const { pixels } = restlessOf(screen);
  const suspects = regions.filter((region) => isIndicator(region) && pixels.explains(region));
  if (suspects.length === 0) return regions;
  using damage = new ChangeWatch(screen.display.damage);
  const untilMs = performance.now() + fixedTiming.slowestFrameMs * screen.timing.slow;
  let still = suspects;
  do {
    const { bitmap } = await deadline.race(screen.display.capture());
    if (sameSize(shown, bitmap))
      still = still.filter((region) => samePixels(crop(shown, region), crop(bitmap, region)));
    recycle(bitmap.data);
  } while (
    still.length > 0 &&
    performance.now() < untilMs &&
    (await deadline.race(damage.next(untilMs - performance.now())))
  );
  return regions.filter((region) => still.includes(region) || !suspects.includes(region));
}
