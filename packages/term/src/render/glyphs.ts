import type * as Canvas from '@napi-rs/canvas';
import { printable, ShotboxError, type Rect } from '@shotbox/core/internal';
import type { FontFile } from './font-file.js';
import type { Mask } from './mask.js';
import { missingShape, shapeOf } from './shapes.js';
import type { Typeface, Weight } from './typeface.js';

/** A character's pixels, placed from the top left of its cell. It may overhang the cell. */
export interface Glyph extends Rect {
  coverage: Uint8Array;
  /** 0xRRGGBB for each pixel, when it has colours of its own. */
  colours?: Uint32Array;
  missing?: true;
}

const maxKept = 20_000;
const maxClusterLength = 32;

function fromMask({ width, height, coverage }: Mask): Glyph {
  return { x: 0, y: 0, width, height, coverage };
}

/** The smallest box that holds all the ink. */
function inkOf({ data, width, height }: Canvas.ImageData): Rect {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] === 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  return { x: left, y: top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
}

/** Draws each character once and keeps it, which makes a frame a matter of copying. */
export class Glyphs {
  readonly typeface: Typeface;
  readonly canvas: typeof Canvas;
  readonly #kept = new Map<string, Glyph>();

  static async load(typeface: Typeface): Promise<Glyphs> {
    return new Glyphs(typeface, await import('@napi-rs/canvas'));
  }

  private constructor(typeface: Typeface, canvas: typeof Canvas) {
    this.typeface = typeface;
    this.canvas = canvas;
  }

  /** `text` is one character as a reader sees it, and `span` the cells that it may fill. */
  get(text: string, span: number, weight: Weight): Glyph {
    const key = `${span}${Number(weight.bold) + 2 * Number(weight.italic)}${text.slice(0, maxClusterLength)}`;
    let glyph = this.#kept.get(key);
    if (!glyph) {
      if (this.#kept.size >= maxKept) this.#kept.clear();
      this.#kept.set(key, (glyph = this.#make(text.slice(0, maxClusterLength).normalize(), span, weight)));
    }
    return glyph;
  }

  /** The name by which the canvas knows this one file, and no font of the system's that is called the same. */
  familyOf({ path }: FontFile): string {
    const family = `shotbox-${Buffer.from(path).toString('hex')}`;
    const { GlobalFonts } = this.canvas;
    if (GlobalFonts.has(family) || GlobalFonts.registerFromPath(path, family)) return family;
    throw new ShotboxError('bad-input', `the font ${printable(path)} cannot be drawn with`);
  }

  #make(text: string, span: number, weight: Weight): Glyph {
    const { cell } = this.typeface;
    const shape = shapeOf(text.codePointAt(0)!, cell);
    if (shape) return fromMask(shape);
    const font = this.typeface.fontFor(text, weight);
    if (font) return this.#draw(text, span, font, weight);
    // A mark that no font has must not take its letter with it.
    const [base = ''] = text;
    const glyph =
      base === text
        ? fromMask(missingShape({ width: span * cell.width, height: cell.height }))
        : this.#make(base, span, weight);
    return { ...glyph, missing: true };
  }

  #draw(text: string, span: number, font: FontFile, { bold, italic }: Weight): Glyph {
    const { cell, sizePx, baseline } = this.typeface;
    const [room, margin] = [span * cell.width, cell.height];
    const [width, height] = [room + 2 * margin, cell.height + 2 * margin];
    const context = this.canvas.createCanvas(width, height).getContext('2d');
    const family = this.familyOf(font);
    context.font = `${sizePx}px ${family}`;
    const advance = context.measureText(text).width;
    // A glyph from another font may be wider than its cells. A little of that is better than shrinking it.
    const scale = Math.min(1, (font.colour ? room : room + cell.width / 3) / advance);
    context.font = `${sizePx * scale}px ${family}`;
    context.translate(margin + Math.round((room - advance * scale) / 2), margin + baseline);
    context.fillStyle = '#fff';
    if (italic && !font.italic && !font.colour) context.transform(1, 0, -0.2, 1, 0, 0);
    context.fillText(text, 0, 0);
    if (bold && !font.bold && !font.colour) context.fillText(text, sizePx / 30, 0);

    const image = context.getImageData(0, 0, width, height);
    const ink = inkOf(image);
    const coverage = new Uint8Array(ink.width * ink.height);
    const colours = font.colour ? new Uint32Array(coverage.length) : undefined;
    for (let at = 0; at < coverage.length; at++) {
      const from = 4 * ((ink.y + Math.floor(at / ink.width)) * width + ink.x + (at % ink.width));
      coverage[at] = image.data[from + 3]!;
      if (colours) colours[at] = (image.data[from]! << 16) | (image.data[from + 1]! << 8) | image.data[from + 2]!;
    }
    return { ...ink, x: ink.x - margin, y: ink.y - margin, coverage, colours };
  }
}
