// A GTK 4 list or grid keeps items that have scrolled away, with the places that they last had.
import { centreOf, contains } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { coordinateType, methods } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';

function unplaced(node: RawNode): RawNode {
  const children = node.children.map((child) => (child && !child.hidden ? unplaced(child) : child));
  return { ...node, extents: undefined, undrawn: true, children };
}

/** Such items lie over those that show. Only an item that is drawn contains its own middle. */
export async function unplaceUndrawnItems(list: RawNode, calls: ProgramCalls): Promise<void> {
  if (!/^(?:table|list|tree)(?: table)?$/.test(list.role)) return;
  const items = shownChildren(list).flatMap((node) =>
    node.extents && !node.popup ? [{ node, box: node.extents }] : [],
  );
  // Those that are drawn come in reading order.
  const isAmiss = items.slice(1).some(({ box }, at) => {
    const before = items[at]!.box;
    return box.y < before.y || contains(before, centreOf(box)) || contains(box, centreOf(before));
  });
  if (!isAmiss) return;
  const drawn = await Promise.all(
    items.map(({ node, box }) =>
      calls.ask(node.address, methods.contains, centreOf(box).x, centreOf(box).y, coordinateType.window),
    ),
  );
  const undrawn = new Set(items.filter((_, at) => drawn[at] === false).map(({ node }) => node));
  if (drawn.includes(true))
    list.children = list.children.map((item) => (item && undrawn.has(item) ? unplaced(item) : item));
}
