// Which of the display's popups a menu, list or popover is drawn on, and where on it.
import { intersect, liesWithin, sameRect, type Popup, type Rect, type Size } from '@shotbox/core/internal';
import type { Quirks } from '../atspi/quirks.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import {
  centring,
  fitExactly,
  fitWithShadow,
  maxMargin,
  originOf,
  pinning,
  transformed,
  type Transform,
} from './fit.js';
import { sizeDistance } from './match-windows.js';

export interface PopupFit {
  transform: Transform;
  /** Where its items can be pressed, when that is known. */
  clip?: Rect;
}

const tooltipSlack = 8;

function withShadow({ width, height, shadow }: Popup): Size {
  return { width: width + 2 * (shadow?.x ?? 0), height: height + 2 * (shadow?.y ?? 0) };
}

/** A menu has an arrow over each end that its items run past. */
function lessScrollArrows(popup: Rect, items: Rect, arrowPx: number): Rect {
  const top = items.y < popup.y ? arrowPx : 0;
  const bottom = items.y + items.height > popup.y + popup.height ? arrowPx : 0;
  return { x: popup.x, y: popup.y + top, width: popup.width, height: popup.height - top - bottom };
}

/** Whether the real place of a popup, or of a menu's items, was found as they were read. It may be in the window itself. */
function isCorrected(node: RawNode): boolean {
  return (node.popup ? node : shownChildren(node)[0])?.correction !== undefined;
}

/** One program's popups. Each goes to one node, and a menu must ask before its submenu does. */
export class Popups {
  readonly #quirks: Quirks;
  /** Oldest first. */
  readonly #unclaimed: Popup[];

  constructor(shown: readonly Popup[], pid: number, quirks: Quirks) {
    this.#quirks = quirks;
    this.#unclaimed = shown.filter((popup) => popup.pid === pid || popup.pid === undefined).reverse();
  }

  /** `box` is the popup, or the `items` in it, as its toolkit has it. `outer` is right for what it popped up from. */
  claim(node: RawNode, box: Rect, items: Rect | undefined, outer: Transform): PopupFit | undefined {
    const reported = transformed(box, outer);
    if (this.#quirks.misplacesMenus === 'always' && isCorrected(node)) {
      const own = this.#unclaimed.findIndex((popup) => sameRect(popup, reported));
      if (own >= 0) this.#unclaimed.splice(own, 1);
      return { transform: outer };
    }
    const popup = this.#find(node, reported, outer.scale, Boolean(items && node.surfaceOrigin));
    if (!popup) return undefined;
    this.#unclaimed.splice(this.#unclaimed.indexOf(popup), 1);
    const transform = this.#isWhereReported(popup) ? outer : this.#transformOn(popup, node, box, outer);
    const arrowPx = (this.#quirks.scrollArrowHeight ?? 0) * outer.scale;
    if (arrowPx && items) return { transform, clip: lessScrollArrows(popup, transformed(items, transform), arrowPx) };
    return { transform, clip: this.#isWhereReported(popup) ? undefined : popup };
  }

  /** For a box that has no window to take a scale from. */
  fitAlone(box: Rect): Transform | undefined {
    return this.#unclaimed.map((popup) => fitExactly(box, popup, this.#quirks)).find((fit) => fit !== undefined);
  }

  /** An X program places its popups itself. A Wayland program only asks, and the compositor may flip or slide them. */
  #isWhereReported(popup: Popup): boolean {
    return this.#quirks.coordinates === 'screen' && this.#quirks.misplacesMenus !== 'always' && !popup.shadow;
  }

  #find(node: RawNode, reported: Rect, scale: number, isItems: boolean): Popup | undefined {
    // A tooltip may be on a surface that the display does not list, and must not take a menu's.
    const slackPx = (node.role === 'tool tip' ? tooltipSlack : maxMargin) * scale;
    const isNear = (popup: Popup, side: keyof Size): boolean =>
      reported[side] >= popup[side] - slackPx && reported[side] <= withShadow(popup)[side] + slackPx;
    const likely = this.#unclaimed.filter(
      (popup) => isNear(popup, 'width') && (!this.#isWhereReported(popup) || intersect(popup, reported)),
    );
    // Items may scroll, and leave out their menu's padding, so their height tells less than the order of opening does.
    if (isItems) return likely[0];
    const distance = (popup: Popup): number =>
      Math.min(sizeDistance(reported, popup), sizeDistance(reported, withShadow(popup)));
    return likely.filter((popup) => isNear(popup, 'height')).sort((a, b) => distance(a) - distance(b))[0];
  }

  #transformOn(popup: Popup, node: RawNode, box: Rect, outer: Transform): Transform {
    if (node.surfaceOrigin) return pinning(node.surfaceOrigin, originOf(popup), outer.scale);
    // It was not moved. A list need not be in the middle of its popup.
    if (
      this.#quirks.coordinates === 'screen' &&
      !this.#quirks.misplacesMenus &&
      liesWithin(transformed(box, outer), popup)
    )
      return outer;
    return fitWithShadow(box, popup, this.#quirks) ?? centring(box, popup, outer.scale);
  }
}
