// Toolkits call many nodes focused: those round the real one, and in Qt its proxies and each view's current item.
import type { A11yNode } from '../model/node.js';
import { isInside, parentOf } from '../model/relatives.js';
import { marksCurrentItemFocused } from '../toolkits/traits.js';
import { holdsText, type Item } from './item.js';

const itemRoles = /^(?:list item|table cell|tree item)$/;

function focusedIn(items: readonly Item[], into: Item[]): Item[] {
  for (const item of items) {
    if (item.states.includes('focused')) into.push(item);
    if (item.children.length > 0) focusedIn(item.children, into);
  }
  return into;
}

/** Leaves `focused` on the one item of a window that gets the keys. */
export function leaveOneFocus(items: readonly Item[], nodes: readonly A11yNode[]): void {
  const claiming = focusedIn(items, []);
  const isOnlyCurrent = (node: A11yNode): boolean =>
    marksCurrentItemFocused(node) && itemRoles.test(node.role) && !parentOf(nodes, node)?.states.includes('focused');
  // What an item holds comes straight after it.
  const innermost = claiming.filter(({ node }, at) => !claiming[at + 1] || !isInside(claiming[at + 1]!.node!, node!));
  const real =
    innermost.findLast(({ node }) => node!.inPopup) ??
    innermost.find(({ node }) => holdsText(node!)) ??
    innermost.find(({ node }) => node!.states.includes('focusable') && !isOnlyCurrent(node!)) ??
    innermost.at(-1);
  for (const item of claiming) if (item !== real) item.states = item.states.filter((state) => state !== 'focused');
}
