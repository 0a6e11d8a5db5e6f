import {
  emptyTree,
  type A11yTree,
  type Snapshot,
  type SnapshotOptions,
  type UnreadProgram,
} from '@shotbox/a11y/internal';
import type { Deadline, DisplayWindow } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { inputHandled } from '../settle/stillness.js';
import { readTree, untilNodes } from '../tree/read.js';
import { findWindow, matchWindows, type WindowQuery } from '../windows/find-window.js';
import { snapshotOf } from './screen-state.js';

export interface TakeSnapshotOptions extends Omit<SnapshotOptions, 'refs' | 'drawn'> {
  /** Every window if not given. */
  window?: WindowQuery;
}

/** A program joins the bus a moment after its window shows. One that has not by then is read from its pixels. */
const joinWithinMs = 1500;

async function treeOf(
  screen: Screen,
  windows: readonly DisplayWindow[],
  { window, full: hidden }: TakeSnapshotOptions,
  deadline: Deadline,
): Promise<A11yTree> {
  const { a11y } = screen;
  if (!a11y) return emptyTree();
  if (window === undefined) return readTree(screen, { hidden }, deadline);
  const read = (): Promise<A11yTree> => a11y.read({ windowIds: windows.map(({ id }) => id), hidden }, deadline);
  const joined = ({ nodes, unread }: A11yTree): boolean => nodes.length + unread.length > 0;
  await inputHandled(screen, deadline);
  const first = await read();
  if (joined(first)) return first;
  const again = async () => {
    const tree = await read();
    return joined(tree) ? { found: tree } : { notYet: 'the window was not read' };
  };
  return (await deadline.attempt(joinWithinMs, (part) => untilNodes(screen, part, again))) ?? read();
}

export async function takeSnapshot(
  screen: Screen,
  options: TakeSnapshotOptions,
  deadline: Deadline,
): Promise<Snapshot & { unread: UnreadProgram[] }> {
  const { window, ...rest } = options;
  if (window !== undefined) await findWindow(screen, window, deadline);
  const all = await screen.display.windows.list();
  const windows = window === undefined ? all : matchWindows(all, window);
  const tree = await treeOf(screen, windows, options, deadline);
  return { ...(await snapshotOf(screen, { windows, tree }, rest, deadline)), unread: tree.unread };
}
