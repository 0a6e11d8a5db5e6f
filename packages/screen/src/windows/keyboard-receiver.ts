// Who gets the keys, and whether that is whom the caller means.
import {
  contains,
  printable,
  ShotboxError,
  type DisplayWindow,
  type KeyReceiver,
  type Point,
} from '@shotbox/core/internal';
import { perScreen } from '../per-screen.js';
import type { Screen } from '../screen.js';
import { showWindow } from './find-window.js';

export interface KeyboardReceiver extends KeyReceiver {
  /** Its window that has the focus, or else its front one. A launcher or a locker may have none. */
  window: DisplayWindow | undefined;
}

/** The last window that was to be given the keyboard, if a grab kept it from that; and where the pointer then was. */
const thwartedOf = perScreen((): { last?: { windowId: number; holder: number; pointer: Point } } => ({}));

/** The program that keys would reach now. `windows` spares a look, for a caller that has just had one. */
export async function keyboardReceiver(
  screen: Screen,
  windows?: readonly DisplayWindow[],
): Promise<KeyboardReceiver | undefined> {
  const { keys, windows: source } = screen.display;
  const [shown, told] = await Promise.all([windows ?? source.list(), keys.receiver?.()]);
  const focused = shown.find((window) => window.focused);
  const receiver = keys.receiver ? told : focused?.pid === undefined ? undefined : { pid: focused.pid };
  if (!receiver) return undefined;
  return { ...receiver, window: [focused, ...shown].find((window) => window?.pid === receiver.pid) };
}

export function showReceiver(screen: Screen, { pid, window }: KeyboardReceiver): string {
  if (window) return `the window ${showWindow(window)}`;
  return `${printable(screen.processes.nameOf(pid) ?? 'a program')} (pid ${pid})`;
}

/** Notes that the caller means its keys for `window`. Returns the other program whose grab keeps them from it, if any. */
export async function meanKeysFor(screen: Screen, window: DisplayWindow): Promise<KeyboardReceiver | undefined> {
  const thwarted = thwartedOf(screen);
  const receiver = await screen.display.keys.receiver?.();
  thwarted.last = undefined;
  if (!receiver?.grab || receiver.pid === window.pid) return undefined;
  thwarted.last = { windowId: window.id, holder: receiver.pid, pointer: await screen.display.pointer.position() };
  return { ...receiver, window: (await screen.display.windows.list()).find(({ pid }) => pid === receiver.pid) };
}

/** Whether the caller has asked for the focused window since the grab began, and has not turned to its holder since. */
async function stillMeans(screen: Screen, focused: DisplayWindow, holder: number): Promise<boolean> {
  const { last } = thwartedOf(screen);
  if (last?.windowId !== focused.id || last.holder !== holder) return false;
  const [at, popups] = await Promise.all([screen.display.pointer.position(), screen.display.windows.popups()]);
  const moved = at.x !== last.pointer.x || at.y !== last.pointer.y;
  return !(moved && popups.some((popup) => popup.pid === holder && contains(popup, at)));
}

/**
 * The focused window, if `receiver` has grabbed the keys from it. A holder that shows in front, as a launcher or a
 * prompt does, is what a person would be typing into, unless they had just asked for the other.
 */
export async function robbedWindow(
  screen: Screen,
  { pid, grab }: KeyboardReceiver,
  windows: readonly DisplayWindow[],
): Promise<DisplayWindow | undefined> {
  const focused = windows.find((window) => window.focused);
  if (!grab) thwartedOf(screen).last = undefined;
  if (!grab || !focused || focused.pid === pid) return undefined;
  const inFront = grab === 'overlay' || windows[0]?.pid === pid;
  return inFront && !(await stillMeans(screen, focused, pid)) ? undefined : focused;
}

export function grabbedError(
  screen: Screen,
  holder: KeyboardReceiver,
  meant: DisplayWindow,
  outcome: string,
): ShotboxError {
  const headline = `${showReceiver(screen, holder)} has grabbed the keyboard from ${showWindow(meant)}; ${outcome}`;
  const turn = holder.window ? 'focus that window to type into it' : 'click in it to type into it';
  return new ShotboxError('not-actionable', headline, { details: [`${turn}; Escape ends most grabs`] });
}
