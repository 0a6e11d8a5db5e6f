import { checkLimit, limits, type Deadline } from '@shotbox/core/internal';
import { inputHandled, type Screen } from '../screen.js';
import { takeTurn } from '../turn.js';

export async function readClipboard(screen: Screen, deadline: Deadline): Promise<string> {
  await inputHandled(screen, deadline, screen.timing.catchUpMs);
  return screen.display.clipboard.get(deadline);
}

export async function writeClipboard(screen: Screen, text: string, deadline: Deadline): Promise<void> {
  checkLimit('the text for the clipboard', Buffer.byteLength(text), limits.clipboardBytes, 'bytes');
  await takeTurn(screen, deadline);
  await screen.display.clipboard.set(text, deadline);
  // A program that has not heard of the new owner would paste the old text.
  await inputHandled(screen, deadline);
}
