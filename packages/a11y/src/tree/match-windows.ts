import type { DisplayWindow, Popup, Rect, Size } from '@shotbox/core/internal';
import { hasState } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';

/** What the display showed when a read began. */
export interface Scene {
  screen: Rect;
  /** Front first. */
  windows: readonly DisplayWindow[];
  popups: readonly Popup[];
}

/** A program's top-level node, and where it is on the display. */
export interface TopLevel {
  node: RawNode;
  /** The window that it is, or that it has popped up over. */
  window: DisplayWindow | undefined;
  /** Its own window's frame node, for a popup. */
  owner?: RawNode;
}

export function sizeDistance(a: Size | undefined, b: Size): number {
  return a ? Math.abs(a.width - b.width) + Math.abs(a.height - b.height) : 10_000;
}

function mayBePopup({ role }: RawNode): boolean {
  return role !== 'frame' && role !== 'dialog' && role !== 'file chooser';
}

function mismatch(node: RawNode, window: DisplayWindow): number {
  const elsewhere = node.extents?.x !== window.x || node.extents.y !== window.y;
  return (
    (node.name === window.title ? 0 : 200) +
    (mayBePopup(node) ? 100 : 0) +
    sizeDistance(node.extents, window) +
    (hasState(node, 'active') === window.focused ? 0 : 2) +
    (elsewhere ? 1 : 0)
  );
}

/**
 * Pairs one program's top-level nodes with the display's windows, which nothing links: by process, then by title, size
 * and focus. A node that is on no window and is no popup is marked hidden.
 */
export function matchWindows(nodes: readonly RawNode[], pid: number, scene: Scene): TopLevel[] {
  const shown = nodes.filter((node) => hasState(node, 'visible') || hasState(node, 'showing'));
  const own = scene.windows.filter((window) => window.pid === pid);
  const fits = (node: RawNode, window: DisplayWindow): boolean =>
    own.length > 0
      ? own.includes(window) && (!mayBePopup(node) || node.name === window.title || mismatch(node, window) < 340)
      : node.name === window.title && sizeDistance(node.extents, window) < 200;
  const pairs = shown
    .flatMap((node) => scene.windows.filter((window) => fits(node, window)).map((window) => ({ node, window })))
    .sort((a, b) => mismatch(a.node, a.window) - mismatch(b.node, b.window));
  const frames = new Map<DisplayWindow, RawNode>();
  for (const { node, window } of pairs) {
    if (!frames.has(window) && ![...frames.values()].includes(node)) frames.set(window, node);
  }
  const matched = scene.windows.filter((window) => frames.has(window));
  const front = matched.find((window) => window.focused) ?? matched[0];
  return nodes.map((node) => {
    const window = matched.find((candidate) => frames.get(candidate) === node);
    if (window) return { node, window };
    const popup = scene.popups.find((open) => open.pid === pid && sizeDistance(node.extents, open) === 0);
    node.popup = (mayBePopup(node) || popup !== undefined) && shown.includes(node) && hasState(node, 'showing');
    node.hidden = !node.popup;
    const under = node.popup ? (matched.find(({ id }) => id === popup?.ownerId) ?? front) : undefined;
    return { node, window: under, owner: under && frames.get(under) };
  });
}
