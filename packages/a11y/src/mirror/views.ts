// Which pixels vouch for which nodes.
import { grow, intersect, liesWithin, sameRect, type Rect } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { unreportedPadding } from '../toolkits/traits.js';
import type { Scene } from '../tree/match-windows.js';

export interface View {
  /** A change to the node is drawn in here, if anywhere. */
  box: Rect;
  /** Whether none of it is scrolled away or covered, so that no change can go undrawn. */
  isWhole: boolean;
  /** Whether another window lies over a part of it. */
  isUnderWindow?: boolean;
}

/** By id, for the nodes of one top-level node that can be seen at all. */
export function viewsOf(
  nodes: readonly A11yNode[],
  top: A11yNode,
  { screen, windows, popups }: Scene,
): Map<string, View> {
  const views = new Map<string, View>();
  const stacked = windows.findIndex(({ id }) => id === top.windowId);
  const above: Rect[] = windows.slice(0, Math.max(0, stacked));
  const covers = [...above, ...popups];
  for (let index = top.index; index < top.end; index++) {
    const node = nodes[index]!;
    if (node.visibility !== 'in-view') continue;
    const { bounds, visibleBounds: shown } = node;
    const parent = nodes[node.parent ?? -1];
    if (!shown) {
      const isInParent = parent && parent.inPopup === node.inPopup;
      const view = isInParent ? views.get(parent.id) : { box: screen, isWhole: false };
      if (view) views.set(node.id, view);
      continue;
    }
    const over = node.inPopup ? [] : covers.filter((cover) => intersect(cover, shown));
    if (over.some((cover) => liesWithin(shown, cover))) continue;
    // Blank cells look the same after a scroll, and only the headings or the bar beside them do not.
    const box = node.totalChildren === undefined ? grow(shown, unreportedPadding(node)) : (top.bounds ?? screen);
    const isUnderWindow = over.some((cover) => above.includes(cover));
    views.set(node.id, { box, isWhole: over.length === 0 && sameRect(shown, bounds!), isUnderWindow });
  }
  return views;
}
