// A Qt Quick program saves a value when a person changes it, and hears nothing of one that is set from outside.
import type { A11yNode } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { followFor } from '../tree/find-node.js';
import { accessibilityOf } from '../tree/read.js';
import { focusWindow } from '../windows/focus-window.js';
import { keysFor } from './field-text.js';
import { pressKeys } from './keyboard.js';

/** Steps a control that has just been set to `number` away from that and back, with the arrow keys. */
export async function nudge(screen: Screen, node: A11yNode, number: number, deadline: Deadline): Promise<void> {
  const { value, bounds, windowId } = node;
  if (!node.hearsOnlyInput || !value || !bounds || windowId === undefined) return;
  await focusWindow(screen, windowId, deadline);
  await accessibilityOf(screen).grabFocus(node, deadline);
  const hasKeyboard = (now: A11yNode | undefined): boolean => now?.states.includes('focused') === true;
  if (!(await followFor(screen, node, screen.timing.focusMs, deadline, hasKeyboard)).met) return;
  const keys = node.role === 'slider' && bounds.width > bounds.height ? ['Right', 'Left'] : ['Up', 'Down'];
  const isLow = number - value.minimum < value.maximum - number;
  await pressKeys(screen, isLow ? keys : keys.toReversed(), await keysFor(screen, node), deadline);
}
