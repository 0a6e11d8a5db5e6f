import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { keysymName, parseChord, typeableText, type HoldOptions, type TypeOptions } from '@shotbox/input/internal';
import { inputHandled, type Screen } from '../screen.js';
import { showWindow } from '../windows/find-window.js';
import type { ActionResult } from './steps.js';

/** Keys need somewhere to go. */
async function requireKeyboardTaker(screen: Screen): Promise<void> {
  const { windows } = screen.display;
  const shown = await windows.list();
  if (shown.some(({ focused }) => focused) || (await windows.popups()).length > 0) return;
  if (shown.length === 0)
    throw new ShotboxError('not-actionable', 'there is no window to take the keys: wait for one first');
  throw new ShotboxError('not-actionable', 'no window has the keyboard: focus one first', {
    details: [`windows: ${shown.map(showWindow).join(', ')}`],
  });
}

export async function pressKeys(
  screen: Screen,
  chords: readonly string[],
  hold: HoldOptions,
  deadline: Deadline,
): Promise<ActionResult> {
  // A misspelt key is the first thing to hear of.
  const last = chords.map(parseChord).at(-1)?.at(-1);
  if (hold.state !== 'up') await requireKeyboardTaker(screen);
  await screen.keyboard.press(chords, hold, deadline);
  await inputHandled(screen, deadline);
  const isReturn = last !== undefined && /^(?:Return|KP_Enter)$/.test(keysymName(last));
  return {
    steps: [{ verb: 'key', chords, holdMs: hold.holdMs, state: hold.state }],
    outcome: 'sent',
    reaction: isReturn ? 'afterReturn' : undefined,
  };
}

/** Returns once the program has taken all of the text. */
export async function typeText(
  screen: Screen,
  text: string,
  { delayMs }: TypeOptions,
  deadline: Deadline,
): Promise<ActionResult> {
  const endsLine = typeableText(text).endsWith('\n');
  await requireKeyboardTaker(screen);
  deadline.extend(text.length * screen.timing.perCharacterMs);
  await screen.keyboard.type(text, { delayMs }, deadline);
  await inputHandled(screen, deadline, Infinity);
  return { steps: [{ verb: 'type', text, delayMs }], outcome: 'sent', reaction: endsLine ? 'afterReturn' : undefined };
}
