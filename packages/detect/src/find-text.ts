import type { Pattern } from '@shotbox/core/internal';
import { joinWords, type Drawn, type Phrase } from './text-reader.js';

const maxRunLength = 12;

function runsOf({ words }: Phrase): Drawn[] {
  return words.flatMap((_, start) =>
    words.slice(start, start + maxRunLength).map((_word, more) => joinWords(words.slice(start, start + more + 1))),
  );
}

/** Folds what small type does not tell apart: case, spacing, punctuation, and I, l and 1. */
function loosely(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(/[il|]/g, '1')
    .replaceAll('o', '0')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/**
 * Where text is drawn, in reading order. A whole phrase wins over words within one, those over part of a word, and
 * all of them over a likely misreading. Text with a digit in it is never matched loosely, since 1.5 is not 15.
 */
export function findText(phrases: readonly Phrase[], pattern: Pattern): Drawn[] {
  const textOf = ({ text }: Drawn): string => text;
  const whole = pattern.select(phrases, textOf);
  if (whole.length > 0) return whole.map(({ words }) => joinWords(words));
  const holding = pattern.search(phrases, textOf);
  const words = pattern.select(holding.flatMap(runsOf), textOf);
  if (words.length > 0) return words;
  const shortest = (runs: Drawn[]): Drawn | undefined => runs.sort((a, b) => a.width - b.width)[0];
  if (holding.length > 0) {
    return holding.map((phrase) => shortest(pattern.search(runsOf(phrase), textOf)) ?? joinWords(phrase.words));
  }
  const wanted = loosely(pattern.source.replace('(?i)', ''));
  if (wanted.length < 2 || /\d/.test(pattern.source)) return [];
  return phrases.flatMap((phrase) => shortest(runsOf(phrase).filter(({ text }) => loosely(text) === wanted)) ?? []);
}
