// Which lists have more rows than a tree holds of them.
import type { A11yNode } from '../model/node.js';
import { parentOf } from '../model/relatives.js';
import { listRoles, scrolledAwayPx } from '../model/scrolling.js';

type Nodes = readonly A11yNode[];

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
