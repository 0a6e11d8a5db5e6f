// LibreOffice draws its own widgets inside a GTK 3 window, and sets some of GTK's own among them.
import { liesWithin, type Rect } from '@shotbox/core/internal';
import type { Quirks } from '../atspi/quirks.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';
import { gtk3 } from './gtk3.js';

function fitsIn(box: Rect | undefined, outer: Rect | undefined): boolean {
  return hasArea(box) && outer !== undefined && liesWithin(box, outer);
}

/** A child that fits its parent only once the parent has been lowered is GTK's, and is where it says. */
function lower(node: RawNode, byPx: number, done = new Set<RawNode>()): void {
  if (done.has(node)) return;
  done.add(node);
  const claimed = node.extents;
  node.extents = claimed && { ...claimed, y: claimed.y + byPx };
  for (const child of shownChildren(node)) {
    if (fitsIn(child.extents, claimed) || !fitsIn(child.extents, node.extents)) lower(child, byPx, done);
  }
}

export const libreOffice: Quirks = {
  ...gtk3,
  toolkit: 'libreoffice',
  // Its own menu bar is in the tree beside GTK's, which is the one that is drawn.
  isHidden: (node, up) => (node.role === 'menu bar' && up.node.role === 'root pane') || gtk3.isHidden(node, up),
  async fixUp(node, calls, parent) {
    await gtk3.fixUp?.(node, calls, parent);
    // Until the pointer has been over the window, its own widgets leave GTK's menu bar out of their places.
    const slipPx = node.role === 'root pane' && node.extents && parent?.extents ? parent.extents.y - node.extents.y : 0;
    if (slipPx > 0) lower(node, slipPx);
  },
};
