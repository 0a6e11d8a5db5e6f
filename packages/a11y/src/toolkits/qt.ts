// Qt 5 and 6. Only screen extents are right in Qt 5, and `Properties.GetAll` crashes the program, so nothing asks it.
import { hasState } from '../atspi/protocol.js';
import { standard, type Quirks } from '../atspi/quirks.js';
import { hasArea } from '../atspi/raw-node.js';
import type { Role } from '../model/roles.js';

const itemRoles = new Set<Role>(['list item', 'table cell', 'tree item']);

export const qt: Quirks = {
  ...standard,
  toolkit: 'qt',
  drawsTitleBar: true,
  hasCache: false,
  hasStrayMenus: true,
  hidesModality: true,
  namesHoldMarkup: true,
  sharesFocus: true,
  // Docks that are behind another's tab.
  parksWidgets: true,
  placesLagMs: undefined,
  changesInSilence: ({ role }) => itemRoles.has(role),
  comboIsNamedForChoice: true,
  hasLiveRegions: false,
  // A closed list may say that it shows, with no size. An item that is scrolled away says that it is invisible.
  isHidden: (node) => !hasArea(node.extents) || (!hasState(node, 'visible') && !itemRoles.has(node.role)),
  // A widget that is scrolled away still says that it shows, and only its place tells.
  clips: () => true,
  isPopup: ({ role }, parent) => role === 'popup menu' || (role === 'list' && parent.role === 'combo box'),
  // A tab bar is named for the current tab, which would make two things of that name.
  ownName: ({ role, name }) => (role === 'page tab list' ? '' : name),
  // A password field says that it is empty, whatever it holds.
  fixUp(node) {
    if (node.role === 'password text' && node.text === '') node.text = undefined;
  },
};
