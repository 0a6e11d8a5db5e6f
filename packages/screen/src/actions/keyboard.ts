// Keys, pointer and clipboard, with the checks that come before each and the wait for the program that comes after.
import { checkLimit, limits, type Deadline, type Point } from '@shotbox/core/internal';
import {
  parseChord,
  typeableText,
  type ClickOptions,
  type DragOptions,
  type HoldOptions,
  type TypeOptions,
} from '@shotbox/input/internal';
import type { Screen } from '../screen.js';
import { inputHandled } from '../settle/stillness.js';
import { locate, requireKeyboardTaker, takeAim, type Aim } from '../target/point.js';

/** Slow machines type a megabyte in a few minutes, which no deadline that was meant for one call allows. */
const typingMsPerCharacter = 2;

export async function pressKeys(
  screen: Screen,
  chords: readonly string[],
  hold: HoldOptions,
  deadline: Deadline,
): Promise<void> {
  // A misspelt key is the first thing to hear of.
  chords.forEach(parseChord);
  if (hold.state !== 'up') await requireKeyboardTaker(screen);
  await screen.keyboard.press(chords, hold, deadline);
  await inputHandled(screen, deadline);
}

/** Returns once the program has taken all of the text. */
export async function typeText(screen: Screen, text: string, options: TypeOptions, deadline: Deadline): Promise<void> {
  typeableText(text);
  await requireKeyboardTaker(screen);
  deadline.extend(text.length * typingMsPerCharacter);
  await screen.keyboard.type(text, options, deadline);
  await inputHandled(screen, deadline, Infinity);
}

export async function moveTo(screen: Screen, aim: Aim, deadline: Deadline): Promise<Point> {
  // While a button is down, the pointer may leave its window, and nothing must be raised under it.
  const point =
    screen.mouse.held.length > 0 ? (await locate(screen, aim, deadline)).point : await takeAim(screen, aim, deadline);
  // Twice, since GTK 3 keeps a motion that crosses from one widget to another queued until the next event comes.
  for (let count = 0; count < 2; count++) {
    await screen.mouse.move(point, deadline);
    await inputHandled(screen, deadline);
  }
  return point;
}

export async function clickAt(screen: Screen, aim: Aim, options: ClickOptions, deadline: Deadline): Promise<Point> {
  const point =
    options.state === 'up' ? (await locate(screen, aim, deadline)).point : await takeAim(screen, aim, deadline);
  await screen.mouse.click(point, options, deadline);
  await inputHandled(screen, deadline);
  return point;
}

/** The drop may be outside the window that `to` is measured from. */
export async function dragBetween(
  screen: Screen,
  start: Aim,
  end: Aim,
  options: DragOptions,
  deadline: Deadline,
): Promise<{ from: Point; to: Point }> {
  const { point: to } = await locate(screen, end, deadline);
  const from = await takeAim(screen, start, deadline);
  await screen.mouse.drag(from, to, options, deadline);
  await inputHandled(screen, deadline);
  return { from, to };
}

export async function scrollAt(
  screen: Screen,
  aim: Aim,
  clicks: { dx?: number; dy?: number },
  deadline: Deadline,
): Promise<Point> {
  const point = await takeAim(screen, aim, deadline);
  await screen.mouse.scroll(point, clicks, deadline);
  await inputHandled(screen, deadline);
  return point;
}

export async function readClipboard(screen: Screen, deadline: Deadline): Promise<string> {
  // The key that copies may still be on its way.
  await inputHandled(screen, deadline, 2000);
  return screen.display.clipboard.get(deadline);
}

export async function writeClipboard(screen: Screen, text: string, deadline: Deadline): Promise<void> {
  checkLimit('the text for the clipboard', Buffer.byteLength(text), limits.clipboardBytes, 'bytes');
  await screen.display.clipboard.set(text, deadline);
  // A program that has not heard of the new owner would paste the old text.
  await inputHandled(screen, deadline);
}
