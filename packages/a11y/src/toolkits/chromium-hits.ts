// Over the words of a menu's item or a list's option, Chromium finds only what comes last in the tree at that point.
import { centreOf, contains } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { isDialog } from '../model/overlap.js';
import { ancestorsOf, isInside, parentOf } from '../model/relatives.js';

const isList = ({ role }: A11yNode): boolean => role === 'menu' || role === 'list box';

/** Whether `hit` is only the page under a list that has dropped down with `item` in it. */
export function liesUnderList(nodes: readonly A11yNode[], item: A11yNode, hit: A11yNode): boolean {
  if (item.toolkit !== 'chromium' || !/(?:menu|list) item$/.test(item.role)) return false;
  const list = ancestorsOf(nodes, item).find(isList);
  const holder = list && parentOf(nodes, list);
  if (!list || !holder?.bounds || isInside(hit, list) || hit.id === list.id) return false;
  // One that lies within what holds it is a part of the page, and may really be covered.
  const hangsOut = item.visibleBounds !== undefined && !contains(holder.bounds, centreOf(item.visibleBounds));
  const floats = (layer: A11yNode): boolean => (isDialog(layer) || isList(layer)) && !isInside(item, layer);
  return hangsOut && (hit.index >= list.end || isInside(item, hit)) && ![hit, ...ancestorsOf(nodes, hit)].some(floats);
}
