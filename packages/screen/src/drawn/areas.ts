// The places on the screen that only pixels tell of.
import { describeNode, parentOf, type A11yNode } from '@shotbox/a11y/internal';
import {
  formatRect,
  intersect,
  quote,
  rectOf,
  type DisplayWindow,
  type Popup,
  type Rect,
} from '@shotbox/core/internal';
import { treeless } from '../tree/optional.js';
import { goesOnOutOfView } from '../tree/partial.js';
import { drawnPartsOf, goesOnSideways, isItemView, namelessItemsOf } from './parts.js';

type Nodes = readonly A11yNode[];

export interface DrawnArea {
  kind: 'window' | 'popup' | 'part';
  /** The same from look to look. */
  id: string;
  box: Rect;
  /** What it is, for a sentence. */
  description: string;
  /** A popup's is its owner, when that can be told. */
  window?: DisplayWindow;
  /** Of a part: its node, and any nodes that stand for its items without naming them. */
  node?: A11yNode;
  items?: A11yNode[];
  /** Of a view of items: it has more than it shows. */
  goesOn?: boolean;
  /** What is drawn over it, and has words of its own. */
  covers: Rect[];
}

export interface Scene {
  /** Front first. */
  windows: DisplayWindow[];
  popups: readonly Popup[];
  nodes: Nodes;
}

/** A toolkit may lay a panel under other widgets, whose words are their own. */
export function widgetsOver(nodes: Nodes, part: A11yNode): Rect[] {
  return nodes.flatMap(({ name, text, index, end, visibleBounds, role, windowId }) => {
    const speaks = Boolean(text || (name && /button$|^label$|item$/.test(role))) && end === index + 1;
    const isOver =
      speaks && windowId === part.windowId && visibleBounds && intersect(visibleBounds, part.visibleBounds!);
    return isOver ? visibleBounds : [];
  });
}

/** In a program with a tree, most menus have nodes. */
export function hasNodes(nodes: Nodes, popup: Popup): boolean {
  return nodes.some(
    ({ inPopup, bounds, name, pid, windowId }) =>
      inPopup &&
      name &&
      (pid === popup.pid || (windowId ?? -1) === popup.ownerId) &&
      (!bounds || intersect(bounds, popup)),
  );
}

export function windowArea(window: DisplayWindow): DrawnArea {
  const description = `window ${quote(window.title)}`;
  return { kind: 'window', id: `window ${window.id}`, box: rectOf(window), description, window, covers: [] };
}

export function popupArea(popup: Popup, windows: readonly DisplayWindow[]): DrawnArea {
  const window = windows.find(({ id, pid }) =>
    popup.ownerId === undefined ? pid === popup.pid : id === popup.ownerId,
  );
  const description = `the popup at ${formatRect(popup)}`;
  return { kind: 'popup', id: `popup ${popup.id}`, box: rectOf(popup), description, window, covers: [] };
}

function partsOf({ nodes, popups }: Scene, window: DisplayWindow): DrawnArea[] {
  return [...drawnPartsOf(nodes)]
    .filter(({ windowId }) => windowId === window.id)
    .map((node) => {
      const [items, parent] = [namelessItemsOf(nodes, node), parentOf(nodes, node)];
      return {
        kind: 'part',
        id: `part ${node.id}`,
        box: node.visibleBounds!,
        description: describeNode(!node.name && parent?.name && parent.depth > 0 ? parent : node),
        window,
        node,
        items: items.length > 0 ? items : undefined,
        goesOn: (items.length > 0 || isItemView(node)) && (goesOnOutOfView(nodes, node) || goesOnSideways(nodes, node)),
        covers: node.inPopup ? [] : [...popups, ...widgetsOver(nodes, node)],
      };
    });
}

/** Front first. A window with no tree is read with its popups. */
export function drawnAreasOf(scene: Scene): DrawnArea[] {
  const { windows, popups, nodes } = scene;
  const bare = treeless({ windows, tree: { nodes } });
  const popped = popups.filter((popup) => !hasNodes(nodes, popup)).map((popup) => popupArea(popup, windows));
  return [
    ...popped.filter(({ window }) => window && !bare.includes(window)),
    ...windows.flatMap((window) => (bare.includes(window) ? windowArea(window) : partsOf(scene, window))),
  ];
}
