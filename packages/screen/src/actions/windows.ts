// A display only passes these requests on. Here each is followed to its result.
import {
  checkLimit,
  formatSize,
  limits,
  ShotboxError,
  type Deadline,
  type DisplayWindow,
  type Size,
} from '@shotbox/core/internal';
import { inputHandled, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { takeTurn } from '../turn.js';
import { findWindow, type WindowQuery } from '../windows/find-window.js';
import { currentWindow, windowsBecome } from '../windows/focus-window.js';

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
  await windowsBecome(screen, (windows) => windows.some(resized), deadline);
  await settle(screen, 'resized', deadline, { window: window.id });
  return currentWindow(screen, window);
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
  await takeTurn(screen, deadline);
  for (const { id } of windows) await screen.display.windows.resize(id, size);
  return Promise.all(windows.map((window) => afterSizing(screen, window, size, deadline)));
}

export async function maximizeWindow(screen: Screen, query: WindowQuery, deadline: Deadline): Promise<DisplayWindow> {
  const window = await findWindow(screen, query, deadline);
  await takeTurn(screen, deadline);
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
  await takeTurn(screen, deadline);
  deadline.markSent();
  await screen.display.windows.close(window.id);
  await inputHandled(screen, deadline, screen.timing.closeMs);
  return { window, closed: await windowsBecome(screen, gone, deadline) };
}
