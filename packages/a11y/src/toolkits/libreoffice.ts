// LibreOffice draws its own widgets inside a GTK 3 window, and sets some of GTK's own among them.
import { relativeTo, shifted } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { coordinateType, methods } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import { reportedExtents, type RawNode } from '../atspi/raw-node.js';
import { gtk3 } from './gtk3.js';

/**
 * Its own widgets are placed from a corner that it works out anew from each event, wrongly when that was for one of
 * GTK's: off by the menu bar, or by the place of what was clicked. Their root pane really fills its parent.
 */
async function correctPlace(node: RawNode, parent: RawNode, calls: ProgramCalls): Promise<void> {
  const { role, extents } = node;
  const isRoot = role === 'root pane' && !parent.correction && extents && parent.extents;
  const by = isRoot ? relativeTo(parent.extents!, extents) : parent.correction;
  if (!by || (by.x === 0 && by.y === 0)) return;
  const attributes = isRoot ? [] : ((await calls.ask(node.address, methods.attributes)) ?? []);
  if (attributes.some(([key, value]) => key === 'toolkit' && value === 'gtk')) return;
  node.correction = { x: by.x, y: by.y };
  node.extents = extents && shifted(extents, by);
}

export const libreOffice: Quirks = {
  ...gtk3,
  toolkit: 'libreoffice',
  // Its own menu bar is in the tree beside GTK's, which is the one that is drawn.
  isHidden: (node, up) => (node.role === 'menu bar' && up.node.role === 'root pane') || gtk3.isHidden(node, up),
  correctPlace,
  async fixUp(node, calls, parent) {
    await gtk3.fixUp?.(node, calls, parent);
    const now = node.role === 'root pane' && (await calls.ask(node.address, methods.extents, coordinateType.screen));
    const before = reportedExtents(node);
    if (now && before && (now[0] !== before.x || now[1] !== before.y)) node.torn = true;
  },
};
