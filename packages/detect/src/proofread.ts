// Holds the words that were read against the shapes that are drawn, since one digit tells a file from the next.
import { centreOf, type Deadline } from '@shotbox/core/internal';
import { glyphsOf, type Glyph } from './glyphs.js';
import type { Grey } from './lines.js';
import { recognise, type ReadWord } from './tesseract.js';

const strokes = /[1lI]+/g;
/** Letters that reach no higher than an x. */
const low = /^[acemnorsuvwxz]$/;

/** Each character, and then with the pairs that most often touch as one. */
const spellings = [/./gu, /f[filt]|./gu, /f[filt]|r[tf]|t[tx]|./gu];

/** Sets its ones, l's and I's by their shapes, if each run of them can be told. */
function withOnes(word: ReadWord, glyphs: readonly Glyph[]): ReadWord {
  const shapes = glyphs.map(({ shape }) => (shape === 'one' ? '1' : shape === 'bar' ? 'l' : ' ')).join('');
  const [runs, read] = [shapes.match(strokes) ?? [], word.text.match(strokes) ?? []];
  if (runs.length !== read.length) return word;
  let at = 0;
  const text = word.text.replaceAll(strokes, (run) => {
    const drawn = runs[at++]!;
    if (drawn.length !== run.length) return drawn.includes('1') ? drawn : run;
    return drawn.replaceAll('l', (bar, place: number) => (run[place] === 'I' ? 'I' : bar));
  });
  // No digit stands in the middle of a plain word.
  const isPlain = /^\p{L}+$/u.test(word.text) && /1\p{Ll}/u.test(text);
  return isPlain ? word : { ...word, text, sureOf: '1' };
}

/** The characters that were read as low letters and are drawn tall. Undefined if the glyphs cannot be counted off. */
function tooTall({ text }: ReadWord, glyphs: readonly Glyph[]): { at: number; glyph: Glyph }[] | undefined {
  const letters = spellings.map((each) => [...text.matchAll(each)]).find(({ length }) => length === glyphs.length);
  const lows = letters?.flatMap(({ 0: letter, index: at }, n) => (low.test(letter) ? { at, glyph: glyphs[n]! } : []));
  if (!lows || lows.length < 2) return undefined;
  const xHeight = Math.min(...lows.map(({ glyph }) => glyph.height));
  return lows.filter(({ glyph }) => glyph.height >= Math.max(1.2 * xHeight, xHeight + 2));
}

/** The picture with only the columns from `from` up to `to` left in it. */
function only({ box, data }: Grey, from: number, to: number): Grey {
  return { box, data: data.map((level, at) => (at % box.width >= from && at % box.width < to ? level : 255)) };
}

/** The glyphs of each word. */
function byWord(words: readonly ReadWord[], glyphs: readonly Glyph[]): Glyph[][] {
  const owner = (glyph: Glyph): number =>
    words.findIndex(({ x, width }) => centreOf(glyph).x >= x - 1 && centreOf(glyph).x <= x + width + 1);
  return words.map((_, at) => glyphs.filter((glyph) => owner(glyph) === at));
}

/** A quotation mark before a word that starts with no raised speck is the hook of an f. */
function withoutHook(word: ReadWord, [first, second]: readonly Glyph[]): ReadWord {
  const isSpeck = !first || !second || first.height < 0.7 * second.height;
  return isSpeck ? word : { ...word, text: word.text.replace(/^[‘'](?=f)/, '') };
}

/** `read` has the words of each of `lines`. */
export async function proofread(lines: readonly Grey[], read: ReadWord[][], deadline: Deadline): Promise<ReadWord[][]> {
  const doubts: { word: ReadWord; at: number; rest: Grey }[] = [];
  const checked = read.map((words, index) => {
    const line = lines[index]!;
    return byWord(words, glyphsOf(line)).map((glyphs, place) => {
      const word = { ...withOnes(withoutHook(words[place]!, glyphs), glyphs) };
      const tall = tooTall(word, glyphs);
      if (tall?.length === 0) word.sureOf = `${word.sureOf ?? ''}0`;
      for (const { at, glyph } of tall?.filter(({ at }) => at > 0) ?? [])
        doubts.push({ word, at, rest: only(line, glyph.x, word.x + word.width + 1) });
      return word;
    });
  });
  // Without the letters before it, it is not taken for the end of a word.
  const rests = doubts.map(({ rest }) => rest);
  for (const [index, [again]] of (await recognise(rests, 'line', deadline)).entries()) {
    const { word, at } = doubts[index]!;
    if (again && /^[\dA-Z]/.test(again.text))
      word.text = word.text.slice(0, at) + again.text.charAt(0) + word.text.slice(at + 1);
  }
  return checked;
}
