// A name stands for all of a label. Unlike text, it is never found inside another: `notes.txt` is not `old notes.txt`.
import type { Pattern } from '@shotbox/core/internal';
import { loosely, withDigits } from './find-text.js';
import type { Drawn, Phrase } from './phrase.js';

/** A name that was found, and the phrase that it is, or is one of the parts of. */
export interface Named extends Drawn {
  phrase: Phrase;
}

/** Less of a name that is cut short could be the start of too many. */
const minStartLength = 8;

const textOf = ({ text }: Drawn): string => text;
const named = ({ text, x, y, width, height }: Drawn, phrase: Phrase): Named => ({ text, x, y, width, height, phrase });

/** Each name that the phrases hold. */
export function namesIn(phrases: readonly Phrase[]): Named[] {
  return phrases.flatMap((phrase) => (phrase.parts ?? [phrase]).map((part) => named(part, phrase)));
}

/** As `loosely`, but 1.5 is not 15, -1 is not 1, and C++ is not C. */
function folded(text: string): string {
  const plain = text.normalize('NFD').replaceAll(/\p{M}/gu, '');
  return loosely(plain.replaceAll(/(?<=\d)[^\p{L}\p{N}]+(?=\d)|(?<!\S)[-−](?=\d)|[+#%]/gu, 'ǂ'));
}

/** A number that stands alone is no misread word, and a word of letters is no number. */
function isAlike(read: Drawn, wanted: string): boolean {
  const numbersIn = (text: string): string => String(text.match(/(?<![\p{L}\d])\d+(?![\p{L}\d])/gu) ?? []);
  const texts = [read.text, withDigits(read)];
  return texts.some((text) => folded(text) === folded(wanted) && numbersIn(text) === numbersIn(wanted));
}

function isStartOf({ text }: Drawn, wanted: string): boolean {
  const [, start, end] = /^(.+?)(?:\.{2,}|…)(.*)$/.exec(text)?.map(folded) ?? [];
  if (start === undefined || start.length + end!.length < minStartLength) return false;
  return folded(wanted).startsWith(start) && folded(wanted).endsWith(end!);
}

/**
 * Where a name is drawn, in reading order. The first that finds any wins: a whole phrase, one of its parts, the same but
 * for case, a likely misreading, and a name under an icon that is cut short with an ellipsis.
 */
export function findName(phrases: readonly Phrase[], pattern: Pattern): Named[] {
  const wanted = pattern.source.replace('(?i)', '');
  const wholes = phrases.map((phrase) => named(phrase, phrase));
  const parts = namesIn(phrases.filter((phrase) => phrase.parts));
  const isEnough = folded(wanted).length >= 2;
  const ways = [
    (names: Named[]) => pattern.select(names, textOf),
    (names: Named[]) => names.filter(({ text }) => text.toLowerCase() === wanted.toLowerCase()),
    (names: Named[]) => names.filter((name) => isEnough && isAlike(name, wanted)),
    (names: Named[]) => names.filter((name) => name.phrase.icon && isStartOf(name, wanted)),
  ];
  for (const way of ways) {
    for (const names of [wholes, parts]) {
      const found = way(names);
      if (found.length > 0) return found;
    }
  }
  return [];
}
