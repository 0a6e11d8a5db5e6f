// Asking a program what it has at a point. Most toolkits answer from bounds alone, which says nothing new.
import { ancestorsOf, isBorrowedWindow, type A11yNode } from '@shotbox/a11y/internal';
import type { Deadline, Point } from '@shotbox/core/internal';
import { perScreen } from '../per-screen.js';
import { pause, type Screen } from '../screen.js';
import { restlessOf } from '../settle/restless.js';
import { settle } from '../settle/settle.js';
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
  const window = ancestorsOf(tree.nodes, node).at(-1);
  return pageOf(found) ?? (picksWidgets && window && !isBorrowedWindow(window) ? window : undefined);
}

/** A page's node may be scrolled out of a box that the tree does not know of. If so, asking to see it moves it. */
export async function needsNoScrolling(screen: Screen, node: A11yNode, deadline: Deadline): Promise<boolean> {
  const a11y = accessibilityOf(screen);
  const placeNow = async (): Promise<string> => JSON.stringify((await a11y.sample(node, deadline))?.extents);
  const before = await placeNow();
  if (!(await a11y.scrollTo(node, deadline))) return false;
  await settle(screen, 'scrolled', deadline, { window: node.windowId });
  return (await placeNow()) === before;
}

/** The question that a page was last asked ahead, and when its browser had passed it on. */
const begunOf = perScreen((): { question?: string; passedOnAtMs?: Promise<number> } => ({}));
const questionOf = (page: A11yNode, { x, y }: Point): string => `${page.id} ${x},${y}`;

/** A page takes two frames to answer, which can pass while something else is done. */
export function beginHitTest(screen: Screen, found: Found, point: Point, deadline: Deadline): void {
  const [root, { node, tree }] = [pageOf(found), found];
  if (!root) return;
  const passedOnAtMs = accessibilityOf(screen)
    .nodeAt({ root, node, point }, tree.nodes, deadline)
    .then(
      () => performance.now(),
      () => -Infinity,
    );
  Object.assign(begunOf(screen), { question: questionOf(root, point), passedOnAtMs });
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
  if (root.role !== 'document web') return ask();
  // A browser guesses, asks the page's own process, and gives that answer the next time. Nothing tells when it has come.
  const { twoFramesMs } = fixedTiming;
  const begun = begunOf(screen);
  let askedAtMs = begun.question === questionOf(root, point) ? await begun.passedOnAtMs! : -Infinity;
  begun.question = undefined;
  if (performance.now() - askedAtMs > 2 * twoFramesMs) askedAtMs = await ask().then(() => performance.now());
  await pause(Math.max(0, askedAtMs + twoFramesMs - performance.now()), deadline);
  while (performance.now() < askedAtMs + screen.timing.answerMs && (await restlessOf(screen).isWorking(deadline)))
    await pause(twoFramesMs, deadline);
  return ask();
}
