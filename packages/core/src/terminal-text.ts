import type { Changes } from './changes.js';
import type { TerminalText } from './display.js';
import type { Pattern } from './pattern.js';
import { until, type Progress } from './progress.js';
import { printable } from './text.js';

const mostRowsShown = 40;

/** Waits until the pattern is anywhere on the screen, and returns the screen's text. What has scrolled off is not on it. */
export function waitForTerminalText(
  { terminal, damage }: { terminal: TerminalText; damage: Changes },
  pattern: Pattern,
  progress: Progress,
): Promise<string> {
  return until<string>(progress, damage, async () => {
    const texts = await terminal.searchableTexts();
    const [text = ''] = texts;
    if (pattern.search(texts, String).length > 0) return { found: text };
    const rows = text.split('\n').slice(-mostRowsShown);
    const shown = text === '' ? ['the screen is blank'] : ['the screen:', ...rows.map((row) => `  ${printable(row)}`)];
    return { notYet: [`no text matched ${pattern.toString()}`, ...shown].join('\n') };
  });
}
