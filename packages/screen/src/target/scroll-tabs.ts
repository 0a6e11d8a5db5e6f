// A bar with more tabs than room has two buttons that scroll it. The wheel would turn its pages instead.
import { childrenOf, parentOf, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, type Deadline } from '@shotbox/core/internal';
import { inputHandled, type Screen } from '../screen.js';
import type { Found } from '../tree/find-node.js';
import { uncover } from './point.js';

/** The button that brings a tab nearer. */
function buttonTowards({ node, tree }: Found): A11yNode | undefined {
  const bar = parentOf(tree.nodes, node);
  if (node.role !== 'page tab' || !bar || !node.viewport || !node.bounds) return undefined;
  const [back, forth] = childrenOf(tree.nodes, bar).filter(({ role }) => role === 'button');
  const along = node.viewport.width > node.viewport.height ? 'x' : 'y';
  return centreOf(node.bounds)[along] < centreOf(node.viewport)[along] ? back : forth;
}

/** Leaves any other node as it is. Undefined once the tab has gone. */
export async function scrollTabs(
  screen: Screen,
  start: Found,
  isShown: (node: A11yNode) => boolean,
  lookAgain: () => Promise<Found | undefined>,
  deadline: Deadline,
): Promise<Found | undefined> {
  let found: Found | undefined = start;
  while (found && !isShown(found.node)) {
    const button = buttonTowards(found);
    if (!button?.visibleBounds || button.states.includes('disabled')) break;
    const point = centreOf(button.visibleBounds);
    const window = (await screen.display.windows.list()).find(({ id }) => id === button.windowId);
    if (window) await uncover(screen, window, point, deadline);
    await screen.mouse.click(point, {}, deadline);
    await inputHandled(screen, deadline);
    const before = JSON.stringify(found.node.bounds);
    found = await lookAgain();
    if (JSON.stringify(found?.node.bounds) === before) break;
  }
  return found;
}
