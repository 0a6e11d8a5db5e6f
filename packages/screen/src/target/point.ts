// Input goes where it was meant to, or not at all.
import {
  contains,
  formatSize,
  rectOf,
  ShotboxError,
  type Deadline,
  type DisplayWindow,
  type Point,
} from '@shotbox/core/internal';
import { focusWindow } from '../actions/windows.js';
import type { Screen } from '../screen.js';
import { findWindow, showWindow, type WindowQuery } from '../windows/find-window.js';

/** A point on the screen, or with `window`, from that window's top left corner. */
export interface Aim extends Point {
  window?: WindowQuery;
}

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

/** The point on the screen, wherever it falls. */
export async function locate(screen: Screen, { x, y, window: query }: Aim, deadline: Deadline) {
  const window = query === undefined ? undefined : await findWindow(screen, query, deadline);
  return { window, point: requireOnScreen(screen, { x: x + (window?.x ?? 0), y: y + (window?.y ?? 0) }) };
}

/** The point on the screen, once it is certain that the window named is what lies there. */
export async function takeAim(screen: Screen, aim: Aim, deadline: Deadline): Promise<Point> {
  const { window, point } = await locate(screen, aim, deadline);
  screen.witness?.aimed({ point });
  if (!window) return point;
  const popups = await screen.display.windows.popups();
  if (![window, ...popups.filter(({ ownerId }) => ownerId === window.id)].some((box) => contains(box, point))) {
    throw new ShotboxError(
      'not-actionable',
      `${aim.x},${aim.y} is outside ${showWindow(window)}, which is ${formatSize(window)}`,
    );
  }
  await uncover(screen, window, point, deadline);
  return point;
}

/** Keys need somewhere to go. */
export async function requireKeyboardTaker(screen: Screen): Promise<void> {
  const { windows } = screen.display;
  const shown = await windows.list();
  if (shown.some(({ focused }) => focused) || (await windows.popups()).length > 0) return;
  if (shown.length === 0)
    throw new ShotboxError('not-actionable', 'there is no window to take the keys: wait for one first');
  throw new ShotboxError('not-actionable', 'no window has the keyboard: focus one first', {
    details: [`windows: ${shown.map(showWindow).join(', ')}`],
  });
}
