// What a screen tells besides its pixels. One with no accessibility bus tells nothing, which to an agent is no error.
import { emptyTree, type A11yNode, type A11yTree } from '@shotbox/a11y/internal';
import { anyOf, type Changes, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { sightingsOf } from './sightings.js';

/** One look at every window's tree, or at one's. */
export async function treeOf(screen: Screen, deadline: Deadline, windowId?: number): Promise<A11yTree> {
  const tree = await screen.a11y?.read({ windowIds: windowId === undefined ? undefined : [windowId] }, deadline);
  if (tree) sightingsOf(screen).add(tree);
  return tree ?? emptyTree();
}

export function treeChanges({ a11y }: Screen): Changes {
  return a11y?.changes ?? anyOf();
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
