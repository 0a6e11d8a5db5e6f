// Chromium and Electron. What is inside an element may be drawn outside it, so only a document clips.
import { readChoice } from '../atspi/details.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState } from '../atspi/protocol.js';
import { standard, type Quirks } from '../atspi/quirks.js';
import { hasArea, type RawNode } from '../atspi/raw-node.js';
import { ownText } from '../atspi/text.js';
import { asDateField, attributesOf, readEditor } from './pages.js';

const imageHint = /(?:^|\.? )To get missing image descriptions, open the context menu\.$|^Unlabeled image$/;
const shortcut = / (?:(?:Ctrl|Alt|Shift|Super)\+)+(?:\S+|Page (?:Up|Down)|\w+ Arrow)$| F\d\d?$/;

function ownName({ role, name }: RawNode): string {
  if (role.endsWith('menu item')) return name.replace(shortcut, '');
  if (role === 'page tab') return name.replace(/ - (?:High m|M)emory usage - [\d.,]+ [KMG]B$/, '');
  // An image with no text of its own is named with a prompt to use Chromium's image descriptions.
  return role === 'image' || role === 'link' || role === 'button' ? name.replace(imageHint, '') : name;
}

/** A part of a date has no text. One that is blank says "0", where a real zero has two digits. */
async function readDatePart(node: RawNode, calls: ProgramCalls): Promise<void> {
  const { placeholder, valuetext } = await attributesOf(node, calls);
  if (placeholder && valuetext !== '0') node.text = valuetext;
}

/** A closed <select> reports it only by its hidden menu, spaced as in the page's source. The browser's own have it as text. */
async function choiceOf(combo: RawNode, calls: ProgramCalls): Promise<string | undefined> {
  const menu = combo.children.find((child) => child?.role === 'menu');
  if (menu) return (await readChoice(calls, menu.address))?.replaceAll(/\s+/g, ' ').trim();
  return combo.children.length === 0 ? (await ownText(calls, combo.address)) || undefined : undefined;
}

export const chromium: Quirks = {
  ...standard,
  toolkit: 'chromium',
  usesAtk: true,
  tellsEveryChange: true,
  addsChildrenInSilence: false,
  // With a forced scale factor, which on Wayland it takes for the screen's own.
  cropsWhenShrunk: true,
  measuresPagesInPixels: true,
  // A page's list box need not say which option is chosen.
  hidesSelectionMode: true,
  ownName,
  clips: ({ role, extents }) => role === 'document web' && hasArea(extents),
  // A page's own menus are drawn in the page.
  isPopup: ({ role }, parent) => role === 'menu' && parent.role === 'combo box',
  async fixUp(node, calls) {
    await readEditor(node, calls);
    if (node.role === 'date editor') asDateField(node);
    if (node.role === 'spin button' && !hasState(node, 'editable')) await readDatePart(node, calls);
    else if (node.role === 'spin button' && node.text === '') node.value = undefined;
    if (node.role === 'combo box' && !hasState(node, 'editable')) node.text = await choiceOf(node, calls);
  },
};
