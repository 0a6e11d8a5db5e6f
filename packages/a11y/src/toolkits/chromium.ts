// Chromium and Electron. What is inside an element may be drawn outside it, so only a document clips.
import { isNull, methods } from '../atspi/protocol.js';
import { hasArea } from '../atspi/raw-node.js';
import { standard, type Quirks } from './quirks.js';

export const chromium: Quirks = {
  ...standard,
  toolkit: 'chromium',
  clips: ({ role, extents }) => role === 'document web' && hasArea(extents),
  // A page's own menus are drawn in the page.
  isPopup: ({ role }, parent) => role === 'menu' && parent.role === 'combo box',
  // The choice of a closed <select> is told only by its hidden menu.
  async reconsider(node, conversation) {
    const menu = node.role === 'combo box' ? node.children.find((child) => child?.role === 'menu') : undefined;
    const chosen = menu && (await conversation.ask(menu.address, methods.selectedChild, 0));
    if (chosen && !isNull(chosen)) node.text = await conversation.text(chosen, 'Accessible', 'Name');
  },
};
