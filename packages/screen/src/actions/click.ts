import type { A11yNode } from '@shotbox/a11y/internal';
import type { Deadline, DisplayWindow, Point } from '@shotbox/core/internal';
import type { ClickOptions } from '@shotbox/input/internal';
import type { Screen } from '../screen.js';
import { inputHandled, settle } from '../settle/stillness.js';
import { reachNode, unplaced, type Reached } from '../target/actionable.js';
import type { NodeQuery } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';

export interface Clicked {
  /** As it was just before. */
  node: A11yNode;
  /** Undefined when it had no known place, and was asked to act instead. */
  point: Point | undefined;
  /** The windows that were there afterwards and not before, such as a dialog. */
  opened: DisplayWindow[];
}

const handlerMs = 3000;

/** Lets the program handle what was sent and draw it, so that the next look sees the result. */
export async function letReact(screen: Screen, deadline: Deadline): Promise<void> {
  await settle(screen, { quietMs: 50, withinMs: Math.min(1000, deadline.remainingMs / 2) }, deadline);
}

/** Clicks a node that has been reached. */
export async function press(
  screen: Screen,
  { node, point }: Reached,
  options: ClickOptions,
  deadline: Deadline,
): Promise<void> {
  const plain = (options.button ?? 1) === 1 && !options.double;
  if (point) await screen.mouse.click(point, options, deadline);
  else if (!plain || !(await accessibilityOf(screen).doAction(node, 0, deadline))) throw unplaced(node);
  // A dialog can take a while to build, and is worth waiting for.
  await inputHandled(screen, deadline, Math.min(handlerMs, deadline.remainingMs / 2));
  await letReact(screen, deadline);
}

/** Says which windows `work` opened. */
export async function noticingWindows<T>(screen: Screen, work: () => Promise<T>): Promise<[T, DisplayWindow[]]> {
  const before = new Set((await screen.display.windows.list()).map(({ id }) => id));
  const result = await work();
  return [result, (await screen.display.windows.list()).filter(({ id }) => !before.has(id))];
}

export async function clickNode(
  screen: Screen,
  query: NodeQuery,
  options: ClickOptions,
  deadline: Deadline,
): Promise<Clicked> {
  const reached = await reachNode(screen, query, {}, deadline);
  const [, opened] = await noticingWindows(screen, () => press(screen, reached, options, deadline));
  return { node: reached.node, point: reached.point, opened };
}
