// What would keep a click from reaching a node.
import { childrenOf, describeNode, isInside, parentOf, type A11yNode } from '@shotbox/a11y/internal';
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

/** An open menu takes the next click, wherever it falls, as its cue to close. Any other popup takes those on it. */
export function popupInTheWay(nodes: Nodes, node: A11yNode, point: Point | undefined): string | undefined {
  if (node.inPopup) return undefined;
  for (const popup of popupRoots(nodes)) {
    const inside = nodes.slice(popup.index, popup.end);
    if (popup.pid !== node.pid || inside.some(({ role }) => role === 'tool tip')) continue;
    const opener = parentOf(nodes, popup);
    const isOpener =
      isInside(popup, node) || (opener !== undefined && opener.depth > 0 && node.parent === opener.index);
    if (isOpener || parentOf(nodes, node)?.role === 'menu bar') continue;
    if (inside.some(({ role }) => role.endsWith('menu item'))) return 'an open menu would take the click';
    if (point && popup.visibleBounds && contains(popup.visibleBounds, point))
      return `a popup covers it (${describeNode(popup)})`;
  }
  return undefined;
}

export function describeModal(title: string): string {
  return `the modal dialog ${quote(title)} is open over its window`;
}
