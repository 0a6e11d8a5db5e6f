// A page may hide a box to tick, and draw its label as the control. That is then what a person clicks.
import { childrenOf, drawsPages, parentOf, type A11yNode } from '@shotbox/a11y/internal';

type Nodes = readonly A11yNode[];

/** A smaller one is only there for the keyboard. */
const minSidePx = 5;

function labelOf(nodes: Nodes, tick: A11yNode): A11yNode | undefined {
  const parent = parentOf(nodes, tick);
  if (!parent || parent.role === 'label') return parent;
  if (!drawsPages(tick)) return undefined;
  const siblings = childrenOf(nodes, parent);
  const at = siblings.findIndex(({ id }) => id === tick.id);
  const beside = [siblings[at + 1], siblings[at - 1]].find((one) => one?.role === 'label' && one.name === tick.name);
  // Chromium has no node for a label of plain words, so there is only the box that holds them.
  const isOffPage = tick.bounds && parent.bounds && tick.bounds.x + tick.bounds.width < parent.bounds.x;
  return beside ?? (isOffPage && siblings.length === 1 ? { ...parent, role: tick.role } : undefined);
}

/** The node itself, unless it is such a box. One that is out of view is reached by scrolling to its label. */
export function drawnPartOf(nodes: Nodes, node: A11yNode): A11yNode {
  if (!/^(?:check box|radio button|switch|toggle button)$/.test(node.role)) return node;
  const { bounds, visibility } = node;
  if (visibility === 'in-view' && bounds && Math.min(bounds.width, bounds.height) >= minSidePx) return node;
  const label = labelOf(nodes, node);
  return label?.bounds ? { ...label, name: node.name } : node;
}
