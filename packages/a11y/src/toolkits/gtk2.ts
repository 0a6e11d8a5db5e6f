// GTK 2, through GAIL. It is GTK 3's ancestor, and shares most of its ways.
import { sameRect } from '@shotbox/core/internal';
import { readChoice } from '../atspi/details.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState, idOf, methods } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';
import { labelsIn } from '../tree/names.js';
import { gtk3 } from './gtk3.js';
import { setStates } from './set-states.js';

/**
 * GAIL leaves it to ATK to say which menu or tab is selected, which ATK no longer does. And it says that an item shows
 * only if its menu is selected.
 */
async function restoreSelection(node: RawNode, parent: RawNode, calls: ProgramCalls): Promise<void> {
  const isInOpenMenu = parent.role === 'menu' && hasState(parent, 'selected');
  if (isInOpenMenu && node.extents) setStates(node, { showing: true });
  if (node.role !== 'page tab' && !(node.role === 'menu' && (isInOpenMenu || holdsMenus(parent)))) return;
  const chosen = await calls.ask(parent.address, methods.selectedChild, 0);
  setStates(node, { selected: chosen !== undefined && idOf(chosen) === node.id });
}

/** A menu bar, or a menu that has popped up alone. One that an item opens is that item, and has its name. */
const holdsMenus = ({ role, name }: RawNode): boolean => role === 'menu bar' || (role === 'menu' && name === '');

/** A tooltip starts with what the button is. Its shortcut, a longer account and what modifiers do may follow. */
const titleOf = (tooltip: string): string => tooltip.split(/\n| {2}|: /)[0]!.trim();

const isButton = ({ role }: RawNode): boolean => /^(?:button|toggle button|radio button|check box)$/.test(role);

/** A tool item has the tooltip, and the button that fills it has none. */
function passTooltipDown(item: RawNode): void {
  const [button, ...others] = shownChildren(item);
  if (!button || others.length > 0 || !isButton(button) || button.description || !item.description) return;
  if (item.extents && button.extents && !sameRect(item.extents, button.extents)) return;
  const told = { ...button, description: item.description };
  nameForTooltip(told);
  Object.assign(item, { description: '', children: item.children.map((child) => (child === button ? told : child)) });
}

function nameForTooltip(button: RawNode): void {
  if (!button.name && labelsIn(button, gtk2).length === 0) button.content = titleOf(button.description);
}

export const gtk2: Quirks = {
  ...gtk3,
  toolkit: 'gtk2',
  misplacesMenus: 'when-closed',
  scrollArrowHeight: 20,
  mayOverhang: undefined,
  correctPlace: restoreSelection,
  async fixUp(node, calls) {
    if (node.role === 'combo box') node.text ??= (await readChoice(calls, node.address)) ?? '';
    if (node.role === 'panel') passTooltipDown(node);
    if (isButton(node)) nameForTooltip(node);
    // A tab with no label has no place. It cannot be clicked, and would be named for whatever its page begins with.
    if (node.role === 'page tab' && !node.name && !hasArea(node.extents))
      Object.assign(node, { role: 'filler', extents: undefined });
  },
};
