// On Wayland, Qt tells no one that a dialog is modal. It does drop the keys sent to a window that one blocks, and
// reports those that it takes, so a tap of Shift finds out.
import type { A11yNode } from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import { perScreen } from '../per-screen.js';
import type { Screen } from '../screen.js';
import { accessibilityOf } from '../tree/read.js';
import { focusWindow } from '../windows/focus-window.js';

/** Trying moves the keyboard, so each window's verdict is kept for as long as the same windows are open. */
const verdictsOf = perScreen(() => ({ open: '', blockers: new Map<number, number | undefined>() }));

async function takesKeys(screen: Screen, node: A11yNode, window: DisplayWindow, deadline: Deadline): Promise<boolean> {
  try {
    await focusWindow(screen, window.id, deadline);
  } catch (error) {
    // A dialog that was just answered may go at any moment.
    if (error instanceof ShotboxError && error.code === 'not-found') return false;
    throw error;
  }
  await screen.display.drain(deadline);
  // The left one is the likelier to be held, and would then not be pressed again.
  const tap = () => screen.keyboard.press(['Shift_R'], {}, deadline).then(() => screen.display.drain(deadline));
  return accessibilityOf(screen).reportsKey(node, tap, deadline);
}

/** The window that takes the input of the one that `node` is in. `windows` are all of the display's, front first. */
export async function hiddenModalOver(
  screen: Screen,
  node: A11yNode,
  windows: readonly DisplayWindow[],
  deadline: Deadline,
): Promise<DisplayWindow | undefined> {
  const own = windows.find(({ id }) => id === node.windowId);
  const others = windows.filter((window) => window !== own && window.pid === own?.pid);
  if (screen.display.backend === 'x11' || !own || others.length === 0) return undefined;
  if (!(await accessibilityOf(screen).omissionsOf(node, deadline)).hidesModality) return undefined;
  // Moving the keyboard would close a menu.
  if ((await screen.display.windows.popups()).length > 0) return undefined;

  const verdicts = verdictsOf(screen);
  const open = String(windows.map(({ id }) => id).sort((a, b) => a - b));
  if (verdicts.open !== open) Object.assign(verdicts, { open, blockers: new Map() });
  const { blockers } = verdicts;
  if (!blockers.has(own.id)) {
    let blocker: DisplayWindow | undefined;
    if (!(await takesKeys(screen, node, own, deadline))) {
      // Silence proves nothing unless another of its windows is heard. That one then has the keyboard back.
      for (const other of others) if (!blocker && (await takesKeys(screen, node, other, deadline))) blocker = other;
    }
    blockers.set(own.id, blocker?.id);
  }
  return others.find(({ id }) => id === blockers.get(own.id));
}
