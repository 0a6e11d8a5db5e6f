// Qt Quick. Only its controls are nodes, so a list's rows are loose in the window, and a popup is a "dialog" at its end.
import { intersect, type Rect } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { atspi, hasState, methods } from '../atspi/protocol.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';
import { remembered, withoutMnemonic, withStates } from './qt-nodes.js';

/** How far a list's rows may end from its scroll bar, and a popup from the combo box that it hangs from. */
const slackPx = 24;

const right = ({ x, width }: Rect): number => x + width;
const bottom = ({ y, height }: Rect): number => y + height;
const liesBetween = (box: Rect, view: Rect): boolean => box.y >= view.y && bottom(box) <= bottom(view);

/** By a window's address, which stays the same object for as long as the window is kept. */
const quickWindows = new WeakMap<RawNode['address'], boolean>();

/** Every widget has the Action interface, and the window of a Qt Quick scene does not. */
export async function markQuickWindow(window: RawNode, calls: ProgramCalls): Promise<void> {
  if (window.role !== 'frame' || quickWindows.has(window.address)) return;
  const interfaces = await calls.ask(window.address, methods.interfaces);
  if (interfaces) quickWindows.set(window.address, !interfaces.includes(atspi('Action')));
}

/** A scroll indicator has no role. */
function isUprightBar({ role, extents, children }: RawNode): boolean {
  const isBar = role === 'scroll bar' || (role === 'unknown' && children.length === 0);
  return isBar && hasArea(extents) && extents.width <= slackPx && extents.height > 2 * extents.width;
}

/** What a bar scrolls comes just before it, in a column that ends at it. The bar's node becomes their list. */
function withLists(children: RawNode['children']): RawNode['children'] {
  const result: RawNode['children'] = [];
  for (const child of children) {
    const bar = child && !child.hidden && isUprightBar(child) ? child.extents! : undefined;
    const isInColumn = (row: RawNode | undefined): boolean =>
      !row ||
      row.hidden ||
      (/^(?:list|menu) item$/.test(row.role) && Math.abs(right(row.extents!) - right(bar!)) <= 2 * slackPx);
    const start = bar ? result.findLastIndex((row) => !isInColumn(row)) + 1 : result.length;
    const boxes = result.slice(start).flatMap((row) => (row && !row.hidden ? [row.extents!] : []));
    if (!child || !bar || boxes.length === 0) {
      result.push(child);
      continue;
    }
    const x = Math.min(...boxes.map((box) => box.x));
    const extents = { ...bar, x, width: right(bar) - x };
    const recycles = boxes.some((box) => !liesBetween(box, bar)) || undefined;
    // Rows are made in the order that they come near the view.
    const rows = result.splice(start).sort((a, b) => (a?.extents?.y ?? 0) - (b?.extents?.y ?? 0));
    const list = withStates(child, { focusable: false });
    result.push({ ...list, role: 'list', name: '', value: undefined, extents, recycles, children: rows });
  }
  return result;
}

/** A scroll view, whose content is often a list with no node of its own. */
function asScrollPane(pane: RawNode): RawNode {
  const view = pane.extents!;
  const runsOver = (holder: RawNode): true | undefined =>
    shownChildren(holder).some(({ role, extents }) => role === 'list item' && !liesBetween(extents!, view)) ||
    undefined;
  const children = pane.children.map((child) =>
    child?.role === 'list' ? { ...child, recycles: runsOver(child) } : child,
  );
  return { ...pane, role: 'scroll pane', recycles: runsOver(pane), children };
}

const tidied = remembered((raw): RawNode => {
  const children = raw.children.map((child) => child && tidied(child));
  const node = { ...raw, children: raw.role === 'popup menu' ? children : withLists(children) };
  const inner = shownChildren(node);
  if (/menu|button|check box|page tab$/.test(node.role)) node.name = withoutMnemonic(node.name);
  if (/^(?:button|list item|menu item|menu bar)$/.test(node.role)) node.hidesDisabled = true;
  switch (node.role) {
    case 'menu bar':
      return node.children.length === 0 && node.name ? { ...node, role: 'menu item' } : node;
    // A dialog's box of buttons.
    case 'page tab list':
      return inner.some(({ role }) => role === 'page tab') ? node : { ...node, role: 'filler' };
    // Its text is in a field that says that it is editable, though it may take no input.
    case 'combo box': {
      const text = inner.find(({ role }) => role === 'text')?.text ?? node.text;
      return withStates({ ...node, text, children: [] }, { readOnly: false });
    }
    // A page says that it is a tab.
    case 'page tab':
      return hasState(node, 'selectable') ? node : withStates({ ...node, role: 'panel' }, { focusable: false });
    case 'panel':
      return inner.some(({ role }) => role === 'scroll bar') && !node.hidden ? asScrollPane(node) : node;
    // It has no value to set or read, whatever it says.
    case 'scroll bar':
      return { ...node, value: undefined };
    case 'slider':
    case 'spin button':
      return { ...node, hearsOnlyInput: true };
    case 'label':
      return withStates(node, { focusable: false });
    case 'list item':
      return withStates(node, { focusable: true });
    default:
      return node;
  }
});

/** Puts the open list of a combo box under it. That box has the focus, and lies against the list. */
function withListUnderOwner(node: RawNode, list: RawNode): RawNode | undefined {
  if (node.hidden) return undefined;
  if (node.role === 'combo box') {
    const near = { ...node.extents!, y: node.extents!.y - slackPx, height: node.extents!.height + 2 * slackPx };
    return hasState(node, 'focused') && intersect(near, list.extents!) ? { ...node, children: [list] } : undefined;
  }
  for (const [place, child] of node.children.entries()) {
    const owner = child && withListUnderOwner(child, list);
    if (owner) return { ...node, children: node.children.with(place, owner) };
  }
  return undefined;
}

/** No popup says whether it is modal. A dialog with a title or buttons is as a rule, and a drawer at an edge is not. */
function asDialog(popup: RawNode, window: Rect): RawNode {
  const box = popup.extents!;
  const isDrawer = box.x <= window.x || right(box) >= right(window) || bottom(box) >= bottom(window);
  const hasButtonBox = shownChildren(popup).some(({ role }) => role === 'filler');
  if (hasButtonBox || (popup.name && !isDrawer)) return withStates(popup, { modal: true });
  return isDrawer ? { ...popup, role: 'panel' } : popup;
}

const reshaped = remembered((raw): RawNode => {
  let window = tidied(raw);
  for (const [place, popup] of window.children.entries()) {
    if (popup?.role !== 'dialog' || popup.hidden || !window.extents) continue;
    const inner = shownChildren(popup);
    const only = inner.length === 1 && inner[0]!.role === 'list' ? inner[0]! : popup;
    const isChoices = shownChildren(only).some(({ role }) => /^(?:list|menu) item$/.test(role));
    const rest = { ...window, children: window.children.with(place, undefined) };
    const owned = isChoices && !popup.name && withListUnderOwner(rest, { ...only, role: 'list', popup: true });
    window = owned || { ...window, children: window.children.with(place, asDialog(popup, window.extents)) };
  }
  return window;
});

/** Undefined for a window of widgets. */
export function reshapeQuickWindow(window: RawNode): RawNode | undefined {
  return quickWindows.get(window.address) ? reshaped(window) : undefined;
}
