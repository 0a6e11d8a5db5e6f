import { Pattern, ShotboxError, type Deadline, type TerminalScreen, type TerminalView } from '@shotbox/core/internal';
import { findWindow, inputHandled, type Screen, type WindowQuery } from '@shotbox/screen/internal';

/** The view, whose `text` goes on to say where the cursor is and what is highlighted, unless it is `ansi`. */
export async function terminalSnapshot(
  screen: Screen,
  terminal: TerminalScreen,
  options: { window?: WindowQuery; find?: string; under?: string; maxChars?: number; ansi?: boolean },
  deadline: Deadline,
): Promise<TerminalView> {
  const { window, find, under, maxChars = Infinity, ansi } = options;
  if (under !== undefined) throw new ShotboxError('unsupported', "a terminal's snapshot has no refs: use --find");
  if (window !== undefined) await findWindow(screen, window, deadline);
  await inputHandled(screen, deadline);
  const { describeView } = await import('@shotbox/term/internal');
  const [view, coloured] = await Promise.all([terminal.view(), ansi ? terminal.ansi() : undefined]);
  const plain = view.text.split('\n');
  const rows = (coloured?.split('\n') ?? plain).map((text, row) => ({ text, row }));
  const found = find === undefined ? rows : new Pattern(find).search(rows, ({ row }) => plain[row] ?? '');
  const lines = found.map(({ text, row }) => (find === undefined || ansi ? text : `row ${row}: ${text}`));
  if (!ansi) lines.push(...describeView(view));
  if (lines.join('\n').length <= maxChars) return { ...view, text: lines.join('\n') };
  const cut = '(cut short by --max-chars)';
  let room = maxChars - cut.length;
  return { ...view, text: [...lines.filter((line) => (room -= line.length + 1) >= 0), cut].join('\n') };
}
