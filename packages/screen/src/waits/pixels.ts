// Waits for what only pixels can tell.
import { setTimeout as pause } from 'node:timers/promises';
import {
  anyOf,
  formatRect,
  formatSize,
  grow,
  shifted,
  until,
  type Bitmap,
  type Deadline,
  type Frame,
  type PollResult,
  type Rect,
} from '@shotbox/core/internal';
import {
  describeComparison,
  difference,
  sameSize,
  search,
  type DifferenceOptions,
  type Match,
} from '@shotbox/pixels/internal';
import { takePicture } from '../pictures/picture.js';
import type { Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import type { WindowQuery } from '../windows/find-window.js';

interface Watched extends DifferenceOptions {
  window?: WindowQuery;
  crop?: Rect;
}

function watchPixels<T>(
  screen: Screen,
  { window, crop }: Watched,
  deadline: Deadline,
  look: (frame: Frame) => PollResult<T> | Promise<PollResult<T>>,
): Promise<T> {
  return until(deadline, anyOf(screen.display.damage, screen.display.windows.changes), async () => {
    const seen = await look(await takePicture(screen, { window, crop }, deadline));
    if ('notYet' in seen) {
      deadline.note(seen.notYet);
      await pause(fixedTiming.pixelPollMs);
    }
    return seen;
  });
}

export interface MatchWait extends Watched {
  wanted: Bitmap;
  /** What messages call it. */
  name: string;
  max?: number;
  /** How far outside `crop` it may lie. */
  margin?: number;
}

function explainMiss({ bitmap, bounds }: Frame, { wanted, ...options }: MatchWait): string {
  if (sameSize(bitmap, wanted)) return describeComparison({ same: false, ...difference(wanted, bitmap, options) });
  if (wanted.width > bitmap.width || wanted.height > bitmap.height) {
    return `it is ${formatSize(wanted)}, and cannot fit in the ${formatSize(bitmap)} that was searched`;
  }
  return `it is nowhere in ${formatRect(bounds)}: --fuzz, --max and --mask allow for small differences`;
}

/** Waits for a picture to show, and returns its best places on the screen. */
export function waitMatch(screen: Screen, wait: MatchWait, deadline: Deadline): Promise<Match[]> {
  const notYet = `${wait.name} did not appear`;
  const crop = wait.crop && grow(wait.crop, wait.margin ?? 0);
  deadline.note(notYet);
  return watchPixels<Match[]>(screen, { ...wait, crop }, deadline, async (frame) => {
    const matches = await search(frame.bitmap, wait.wanted, { ...wait, signal: deadline.signal });
    if (matches.length === 0) return { notYet: `${notYet}\n${explainMiss(frame, wait)}` };
    return { found: matches.map((match) => shifted(match, frame.bounds)) };
  });
}

export interface Change {
  differing: number;
  /** On the screen. */
  regions: Rect[];
}

/** Waits until more than `max` pixels differ from `from`, or from the picture as it is now. */
export function waitChange(
  screen: Screen,
  wait: Watched & { from?: Bitmap; max?: number },
  deadline: Deadline,
): Promise<Change> {
  let before = wait.from;
  return watchPixels<Change>(screen, wait, deadline, ({ bitmap, bounds }) => {
    const { differing, regions } = difference((before ??= bitmap), bitmap, wait);
    if (differing <= (wait.max ?? 0)) return { notYet: 'the picture did not change' };
    return { found: { differing, regions: regions.map((region) => shifted(region, bounds)) } };
  });
}
