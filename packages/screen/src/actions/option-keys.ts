// Chromium scrolls the open list of a <select> for nothing but the wheel and the keys.
import { choosesByKeys, isInside, type A11yNode } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import type { LocatedNode } from '../target/target.js';
import { keysFor } from './field-text.js';
import { pressKeys } from './keyboard.js';

const isEnabled = ({ states }: A11yNode): boolean => !states.includes('disabled');

/** Chooses an option of such a list, if that is too long to show whole. Says whether it did. */
export async function chooseByKeys(
  screen: Screen,
  combo: A11yNode,
  { node, tree }: LocatedNode,
  deadline: Deadline,
): Promise<boolean> {
  const own = tree.nodes.find(({ id }) => id === combo.id);
  const options = tree.nodes.filter((one) => own && isInside(one, own) && one.role === 'menu item');
  if (!choosesByKeys(node) || !options.includes(node) || !isEnabled(node)) return false;
  if (options.every(({ visibility }) => visibility === 'in-view')) return false;
  const to = await keysFor(screen, node);
  const steps = options.filter(isEnabled).indexOf(node);
  await pressKeys(screen, ['Home', ...Array<string>(steps).fill('Down'), 'Return'], to, deadline);
  await settle(screen, 'betweenSteps', deadline);
  return true;
}
