// Lists, and how far they scroll.
import type { A11yNode } from './node.js';
import { childrenOf, parentOf } from './relatives.js';
import type { Role } from './roles.js';

type Nodes = readonly A11yNode[];

export const listRoles = new Set<Role>(['table', 'tree table', 'tree', 'list', 'list box']);

/** How many pixels of a node are scrolled away, above and below, by the scroll bar beside it. */
export function scrolledAwayPx(nodes: Nodes, node: A11yNode): number {
  const pane = parentOf(nodes, node);
  const bar = (pane ? childrenOf(nodes, pane) : []).find(
    ({ role, bounds }) => role === 'scroll bar' && bounds && bounds.height > bounds.width,
  );
  // A sheet's row of headings is beside the bar too, and does not move with it.
  const isMoved = bar !== undefined && 2 * (node.bounds?.height ?? 0) > bar.bounds!.height;
  return isMoved && bar.value ? bar.value.maximum - bar.value.minimum : 0;
}
