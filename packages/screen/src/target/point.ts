// Input goes where it was meant to, or not at all.
import {
  contains,
  formatPoint,
  formatSize,
  rectOf,
  relativeTo,
  shifted,
  ShotboxError,
  type Deadline,
  type DisplayWindow,
  type Point,
  type Rect,
} from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { showWindow } from '../windows/find-window.js';
import { focusWindow } from '../windows/focus-window.js';
import { dialogOverWindow, grabOver } from './blockers.js';
import { describeLocated, type LocatedPoint, type LocatedText } from './target.js';

export function requireOnScreen(screen: Screen, point: Point): Point {
  const { size } = screen.display;
  if (contains(rectOf(size), point)) return point;
  throw new ShotboxError('not-actionable', `${point.x},${point.y} is off the ${formatSize(size)} screen`);
}

/** Makes sure that a click at `point`, on the screen, reaches `window`, raising it if another is in the way. */
export async function uncover(screen: Screen, window: DisplayWindow, point: Point, deadline: Deadline): Promise<void> {
  const { windows } = screen.display;
  const inTheWay = async (): Promise<DisplayWindow | undefined> => {
    const [popups, shown] = await Promise.all([windows.popups(), windows.list()]);
    if (popups.some((popup) => popup.ownerId === window.id && contains(popup, point))) return undefined;
    const top = shown.find((other) => contains(other, point));
    return top?.id === window.id ? undefined : top;
  };
  if (!(await inTheWay())) return;
  await focusWindow(screen, window.id, deadline);
  const cover = await inTheWay();
  if (cover)
    throw new ShotboxError('not-actionable', `that point of ${showWindow(window)} is covered by ${showWindow(cover)}`);
}

/** Refuses a point that was measured from a window, and lies outside it and its popups. */
export async function requireInWindow(screen: Screen, window: DisplayWindow, point: Point): Promise<void> {
  const popups = await screen.display.windows.popups();
  if ([window, ...popups.filter(({ ownerId }) => ownerId === window.id)].some((box) => contains(box, point))) return;
  throw new ShotboxError(
    'not-actionable',
    `${formatPoint(relativeTo(point, window))} is outside ${showWindow(window)}, which is ${formatSize(window)}`,
  );
}

/** The point of a target's box that is `position` from its top left corner. */
export function pointAt(box: Rect, position: Point, what: string): Point {
  if (contains(rectOf({ width: box.width, height: box.height }), position)) return shifted(position, box);
  throw new ShotboxError(
    'not-actionable',
    `the position ${formatPoint(position)} is outside ${what}, which is ${formatSize(box)}`,
  );
}

/**
 * Refuses drawn text, or a point, that input would not reach. A bare point names nothing, so it may be meant to close
 * a menu or to try a blocked window.
 */
export async function requireReachable(
  screen: Screen,
  located: LocatedText | LocatedPoint,
  point: Point,
  deadline: Deadline,
): Promise<void> {
  const { windows } = screen.display;
  const [popups, shown] = await Promise.all([windows.popups(), windows.list()]);
  const popup = popups.find((other) => contains(other, point));
  const window = located.window ?? (popup ? undefined : shown.find((other) => contains(other, point)));
  if (!window || (located.kind === 'point' && !located.window && popups.length > 0)) return;
  const isForeign = popup?.pid !== undefined && window.pid !== undefined && popup.pid !== window.pid;
  const blocker =
    (isForeign ? `a popup of another program (pid ${popup.pid}) covers it` : undefined) ??
    (await grabOver(screen, window, shown)) ??
    (located.kind === 'text' && !popup ? await dialogOverWindow(screen, window, shown, deadline) : undefined);
  if (blocker)
    throw new ShotboxError('not-actionable', `input would not reach ${describeLocated(located)}: ${blocker}`);
}
