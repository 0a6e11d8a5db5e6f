// A part of the screen that keeps changing by itself, followed from one frame to the next.
import type { A11yNode } from '@shotbox/a11y/internal';
import { enclose, grow, intersect, liesWithin, sameRect, type Rect } from '@shotbox/core/internal';

/** Whatever moves leaves the place where it last was, so its next change touches its last. */
const touchPx = 4;
/** How far beyond what is known of it one change may reach. */
const reachPx = 32;
/** The thickest that a busy bar or a line of running text is. */
const barPx = 40;
/** Enough for a turn of a spinner. A neighbour's change that was taken for its own is forgotten after as many. */
const changesKept = 64;

/** Any pixel of these may be the next to change. */
const isAnimated = ({ role }: A11yNode): boolean => /^(?:progress bar|video|animation)$/.test(role);

export class RestlessArea {
  /** Names the window or popup that it is in, and where that is. */
  readonly surface: string;
  /** When it was last seen to change, by `performance.now`. */
  changedAtMs: number;
  /** How many more changes must be seen, before an action's input, for it to count. */
  changesOwed: number;
  /** Until then it may be the tail of an earlier action's transition. */
  readonly trustedFromMs: number;
  #changes: Rect[];
  #nodeBox: Rect[];
  /** It has moved along its own rows, as a busy bar's block does, which may also jump back to its start. */
  #slides = false;

  constructor(change: Rect, surface: string, nodes: readonly A11yNode[], nowMs: number, trustedFromMs: number) {
    this.surface = surface;
    this.changedAtMs = nowMs;
    this.changesOwed = 1;
    this.trustedFromMs = trustedFromMs;
    this.#changes = [change];
    const node = nodes.find((one) => isAnimated(one) && one.visibleBounds && liesWithin(change, one.visibleBounds));
    this.#nodeBox = node ? [node.visibleBounds!] : [];
  }

  get box(): Rect {
    return [...this.#changes, ...this.#nodeBox].reduce(enclose);
  }

  /** Whether a box of changed pixels is more of the same. */
  explains(change: Rect): boolean {
    const { box } = this;
    if (this.#slides && this.#isInRows(change)) return true;
    return intersect(change, grow(box, touchPx)) !== undefined && liesWithin(change, grow(box, reachPx));
  }

  /** `changes` are those of one frame that it explains. */
  add(changes: Rect[], nowMs: number): void {
    const last = this.#changes.at(-1)!;
    const change = changes.reduce(enclose);
    const right = ({ x, width }: Rect): number => x + width;
    const hasMoved = (change.x - last.x) * (right(change) - right(last)) > 0;
    // The blades of a spinner move too, but not within the same rows.
    this.#slides = this.#changes.every((other) => this.#isInRows(other, change)) && (this.#slides || hasMoved);
    this.#changes = [...this.#changes.filter((other) => !sameRect(other, change)).slice(1 - changesKept), change];
    this.changedAtMs = nowMs;
    this.changesOwed = Math.max(0, this.changesOwed - 1);
  }

  #isInRows(change: Rect, rows = this.#changes.at(-1)!): boolean {
    return change.height <= barPx && Math.abs(change.y - rows.y) <= 1 && Math.abs(change.height - rows.height) <= 1;
  }
}
