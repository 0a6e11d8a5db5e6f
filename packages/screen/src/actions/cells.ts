// A spreadsheet's cell is replaced by typing on it, and shows what it has made of that: `=6*7` reads `42`.
import { cellName, describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, contains, quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { detectIn } from '../drawn/detection.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { followFor } from '../tree/find-node.js';
import { accessibilityOf } from '../tree/read.js';
import { keysFor, readBack, showText } from './field-text.js';
import { pressKeys, typeText } from './keyboard.js';
import type { Verdict } from './steps.js';

const maxListed = 8;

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
async function cellVerdict(screen: Screen, cell: A11yNode, text: string, deadline: Deadline): Promise<Verdict> {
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

/** Tabs part cells, and line breaks rows. */
function rowsIn(text: string): string[][] {
  return text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
}

/** What came of `text`, which was entered in `first` and the cells after and under it. */
export async function cellsVerdict(
  screen: Screen,
  first: A11yNode,
  text: string,
  deadline: Deadline,
): Promise<Verdict> {
  const rows = rowsIn(text);
  if (rows.flat().length === 1) return cellVerdict(screen, first, rows[0]![0]!, deadline);
  await settle(screen, 'betweenSteps', deadline);
  const { nodes } = await followFor(screen, first, 0, deadline, () => true);
  // The cell may have been scrolled away. Its id begins with that of its table.
  const holder = nodes.find(({ id }) => first.id.startsWith(`${id}#`));
  const table = holder && first.cell && (await accessibilityOf(screen).tableOf(holder, deadline));
  if (!table) return { outcome: 'sent', reason: 'the cells could not be read back', doubtful: true };
  const { row: top, column: left } = first.cell!;
  const typed = rows.flatMap((values, row) =>
    values.flatMap((value, column) => (value === '' ? [] : { value, row: top + row, column: left + column })),
  );
  const held = await table.read(typed, true, deadline);
  const others = typed.flatMap((cell, at) => {
    const { text: shown = '', formula } = held[at] ?? {};
    if (shown === cell.value || (formula && shown !== '' && cell.value.startsWith('='))) return [];
    return `${cellName(cell)} ${shown ? `shows ${quote(shown)}` : formula ? 'gives an error or nothing' : 'is empty'}`;
  });
  if (others.length === 0) return { outcome: 'confirmed' };
  const more = others.length > maxListed ? `, and ${others.length - maxListed} more differ from what was typed` : '';
  return { outcome: 'sent', reason: others.slice(0, maxListed).join(', ') + more, doubtful: true };
}

/** The cell must have the keyboard. With tabs and line breaks, the text goes on in the cells after and under it. */
export async function fillCell(screen: Screen, cell: A11yNode, text: string, deadline: Deadline): Promise<Verdict> {
  const to = await keysFor(screen, cell);
  if (text === '') await pressKeys(screen, ['Delete'], to, deadline);
  for (const row of text === '' ? [] : rowsIn(text)) {
    for (const [column, value] of row.entries()) {
      deadline.extend(screen.timing.briefLagMs);
      if (value !== '') await typeText(screen, value, to, deadline);
      // After text, Delete drops what the program has offered to complete it with. Without, it would empty the cell.
      const keys = [...(value === '' ? [] : ['Delete']), column < row.length - 1 ? 'Tab' : 'Return'];
      await pressKeys(screen, keys, to, deadline);
    }
  }
  return cellsVerdict(screen, cell, text, deadline);
}
