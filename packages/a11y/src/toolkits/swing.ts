// Swing, through Java's ATK wrapper. It measures what has popped up from the control that opened it, not from the popup.
import { standard, type Quirks } from '../atspi/quirks.js';

export const swing: Quirks = {
  ...standard,
  misplacesMenus: 'always',
  isPopup: ({ role }, parent) => role === 'popup menu' && parent.role === 'combo box',
  childrenPopUp: ({ role }) => role === 'menu',
  // The items of a closed menu are visible, and do not show.
  isHidden: (node, up) => standard.isHidden(node, up) || (up.node.role === 'menu' && standard.isOutOfView(node)),
};
