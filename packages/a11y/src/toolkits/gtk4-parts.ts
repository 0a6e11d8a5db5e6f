// GTK 4 builds a control of several widgets, and each is a node. Here they become one control again.
import { hasState } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { controlRoles } from '../model/roles.js';
import { labelsIn } from '../tree/names.js';
import { setStates } from './set-states.js';

/** What is under `node` in its own window, the outermost first. */
function partsOf(node: RawNode, levels = 8): RawNode[] {
  const children = levels > 0 ? shownChildren(node).filter(({ popup }) => !popup) : [];
  return children.flatMap((child) => [child, ...partsOf(child, levels - 1)]);
}

/** They stay in the tree as mere boxes, since it is by their pixels that a change in them is noticed. */
function demote(node: RawNode, parts: ReadonlySet<RawNode>): RawNode['children'] {
  return node.children.map((child) => {
    if (!child || child.hidden || child.popup) return child;
    const copy = { ...child, children: demote(child, parts) };
    if (!parts.has(child)) return copy;
    Object.assign(copy, { role: 'filler', name: '', label: undefined, description: '' });
    setStates(copy, { focusable: false, focused: false, selectable: false, selected: false, pressed: false });
    return copy;
  });
}

/** A `GtkComboBox` draws its options with no nodes for their words. Each is a box that takes the focus. */
function markOptions(node: RawNode, inPopup: boolean): RawNode['children'] {
  return node.children.map((child) => {
    if (!child || child.hidden) return child;
    const isOption = inPopup && /^(?:filler|panel)$/.test(child.role) && hasState(child, 'focusable');
    return isOption
      ? { ...child, role: 'menu item' }
      : { ...child, children: markOptions(child, inPopup || child.popup) };
  });
}

/** A drop-down shows its choice on a button, and a combo row in a list of one or as its subtitle. */
export function mergeComboBox(combo: RawNode, quirks: Quirks): void {
  if (combo.role !== 'combo box') return;
  const parts = partsOf(combo);
  const fills = ({ role, extents }: RawNode): boolean =>
    role.endsWith('button') && 2 * (extents?.width ?? 0) > (combo.extents?.width ?? 0);
  const face = parts.find((part) => part.role === 'list' || fills(part));
  const choice = face ? labelsIn(face, quirks)[0] : labelsIn(combo, quirks).at(-1);
  combo.text ??= choice;
  if (face && hasState(face, 'focused')) setStates(combo, { focused: true });
  if (face) combo.children = demote(combo, new Set([face, ...partsOf(face).filter(({ role }) => role !== 'label')]));
  if (choice === undefined) combo.children = markOptions(combo, false);
}

/** What a grid's cell holds may call itself a cell too. The outer one has the states, and the inner one the name. */
export function mergeCell(cell: RawNode, quirks: Quirks): void {
  if (cell.role !== 'table cell') return;
  // One with no name of its own may be named for the same label twice.
  const once = /^(.+) \1$/.exec(cell.name)?.[1];
  if (once && labelsIn(cell, quirks).filter((label) => label === once).length === 1) cell.name = once;
  const [inner, ...others] = shownChildren(cell);
  if (inner?.role !== 'table cell' || others.length > 0) return;
  cell.label ||= quirks.ownName(inner) || inner.label;
  cell.description ||= inner.description;
  cell.children = demote(cell, new Set([inner]));
  // Early on, one says that it can be selected only once it has been.
  if (hasState(cell, 'focusable')) setStates(cell, { selectable: true });
}

/**
 * A `GtkTreeView` has nodes for its headers, and none for its rows. With the headers beside it and not in it, it is known for
 * a part that only pixels tell of.
 */
export function liftHeaders(pane: RawNode): void {
  if (pane.role !== 'scroll pane') return;
  const view = shownChildren(pane).find((child) => hasState(child, 'focusable') && !controlRoles.has(child.role));
  const [box, headers] = [view?.extents, view ? shownChildren(view) : []];
  const isHeader = ({ role, extents }: RawNode): boolean =>
    role === 'button' &&
    extents !== undefined &&
    extents.y - box!.y < extents.height &&
    2 * extents.height < box!.height;
  if (!view || !box || headers.length === 0 || !headers.every(isHeader)) return;
  pane.children = [...pane.children.map((child) => (child === view ? { ...view, children: [] } : child)), ...headers];
}
