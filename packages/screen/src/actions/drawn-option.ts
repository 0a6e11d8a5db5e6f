// A drop-down whose list has no nodes, as AWT's. Its options are read from the pixels of what pops up.
import { describeNode } from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { Actionable } from '../target/actionable.js';
import type { LocatedNode } from '../target/target.js';
import { clickItem, closingMenusOnFailure, itemInOpened, unopened } from './drawn-popup.js';
import { clickAndSettle } from './press.js';

/** Returns the option as it was read. */
export async function chooseDrawnOption(
  screen: Screen,
  combo: Actionable<LocatedNode>,
  option: { name: string; exact?: boolean },
  deadline: Deadline,
): Promise<string> {
  const closed = await unopened(screen, combo.node.bounds!, undefined);
  return closingMenusOnFailure(screen, async () => {
    await clickAndSettle(screen, combo, deadline);
    const found = await itemInOpened(screen, closed, option, deadline);
    if (!found) throw new ShotboxError('not-found', `${describeNode(combo.node)} was clicked, and no list opened`);
    await clickItem(screen, found, deadline);
    return found.text;
  });
}
