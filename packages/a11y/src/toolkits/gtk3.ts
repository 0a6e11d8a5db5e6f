// GTK 3 gives no place for what is not shown, and has the same states for "scrolled away" as for "in a closed menu".
import { enclose } from '@shotbox/core/internal';
import { readChoice } from '../atspi/details.js';
import { hasState, methods } from '../atspi/protocol.js';
import { standard, type Quirks } from '../atspi/quirks.js';
import { findAbove, hasArea, shownChildren, type Ancestors, type RawNode } from '../atspi/raw-node.js';

function isHidden(node: RawNode, up: Ancestors): boolean {
  const { node: parent } = up;
  // A cell is "visible" only while it is in view, unless it is one of the parts of a cell.
  if (node.role === 'table cell' && parent.role !== 'table cell') return false;
  if (!hasState(node, 'visible')) return true;
  if (hasState(node, 'showing')) return false;
  if (node.role === 'scroll bar' || parent.role === 'menu') return true;
  if (parent.role === 'page tab' && !hasState(parent, 'selected')) return true;
  return !findAbove(up, ({ role }) => role === 'scroll pane');
}

export const gtk3: Quirks = {
  ...standard,
  toolkit: 'gtk3',
  usesAtk: true,
  comboIsNamedForChoice: true,
  hasLiveRegions: false,
  isHidden,
  // A viewport that has been scrolled far enough takes itself to be out of view.
  // A cell always says that it shows, but has no place when it does not.
  isOutOfView: (node) =>
    hasState(node, 'showing') ? node.role === 'table cell' && !node.extents : node.role !== 'viewport',
  isPopup: ({ role }, parent) => role === 'menu' && parent.role === 'combo box',
  // An item that opens a menu has the role "menu" itself, and that menu's items as its children.
  childrenPopUp: ({ role }) => role === 'menu',
  // A combo box is named for its choice only while the program has given it no name.
  async fixUp(node, calls) {
    if (node.role === 'combo box') node.text ??= (await readChoice(calls, node.address)) ?? '';
    // Only its action tells a switch from a toggle button, whose own is "click".
    const action = node.role === 'toggle button' && (await calls.ask(node.address, methods.actionName, 0));
    if (action === 'toggle') node.role = 'switch';
  },
  // On Wayland the frame takes in its shadow, which is deeper below than above. The display's window does not.
  frameBox(frame, window) {
    if (!frame.extents || frame.extents.width <= window.width) return undefined;
    const boxes = shownChildren(frame).map((child) => child.extents);
    return boxes.some(hasArea) ? boxes.filter(hasArea).reduce(enclose) : undefined;
  },
};
