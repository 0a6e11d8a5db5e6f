// A spreadsheet's cell is replaced by typing on it, and shows what it has made of that: `=6*7` reads `42`.
import { describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, contains, quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { detectIn } from '../drawn/detection.js';
import type { Screen } from '../screen.js';
import { accessibilityOf } from '../tree/read.js';
import { keysFor, readBack, showText } from './field-text.js';
import { pressKeys, typeText } from './keyboard.js';
import type { Verdict } from './steps.js';

/** A cell whose formula gives an error has no text, and only its pixels say which error. */
async function formulaResult(screen: Screen, cell: A11yNode, deadline: Deadline): Promise<string> {
  const window = (await screen.display.windows.list()).find(({ id }) => id === cell.windowId);
  const words = window ? (await detectIn(screen, window, deadline)).phrases.flatMap((phrase) => phrase.words) : [];
  const drawn = words.filter((word) => cell.visibleBounds && contains(cell.visibleBounds, centreOf(word)));
  return drawn.length > 0
    ? `is drawn as ${quote(drawn.map(({ text }) => text).join(' '))}`
    : 'gives an error or nothing';
}

/** What came of `text`, which was entered in `cell`. */
export async function cellVerdict(screen: Screen, cell: A11yNode, text: string, deadline: Deadline): Promise<Verdict> {
  const hasChanged = (now: string): boolean => now === text || now !== cell.text;
  const { held } = await readBack(screen, cell, hasChanged, screen.timing.briefLagMs, deadline);
  if (held === text) return { outcome: 'confirmed' };
  const what = describeNode(cell);
  if (held === undefined) return { outcome: 'sent', reason: `${what} does not tell what it holds` };
  const dialog = (await screen.display.windows.list()).find(
    ({ focused, parentId }) => focused && parentId === cell.windowId,
  );
  if (dialog && !hasChanged(held))
    throw new ShotboxError(
      'check-failed',
      `${what} did not take the text, and the dialog ${quote(dialog.title)} opened`,
    );
  if (held !== '') return { outcome: 'sent', reason: `${what} shows ${showText(cell, held)}`, doubtful: true };
  if (!(await accessibilityOf(screen).attributeOf(cell, 'Formula', deadline)))
    throw new ShotboxError('check-failed', `${what} is still empty`);
  return {
    outcome: 'sent',
    reason: `${what} holds a formula that ${await formulaResult(screen, cell, deadline)}`,
    doubtful: true,
  };
}

/** The cell must have the keyboard. */
export async function fillCell(screen: Screen, cell: A11yNode, text: string, deadline: Deadline): Promise<Verdict> {
  const to = await keysFor(screen, cell);
  if (text !== '') await typeText(screen, text, to, deadline);
  // After text, Delete drops what the program has offered to complete it with.
  await pressKeys(screen, text === '' ? ['Delete'] : ['Delete', 'Return'], to, deadline);
  return cellVerdict(screen, cell, text, deadline);
}
