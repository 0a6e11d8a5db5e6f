import type { A11yNode, A11yTree } from '@shotbox/a11y/internal';
import { anyOf, ChangeFlag, type Deadline, type Frame } from '@shotbox/core/internal';
import type { ScreenState } from '../action-observer.js';
import { perScreen } from '../per-screen.js';
import type { Screen } from '../screen.js';
import { treeOf } from '../tree/optional.js';
import { withDrawnChoices } from './drawn-choices.js';
import { glanceAtMarks } from './selection.js';

/** Gives the screen's pixels, and the same frame again while nothing has been drawn. */
export const framesOf = perScreen(({ display }) => {
  const drawn = new ChangeFlag(anyOf(display.damage, display.windows.changes));
  let latest: Promise<Frame>;
  return (): Promise<Frame> => {
    if (drawn.take()) (latest = display.capture()).catch(() => drawn.raise());
    return latest;
  };
});

/** GTK 4 tells what a password field holds, and reports go to logs and traces. */
function withoutPasswords(nodes: A11yNode[]): A11yNode[] {
  const tells = ({ role, text }: A11yNode): boolean => role === 'password text' && Boolean(text);
  if (!nodes.some(tells)) return nodes;
  return nodes.map((node) => (tells(node) ? { ...node, text: '•'.repeat([...node.text!].length) } : node));
}

/** One look at everything. Looks may share their nodes and their frame, so change only copies. */
export async function look(screen: Screen, deadline: Deadline, justRead?: A11yTree): Promise<ScreenState> {
  const atMs = performance.now();
  const [windows, popups, tree, frame, text] = await deadline.race(
    Promise.all([
      screen.display.windows.list(),
      screen.display.windows.popups(),
      justRead ?? treeOf(screen, deadline),
      screen.display.terminal ? screen.display.capture() : framesOf(screen)(),
      screen.display.terminal?.describe(),
    ]),
  );
  if (tree.unread.length === 0) screen.refs.keepFor(tree.nodes);
  const nodes = await withDrawnChoices(screen, withoutPasswords(tree.nodes), { frame, windows, popups }, deadline);
  const marks = await glanceAtMarks(screen, { windows, tree }, deadline);
  const state = { windows, popups, tree: { ...tree, nodes }, frame, text, marks };
  screen.actionObserver?.looked(state, atMs);
  return state;
}
