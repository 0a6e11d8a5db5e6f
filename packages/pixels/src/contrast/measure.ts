// Contrast as it was really drawn, read from a picture. Each box must lie within the picture.
import { grow, intersect, rectOf, type Bitmap, type Rect } from '@shotbox/core/internal';
import { alike, coloursIn, commonest, strongest, type Contrast } from './colours.js';
import { isTrim, marksIn, withoutCaret } from './marks.js';

/** `blank`: nothing is drawn there. `busy`: there is no one background, as on a photograph. */
export type Reading = Contrast | 'blank' | 'busy';

const leastBackgroundShare = 0.3;

/** How far outside and inside a control's bounds its edge may be drawn. */
const edgeReach = { outside: 2, inside: 5 };

/**
 * Text or an icon against the background inside `box`. A border is not measured, though in a box that is not `framed`
 * what looks like one may be all the text there is, such as an O.
 */
export function inkContrast(bitmap: Bitmap, box: Rect, { framed = false } = {}): Reading {
  const colours = coloursIn(bitmap, box);
  const { colour: background, share } = commonest(colours);
  if (share < leastBackgroundShare) return 'busy';
  const marks = marksIn(colours, box, background);
  const content = marks.filter((mark) => !isTrim(mark, box));
  const ink = withoutCaret(content.length > 0 || framed ? content : marks).flatMap((mark) => [...mark.colours]);
  return ink.length > 0 ? strongest(ink, background) : 'blank';
}

/** The commonest colour along the outline of `box`, as far as that is in the picture. */
function colourAround(bitmap: Bitmap, box: Rect): number | undefined {
  const sides = sidesOf(box).flatMap((side) => intersect(side, rectOf(bitmap)) ?? []);
  if (sides.length === 0) return undefined;
  const { colour, share } = commonest(sides.flatMap((side) => [...coloursIn(bitmap, side)]));
  return share < leastBackgroundShare ? undefined : colour;
}

function sidesOf({ x, y, width, height }: Rect): Rect[] {
  return [
    { x, y, width, height: 1 },
    { x, y: y + height - 1, width, height: 1 },
    { x, y, width: 1, height },
    { x: x + width - 1, y, width: 1, height },
  ];
}

/** A picture or icon against what is round it. */
export function imageContrast(bitmap: Bitmap, box: Rect): Reading {
  const background = colourAround(bitmap, grow(box, 1));
  if (background === undefined) return 'busy';
  const ink = [...new Set(coloursIn(bitmap, box))].filter((colour) => !alike(colour, background));
  return ink.length > 0 ? strongest(ink, background) : 'blank';
}

/** A control's border, or failing that its fill, against what is round it. One side that shows is enough. */
export function edgeContrast(bitmap: Bitmap, box: Rect): Reading {
  const background = colourAround(bitmap, grow(box, edgeReach.outside));
  if (background === undefined) return 'busy';
  const deepest = Math.min(edgeReach.inside, Math.floor(Math.min(box.width, box.height) / 4));
  const lines: number[] = [];
  for (let inset = 1 - edgeReach.outside; inset <= deepest; inset++) {
    for (const side of sidesOf(grow(box, -inset)).flatMap((line) => intersect(line, rectOf(bitmap)) ?? [])) {
      const { colour, share } = commonest(coloursIn(bitmap, side));
      // A line that runs through the control's text is of no one colour.
      if (share >= 0.5) lines.push(colour);
    }
  }
  return strongest(lines, background);
}

/** How many pixels differ between two pictures of one size, leaving out those for which `skip` holds. */
export function changedPixels(a: Bitmap, b: Bitmap, skip: (x: number, y: number) => boolean): number {
  const after = coloursIn(b, rectOf(b));
  const changed = (colour: number, at: number): boolean => colour !== after[at] && !skip(at % a.width, Math.floor(at / a.width));
  return coloursIn(a, rectOf(a)).filter(changed).length;
}
