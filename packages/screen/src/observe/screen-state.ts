// One look at everything, and the snapshot of it.
import { snapshot, type A11yNode, type A11yTree, type Snapshot, type SnapshotOptions } from '@shotbox/a11y/internal';
import { findTool, type Deadline, type DisplayWindow, type Frame, type Popup } from '@shotbox/core/internal';
import { tesseract } from '@shotbox/detect/internal';
import { drawnWindows } from '../drawn/detection.js';
import type { Screen } from '../screen.js';
import { treeOf } from '../tree/senses.js';

/** How long a thing that an agent names may take to appear. It has just looked, so a miss is most often a mistake. */
export const findWithinMs = 5000;

export interface ScreenState {
  /** Front first. */
  windows: DisplayWindow[];
  popups: Popup[];
  /** Empty in a session with no accessibility bus. */
  tree: A11yTree;
  frame: Frame;
  /** What a terminal shows. */
  text: string | undefined;
}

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
  const sight = { windows, popups, tree, frame, text };
  screen.witness?.looked(sight, atMs);
  return sight;
}

/** The windows that only pixels tell of. A frame with nothing in it is no tree. */
export function treeless({
  windows,
  tree,
}: {
  windows: DisplayWindow[];
  tree: { nodes: readonly A11yNode[] };
}): DisplayWindow[] {
  const told = new Set(
    tree.nodes.filter((node) => node.depth > 0 && (node.name || node.text)).map(({ windowId }) => windowId),
  );
  return windows.filter(({ id }) => !told.has(id));
}

export async function snapshotOf(
  screen: Screen,
  sight: Pick<ScreenState, 'windows' | 'tree'>,
  options: Omit<SnapshotOptions, 'refs' | 'drawn'>,
  deadline: Deadline,
): Promise<Snapshot> {
  const { tree } = sight;
  const unread = options.under === undefined ? treeless(sight) : [];
  const drawn = await drawnWindows(screen, unread, deadline);
  const warnings = [...tree.warnings];
  if (drawn.length > 0 && !findTool(tesseract))
    warnings.push('words in pixels are read only with tesseract: sudo apt install tesseract-ocr');
  return snapshot({ ...tree, warnings }, { ...options, refs: screen.refs, drawn });
}
