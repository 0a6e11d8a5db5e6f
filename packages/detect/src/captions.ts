// The names under the icons of a file manager. One may wrap over several lines, and stand close beside the next.
import { centreOf, contains, enclose, grow, rectOf, type Bitmap, type Rect } from '@shotbox/core/internal';
import { maxLetterSize, type Layout } from './layout.js';
import { joinWords, type Drawn, type Phrase } from './phrase.js';
import { patchesOf, rowOverlap } from './regions.js';

const iconSidePx = { least: 20, most: 280 };
/** A wide thumbnail leaves some of its square empty. */
const maxIconGapPx = 36;
const maxLineGapPx = 10;
const maxOffCentrePx = 7;
const maxPaddingPx = 18;
/** Words that are read this surely in an icon are words, and no strokes of it. */
const sureConfidence = 90;
const maxHalfWidthPx = 140;

/** What stands alone on a wide ground, is about square, and is not a button or a selected name. */
function iconsOf({ width, height }: Bitmap, { regions, isGround }: Layout, phrases: readonly Phrase[]): Rect[] {
  const isOpen = Uint8Array.from(isGround, (ground, id) => {
    const region = regions.list[id - 1];
    return Number(ground === 1 && Math.max(region!.width, region!.height) > maxLetterSize);
  });
  const counts = (pixel: number): boolean => isOpen[regions.ids[pixel]!] === 0;
  const isWorded = (box: Rect): boolean =>
    phrases.some(
      (phrase) => contains(box, centreOf(phrase)) && phrase.height < box.height && phrase.width > box.width - 16,
    );
  return patchesOf(width, height, { counts, joined: (_, to) => counts(to), diagonals: true })
    .list.filter((patch) => {
      const [short, long] = [Math.min(patch.width, patch.height), Math.max(patch.width, patch.height)];
      return short >= iconSidePx.least && long <= iconSidePx.most && long <= 2.5 * short;
    })
    .map(rectOf)
    .filter((box) => box.height >= 0.9 * box.width || !isWorded(box));
}

interface Piece {
  line: Phrase;
  words: Drawn[];
}

function piecesUnder(icon: Rect, icons: readonly Rect[], lines: readonly Phrase[]): Piece[] {
  const middle = centreOf(icon).x;
  const neighbours = icons.filter((other) => other !== icon && rowOverlap(other, icon) > 0);
  const reach = Math.min(maxHalfWidthPx, ...neighbours.map((other) => Math.abs(centreOf(other).x - middle) / 2));
  const pieces: Piece[] = [];
  let [bottom, maxGap] = [icon.y + icon.height, maxIconGapPx];
  for (const line of lines) {
    const words = line.words.filter((word) => Math.abs(centreOf(word).x - middle) < reach);
    if (words.length === 0 || line.y < bottom - 1) continue;
    const isOnIcon = icons.some((other) => other.height > 2.5 * line.height && contains(other, centreOf(words[0]!)));
    const isCentred = Math.abs(centreOf(joinWords(words)).x - middle) <= maxOffCentrePx;
    if (line.y - bottom > maxGap || line.height > 0.6 * icon.height || !isCentred) break;
    // A selected name of several lines is as square as an icon, and the next row's icon is further down.
    if (isOnIcon && pieces.length > 0 && line.ground !== pieces[0]!.line.ground) break;
    pieces.push({ line, words });
    [bottom, maxGap] = [line.y + line.height, maxLineGapPx];
  }
  return pieces;
}

/** A selection hugs its name. What has more room round it, or is the twin of the icon, is the next key of a keypad. */
function isOnKey(name: Rect, icon: Rect, icons: readonly Rect[]): boolean {
  const holder = icons.find((other) => contains(other, centreOf(name)));
  if (!holder) return false;
  const isTwin = Math.abs(holder.width - icon.width) <= 2 && Math.abs(holder.height - icon.height) <= 2;
  return isTwin || holder.height > name.height + maxPaddingPx;
}

/** A name breaks at a space, which it then loses, or else beside a sign or where the room ends. */
function unwrapped(lines: readonly string[]): string {
  const goesOn = (text: string, line: string): boolean =>
    /\S[-_]$/.test(text) || /^[._]/.test(line) || (/\S{11}\d$/.test(text) && /^\d/.test(line));
  return lines.reduce((text, line) => text + (goesOn(text, line) ? '' : ' ') + line);
}

function captionOf(icon: Rect, pieces: readonly Piece[]): Phrase {
  const words = pieces.flatMap((piece) => piece.words);
  const text = unwrapped(pieces.map((piece) => joinWords(piece.words).text));
  return { ...pieces[0]!.line, ...words.map(rectOf).reduce(enclose), text, words, parts: undefined, icon };
}

/** The phrases, with the lines under each icon made one, and without what was read in those icons. */
export function withCaptions(bitmap: Bitmap, layout: Layout, phrases: readonly Phrase[]): Phrase[] {
  if (phrases.length === 0) return [];
  const icons = iconsOf(bitmap, layout, phrases);
  const lines = phrases.toSorted((a, b) => a.y - b.y);
  const taken = new Set<Drawn>();
  const found = icons.flatMap((icon) => {
    const pieces = piecesUnder(icon, icons, lines);
    const words = pieces.flatMap((piece) => piece.words);
    if (words.length === 0 || words.some((word) => taken.has(word))) return [];
    if (isOnKey(joinWords(words), icon, icons)) return [];
    for (const word of words) taken.add(word);
    return [{ icon, pieces }];
  });
  // A sentence may happen to pass under an icon.
  const named = found.filter(({ pieces }) => pieces.every(({ line }) => line.words.every((word) => taken.has(word))));
  const used = new Set(named.flatMap(({ pieces }) => pieces.flatMap(({ words }) => words)));
  const rest = phrases.flatMap((phrase): Phrase[] => {
    const words = phrase.words.filter((word) => !used.has(word));
    const isSure = (phrase.confidence ?? 0) >= sureConfidence && phrase.text.length > 1;
    if (words.length === 0 || (!isSure && named.some(({ icon }) => contains(grow(icon, 1), centreOf(phrase)))))
      return [];
    return words.length === phrase.words.length
      ? [phrase]
      : [{ ...phrase, ...joinWords(words), words, parts: undefined }];
  });
  // One picture over centred lines is as often a logo over a paragraph.
  if (named.length < 2 && rest.length > 0) return [...phrases];
  return [...rest, ...named.map(({ icon, pieces }) => captionOf(icon, pieces))];
}
