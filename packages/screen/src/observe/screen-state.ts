import type { Deadline } from '@shotbox/core/internal';
import type { ScreenState } from '../action-observer.js';
import type { Screen } from '../screen.js';
import { treeOf } from '../tree/optional.js';

/** One look at everything. */
export async function look(screen: Screen, deadline: Deadline): Promise<ScreenState> {
  const atMs = performance.now();
  const [windows, popups, tree, frame, text] = await deadline.race(
    Promise.all([
      screen.display.windows.list(),
      screen.display.windows.popups(),
      treeOf(screen, deadline),
      screen.display.capture(),
      screen.display.terminal?.describe(),
    ]),
  );
  // GTK 4 tells what a password field holds, and reports go to logs and traces.
  const nodes = tree.nodes.map((node) =>
    node.role === 'password text' && node.text ? { ...node, text: '•'.repeat([...node.text].length) } : node,
  );
  const state = { windows, popups, tree: { ...tree, nodes }, frame, text };
  screen.actionObserver?.looked(state, atMs);
  return state;
}
