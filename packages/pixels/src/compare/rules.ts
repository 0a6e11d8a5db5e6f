// What counts as a difference: as callers say it, and as the comparison uses it.
import { formatRect, parseRect, quote, ShotboxError, type Rect } from '@shotbox/core/internal';

export interface CompareRules {
  /** The largest difference in any channel that does not count, as a share of its range: `'1%'` or `0.01`. */
  fuzz?: number | string;
  /** How many pixels may differ. None, by default. */
  max?: number;
  /** Boxes in which nothing counts, each a rectangle or `'WxH+X+Y'`. */
  mask?: Rect | string | readonly (Rect | string)[];
  /** Also forgives what pixelmatch does: anti-aliasing, and slight shifts of colour. */
  perceptual?: boolean;
}

export interface Rules {
  tolerance: number;
  max: number;
  masks: Rect[];
  perceptual: boolean;
}

/** A fuzz, as the levels of 255 by which a channel may be off. */
export function parseFuzz(fuzz: number | string): number {
  const match = /^(\d+(?:\.\d*)?|\.\d+)\s*(%?)$/.exec(String(fuzz).trim());
  // Whoever types 1 means one level or one per cent, and would get a comparison that nothing can fail.
  if (typeof fuzz === 'string' && !match?.[2] && Number(match?.[1]) === 1) {
    throw new ShotboxError(
      'bad-input',
      `a fuzz of ${fuzz.trim()} is the whole range: write 1%, or 100% if that is meant`,
    );
  }
  const share = typeof fuzz === 'number' ? fuzz : Number(match?.[1]) / (match?.[2] ? 100 : 1);
  // The nudge keeps a share that is a whole number of levels, such as 3/255, from rounding down.
  if (share >= 0 && share <= 1) return Math.floor(share * 255 + 1e-9);
  throw new ShotboxError('bad-input', `${quote(String(fuzz))} is not a fuzz: give 0% to 100%, such as 1%`);
}

export function parseMax(max: number | string): number {
  if (/^(\d+|Infinity)$/.test(String(max).trim())) return Number(max);
  throw new ShotboxError('bad-input', `${quote(String(max))} is not a number of pixels: give 0 or more, such as 20`);
}

export function parseMasks(mask: CompareRules['mask'] = []): Rect[] {
  return [mask].flat().map((box) => parseRect(typeof box === 'string' ? box : formatRect(box)));
}

export function parseRules({ fuzz = 0, max = 0, mask, perceptual = false }: CompareRules): Rules {
  return { tolerance: parseFuzz(fuzz), max: parseMax(max), masks: parseMasks(mask), perceptual };
}
