// LibreOffice draws its own widgets inside a GTK 3 window, and sets some of GTK's own among them.
import { liesWithin, type Rect } from '@shotbox/core/internal';
import { coordinateType, methods } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import { hasArea, reportedExtents, type RawNode } from '../atspi/raw-node.js';
import { gtk3 } from './gtk3.js';

function fitsIn(box: Rect | undefined, outer: Rect | undefined): boolean {
  return hasArea(box) && outer !== undefined && liesWithin(box, outer);
}

/**
 * Its own widgets leave GTK's menu bar out of their places until the pointer has been over them, and again whenever GTK
 * lays out the window. A child that fits its parent only once that has been lowered is GTK's, and is where it says.
 */
function slipOf({ role, extents }: RawNode, parent: RawNode): number {
  if (role === 'root pane' && extents && parent.extents && !parent.loweredPx) return parent.extents.y - extents.y;
  const isGtks = !fitsIn(extents, reportedExtents(parent)) && fitsIn(extents, parent.extents);
  return isGtks ? 0 : (parent.loweredPx ?? 0);
}

export const libreOffice: Quirks = {
  ...gtk3,
  toolkit: 'libreoffice',
  // Its own menu bar is in the tree beside GTK's, which is the one that is drawn.
  isHidden: (node, up) => (node.role === 'menu bar' && up.node.role === 'root pane') || gtk3.isHidden(node, up),
  correctPlace(node, parent) {
    const slipPx = slipOf(node, parent);
    if (slipPx <= 0) return;
    node.loweredPx = slipPx;
    node.extents &&= { ...node.extents, y: node.extents.y + slipPx };
  },
  async fixUp(node, calls, parent) {
    await gtk3.fixUp?.(node, calls, parent);
    const box = node.role === 'root pane' && (await calls.ask(node.address, methods.extents, coordinateType.screen));
    if (box && box[1] !== reportedExtents(node)?.y) node.torn = true;
  },
};
