import type { Changes } from './changes.js';
import type { TerminalText } from './terminal-screen.js';
import type { Pattern } from './pattern.js';
import { until, type Deadline } from './deadline.js';
import { printable } from './text.js';

const maxRowsShown = 40;

/** Waits until the pattern is anywhere on the screen, and returns the screen's text. What has scrolled off is not on it. */
export function waitForTerminalText(
  { terminal, damage }: { terminal: TerminalText; damage: Changes },
  pattern: Pattern,
  deadline: Deadline,
): Promise<string> {
  return until<string>(deadline, damage, async () => {
    const texts = await terminal.searchableTexts();
    const [text = ''] = texts;
    if (pattern.searchWholeNumbers(texts, String).length > 0) return { found: text };
    const rows = text.split('\n').slice(-maxRowsShown);
    const shown = text === '' ? ['the screen is blank'] : ['the screen:', ...rows.map((row) => `  ${printable(row)}`)];
    return { notYet: [`no text matched ${pattern.toString()}`, ...shown].join('\n') };
  });
}
