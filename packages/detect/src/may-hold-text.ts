import type { Pattern } from '@shotbox/core/internal';
import { findText, loosely, runsOf } from './find-text.js';
import type { Phrase } from './phrase.js';

/** The fewest edits that make `wanted` a part of `text`. */
function editsToHold(text: string, wanted: string): number {
  const costs = Array.from({ length: wanted.length + 1 }, (_, at) => at);
  let least = wanted.length;
  for (let at = 0; at < text.length; at++) {
    for (let taken = 1, diagonal = 0; taken <= wanted.length; taken++) {
      const changed = diagonal + (text[at] === wanted[taken - 1] ? 0 : 1);
      diagonal = costs[taken]!;
      costs[taken] = Math.min(changed, diagonal + 1, costs[taken - 1]! + 1);
    }
    least = Math.min(least, costs[wanted.length]!);
  }
  return least;
}

/** Each phrase with those under it, as a long name under an icon or in a tooltip goes on. */
function wrapped(phrases: readonly Phrase[]): string[] {
  const under = (upper: Phrase): Phrase | undefined =>
    phrases.find(
      ({ x, y, width }) =>
        y > upper.y + upper.height / 2 &&
        y < upper.y + 2.5 * upper.height &&
        x < upper.x + upper.width &&
        x + width > upper.x,
    );
  return phrases.map((first) => {
    let text = '';
    for (let line: Phrase | undefined = first, count = 0; line && count < 5; line = under(line), count++)
      text += line.text;
    return text;
  });
}

/**
 * Whether text could be among the phrases, for a caller who would otherwise say that it is not. So it errs towards yes:
 * the text may be wrapped, cut short with an ellipsis, or have one character in five misread.
 */
export function mayHoldText(phrases: readonly Phrase[], pattern: Pattern): boolean {
  if (findText(phrases, pattern).length > 0) return true;
  const choices = pattern.source.replaceAll(/\(\?i\)|\\[a-z]/gi, '*').split('|');
  const texts = [...wrapped(phrases), phrases.map(({ text }) => text).join('')].map(loosely);
  const starts = phrases.flatMap(({ text }) => /^(.{4,}?)(?:\.{2,}|…)/.exec(text)?.[1] ?? []).map(loosely);
  return choices.some((choice) => {
    const parts = choice.split(/[*+?[\]{}]/).map(loosely);
    const wanted = parts.reduce((a, b) => (b.length > a.length ? b : a));
    if (wanted.length < 4) return wanted !== '' && phrases.flatMap(runsOf).some(({ text }) => loosely(text) === wanted);
    if (starts.some((start) => start.length >= 4 && wanted.startsWith(start))) return true;
    return texts.some((text) => editsToHold(text, wanted) <= wanted.length / 5);
  });
}
