// A GTK 4 list or grid keeps items that have scrolled away, with the places that they last had.
import { centreOf, contains } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { coordinateType, methods } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';

function unplace(node: RawNode): void {
  Object.assign(node, { extents: undefined, undrawn: true });
  for (const child of shownChildren(node)) unplace(child);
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
  if (drawn.includes(true)) items.forEach(({ node }, at) => drawn[at] === false && unplace(node));
}
