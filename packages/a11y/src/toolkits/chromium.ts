// Chromium and Electron. What is inside an element may be drawn outside it, so only a document clips.
import { hasArea } from '../atspi/raw-node.js';
import { standard, type Quirks } from './quirks.js';

export const chromium: Quirks = {
  ...standard,
  toolkit: 'chromium',
  clips: ({ role, extents }) => role === 'document web' && hasArea(extents),
  // A page's own menus are drawn in the page.
  isPopup: ({ role }, parent) => role === 'menu' && parent.role === 'combo box',
};
