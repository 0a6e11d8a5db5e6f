// Chromium and Electron. What is inside an element may be drawn outside it, so only a document clips.
import { readChoice } from '../atspi/details.js';
import { standard, type Quirks } from '../atspi/quirks.js';
import { hasArea } from '../atspi/raw-node.js';

const imageHint = /(?:^|\.? )To get missing image descriptions, open the context menu\.$|^Unlabeled image$/;

export const chromium: Quirks = {
  ...standard,
  toolkit: 'chromium',
  usesAtk: true,
  tellsEveryChange: true,
  addsChildrenInSilence: false,
  // With a forced scale factor, which on Wayland it takes for the screen's own.
  cropsWhenShrunk: true,
  measuresPagesInPixels: true,
  // An image with no text of its own is named with a prompt to use Chromium's image descriptions.
  ownName: ({ role, name }) =>
    role === 'image' || role === 'link' || role === 'button' ? name.replace(imageHint, '') : name,
  clips: ({ role, extents }) => role === 'document web' && hasArea(extents),
  // A page's own menus are drawn in the page.
  isPopup: ({ role }, parent) => role === 'menu' && parent.role === 'combo box',
  // The choice of a closed <select> is reported only by its hidden menu.
  async fixUp(node, calls) {
    const menu = node.role === 'combo box' ? node.children.find((child) => child?.role === 'menu') : undefined;
    if (menu) node.text = (await readChoice(calls, menu.address)) ?? node.text;
  },
};
