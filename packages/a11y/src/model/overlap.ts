// What is drawn over what, inside one window. Toolkits paint a node after those that come before it in the tree.
import { centreOf, contains, intersect } from '@shotbox/core/internal';
import type { A11yNode } from './node.js';
import { ancestorsOf, isInside } from './relatives.js';

type Nodes = readonly A11yNode[];

const isCell = ({ role }: A11yNode): boolean => role === 'table cell' || role === 'table row';

/** The nodes that overlap what shows of `node` and are painted after it, on the same surface. */
export function drawnOver(nodes: Nodes, node: A11yNode): A11yNode[] {
  const box = node.visibleBounds;
  const ancestors = ancestorsOf(nodes, node);
  if (!box || ancestors.length === 0) return [];
  // Cells scroll under their headers, and merged ones share a place.
  const table = ancestors.find(({ role }) => role.endsWith('table'));
  return nodes
    .slice(node.end, ancestors.at(-1)!.end)
    .filter(
      (other) =>
        other.inPopup === node.inPopup &&
        other.visibleBounds !== undefined &&
        intersect(other.visibleBounds, box) !== undefined &&
        !(table && isCell(other) && isInside(other, table)),
    );
}

export function isDialog({ role, states }: A11yNode): boolean {
  return role === 'dialog' || role === 'alert' || role === 'file chooser' || states.includes('modal');
}

/** The dialogs that are drawn inside the window of `node`, as libadwaita's and a page's are. */
export function innerDialogsOf(nodes: Nodes, node: A11yNode): A11yNode[] {
  const window = ancestorsOf(nodes, node).at(-1) ?? node;
  return nodes
    .slice(window.index + 1, window.end)
    .filter((other) => isDialog(other) && other.visibleBounds !== undefined && !other.inPopup);
}

/** Whether an inner dialog keeps input from `node`: it says that it is modal, or it or its backdrop lies over it. */
export function blocks(nodes: Nodes, dialog: A11yNode, node: A11yNode): boolean {
  if (node.inPopup || node.id === dialog.id || isInside(node, dialog) || isInside(dialog, node)) return false;
  const above = ancestorsOf(nodes, dialog);
  const page = above.find(({ role }) => role === 'document web');
  const isModal = dialog.states.includes('modal');
  // A page paints in an order of its own, and keeps closed dialogs in its tree. One that is open has the focus.
  if (page)
    return (
      isModal &&
      node.index < dialog.index &&
      isInside(node, page) &&
      nodes.slice(dialog.index, dialog.end).some(({ states }) => states.includes('focused'))
    );
  if (isModal) return node.index < dialog.index;
  const box = node.visibleBounds ?? ancestorsOf(nodes, node).find(({ visibleBounds }) => visibleBounds)?.visibleBounds;
  if (!box || dialog.index < node.index) return false;
  // An alert may be a mere banner, in a layer that lets the pointer through.
  const layers = dialog.role === 'alert' ? [dialog] : [dialog, ...above.filter((outer) => !isInside(node, outer))];
  const corners = [box, centreOf(box), { x: box.x + box.width - 1, y: box.y + box.height - 1 }];
  return layers.some(({ visibleBounds }) => visibleBounds && corners.every((point) => contains(visibleBounds, point)));
}

/** The dialog inside its own window that keeps input from `node`. */
export function innerDialogOver(nodes: Nodes, node: A11yNode): A11yNode | undefined {
  return innerDialogsOf(nodes, node).findLast((dialog) => blocks(nodes, dialog, node));
}
