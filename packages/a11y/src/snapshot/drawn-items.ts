// What was read from pixels, at its place among the items of a tree.
import { centreOf, contains } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { isInside } from '../model/relatives.js';
import type { DrawnThing } from '../refs/ref-table.js';
import { itemOf, type Item } from './item.js';

/** A window or a popup with no tree, or a part of a window with no nodes, and what was found in its pixels. */
export interface DrawnPlace extends DrawnThing {
  /** A window if not given. */
  kind?: 'window' | 'popup' | 'part';
  /** A part's. */
  node?: A11yNode;
  /** The nodes in a part that stand for its things, and have no names. */
  items?: readonly A11yNode[];
  /** A part has more than it shows. */
  goesOn?: boolean;
  things: readonly DrawnThing[];
}

const suffix = '(read from pixels)';

function thingItem(thing: DrawnThing): Item {
  const { text, bounds } = thing;
  const role = text ? 'words' : 'box';
  const target = { ...thing, kind: 'drawn' } as const;
  return { target, role, group: role, name: text, states: [], bounds, actionable: true, children: [] };
}

function topItem({ kind = 'window', text, bounds, windowId, things }: DrawnPlace): Item {
  const own = { role: kind, group: kind, actionable: false, suffix, children: things.map(thingItem) };
  return { ...thingItem({ text, bounds, windowId }), ...own };
}

/** A view gives the node of one item to the next that takes its place, so the ref is to the words. */
function withNames(holder: Item, { items = [], things }: DrawnPlace): Item {
  const children = holder.children.map((item) => {
    const box = items.find(({ id }) => id === item.node?.id)?.visibleBounds;
    const thing = box && things.find(({ bounds }) => contains(box, centreOf(bounds)));
    return thing ? { ...item, name: thing.text, target: thingItem(thing).target } : item;
  });
  return { ...holder, children, suffix: '(names read from pixels)' };
}

/** `holder` is the part's own item, or that of something round it. The outline is shared, so this copies. */
function withPart(holder: Item, part: DrawnPlace): Item {
  const node = part.node!;
  const holds = (item: Item): boolean =>
    item.node !== undefined && (item.node.id === node.id || isInside(node, item.node));
  const at = holder.children.findIndex(holds);
  if (at >= 0) return { ...holder, children: holder.children.with(at, withPart(holder.children[at]!, part)) };
  if (part.items) return withNames(holder, part);
  const read = { children: part.things.map(thingItem), suffix, goesOn: part.goesOn };
  if (holder.node?.id === node.id) return { ...holder, ...read };
  const { x, y, height } = part.bounds;
  const next = holder.children.findIndex(
    ({ bounds }) => bounds && (bounds.y >= y + height || (bounds.y >= y && bounds.x > x)),
  );
  const own = { ...itemOf(node, []), ...read };
  return { ...holder, children: holder.children.toSpliced(next < 0 ? holder.children.length : next, 0, own) };
}

/** Popups come first, and windows with no tree last. */
export function withDrawn(items: readonly Item[], places: readonly DrawnPlace[]): Item[] {
  const tops = (kind: DrawnPlace['kind']): Item[] =>
    places.filter((place) => (place.kind ?? 'window') === kind).map(topItem);
  const filled = items.map((item) =>
    places
      .filter(({ node }) => node && item.node && (node.id === item.node.id || isInside(node, item.node)))
      .reduce(withPart, item),
  );
  return [...tops('popup'), ...filled, ...tops('window')];
}
