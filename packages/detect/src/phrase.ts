import { enclose, rectOf, shifted, type Point, type Rect } from '@shotbox/core/internal';

/** Text, and where it is drawn. */
export interface Drawn extends Rect {
  text: string;
}

export interface Word extends Drawn {
  /** Of 0 and 1, the digits that its shapes were checked for: none of them was read as a letter, or the other way. */
  sureOf?: string;
}

/** Words that stand together on one line, or under one icon. */
export interface Phrase extends Drawn {
  words: Word[];
  /** Set when wide gaps part it into several names, as those of a menu bar. */
  parts?: Drawn[];
  /** The icon that it is the name of. */
  icon?: Rect;
  /** How sure the reading is, from 0 to 100. */
  confidence?: number;
  /** How far its ink is from its ground, from 0 to 255. */
  contrast?: number;
  /** The same for phrases that are drawn on the same ground. */
  ground?: number;
}

export function joinWords(words: readonly Drawn[]): Drawn {
  return { text: words.map(({ text }) => text).join(' '), ...words.map(rectOf).reduce(enclose) };
}

export function shiftedPhrase(phrase: Phrase, by: Point): Phrase {
  const { words, parts, icon } = phrase;
  const all = (things: Drawn[]): Drawn[] => things.map((thing) => shifted(thing, by));
  return { ...shifted(phrase, by), words: all(words), parts: parts && all(parts), icon: icon && shifted(icon, by) };
}

/** What a radio button, a check box, a tick or an arrow is read as. */
const glyph = /^(?:[©®@°•¢¥«»|✓✔√□■]|[[(LC]_?[\])])$/u;

/** A small icon before a name is read as a letter or two. It is one mark, about square, and taller than the letters. */
function isIcon(word: Drawn, marks: readonly Rect[]): boolean {
  const [first, ...rest] = marks.toSorted((a, b) => a.x - b.x);
  if (!first || word.text.length > 2 || first.x + first.width < word.x + word.width - 3) return false;
  const letters = rest.filter(({ x }) => x >= first.x + first.width);
  return Math.min(first.width, first.height) >= 11 && letters.every(({ height }) => height <= first.height - 2);
}

/** The names in a line. `marks` are its letters, whose gaps are truer than those of the words that were read. */
export function partsOf(words: readonly Drawn[], marks: readonly Rect[]): Drawn[] | undefined {
  const letterPx = words.reduce((sum, { width }) => sum + width, 0) / words.map(({ text }) => text).join('').length;
  const wideGaps: number[] = [];
  let right = Infinity;
  for (const { x, width } of marks.toSorted((a, b) => a.x - b.x)) {
    if (x - right >= Math.max(1.6 * letterPx, 9)) wideGaps.push((x + right) / 2);
    right = right === Infinity ? x + width : Math.max(right, x + width);
  }
  const runs: Drawn[][] = [[]];
  for (const [at, word] of words.entries()) {
    const before = words[at - 1];
    const isApart = before && wideGaps.some((x) => x > before.x + before.width / 2 && x < word.x + word.width / 2);
    const isGlyph = glyph.test(word.text) || (at === 0 && isIcon(word, marks));
    if (isApart || isGlyph) runs.push([]);
    if (!isGlyph) runs.at(-1)!.push(word);
  }
  const parts = runs.filter((run) => run.length > 0);
  return parts.length === 0 || parts[0]!.length === words.length ? undefined : parts.map(joinWords);
}
