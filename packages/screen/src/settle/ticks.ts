// Changes that are too far apart to be watched for before an action, and are known when they come again.
import { grow, intersect, sameRect, type Rect } from '@shotbox/core/internal';

const changesKept = 16;
/** A clock's next digit is beside its last. */
const nearPx = 12;
/** By what share of its period a tick may be early or late. */
const jitter = 0.3;

export const isCaretShaped = ({ width, height }: Rect): boolean => width <= 3 && height >= 10 && height <= 80;

export class Ticks {
  /** How often the screen was repainting by itself before the action, if it was. */
  periodMs: number | undefined;
  #recent: { box: Rect; atMs: number }[] = [];

  /** Notes a change, and says whether it is a caret that blinks, or a clock that ticks as the screen did before. */
  isRepeat(change: Rect, nowMs: number): boolean {
    const { periodMs = NaN } = this;
    const isRepeat = this.#recent.some(
      ({ box, atMs }) =>
        (isCaretShaped(change) && sameRect(box, change)) ||
        (Math.abs(nowMs - atMs - periodMs) <= jitter * periodMs && isAlike(box, change)),
    );
    this.#recent = [...this.#recent.slice(1 - changesKept), { box: change, atMs: nowMs }];
    return isRepeat;
  }
}

function isAlike(a: Rect, b: Rect): boolean {
  return intersect(grow(a, nearPx), b) !== undefined && Math.abs(a.height - b.height) <= nearPx;
}
