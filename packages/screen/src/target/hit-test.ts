// Asking a program what it has at a point. Most toolkits answer from bounds alone, which says nothing new.
import { ancestorsOf, type A11yNode } from '@shotbox/a11y/internal';
import type { Deadline, Point } from '@shotbox/core/internal';
import { pause, type Screen } from '../screen.js';
import { restlessOf } from '../settle/restless.js';
import { fixedTiming } from '../timing.js';
import type { Found } from '../tree/find-node.js';
import { accessibilityOf } from '../tree/read.js';

export function pageOf({ node, tree }: Found): A11yNode | undefined {
  return node.inPopup ? undefined : ancestorsOf(tree.nodes, node).findLast(({ role }) => role === 'document web');
}

/** The node to ask, where the answer is the one that the pointer would get. */
export async function hitTestRoot(screen: Screen, found: Found, deadline: Deadline): Promise<A11yNode | undefined> {
  const { node, tree } = found;
  if (node.inPopup) return undefined;
  const { picksWidgets } = await accessibilityOf(screen).omissionsOf(node, deadline);
  return pageOf(found) ?? (picksWidgets ? ancestorsOf(tree.nodes, node).at(-1) : undefined);
}

/** Undefined when the program does not say. */
export async function hitTest(
  screen: Screen,
  { node, tree }: Found,
  root: A11yNode,
  point: Point,
  deadline: Deadline,
): Promise<A11yNode | undefined> {
  const ask = () => accessibilityOf(screen).nodeAt({ root, node, point }, tree.nodes, deadline);
  const first = await ask();
  if (root.role !== 'document web') return first;
  // A browser guesses, asks the page's own process, and gives that answer the next time. Nothing tells when it has come.
  const giveUpAtMs = performance.now() + screen.timing.answerMs;
  do await pause(fixedTiming.twoFramesMs, deadline);
  while (performance.now() < giveUpAtMs && (await restlessOf(screen).isWorking(deadline)));
  return ask();
}
