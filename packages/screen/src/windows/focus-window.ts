import { ShotboxError, until, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { findWindow, showWindow, type WindowQuery } from './find-window.js';

export async function currentWindow(screen: Screen, window: DisplayWindow): Promise<DisplayWindow> {
  const now = (await screen.display.windows.list()).find(({ id }) => id === window.id);
  if (now) return now;
  throw new ShotboxError('not-found', `the window ${showWindow(window)} has closed`);
}

/** Waits a little for the windows to be as `done` wants them, and says whether they are. */
export async function windowsBecome(
  screen: Screen,
  done: (windows: DisplayWindow[]) => boolean,
  deadline: Deadline,
): Promise<boolean> {
  const { windows } = screen.display;
  const look = async () => (done(await windows.list()) ? { found: true } : { notYet: 'the window did not change' });
  return (await deadline.attempt(screen.timing.windowMs, (part) => until(part, windows.changes, look))) ?? false;
}

export async function focusWindow(screen: Screen, query: WindowQuery, deadline: Deadline): Promise<DisplayWindow> {
  const window = await findWindow(screen, query, deadline);
  await screen.display.windows.focus(window.id);
  await windowsBecome(screen, (windows) => windows.some(({ id, focused }) => id === window.id && focused), deadline);
  return currentWindow(screen, window);
}
