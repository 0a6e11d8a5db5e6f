// Colours here are one number, 0xRRGGBB. Pictures of a screen are opaque, so alpha plays no part.
import type { Bitmap, Rect } from '@shotbox/core/internal';
import { toLinear } from '../vision.js';

/** Two colours, as `#rrggbb`, and WCAG's ratio between them, from 1 to 21. */
export interface Contrast {
  ratio: number;
  foreground: string;
  background: string;
}

/** How far a channel may stray, as in a button's faint gradient, and still be the same background. */
const backgroundTolerance = 10;

function luminance(colour: number): number {
  return 0.2126 * toLinear(colour >> 16) + 0.7152 * toLinear((colour >> 8) & 255) + 0.0722 * toLinear(colour & 255);
}

export function contrastRatio(a: number, b: number): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

export function alike(a: number, b: number): boolean {
  const apart = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return Math.max(apart(16), apart(8), apart(0)) <= backgroundTolerance;
}

/** The colours of a box that lies within the picture, row by row. */
export function coloursIn({ data, width }: Bitmap, box: Rect): Uint32Array {
  const colours = new Uint32Array(box.width * box.height);
  for (let y = 0, out = 0; y < box.height; y++) {
    for (let x = 0, at = ((box.y + y) * width + box.x) * 4; x < box.width; x++, at += 4) {
      colours[out++] = (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
    }
  }
  return colours;
}

/** The colour that most of these are, or are nearly, and the share of them that is. There must be at least one. */
export function commonest(colours: Iterable<number>): { colour: number; share: number } {
  const counts = new Map<number, number>();
  let total = 0;
  for (const colour of colours) {
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
    total++;
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  const candidates = ranked.slice(0, 8).map(([colour]) => ({
    colour,
    share: ranked.reduce((sum, [other, count]) => (alike(colour, other) ? sum + count : sum), 0) / total,
  }));
  const most = Math.max(...candidates.map(({ share }) => share));
  // Of shades that are nearly one colour, the one that there is most of.
  return candidates.find(({ share }) => share >= most * 0.8)!;
}

/** The one of these that stands out most. Anti-aliasing only ever blends towards the background, so it is the ink. */
export function strongest(colours: Iterable<number>, background: number): Contrast {
  let [foreground, ratio] = [background, 1];
  for (const colour of new Set(colours)) {
    const own = contrastRatio(colour, background);
    if (own > ratio) [foreground, ratio] = [colour, own];
  }
  const hex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
  return { ratio, foreground: hex(foreground), background: hex(background) };
}
