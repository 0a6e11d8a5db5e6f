// From a toolkit's coordinates to the screen's. Where the two disagree, the display wins.
import { intersect, type Point, type Popup, type Rect } from '@shotbox/core/internal';
import type { Quirks } from '../atspi/quirks.js';
import type { RawNode } from '../atspi/raw-node.js';
import { sizeDistance, type Scene, type TopLevel } from './match-windows.js';

/** The surface that a node is drawn on. */
export interface Placement {
  /** What to add to its extents. Undefined when the surface cannot be found on the screen. */
  offset: Point | undefined;
  /** The part of the screen where it can be seen, if any. */
  clip: Rect | undefined;
  inPopup: boolean;
}

/** Borders and shadows, which one of the two counts and the other does not, are the same on both sides. */
function centring(box: Rect, on: Rect): Point {
  return { x: on.x - box.x + ((on.width - box.width) >> 1), y: on.y - box.y + ((on.height - box.height) >> 1) };
}

export class Placer {
  readonly #scene: Scene;
  readonly #quirks: Quirks;
  readonly #unclaimed: Popup[];

  constructor(scene: Scene, quirks: Quirks, pid: number) {
    this.#scene = scene;
    this.#quirks = quirks;
    this.#unclaimed = scene.popups.filter((popup) => popup.pid === pid || popup.pid === undefined).reverse();
  }

  ofWindow({ node, window, owner }: TopLevel): Placement {
    const { screen } = this.#scene;
    if (!window) {
      const offset = this.#quirks.coordinates === 'screen' ? { x: 0, y: 0 } : undefined;
      return { offset, clip: screen, inPopup: false };
    }
    const frame = owner ?? node;
    const box = this.#quirks.frameBox?.(frame, window) ?? frame.extents;
    return { offset: box && centring(box, window), clip: intersect(window, screen), inPopup: false };
  }

  /** `outer` is the placement of what it has popped up from. */
  ofPopup(node: RawNode, outer: Placement): Placement {
    const { screen } = this.#scene;
    if (this.#quirks.coordinates === 'screen') return { offset: outer.offset, clip: screen, inPopup: true };
    const [popup] = this.#unclaimed.toSorted((a, b) => sizeDistance(node.extents, a) - sizeDistance(node.extents, b));
    if (!popup || !node.extents) return { offset: undefined, clip: screen, inPopup: true };
    this.#unclaimed.splice(this.#unclaimed.indexOf(popup), 1);
    return { offset: centring(node.extents, popup), clip: intersect(popup, screen), inPopup: true };
  }

  /** For the children of `node`, which has the placement `own`. */
  within(node: RawNode, own: Placement, bounds: Rect | undefined): Placement {
    if (this.#quirks.childrenPopUp?.(node)) return this.ofPopup(node, own);
    const shift = this.#quirks.childShift?.(node);
    const offset = shift && own.offset ? { x: own.offset.x + shift.x, y: own.offset.y + shift.y } : own.offset;
    const clip = bounds && own.clip && this.#quirks.clips(node) ? intersect(own.clip, bounds) : own.clip;
    return { offset, clip, inPopup: own.inPopup };
  }
}
