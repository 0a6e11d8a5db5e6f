// Java's ATK wrapper adds a node's place in its container to the place of its accessible parent. That is wrong wherever
// the two differ: for a window, a tab's page, a popup and a menu's items.
import { relativeTo, shifted, type Point, type Rect } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { coordinateType, isNull, methods } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';

/** AT-SPI's third kind of coordinates, for which the wrapper adds nothing. */
const inContainer = 2;
const maxWindowSide = 2 ** 14;

async function cornerOf(calls: ProgramCalls, node: Address, kind: number): Promise<Point | undefined> {
  const box = await calls.ask(node, methods.extents, kind);
  return box && box[2] >= 0 ? { x: box[0], y: box[1] } : undefined;
}

/** What the wrapper adds for a child is where its parent really is. */
async function originOf(calls: ProgramCalls, child: Address | undefined): Promise<Point | undefined> {
  if (!child || isNull(child)) return undefined;
  const [onScreen, inParent] = await Promise.all([
    cornerOf(calls, child, coordinateType.screen),
    cornerOf(calls, child, inContainer),
  ]);
  return onScreen && inParent && relativeTo(onScreen, inParent);
}

function move(node: RawNode, { x, y }: Point): void {
  node.extents = shifted(node.extents!, { x, y });
  node.correction = { x, y };
}

export async function correctPlace(node: RawNode, parent: RawNode, calls: ProgramCalls): Promise<void> {
  if (!node.extents) return;
  if (parent.role === 'page tab') {
    const tab = await cornerOf(calls, parent.address, inContainer);
    if (tab) move(node, relativeTo({ x: 0, y: 0 }, tab));
  } else if (node.role === 'popup menu') {
    // The items of a menu's popup have the menu for their parent, and the popup's own place is right.
    const first = await calls.ask(node.address, methods.childAt, 0);
    const isList = first && roles[(await calls.ask(first, methods.role)) ?? 0] === 'scroll pane';
    const origin = isList ? await originOf(calls, first) : undefined;
    move(node, relativeTo(origin ?? node.extents, node.extents));
  }
}

/** A frame gives no extents at all, but says which points it contains. */
async function measure(frame: RawNode, origin: Point, calls: ProgramCalls): Promise<Rect> {
  const lengthAlong = async (axis: keyof Point): Promise<number> => {
    let [inside, outside] = [0, maxWindowSide];
    while (outside - inside > 1) {
      const middle = (inside + outside) >> 1;
      const { x, y }: Point = { ...origin, [axis]: origin[axis] + middle };
      if (await calls.ask(frame.address, methods.contains, x, y, coordinateType.screen)) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  const [width, height] = await Promise.all([lengthAlong('x'), lengthAlong('y')]);
  return { ...origin, width, height };
}

/** Swing's root pane fills its window. AWT has none. */
export async function placeWindow(window: RawNode, calls: ProgramCalls): Promise<void> {
  const first = shownChildren(window).find(({ extents }) => extents);
  if (first?.role === 'root pane') window.extents = first.extents;
  else {
    const origin = await originOf(calls, first?.address);
    if (origin)
      window.extents = window.extents ? { ...window.extents, ...origin } : await measure(window, origin, calls);
  }
  window.correction = { x: 0, y: 0 };
}

/** The popup that a window, or a panel on top of one, is there to hold. */
export function popupIn(holder: RawNode): RawNode | undefined {
  if (holder.role === 'popup menu') return holder;
  const [only, ...others] = shownChildren(holder);
  return only && others.length === 0 && /^(?:window|panel|root pane|layered pane)$/.test(holder.role)
    ? popupIn(only)
    : undefined;
}

/** Copies of a popup's items, in their real places. */
async function placedItems(popup: RawNode, calls: ProgramCalls): Promise<RawNode[]> {
  const items = shownChildren(popup).filter(({ extents }) => extents);
  const inPopup = items[0] && popup.extents && (await cornerOf(calls, items[0].address, inContainer));
  if (!inPopup) return [];
  const by = relativeTo(shifted(inPopup, popup.extents!), items[0]!.extents!);
  return items.map((item) => {
    const copy = { ...item };
    move(copy, by);
    return copy;
  });
}

/**
 * A popup that fits in its window is drawn there, and is in the tree twice: on top of the window, where its place is
 * known, and under what opened it, where it belongs.
 */
export async function placeInnerPopups(layers: RawNode, calls: ProgramCalls): Promise<void> {
  // The layers of a window that is itself a popup hold nothing else.
  const holders = shownChildren(layers).length > 1 ? shownChildren(layers).filter(popupIn) : [];
  if (holders.length === 0) return;
  const items = await Promise.all(holders.map((holder) => placedItems(popupIn(holder)!, calls)));
  const placed = new Map(items.flat().map((item) => [item.id, item]));
  const met = new Set<string>();
  const withPlaces = (node: RawNode | undefined): RawNode | undefined => {
    if (!node || node.hidden) return node;
    const { extents, correction } = placed.get(node.id) ?? node;
    if (placed.has(node.id)) met.add(node.id);
    const children = node.children.map(withPlaces);
    const isSame = !placed.has(node.id) && children.every((child, at) => child === node.children[at]);
    return isSame ? node : { ...node, extents, correction, children };
  };
  // A submenu's popup comes before that of its menu.
  const children = [...layers.children];
  for (let at = children.length - 1; at >= 0; at--) {
    const isRepeat = items[holders.indexOf(children[at]!)]?.some(({ id }) => met.has(id));
    children[at] = isRepeat ? { ...children[at]!, hidden: true } : withPlaces(children[at]);
  }
  layers.children = children;
}
