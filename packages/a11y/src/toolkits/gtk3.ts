// GTK 3 gives no place for what is not shown, and has the same states for "scrolled away" as for "in a closed menu".
import { readChoice } from '../atspi/details.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { coordinateType, hasState, methods } from '../atspi/protocol.js';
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

/**
 * On Wayland a popup's "screen" extents are off by its shadow, and by the place of the widget that it opened from.
 * Its "window" extents are from the corner of its own surface, and are right.
 */
async function findSurfaceOrigin(popup: RawNode, calls: ProgramCalls): Promise<void> {
  const item = shownChildren(popup).find(({ extents }) => hasArea(extents));
  const inSurface = item && (await calls.ask(item.address, methods.extents, coordinateType.window));
  if (inSurface) popup.surfaceOrigin = { x: item.extents!.x - inSurface[0], y: item.extents!.y - inSurface[1] };
}

export const gtk3: Quirks = {
  ...standard,
  toolkit: 'gtk3',
  usesAtk: true,
  // Its cache has every closed menu, and the place of each child in its parent, which is slow to find.
  hasCache: false,
  findsChildrenSlowly: true,
  addsChildrenInSilence: false,
  placesLagMs: undefined,
  hasWholeScales: true,
  misplacesMenus: 'on-wayland',
  scrollArrowHeight: 25,
  comboIsNamedForChoice: true,
  hasLiveRegions: false,
  isHidden,
  // A viewport that has been scrolled far enough takes itself to be out of view.
  // A cell always says that it shows, but has no place when it does not.
  isOutOfView: (node) =>
    hasState(node, 'showing') ? node.role === 'table cell' && !node.extents : node.role !== 'viewport',
  isPopup: ({ role }, parent) => role === 'menu' && parent.role === 'combo box',
  // An item that opens a menu has the role "menu" itself, and that menu's items as its children.
  childrenPopUp: ({ role }, parent) => role === 'menu' && (parent.role === 'menu' || parent.role === 'menu bar'),
  // A popover.
  mayOverhang: ({ role }, parent) =>
    role === 'panel' && /^(?:frame|dialog|file chooser)$/.test(parent.role) && shownChildren(parent).length > 1,
  // A combo box is named for its choice only while the program has given it no name.
  async fixUp(node, calls) {
    if (node.role === 'combo box') node.text ??= (await readChoice(calls, node.address)) ?? '';
    if (node.role === 'menu' || node.popup) await findSurfaceOrigin(node, calls);
    // Only its action tells a switch from a toggle button, whose own is "click".
    const action = node.role === 'toggle button' && (await calls.ask(node.address, methods.actionName, 0));
    if (action === 'toggle') node.role = 'switch';
  },
};
