// Gathers marks into lines of text, and draws each line black on white for the recogniser.
import { enclose, grow, rectOf, type Bitmap, type Rect } from '@shotbox/core/internal';
import type { Ink, Mark } from './ink.js';
import { columnGap, rowOverlap } from './regions.js';

export interface Line {
  box: Rect;
  ground: number;
  marks: Mark[];
}

/** One byte a pixel, and the part of the picture that it shows. */
export interface Grey {
  box: Rect;
  data: Uint8Array;
}

/** Lower marks are dots, accents and punctuation, which belong to a line but do not make one. */
const minLetterHeight = 5;

function continues(line: Line, next: Line): boolean {
  const [low, high] = [Math.min(line.box.height, next.box.height), Math.max(line.box.height, next.box.height)];
  return (
    line.ground === next.ground &&
    high <= 2.6 * low &&
    rowOverlap(line.box, next.box) >= 0.5 * low &&
    columnGap(line.box, next.box) <= Math.max(1.05 * high, 9)
  );
}

/** One mark that is taller than this is a picture or a graph, and the rows of text beside it are not its punctuation. */
const maxLoneLetterHeight = 24;

function isPicture({ box, marks }: Line): boolean {
  return box.height > maxLoneLetterHeight && marks.filter(({ height }) => height >= 0.45 * box.height).length === 1;
}

function adopts(line: Line, small: Line): boolean {
  const { height } = line.box;
  // The name under an icon is no accent of it.
  if (rowOverlap(line.box, small.box) <= 0 && small.box.y > line.box.y && small.box.height >= minLetterHeight)
    return false;
  return (
    line.ground === small.ground &&
    small.box.height < 0.45 * height + 1 &&
    rowOverlap(line.box, small.box) >= -0.3 * height &&
    columnGap(line.box, small.box) <= (rowOverlap(line.box, small.box) > 0 ? height : 0) &&
    (columnGap(line.box, small.box) <= -small.box.width / 2 || !isPicture(line))
  );
}

function absorb(line: Line, other: Line): void {
  line.box = enclose(line.box, other.box);
  for (const mark of other.marks) line.marks.push(mark);
}

function joined(pieces: Line[]): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces.toSorted((a, b) => a.box.x - b.box.x)) {
    const line = lines.findLast((earlier) => continues(earlier, piece));
    if (line) absorb(line, piece);
    else lines.push(piece);
  }
  return lines;
}

/** Gives each small piece to the line that it lies in or nearest to, and returns the rest. */
function withoutAdopted(pieces: Line[], lines: Line[]): Line[] {
  return pieces.filter((piece) => {
    const [parent] = lines
      .filter((line) => line !== piece && adopts(line, piece))
      .sort((a, b) => rowOverlap(b.box, piece.box) - rowOverlap(a.box, piece.box));
    if (parent) absorb(parent, piece);
    return !parent;
  });
}

export function linesOf({ marks }: Ink): Line[] {
  const pieces = marks.map((mark) => ({ box: rectOf(mark), ground: mark.ground, marks: [mark] }));
  const lines = joined(pieces.filter(({ box }) => box.height >= minLetterHeight));
  const specks = pieces.filter(({ box }) => box.height < minLetterHeight).sort((a, b) => a.box.x - b.box.x);
  withoutAdopted(specks, lines);
  return joined(withoutAdopted(joined(lines), lines)).filter(({ box }) => box.height > minLetterHeight);
}

/**
 * The columns of a text caret, which would be read as a letter: a solid bar from the top of the line to its bottom,
 * that reaches above every letter and below most.
 */
function caretColumns({ box, marks }: Line, { ids, width }: Ink): Set<number> {
  const inked = (x: number, y: number): boolean => ids[y * width + x] !== 0;
  const columns = Array.from({ length: box.width }, (_, index) => box.x + index);
  const rows = Array.from({ length: box.height }, (_, index) => box.y + index);
  const bar = columns.filter((x) => rows.every((y) => inked(x, y)));
  const bottoms = marks.map((mark) => mark.y + mark.height).sort((a, b) => a - b);
  const isCaret =
    bar.length <= 2 &&
    columns.every((x) => bar.includes(x) || !inked(x, box.y)) &&
    (bar.length === box.width || bottoms[(bottoms.length - 1) >> 1]! <= box.y + box.height - 2);
  return new Set(isCaret && box.height >= 13 ? bar : []);
}

/** The line alone at full contrast, or undefined when it was only a caret. */
export function drawLine(line: Line, ink: Ink): Grey | undefined {
  const own = new Set(line.marks.map(({ id }) => id));
  const caret = caretColumns(line, ink);
  const box = grow(line.box, Math.ceil(line.box.height / 2));
  const data = new Uint8Array(box.width * box.height);
  let darkest = 0;
  for (let y = line.box.y; y < line.box.y + line.box.height; y++) {
    for (let x = line.box.x; x < line.box.x + line.box.width; x++) {
      const pixel = y * ink.width + x;
      if (caret.has(x) || (ink.ids[pixel] !== 0 && !own.has(ink.ids[pixel]!))) continue;
      data[(y - box.y) * box.width + x - box.x] = ink.strength[pixel]!;
      darkest = Math.max(darkest, ink.strength[pixel]!);
    }
  }
  if (darkest === 0) return undefined;
  return { box, data: data.map((strength) => 255 - (255 * strength) / darkest) };
}

/** How far a line's ink is from its ground, in the channel where they differ most: black on green is not faint. */
export function contrastOf({ box, marks }: Line, { ids, strength, width }: Ink, { data }: Bitmap): number {
  const own = new Set(marks.map(({ id }) => id));
  let [ink, ground] = [marks[0]!.seed, marks[0]!.seed];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let pixel = y * width + box.x; pixel < y * width + box.x + box.width; pixel++) {
      if (strength[pixel]! > strength[ink]! && own.has(ids[pixel]!)) ink = pixel;
      if (strength[pixel]! < strength[ground]!) ground = pixel;
    }
  }
  const apart = [0, 1, 2].map((channel) => Math.abs(data[4 * ink + channel]! - data[4 * ground + channel]!));
  return Math.max(strength[ink]!, ...apart);
}
