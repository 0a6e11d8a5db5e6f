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

const countOf = (text: string, what: RegExp): number => text.match(what)?.length ?? 0;
const maxLines = 5;

/** Where a name under an icon wraps, there may have been a space or none, and a hyphen may be the toolkit's own. */
function spellingsOf({ text, phrase: { icon, words } }: Named): string[] {
  const wraps = (at: number): boolean => words[at]!.y >= words[at - 1]!.y + words[at - 1]!.height - 1;
  if (!icon || words.filter((_, at) => at > 0 && wraps(at)).length >= maxLines) return [text];
  let starts = [words[0]?.text ?? ''];
  for (const [at, word] of [...words.entries()].slice(1)) {
    const ends = (start: string): string[] =>
      wraps(at) ? [`${start} `, start, start.replace(/-$/, '')] : [`${start} `];
    starts = [...new Set(starts.flatMap(ends))].map((start) => start + word.text);
  }
  return [text, ...starts];
}

/** Files differ by a sign. An underscore may be read as a space, but neither it nor a hyphen comes from nothing. */
function hasSameSigns(read: string, wanted: string): boolean {
  const [hyphens, lows] = [/[-–—]/g, countOf(wanted, /_/g)];
  return (
    countOf(read, hyphens) === countOf(wanted, hyphens) && countOf(read, /_/g) <= lows && countOf(read, /[_ ]/g) >= lows
  );
}

/** An l that has no flag is no 1, and an o that is no taller than an x is no 0. */
function hasSameDigits({ text, phrase: { words } }: Named, wanted: string): boolean {
  const own = words.filter((word) => text.includes(word.text));
  const isSure = (digit: string, like: RegExp): boolean =>
    own.some((word) => word.sureOf?.includes(digit)) &&
    own.every((word) => word.sureOf?.includes(digit) || !like.test(word.text));
  return (
    (!isSure('1', /[1lIi|]/) || countOf(text, /1/g) === countOf(wanted, /1/g)) &&
    (!isSure('0', /o/) || countOf(text, /[0O]/g) >= countOf(wanted, /0/g))
  );
}

/** A number that stands alone is no misread word, and a word of letters is no number. */
function isAlike(read: Named, wanted: string): boolean {
  const numbersIn = (text: string): string => String(text.match(/(?<![\p{L}\d])\d+(?![\p{L}\d])/gu) ?? []);
  const isFile = read.phrase.icon !== undefined || /\S\.[a-z\d]{1,4}$/i.test(wanted);
  const isSame = (text: string): boolean =>
    folded(text) === folded(wanted) && numbersIn(text) === numbersIn(wanted) && (!isFile || hasSameSigns(text, wanted));
  const texts = spellingsOf(read).flatMap((text) => [text, withDigits({ ...read, text })]);
  return texts.some(isSame) && hasSameDigits(read, wanted);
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
