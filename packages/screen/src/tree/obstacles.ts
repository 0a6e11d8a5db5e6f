// What would keep a click from reaching a node.
import { childrenOf, controlRoles, describeNode, isInside, parentOf, type A11yNode } from '@shotbox/a11y/internal';
import { contains, quote, type DisplayWindow, type Point } from '@shotbox/core/internal';

type Nodes = readonly A11yNode[];

/** The modal dialog that keeps input from the window of `node`. `windows` are all of the display's. */
export function modalOver(nodes: Nodes, node: A11yNode, windows: readonly DisplayWindow[]): A11yNode | undefined {
  const descendsFrom = (id: number | undefined, ancestor: number | undefined, levels = 16): boolean =>
    id !== undefined &&
    (id === ancestor ||
      (levels > 0 && descendsFrom(windows.find((window) => window.id === id)?.parentId, ancestor, levels - 1)));
  return childrenOf(nodes).find(
    (top) =>
      top.states.includes('modal') &&
      !top.inPopup &&
      top.windowId !== node.windowId &&
      descendsFrom(top.windowId, node.windowId),
  );
}

function popupRoots(nodes: Nodes): A11yNode[] {
  return nodes.filter((node) => node.inPopup && node.visibility === 'in-view' && !parentOf(nodes, node)?.inPopup);
}

function opens(nodes: Nodes, node: A11yNode, popup: A11yNode): boolean {
  const opener = parentOf(nodes, popup);
  const isBeside = opener !== undefined && opener.depth > 0 && node.parent === opener.index;
  return isInside(popup, node) || isBeside || parentOf(nodes, node)?.role === 'menu bar';
}

/** Whether the popup that is open may be the node's own, so that a click which closes it is what was meant. */
export function worksPopup(nodes: Nodes, node: A11yNode): boolean {
  const isOpen = node.states.includes('expanded') || (node.role === 'toggle button' && node.states.includes('checked'));
  return isOpen || node.role === 'combo box' || popupRoots(nodes).some((popup) => opens(nodes, node, popup));
}

/** An open menu takes the next click, wherever it falls, as its cue to close. Any other popup takes those on it. */
export function popupInTheWay(nodes: Nodes, node: A11yNode, point: Point | undefined): string | undefined {
  if (node.inPopup) return undefined;
  for (const popup of popupRoots(nodes)) {
    const inside = nodes.slice(popup.index, popup.end);
    if (popup.pid !== node.pid || inside.some(({ role }) => role === 'tool tip')) continue;
    if (opens(nodes, node, popup)) continue;
    if (inside.some(({ role }) => role.endsWith('menu item'))) return 'an open menu would take the click';
    if (point && popup.visibleBounds && contains(popup.visibleBounds, point))
      return `a popup covers it (${describeNode(popup)})`;
  }
  return undefined;
}

export function describeModal(title: string): string {
  return `the modal dialog ${quote(title)} is open over its window`;
}

const maxListed = 6;

/** The names of the controls among some nodes, for a message. */
export function controlsIn(nodes: Nodes): string {
  const names = new Set(
    nodes.flatMap(({ role, name, visibleBounds }) => (controlRoles.has(role) && name && visibleBounds ? name : [])),
  );
  return [...names].slice(0, maxListed).map(quote).join(', ') + (names.size > maxListed ? ' and more' : '');
}

/** The item that a menu marked when the pointer came to another, which shows that the tree's places are wrong. */
export function litInstead(before: Nodes, nodes: Nodes, item: A11yNode): A11yNode | undefined {
  const isLit = ({ states }: A11yNode): boolean => states.includes('selected') || states.includes('focused');
  const menu = parentOf(nodes, item);
  if (!menu || !item.inPopup || !item.role.endsWith('menu item') || isLit(item)) return undefined;
  const wasLit = before.filter(isLit);
  // A menu that has just opened marks its first item by itself.
  const [, ...later] = childrenOf(nodes, menu).filter(({ name }) => name);
  return later.find((other) => isLit(other) && !wasLit.some(({ id }) => id === other.id));
}
