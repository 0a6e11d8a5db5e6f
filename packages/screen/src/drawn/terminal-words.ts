import { rectOf, type TerminalText } from '@shotbox/core/internal';
import { joinWords, type Detection, type Drawn } from '@shotbox/detect/internal';

/** A terminal knows its words, so nothing need be read from pixels. Those that one space parts make a phrase. */
export async function terminalDetection(terminal: TerminalText): Promise<Detection> {
  const runs: Drawn[][] = [];
  for (const word of await terminal.words()) {
    const last = runs.at(-1)?.at(-1);
    // A cell is about half as wide as it is high.
    if (last?.y === word.y && word.x - (last.x + last.width) < 0.8 * word.height) runs.at(-1)!.push(word);
    else runs.push([word]);
  }
  const phrases = runs.map((words) => ({ ...joinWords(words), words }));
  return { phrases, items: phrases.map((phrase) => ({ text: phrase.text, ...rectOf(phrase), kind: 'text' })) };
}
