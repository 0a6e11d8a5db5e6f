// What is known of how the program that was acted on reacts.
import { batchesEvents, updatesBarsLate, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, contains, type Deadline } from '@shotbox/core/internal';
import type { ScreenState } from '../action-observer.js';
import type { Screen } from '../screen.js';
import type { ProfileName } from '../timing.js';
import { treeless } from '../tree/optional.js';
import type { SettleOptions } from '../settle/settle.js';

export interface ActedOn {
  /** The target, if it was a node. */
  node: A11yNode | undefined;
  /** The tree that it was found in. */
  nodes: readonly A11yNode[] | undefined;
  before: ScreenState | undefined;
}

export interface Reaction extends Pick<SettleOptions, 'hasTree' | 'flushEvents'> {
  profile: ProfileName;
}

/** A hit test makes a page send the changes that it would keep for up to 150 ms. Its answer is not needed. */
async function flushPage(
  screen: Screen,
  page: A11yNode,
  nodes: readonly A11yNode[],
  deadline: Deadline,
): Promise<void> {
  // A browser keeps one answer, and the watch on a click may be about to ask for the one under the pointer.
  const pointer = await screen.display.pointer.position();
  const point = contains(page.visibleBounds!, pointer) ? pointer : centreOf(page.visibleBounds!);
  await screen.a11y?.nodeAt({ root: page, node: page, point }, nodes, deadline);
}

export async function reactionTo(
  screen: Screen,
  { node, before, ...target }: ActedOn,
  deadline: Deadline,
): Promise<Reaction> {
  const front = before?.windows[0];
  const windowId = node?.windowId ?? front?.id;
  const nodes = target.nodes ?? before?.tree.nodes ?? [];
  const own = node ?? nodes.find((other) => other.windowId === windowId);
  const page =
    own && batchesEvents(own)
      ? nodes.find((other) => other.role === 'document web' && other.windowId === windowId && other.visibleBounds)
      : undefined;
  // While a dialog is in front, the bars are out of reach.
  const isLate = own && updatesBarsLate(own) && (await screen.display.windows.list())[0]?.parentId === undefined;
  return {
    profile: isLate ? 'afterDeferredInput' : 'afterInput',
    hasTree: node !== undefined || (front !== undefined && !treeless(before!).includes(front)),
    flushEvents: page && ((): void => void flushPage(screen, page, nodes, deadline).catch(() => {})),
  };
}
