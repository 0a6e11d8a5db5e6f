import { ShotboxError, until, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import { inputHandled, type Screen } from '../screen.js';
import { takeTurn } from '../turn.js';
import { findWindow, showWindow, type WindowQuery } from './find-window.js';
import { grabbedError, meanKeysFor } from './keyboard-receiver.js';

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
  await takeTurn(screen, deadline);
  await screen.display.windows.focus(window.id);
  await windowsBecome(screen, (windows) => windows.some(({ id, focused }) => id === window.id && focused), deadline);
  await meanKeysFor(screen, window);
  return currentWindow(screen, window);
}

/** The same, for a caller that wants the keyboard and nothing less: another program's grab is an error. */
export async function giveKeyboard(screen: Screen, query: WindowQuery, deadline: Deadline): Promise<DisplayWindow> {
  const window = await focusWindow(screen, query, deadline);
  if (!(await meanKeysFor(screen, window))) return window;
  // A menu may close as it hears that its window has lost the focus.
  await inputHandled(screen, deadline);
  const holder = await meanKeysFor(screen, window);
  if (holder) throw grabbedError(screen, holder, window, 'that window was only raised');
  return window;
}
