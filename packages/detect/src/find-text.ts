import type { Pattern } from '@shotbox/core/internal';
import { joinWords, type Drawn, type Phrase } from './phrase.js';

const maxRunLength = 12;

export function runsOf({ words }: Phrase): Drawn[] {
  return words.flatMap((_, start) =>
    words.slice(start, start + maxRunLength).map((_word, more) => joinWords(words.slice(start, start + more + 1))),
  );
}

/** Folds what small type does not tell apart: case, spacing, punctuation, and I, l and 1. */
export function loosely(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(/[il|]/g, '1')
    .replaceAll('o', '0')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** A letter that looks like a digit, among digits, is one: `6O` is sixty, and has no 6 in it. */
export function withDigits({ text }: Drawn): string {
  return text.replaceAll(/(?<=\d)[OolI]+(?!\p{L})|(?<!\p{L})[OolI]+(?=\d)/gu, (letters) => '0'.repeat(letters.length));
}

const textOf = ({ text }: Drawn): string => text;
const shortest = (runs: Drawn[]): Drawn | undefined => runs.sort((a, b) => a.width - b.width)[0];

function misread(phrases: readonly Phrase[], pattern: Pattern): Drawn[] {
  const wanted = loosely(pattern.source.replace('(?i)', ''));
  if (wanted.length < 2 || /\d/.test(pattern.source)) return [];
  const isAlike = ({ text }: Drawn): boolean => loosely(text) === wanted && !/(?<!\S)\d+(?!\S)/.test(text);
  return phrases.flatMap((phrase) => shortest(runsOf(phrase).filter(isAlike)) ?? []);
}

/**
 * Where text is drawn, in reading order. A whole phrase wins over words within one, those over a likely misreading, and
 * that over part of a word. A number is never matched loosely or in part, since 1.5 is not 15 and 6 is not 60.
 */
export function findText(phrases: readonly Phrase[], pattern: Pattern): Drawn[] {
  const whole = pattern.select(phrases, textOf);
  if (whole.length > 0) return whole.map(({ words }) => joinWords(words));
  const words = pattern.select(pattern.search(phrases, textOf).flatMap(runsOf), textOf);
  if (words.length > 0) return words;
  const holding = pattern.searchWords(pattern.search(phrases, textOf), withDigits);
  const likely = pattern.searchWords(holding, withDigits, true).length > 0 ? [] : misread(phrases, pattern);
  if (likely.length > 0) return likely;
  return holding.map((phrase) => shortest(pattern.searchWords(runsOf(phrase), withDigits)) ?? joinWords(phrase.words));
}
