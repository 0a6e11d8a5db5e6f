// A display only passes these requests on. Here each is followed to its result.
import {
  checkLimit,
  formatSize,
  limits,
  ShotboxError,
  until,
  type Deadline,
  type DisplayWindow,
  type Size,
} from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { inputHandled, settle } from '../settle/stillness.js';
import { findWindow, showWindow, type WindowQuery } from '../windows/find-window.js';

/** How long a program that has answered may still take to reach the size asked of it, or to go. */
const graceMs = 1000;

async function current(screen: Screen, window: DisplayWindow): Promise<DisplayWindow> {
  const now = (await screen.display.windows.list()).find(({ id }) => id === window.id);
  if (now) return now;
  throw new ShotboxError('not-found', `the window ${showWindow(window)} has closed`);
}

/** Waits a little for the windows to be as `done` wants them, and says whether they are. */
async function becomes(
  screen: Screen,
  done: (windows: DisplayWindow[]) => boolean,
  deadline: Deadline,
): Promise<boolean> {
  const { windows } = screen.display;
  const look = async () => (done(await windows.list()) ? { found: true } : { notYet: 'the window did not change' });
  return (await deadline.attempt(graceMs, (part) => until(part, windows.changes, look))) ?? false;
}

export async function focusWindow(screen: Screen, query: WindowQuery, deadline: Deadline): Promise<DisplayWindow> {
  const window = await findWindow(screen, query, deadline);
  await screen.display.windows.focus(window.id);
  await becomes(screen, (windows) => windows.some(({ id, focused }) => id === window.id && focused), deadline);
  return current(screen, window);
}

/** The window as it is once its program has had its say: it may insist on another size. */
async function afterSizing(
  screen: Screen,
  window: DisplayWindow,
  size: Size,
  deadline: Deadline,
): Promise<DisplayWindow> {
  const resized = ({ id, width, height }: DisplayWindow): boolean =>
    id === window.id &&
    [formatSize(size) === formatSize({ width, height }), width !== window.width, height !== window.height].includes(
      true,
    );
  await becomes(screen, (windows) => windows.some(resized), deadline);
  await settle(screen, { window: window.id, quietMs: 50, withinMs: graceMs }, deadline);
  return current(screen, window);
}

/** Resizes one window, or with no query every one. */
export async function resizeWindows(
  screen: Screen,
  size: Size,
  query: WindowQuery | undefined,
  deadline: Deadline,
): Promise<DisplayWindow[]> {
  checkLimit('a side of that size', Math.max(size.width, size.height), limits.screenSide, 'pixels');
  const windows =
    query === undefined ? await screen.display.windows.list() : [await findWindow(screen, query, deadline)];
  if (windows.length === 0) throw new ShotboxError('not-found', 'there is no window to resize');
  for (const { id } of windows) await screen.display.windows.resize(id, size);
  return Promise.all(windows.map((window) => afterSizing(screen, window, size, deadline)));
}

export async function maximizeWindow(screen: Screen, query: WindowQuery, deadline: Deadline): Promise<DisplayWindow> {
  const window = await findWindow(screen, query, deadline);
  await screen.display.windows.maximize(window.id);
  return afterSizing(screen, window, screen.display.size, deadline);
}

/** Asks a window to close, as its close button does. Its program may keep it, to ask about unsaved work. */
export async function closeWindow(
  screen: Screen,
  query: WindowQuery,
  deadline: Deadline,
): Promise<{ window: DisplayWindow; closed: boolean }> {
  const window = await findWindow(screen, query, deadline);
  const gone = (windows: DisplayWindow[]): boolean => !windows.some(({ id }) => id === window.id);
  await screen.display.windows.close(window.id);
  await inputHandled(screen, deadline, 5 * graceMs);
  return { window, closed: await becomes(screen, gone, deadline) };
}
