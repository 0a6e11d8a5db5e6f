// Clicking and typing at a target, whether a tree or only pixels tell where it is.
import { type Progress } from '@shotbox/core/internal';
import { typeableText, type ClickOptions } from '@shotbox/input/internal';
import { focusWindow } from '../arrange-windows.js';
import { clickAt, pressKeys, typeText } from '../gestures.js';
import type { Screen } from '../screen.js';
import { settle } from '../stillness.js';
import { findWithinMs, look, treeless } from './sight.js';
import { isGiven, nodeNameOf, reach, reachInPixels, type Target } from './targets.js';

/** Returns what was clicked, for a sentence. */
export async function clickTarget(
  screen: Screen,
  target: Target,
  options: ClickOptions,
  progress: Progress,
): Promise<string> {
  const { point, what } = await reach(screen, target, progress);
  await clickAt(screen, point, options, progress);
  return what;
}

export interface Entry extends Omit<Target, 'text' | 'x' | 'y' | 'picture'> {
  clear?: boolean;
  submit?: boolean;
}

export interface Entered {
  /** The field, when one was named. */
  what?: string;
  /** A value was chosen or set, not typed. */
  chosen?: boolean;
}

/** The keys that empty the focused field. To Tk and to a shell, ctrl+a is the start of the line. */
async function clearingKeys(screen: Screen, progress: Progress): Promise<string[]> {
  const sight = await look(screen, progress);
  if (sight.text !== undefined) return ['ctrl+e', 'ctrl+u'];
  return treeless(sight).some(({ focused }) => focused) ? ['End', 'shift+Home', 'BackSpace'] : ['ctrl+a', 'BackSpace'];
}

async function enter(screen: Screen, text: string, { clear, ...target }: Entry, progress: Progress): Promise<Entered> {
  let what: string | undefined;
  if (isGiven(target)) {
    const hasNode = await nodeNameOf(screen, target, progress);
    const field = await (hasNode
      ? reach(screen, target, progress)
      : reachInPixels(screen, { ...target, field: true }, progress));
    await clickAt(screen, field.point, {}, progress);
    await pressKeys(screen, ['End'], {}, progress);
    what = field.what;
  } else if (target.window !== undefined) {
    using finding = progress.part(findWithinMs);
    await focusWindow(screen, target.window, finding);
  }
  if (clear) await pressKeys(screen, await clearingKeys(screen, progress), {}, progress);
  await typeText(screen, text, {}, progress);
  return { what };
}

/** A file chooser ignores Return while it is still completing what was typed. */
const beforeSubmit = { quietMs: 200, withinMs: 1500 };

/** Types into the field that `entry` names, or else into the one with the focus. */
export async function enterText(screen: Screen, text: string, entry: Entry, progress: Progress): Promise<Entered> {
  // Text that cannot be typed must not cost the field what it holds.
  typeableText(text);
  const entered = await enter(screen, text, entry, progress);
  if (!entry.submit) return entered;
  await settle(screen, beforeSubmit, progress);
  await pressKeys(screen, ['Return'], {}, progress);
  return entered;
}
