// From a toolkit's coordinates to the screen's. Where the two disagree, the display wins.
import {
  enclose,
  formatSize,
  intersect,
  liesWithin,
  relativeTo,
  shifted,
  type DisplayWindow,
  type Point,
  type Rect,
} from '@shotbox/core/internal';
import type { Quirks } from '../atspi/quirks.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';
import { fitExactly, fitFrame, identity, pinning, transformed, type Transform } from './fit.js';
import type { Scene, TopLevel } from './match-windows.js';
import { Popups } from './popups.js';

/** The surface that a node is drawn on. */
export interface Placement {
  /** Undefined when the surface cannot be found on the screen. */
  transform: Transform | undefined;
  /** Why not, when its toolkit does give places and the display contradicts them. */
  unplaced?: string;
  /** The part of the screen where it can be seen, if any. */
  clip: Rect | undefined;
  inPopup: boolean;
  window: DisplayWindow | undefined;
  /** Whether it is part of a web page, whose menus are placed as the rest of it is. */
  inPage?: boolean;
}

/** For each of a program's windows, by id: the scale, and the frame's corner from the window's, when they last agreed. */
export type KnownFits = Map<number, { scale: number; inset: Point }>;

function boxOfChildren(node: RawNode): Rect | undefined {
  const boxes = shownChildren(node).flatMap(({ extents }) => (hasArea(extents) ? [extents] : []));
  return boxes.length > 0 ? boxes.reduce(enclose) : undefined;
}

/** The box of a menu's items. A context menu is a window round a menu. */
function itemsOf(popup: RawNode): Rect | undefined {
  const menu = [popup, ...shownChildren(popup)].find(({ role }) => role === 'menu');
  return menu && boxOfChildren(menu);
}

export function boundsOf({ extents }: RawNode, { transform }: Placement): Rect | undefined {
  return extents && transform && transformed(extents, transform);
}

export class Placer {
  readonly #scene: Scene;
  readonly #quirks: Quirks;
  readonly #knownFits: KnownFits;
  readonly #popups: Popups;

  constructor(scene: Scene, quirks: Quirks, pid: number, knownFits: KnownFits) {
    this.#scene = scene;
    this.#quirks = quirks;
    this.#knownFits = knownFits;
    this.#popups = new Popups(scene.popups, pid, quirks);
    for (const id of knownFits.keys()) if (!scene.windows.some((window) => window.id === id)) knownFits.delete(id);
  }

  ofWindow({ node, window, owner }: TopLevel): Placement {
    const { screen } = this.#scene;
    if (!window) {
      // A program may show nothing but a popup.
      const onPopup = hasArea(node.extents) ? this.#popups.fitAlone(node.extents) : undefined;
      const transform = onPopup ?? (this.#quirks.coordinates === 'screen' ? identity : undefined);
      return { transform, clip: screen, inPopup: false, window };
    }
    const frame = owner ?? node;
    // Java's frame has no extents, and its children's are right.
    const box = hasArea(frame.extents) ? frame.extents : boxOfChildren(frame);
    const transform = box && this.#fit(box, window);
    const placement = { transform, clip: intersect(window, screen), inPopup: false, window };
    if (!box || transform) return placement;
    const sizes = `is ${formatSize(window)} on the screen but ${formatSize(box)} in the tree`;
    return { ...placement, unplaced: `its window ${sizes}, which no scale explains` };
  }

  /** For a node that is no window, inside `parent`, whose children have the placement `outer`. */
  ofChild(node: RawNode, outer: Placement, parent: RawNode): Placement {
    if (node.popup) return this.ofPopup(node, outer);
    const { window } = outer;
    if (node.role === 'document web' && !outer.inPage) {
      const room = this.#quirks.measuresPagesInPixels ? boundsOf(parent, outer) : undefined;
      const own = hasArea(node.extents) && hasArea(room) ? fitExactly(node.extents, room, this.#quirks) : undefined;
      return { ...outer, transform: own ?? outer.transform, inPage: true };
    }
    if (!window?.shadow || !this.#quirks.mayOverhang?.(node, parent)) return outer;
    const bounds = boundsOf(node, outer);
    return bounds && !liesWithin(bounds, window) ? { ...outer, clip: this.#scene.screen, inPopup: true } : outer;
  }

  /** `outer` is the placement of what it has popped up from, and `box` is as much of the popup as has extents. */
  ofPopup(node: RawNode, outer: Placement, box = node.extents): Placement {
    const { screen } = this.#scene;
    const asReported = { ...outer, clip: screen, inPopup: true };
    if (!outer.transform) return asReported;
    if (outer.inPage && this.#quirks.measuresPagesInPixels) {
      // Chromium gives no size for the list of a <select>, and says that all its options show.
      const [shown, ...others] = this.#scene.popups;
      return shown && others.length === 0 ? { ...asReported, clip: intersect(shown, screen) } : asReported;
    }
    const fit = box && this.#popups.claim(node, box, itemsOf(node), outer.transform);
    if (fit) return { ...asReported, transform: fit.transform, clip: intersect(fit.clip ?? screen, screen) };
    const { misplacesMenus } = this.#quirks;
    const misplacesItems = misplacesMenus === 'when-closed' || (misplacesMenus && outer.window?.shadow);
    const isMisreported = misplacesMenus === 'always' || (misplacesItems && itemsOf(node));
    if (this.#quirks.coordinates === 'screen' && !isMisreported) return asReported;
    return { ...asReported, transform: undefined, unplaced: 'it is in a popup that cannot be found on the screen' };
  }

  /** For the children of `node`, which has the placement `own`. */
  within(node: RawNode, own: Placement, bounds: Rect | undefined, parent: RawNode | undefined): Placement {
    const items = parent && this.#quirks.childrenPopUp?.(node, parent) ? boxOfChildren(node) : undefined;
    if (items) return this.ofPopup(node, own, items);
    const shift = this.#quirks.childShift?.(node);
    const { transform: outer } = own;
    const transform = shift && outer ? shifted(outer, { x: shift.x * outer.scale, y: shift.y * outer.scale }) : outer;
    const clip = bounds && own.clip && this.#quirks.clips(node) ? intersect(own.clip, bounds) : own.clip;
    return { ...own, transform, clip };
  }

  /** While a window is resized its frame lags behind it, and what it holds stays where it was from the corner. */
  #fit(box: Rect, window: DisplayWindow): Transform | undefined {
    const fit = fitFrame(box, window, this.#quirks);
    if (fit) this.#knownFits.set(window.id, { scale: fit.scale, inset: relativeTo(transformed(box, fit), window) });
    const known = this.#knownFits.get(window.id);
    return fit ?? (known && pinning(box, shifted(known.inset, window), known.scale));
  }
}
