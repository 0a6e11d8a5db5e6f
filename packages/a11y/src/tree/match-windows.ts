import type { DisplayWindow, Popup, Rect, Size } from '@shotbox/core/internal';
import { hasState } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import { hasArea, type RawNode } from '../atspi/raw-node.js';
import { fitExactly, fitFrame, fitWithShadow, transformed } from './fit.js';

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

/** A node's extents in pixels, at the scale that it would have if it were this window. */
function scaledTo({ extents }: RawNode, window: DisplayWindow, quirks: Quirks): Rect | undefined {
  const scale = (hasArea(extents) && fitFrame(extents, window, quirks)?.scale) || 1;
  return extents && transformed(extents, { scale, x: 0, y: 0 });
}

function fills({ extents }: RawNode, popup: Popup, quirks: Quirks): boolean {
  return (
    hasArea(extents) && (fitExactly(extents, popup, quirks) ?? fitWithShadow(extents, popup, quirks)) !== undefined
  );
}

/** GTK 3 names a message dialog for its kind, whatever its title, and on Wayland its extents take in its shadow. */
function isShadowedAlert({ role, extents }: RawNode, window: DisplayWindow, quirks: Quirks): boolean {
  return role === 'alert' && hasArea(extents) && fitWithShadow(extents, window, quirks) !== undefined;
}

/** Between two frames that are both far from a window's size, the title decides. */
const maxSizeMismatch = 400;

function mismatch(node: RawNode, window: DisplayWindow, quirks: Quirks): number {
  const box = scaledTo(node, window, quirks);
  const elsewhere = box?.x !== window.x || box.y !== window.y;
  return (
    (node.name === window.title ? 0 : 200) +
    (mayBePopup(node) ? 100 : 0) +
    Math.min(sizeDistance(box, window), maxSizeMismatch) +
    (hasState(node, 'active') === window.focused ? 0 : 2) +
    (elsewhere ? 1 : 0)
  );
}

/**
 * Pairs one program's top-level nodes with the display's windows, which nothing links: by process, then by title, size
 * and focus. A node that is on no window and is no popup is marked hidden.
 */
export function matchWindows(nodes: readonly RawNode[], pid: number, scene: Scene, quirks: Quirks): TopLevel[] {
  const shown = nodes.filter((node) => hasState(node, 'visible') || hasState(node, 'showing'));
  const own = scene.windows.filter((window) => window.pid === pid);
  const fits = (node: RawNode, window: DisplayWindow): boolean =>
    own.length > 0
      ? own.includes(window) &&
        (!mayBePopup(node) ||
          node.name === window.title ||
          mismatch(node, window, quirks) < 340 ||
          isShadowedAlert(node, window, quirks))
      : node.name === window.title && sizeDistance(scaledTo(node, window, quirks), window) < 200;
  const pairs = shown
    .flatMap((node) => scene.windows.filter((window) => fits(node, window)).map((window) => ({ node, window })))
    .sort((a, b) => mismatch(a.node, a.window, quirks) - mismatch(b.node, b.window, quirks));
  const frames = new Map<DisplayWindow, RawNode>();
  for (const { node, window } of pairs) {
    if (!frames.has(window) && ![...frames.values()].includes(node)) frames.set(window, node);
  }
  const matched = scene.windows.filter((window) => frames.has(window));
  const front = matched.find((window) => window.focused) ?? matched[0];
  return nodes.map((node) => {
    const window = matched.find((candidate) => frames.get(candidate) === node);
    if (window) return { node, window };
    const popup = scene.popups.find((open) => open.pid === pid && fills(node, open, quirks));
    node.popup = (mayBePopup(node) || popup !== undefined) && shown.includes(node) && hasState(node, 'showing');
    node.hidden = !node.popup;
    const under = node.popup ? (matched.find(({ id }) => id === popup?.ownerId) ?? front) : undefined;
    return { node, window: under, owner: under && frames.get(under) };
  });
}
