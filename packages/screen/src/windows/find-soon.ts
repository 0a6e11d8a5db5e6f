import type { Deadline, DisplayWindow } from '@shotbox/core/internal';
import { findWithinMs } from '../observe/screen-state.js';
import type { Screen } from '../screen.js';
import { findWindow, type WindowQuery } from './find-window.js';

/** The window that an agent names, which it has just seen and so is not waited for long. */
export async function findWindowSoon(
  screen: Screen,
  query: WindowQuery | undefined,
  deadline: Deadline,
): Promise<DisplayWindow> {
  using finding = deadline.child(findWithinMs);
  return await findWindow(screen, query, finding);
}
