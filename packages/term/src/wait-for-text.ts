import { printable, until, type Pattern, type Progress } from '@shotbox/core/internal';
import type { TerminalDisplay } from './terminal-display.js';

const mostRowsShown = 40;

/** A screen's last rows, as the details of an error. */
export function screenLines(text: string): string[] {
  if (text.trim() === '') return ['the screen is blank'];
  const rows = text.trimEnd().split('\n').slice(-mostRowsShown);
  return ['the screen:', ...rows.map((row) => `  ${printable(row.trimEnd())}`)];
}

/** Waits until the pattern is anywhere on the screen. What has scrolled off does not count. Returns the screen's text. */
export function waitForText(terminal: TerminalDisplay, pattern: Pattern, progress: Progress): Promise<string> {
  return until<string>(progress, terminal.damage, async () => {
    const texts = await terminal.searchableTexts();
    const [text = ''] = texts;
    if (pattern.search(texts, String).length > 0) return { found: text };
    return { notYet: [`no text matched ${pattern.toString()}`, ...screenLines(text)].join('\n') };
  });
}
