// Sorting the changes of a screen's pixels into those that were going on before an action, and the rest.
import { intersect, recycle, formatRect, type Deadline, type Frame, type Rect } from '@shotbox/core/internal';
import { difference, samePixels } from '@shotbox/pixels/internal';
import type { Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import { RestlessArea } from './restless-area.js';
import { isCaretShaped, Ticks } from './ticks.js';

/** More separate changes than this in one frame are a repaint, and too many to follow. */
const maxAreas = 64;

export class RestlessPixels {
  /** How many looks have found a change that nothing restless explains. */
  stirs = 0;
  readonly ticks = new Ticks();
  readonly #screen: Screen;
  #areas: RestlessArea[] = [];
  /** Front first. */
  #surfaces: (Rect & { id: number })[] = [];
  #frame: Frame | undefined;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  get hasAreas(): boolean {
    return this.#areas.length > 0;
  }

  /** Whether each area has been seen to be changing now. */
  get isConfirmed(): boolean {
    return this.#areas.every(({ changesOwed }) => changesOwed === 0);
  }

  explains(change: Rect): boolean {
    return this.#areas.some(this.#explaining(change));
  }

  /** Each area must show again that it is changing: one that has stopped may be started by the next action. */
  doubt(): void {
    for (const area of this.#areas) area.changesOwed = 1;
    this.dropFrame();
  }

  /** A caret that fades is left to `ticks`, since it rests for half of the time. */
  forgetUnconfirmed(): void {
    this.#areas = this.#areas.filter(({ changesOwed, box }) => changesOwed === 0 && !isCaretShaped(box));
  }

  /** The next look is compared with nothing. */
  dropFrame(): void {
    if (this.#frame) recycle(this.#frame.bitmap.data);
    this.#frame = undefined;
  }

  /** Compares the screen with the last look. With `trustedFromMs`, each change that is new begins an area. */
  async look(deadline: Deadline, trustedFromMs?: number): Promise<void> {
    const { display, restingNodes } = this.#screen;
    const needsSurfaces = this.hasAreas || trustedFromMs !== undefined;
    const [frame, popups, windows] = await deadline.race(
      Promise.all([
        display.capture(),
        needsSurfaces ? display.windows.popups() : [],
        needsSurfaces ? display.windows.list() : [],
      ]),
    );
    this.#surfaces = [...popups, ...windows];
    const nowMs = performance.now();
    const changes = this.#changesTo(frame);
    if (!changes) return;

    const explained = new Map<RestlessArea, Rect[]>();
    let stirred = false;
    for (const change of changes) {
      const areas = this.#areas.filter(this.#explaining(change));
      for (const area of areas) explained.set(area, [...(explained.get(area) ?? []), change]);
      if (areas.some((area) => nowMs >= area.trustedFromMs)) continue;
      if (!this.ticks.isRepeat(change, nowMs)) stirred = true;
    }
    for (const [area, own] of explained) area.add(own, nowMs);
    if (stirred) this.stirs++;
    if (trustedFromMs === undefined) {
      this.#areas = this.#areas.filter(({ changedAtMs }) => nowMs - changedAtMs < fixedTiming.restedMs);
    } else if (changes.length + this.#areas.length <= maxAreas) {
      const fresh = changes.filter((change) => !this.#areas.some(this.#explaining(change)));
      for (const change of fresh)
        this.#areas.push(new RestlessArea(change, this.#surfaceAt(change), restingNodes, nowMs, trustedFromMs));
    }
  }

  #changesTo(frame: Frame): Rect[] | undefined {
    const before = this.#frame?.bitmap;
    const changes = before && (samePixels(before, frame.bitmap) ? [] : difference(before, frame.bitmap).regions);
    this.dropFrame();
    this.#frame = frame;
    return changes;
  }

  #explaining(change: Rect): (area: RestlessArea) => boolean {
    const surface = this.#surfaceAt(change);
    return (area) => area.surface === surface && area.explains(change);
  }

  /** What is drawn in a window that has come over an area, or has moved, is no part of that area. */
  #surfaceAt(change: Rect): string {
    const front = this.#surfaces.find((surface) => intersect(surface, change));
    return front ? `${front.id} ${formatRect(front)}` : '';
  }
}
