// Lists that have more rows than a tree holds of them.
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

/** GTK 4's lists, grids and column views have widgets only for the rows near the view, and do not say how many there are. */
export function recyclesRows(nodes: Nodes, node: A11yNode): boolean {
  if (node.recycles) return true;
  if (node.toolkit !== 'gtk4' || !listRoles.has(node.role) || node.end === node.index + 1) return false;
  // A list box has all of its rows, and is in a viewport.
  return parentOf(nodes, node)?.role === 'scroll pane' && scrolledAwayPx(nodes, node) > 0;
}

/** A table or list with rows that were not read. */
export function hasUnreadRows(nodes: Nodes, node: A11yNode): boolean {
  return node.visibility !== 'hidden' && (node.totalChildren !== undefined || recyclesRows(nodes, node));
}
