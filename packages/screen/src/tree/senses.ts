// What a screen tells besides its pixels. One with no accessibility bus tells nothing, which to an agent is no error.
import { emptyTree, type A11yTree, type Announcement } from '@shotbox/a11y/internal';
import { anyOf, type Changes, type Deadline } from '@shotbox/core/internal';
import { perScreen } from '../per-screen.js';
import type { Screen } from '../screen.js';

/** One look at every window's tree, or at one's. */
export async function treeOf({ a11y }: Screen, deadline: Deadline, windowId?: number): Promise<A11yTree> {
  const tree = await a11y?.read({ windowIds: windowId === undefined ? undefined : [windowId] }, deadline);
  return tree ?? emptyTree();
}

export function treeChanges({ a11y }: Screen): Changes {
  return a11y?.changes ?? anyOf();
}

const toldOf = perScreen(() => ({ count: 0 }));

/** The announcements that an agent has yet to be told of, oldest first. With `take`, it is now being told. */
export function untoldAnnouncements(screen: Screen, { take = false } = {}): Announcement[] {
  const told = toldOf(screen);
  const untold = screen.announcements.after(told.count);
  if (take) told.count = screen.announcements.count;
  return untold;
}
